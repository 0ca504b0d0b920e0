//! Mirroring and rotating a schematic: its cells, and the directions in its states.

use itertools::Itertools;

use crate::game::BlockName;
use crate::world::{Bounds, Cell};

/// Clockwise.
const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// The mirrors come first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rotation {
    /// Swaps east and west.
    pub mirror_x: bool,
    /// Swaps north and south.
    pub mirror_z: bool,
    /// Clockwise, as seen from above.
    pub quarters: u8,
}

impl Rotation {
    pub fn cell(self, Cell { x, y, z }: Cell) -> Cell {
        let mirrored = Cell::new(
            if self.mirror_x { -x } else { x },
            y,
            if self.mirror_z { -z } else { z },
        );
        (0..self.quarters).fold(mirrored, |cell, _| Cell::new(-cell.z, y, cell.x))
    }

    pub fn bounds(self, bounds: Bounds) -> Bounds {
        Bounds::between(self.cell(bounds.min), self.cell(bounds.max))
    }

    fn word(self, word: &str) -> &str {
        let handed = self.mirror_x != self.mirror_z;
        match (SIDES.iter().position(|side| *side == word), word) {
            (Some(side), _) => {
                let flipped = if side % 2 == 1 {
                    self.mirror_x
                } else {
                    self.mirror_z
                };
                SIDES[(side + 2 * usize::from(flipped) + usize::from(self.quarters)) % 4]
            }
            (_, "left") if handed => "right",
            (_, "right") if handed => "left",
            (_, "x") if self.quarters % 2 == 1 => "z",
            (_, "z") if self.quarters % 2 == 1 => "x",
            _ => word,
        }
    }

    pub fn state(self, state: &BlockName) -> BlockName {
        let turned = |(key, value): &(String, String)| {
            let mut words = value.split('_').map(|word| self.word(word)).collect_vec();
            // A rail names its two ends in a fixed order.
            if words.iter().all(|word| SIDES.contains(word)) {
                words.sort_by_key(|word| {
                    ["north", "south", "east", "west"]
                        .iter()
                        .position(|side| side == word)
                });
            }
            (self.word(key).to_owned(), words.join("_"))
        };
        BlockName {
            block: state.block.clone(),
            properties: state.properties.iter().map(turned).collect(),
        }
    }
}
