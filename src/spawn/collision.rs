//! Whether a mob's box is clear of what does not move: blocks, fluids, players and the border.

use super::{Check, Passed, Site};
use crate::game::{Body, Fluid, Mob, Placement, TOUCHING};
use crate::world::{Bounds, Cell};

/// The cells that a box overlaps.
fn cells_of(cell: Cell, body: Body) -> Bounds {
    let sideways = (f64::from(body.half_width) + 0.5 - TOUCHING) as i32;
    Bounds { min: cell, max: cell.up((f64::from(body.height) - TOUCHING) as i32) }.grown(sideways, 0)
}

/// How far bamboo and dripstone stand from the middle of their cell, along X and Z.
fn shift(cell: Cell, most: f64) -> [f64; 2] {
    let hash = i64::from(cell.x.wrapping_mul(3_129_871)) ^ (i64::from(cell.z) * 116_129_781);
    let hash = hash.wrapping_mul(hash).wrapping_mul(42_317_861).wrapping_add(hash.wrapping_mul(11)) >> 16;
    [hash, hash >> 8].map(|bits| (((bits & 15) as f64 / 15.0 - 0.5) / 2.0).clamp(-most, most))
}

impl Site {
    #[inline]
    pub(super) fn check_boxes(&self, cell: Cell, mob: &Mob, block_box: Body, body_box: Body) -> Passed {
        Check::Blocks.needs(!self.hits_blocks(cell, block_box))?;
        let body = cells_of(cell, body_box);
        let dry = || body.all(|cell| self.world.facts(cell).fluid == Fluid::None);
        Check::Fluid.needs(mob.placement == Placement::InWater || dry())?;
        // In 1.13.2 a player straight above another is not asked for the distance, but is still there.
        let feet = cell.feet();
        let hits =
            |player: &[f64; 3]| body_box.overlaps(Body::PLAYER, [0, 1, 2].map(|i| player[i] - feet[i]));
        Check::OtherMobs
            .needs(self.conditions.ideal_players_for.is_some() || !self.conditions.players.iter().any(hits))
    }

    /// Whether a mob that passed with its first box may yet fail at a final size.
    #[inline]
    pub fn retests(&self, mob: &Mob, size: Body) -> bool {
        self.rules().retests_final_size
            & ((size.half_width > mob.body_box.half_width) | (size.height > mob.body_box.height))
    }

    pub fn size_fits(&self, cell: Cell, mob: &Mob, size: Body) -> bool {
        !self.retests(mob, size) || self.check_boxes(cell, mob, size, size).is_ok()
    }

    fn hits_blocks(&self, cell: Cell, body: Body) -> bool {
        let overlapped = cells_of(cell, body);
        if !(self.conditions.border.holds(overlapped.min) && self.conditions.border.holds(overlapped.max)) {
            return true;
        }
        // Fences stand up into the cell above. Only a few blocks leave their cell any other way.
        let mut nearby = if self.world.has_overhangs() { overlapped.grown(1, 1) } else { overlapped };
        nearby.min.y = cell.y - 1;
        let (half, height) = (f64::from(body.half_width) - TOUCHING, f64::from(body.height) - TOUCHING);
        !nearby.all(|block| {
            let facts = self.world.facts(block);
            let [shift_x, shift_z] = if facts.offset > 0.0 { shift(block, facts.offset) } else { [0.0; 2] };
            let x = f64::from(block.x - cell.x) - 0.5 + shift_x;
            let z = f64::from(block.z - cell.z) - 0.5 + shift_z;
            let y = f64::from(block.y - cell.y);
            !facts.shape.iter().any(|[x1, y1, z1, x2, y2, z2]| {
                y + y2 > TOUCHING
                    && y + y1 < height
                    && x + x1 < half
                    && x + x2 > -half
                    && z + z1 < half
                    && z + z2 > -half
            })
        })
    }
}
