//! A build command as a value: the game's `fill`, `setblock` and `fillbiome`, and `paste` and `stretch`.

use std::fmt;

use crate::formats::Rotation;
use crate::game::BlockName;
use crate::scene::blocks::Stretch;
use crate::world::{Bounds, Cell};

/// Each command's name and form.
pub const USAGE: [(&str, &str); 5] = [
    (
        "fill",
        "fill X1 Y1 Z1 X2 Y2 Z2 BLOCK [hollow|outline|keep|replace [FILTER]]",
    ),
    ("setblock", "setblock X Y Z BLOCK [keep|replace]"),
    ("fillbiome", "fillbiome X1 Y1 Z1 X2 Y2 Z2 BIOME"),
    ("paste", "paste FILE X Y Z [rotate 90|180|270] [mirror x|z]"),
    ("stretch", "stretch Y LAYERS REPEATED"),
];

/// Its names have not yet been held against any version. It is displayed as a scene file has it.
#[derive(Debug, Clone)]
pub enum Command {
    /// A `setblock` is a `fill` of one cell.
    Fill {
        bounds: Bounds,
        block: BlockName,
        mode: FillMode,
        /// The text of its block data, which may be empty.
        data: String,
    },
    FillBiome(Bounds, String),
    Paste {
        file: String,
        corner: Cell,
        rotation: Rotation,
    },
    Stretch(Stretch),
}

#[derive(Debug, Clone)]
pub enum FillMode {
    Replace,
    Keep,
    Outline,
    Hollow,
    /// Replaces only the blocks that match.
    Only(BlockName),
}

impl Command {
    pub fn fill(bounds: Bounds, block: BlockName) -> Self {
        Self::Fill {
            bounds,
            block,
            mode: FillMode::Replace,
            data: String::new(),
        }
    }

    pub fn set_block(cell: Cell, block: BlockName) -> Self {
        Self::fill(Bounds::of(cell), block)
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Fill { bounds, .. } if bounds.min == bounds.max => "setblock",
            Self::Fill { .. } => "fill",
            Self::FillBiome(..) => "fillbiome",
            Self::Paste { .. } => "paste",
            Self::Stretch(_) => "stretch",
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        match self {
            Self::Fill {
                bounds,
                block,
                mode,
                data,
            } => {
                write!(f, " {}", bounds.min)?;
                if bounds.min != bounds.max {
                    write!(f, " {}", bounds.max)?;
                }
                write!(f, " {block}{data}")?;
                match mode {
                    FillMode::Replace => Ok(()),
                    FillMode::Keep => f.write_str(" keep"),
                    FillMode::Outline => f.write_str(" outline"),
                    FillMode::Hollow => f.write_str(" hollow"),
                    FillMode::Only(filter) => write!(f, " replace {filter}"),
                }
            }
            Self::FillBiome(Bounds { min, max }, biome) => write!(f, " {min} {max} {biome}"),
            Self::Paste {
                file,
                corner,
                rotation,
            } => {
                let quote = if file.contains('"') { '\'' } else { '"' };
                let degrees = 90 * u32::from(rotation.quarters);
                write!(f, " {quote}{file}{quote} {corner} rotate {degrees}")?;
                let mirrors = [('x', rotation.mirror_x), ('z', rotation.mirror_z)];
                let mut mirrors = mirrors.into_iter().filter(|(_, is_on)| *is_on);
                mirrors.try_for_each(|(axis, _)| write!(f, " mirror {axis}"))
            }
            Self::Stretch(Stretch { from, by, repeats }) => write!(f, " {from} {by} {repeats}"),
        }
    }
}
