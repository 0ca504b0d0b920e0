//! A command as a value: some of the game's own, and our `paste`, `stretch` and `use`.

use std::fmt;

use crate::formats::Rotation;
use crate::game::BlockName;
use crate::scene::blocks::Stretch;
use crate::scene::conditions::Selector;
use crate::world::{Bounds, Cell};

/// Each command's name and form.
pub const USAGE: [(&str, &str); 12] = [
    (
        "fill",
        "fill X1 Y1 Z1 X2 Y2 Z2 BLOCK [hollow|outline|keep|replace [FILTER]]",
    ),
    ("setblock", "setblock X Y Z BLOCK [keep|replace]"),
    ("fillbiome", "fillbiome X1 Y1 Z1 X2 Y2 Z2 BIOME"),
    ("paste", "paste FILE X Y Z [rotate 90|180|270] [mirror x|z]"),
    ("stretch", "stretch Y LAYERS REPEATED"),
    ("summon", "summon ENTITY X Y Z [{DATA}]"),
    ("use", "use X Y Z"),
    (
        "item",
        "item replace block X Y Z container.SLOT with ITEM [COUNT]",
    ),
    ("data", "data merge block X Y Z {DATA}"),
    ("kill", "kill @e[type=ENTITY]"),
    ("tp", "tp @e[type=ENTITY] X Y Z"),
    ("time", "time set TICKS|day|noon|night|midnight"),
];

pub const BUILD_COMMANDS: &[&str] = &[
    "fill",
    "setblock",
    "fillbiome",
    "paste",
    "stretch",
    "summon",
    "item",
];
pub const ACT_COMMANDS: &[&str] = &[
    "use", "setblock", "fill", "summon", "item", "data", "kill", "tp", "time",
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
    Summon {
        entity: String,
        at: [f64; 3],
        data: String,
    },
    /// A count of 0 empties the slot.
    PutItem {
        at: Cell,
        slot: usize,
        item: String,
        count: u8,
    },
    /// A right click. This and those below are only for acts.
    Use(Cell),
    MergeData(Cell, String),
    Kill(Selector),
    Teleport(Selector, [f64; 3]),
    SetTime(i64),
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

    pub(in crate::scene) fn name(&self) -> &'static str {
        match self {
            Self::Fill { bounds, .. } if bounds.min == bounds.max => "setblock",
            Self::Fill { .. } => "fill",
            Self::FillBiome(..) => "fillbiome",
            Self::Paste { .. } => "paste",
            Self::Stretch(_) => "stretch",
            Self::Summon { .. } => "summon",
            Self::Use(_) => "use",
            Self::PutItem { .. } => "item",
            Self::MergeData(..) => "data",
            Self::Kill(_) => "kill",
            Self::Teleport(..) => "tp",
            Self::SetTime(_) => "time",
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
            // `{:?}` keeps the decimal point, without which a number means the middle of its block.
            Self::Summon {
                entity,
                at: [x, y, z],
                data,
            } => {
                let space = if data.is_empty() { "" } else { " " };
                write!(f, " {entity} {x:?} {y:?} {z:?}{space}{data}")
            }
            Self::Use(at) => write!(f, " {at}"),
            Self::PutItem {
                at, slot, count: 0, ..
            } => write!(f, " replace block {at} container.{slot} with air"),
            Self::PutItem {
                at,
                slot,
                item,
                count,
            } => write!(
                f,
                " replace block {at} container.{slot} with {item} {count}"
            ),
            Self::MergeData(at, data) => write!(f, " merge block {at} {data}"),
            Self::Kill(selector) => write!(f, " {selector}"),
            Self::Teleport(selector, [x, y, z]) => write!(f, " {selector} {x:?} {y:?} {z:?}"),
            Self::SetTime(ticks) => write!(f, " set {ticks}"),
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(entity) => write!(f, "@e[type={entity}]"),
            None => f.write_str("@e"),
        }
    }
}
