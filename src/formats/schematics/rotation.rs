//! Mirroring and rotating a schematic: its cells, and the directions in its states.

use std::sync::Arc;

use fastnbt::Value;
use itertools::Itertools;

use crate::game::BlockName;
use crate::world::{Bounds, Cell, Contents, Entity};

/// Clockwise.
const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// The numbers that an item frame's `Facing` has for those sides, and a painting's `facing`.
const FACINGS: [(&str, [i8; 4]); 2] = [("Facing", [2, 5, 3, 4]), ("facing", [2, 3, 0, 1])];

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

    /// The cell that [`Self::cell`] turns into this one.
    pub fn undone(self, cell: Cell) -> Cell {
        let turned_back =
            (0..self.quarters).fold(cell, |cell, _| Cell::new(cell.z, cell.y, -cell.x));
        Self {
            quarters: 0,
            ..self
        }
        .cell(turned_back)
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

    /// In degrees from the south, clockwise.
    fn yaw(self, yaw: f32) -> f32 {
        let yaw = if self.mirror_x { 360.0 - yaw } else { yaw };
        let yaw = if self.mirror_z { 540.0 - yaw } else { yaw };
        (yaw + 90.0 * f32::from(self.quarters)).rem_euclid(360.0)
    }

    fn entity(self, entity: &Entity) -> Entity {
        // Cells turn about the middle of the cell at the origin.
        let [x, y, z] = entity.at;
        let x = if self.mirror_x { 1.0 - x } else { x };
        let z = if self.mirror_z { 1.0 - z } else { z };
        let [x, z] = (0..self.quarters).fold([x, z], |[x, z], _| [1.0 - z, x]);
        let mut tags = entity.tags.clone();
        let own = Arc::make_mut(&mut tags);
        if let Some(Value::List(angles)) = own.get_mut("Rotation")
            && let Some(Value::Float(yaw)) = angles.first_mut()
        {
            *yaw = self.yaw(*yaw);
        }
        for (key, numbers) in FACINGS {
            if let Some(Value::Byte(number)) = own.get_mut(key)
                && let Some(side) = numbers.iter().position(|own| own == number)
                && let Some(turned) = SIDES.iter().position(|own| *own == self.word(SIDES[side]))
            {
                *number = numbers[turned];
            }
        }
        Entity {
            at: [x, y, z],
            tags,
        }
    }

    pub fn contents(self, contents: Contents) -> Contents {
        if self == Self::default() {
            return contents;
        }
        Contents {
            entities: contents
                .entities
                .iter()
                .map(|own| self.entity(own))
                .collect(),
            ..contents.placed(|cell| [self.cell(cell)])
        }
    }

    pub fn state(self, state: &BlockName) -> BlockName {
        let turned = |(key, value): &(String, String)| {
            if let ("rotation", Ok(sixteenths)) = (key.as_str(), value.parse::<f32>()) {
                let turned = self.yaw(22.5 * sixteenths) / 22.5;
                return (key.clone(), turned.to_string());
            }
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
