//! Strolling: where a mob with nothing to do chooses to go.

use rand::Rng;

use crate::sim::blocks::{Flags, PathType};
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

/// From this idle count on, a mob starts no stroll.
pub const IDLE_TO_STAND: u32 = 100;
/// A destination is the best of so many draws.
pub(super) const DRAWS: usize = 10;
/// How far up and down those reach.
pub(super) const HEIGHTS: i32 = 7;
/// A guardian strolls once in so many choices.
const GUARDIAN_ODDS: u32 = 40;

impl Tick<'_> {
    #[inline]
    pub(super) fn starts_to_stroll(&mut self, is_plain: bool, pace: f64) -> bool {
        let wants_to = if self.species.manner == Manner::Guardian {
            self.is_restless = true;
            std::mem::take(&mut self.mob.mind.must_stroll)
                || (self.mob.idle < IDLE_TO_STAND && self.rng.random_ratio(1, GUARDIAN_ODDS))
        } else {
            self.mob.idle < IDLE_TO_STAND
                && self.mob.stroll.hits(&self.habitat.stroll_odds, self.rng)
        };
        if !wants_to {
            return false;
        }
        let destination = if is_plain {
            self.destination(10, true)
        } else if self.mob.immersion.in_water {
            self.destination(15, false)
                .or_else(|| self.destination(10, true))
        } else {
            self.destination(10, false)
        };
        destination
            .inspect(|&cell| _ = self.walk_to(cell, 1, pace))
            .is_some()
    }

    pub(super) fn destination(&mut self, sideways: i32, is_plain: bool) -> Option<Cell> {
        self.best_of_draws(is_plain, |tick| {
            let [x, y, z] = [sideways, HEIGHTS, sideways].map(|n| tick.rng.random_range(-n..=n));
            Some([x, y, z])
        })
    }

    /// `draw` gives an offset from its feet. It does not ask whether the mob can get there.
    pub(super) fn best_of_draws(
        &mut self,
        is_plain: bool,
        mut draw: impl FnMut(&mut Self) -> Option<[i32; 3]>,
    ) -> Option<Cell> {
        let feet = self.mob.feet_cell();
        let mut best: Option<(i32, Cell)> = None;
        for _ in 0..DRAWS {
            let drawn = draw(self).map(|[x, y, z]| feet.offset(x, y, z));
            let Some((drawn, judged)) =
                drawn.and_then(|cell| Some((cell, self.judged(cell, is_plain)?)))
            else {
                continue;
            };
            let appeal = self.appeal(judged);
            if best.is_none_or(|(most, _)| appeal > most) {
                let minds_costs = self.habitat.rules.strolls_mind_costs;
                best = Some((appeal, if minds_costs { judged } else { drawn }));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// The cell that a draw stands for, unless it fails.
    #[inline]
    fn judged(&self, mut cell: Cell, is_plain: bool) -> Option<Cell> {
        let is_stable = if self.swims() {
            !self.land.block(cell).opaque_cube
        } else {
            self.land.block(cell.up(-1)).opaque_cube
        };
        if !is_stable || !(self.habitat.bottom..=self.habitat.top).contains(&cell.y) {
            return None;
        }
        // A draw inside a wall comes out on top of the building.
        while !is_plain && self.land.block(cell).solid {
            cell = cell.up(1);
        }
        let path_type = match self.land.path_type(cell) {
            _ if !self.habitat.rules.strolls_mind_costs => PathType::Walkable,
            own => own,
        };
        let is_wet = !is_plain && self.land.flags(cell).has(Flags::WATER);
        (!is_wet && self.species.cost(path_type) == 0.0).then_some(cell)
    }

    /// For most mobs, the darker the better.
    #[inline]
    fn appeal(&self, cell: Cell) -> i32 {
        let light = i32::from(self.brightness(cell));
        match self.species.manner {
            Manner::Guardian if self.land.flags(cell).has(Flags::WATER) => 1 + light,
            Manner::Hoglin => self.land.block(cell.up(-1)).is("crimson_nylium").into(),
            _ if self.species.ignores_light => 0,
            _ => -light,
        }
    }
}
