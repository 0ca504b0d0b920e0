//! Skeletons keep out of the sun. Zombies do not.

use rand::Rng;

use super::stroll::DRAWS;
use crate::sim::entities::mob::Node;
use crate::sim::entities::tick::{BRIGHT, Tick};
use crate::world::Cell;

impl Tick<'_> {
    /// How many of a path's nodes it keeps, if not all.
    pub(super) fn nodes_in_the_shade(&self, nodes: &[Node]) -> Option<usize> {
        let is_careful = self.species.shuns_sun && self.is_day();
        if !is_careful || self.land.sees_sky(self.mob.feet_cell()) {
            return None;
        }
        nodes.iter().position(|node| self.land.sees_sky(node.cell))
    }

    #[inline]
    pub(super) fn starts_to_seek_shade(&mut self) -> bool {
        let burns = self.mob.health.fire > 0 && self.is_day() && self.mob.mind.target.is_none();
        // The game asks for bright shade, where it surely meant dark.
        let is_shade =
            |tick: &Self, cell| !tick.land.sees_sky(cell) && tick.brightness(cell) >= BRIGHT;
        burns && self.land.sees_sky(self.mob.feet_cell()) && self.seek(-3..3, is_shade)
    }

    /// Walks to the first of a few cells nearby that passes a test.
    pub(super) fn seek(
        &mut self,
        heights: std::ops::Range<i32>,
        is_wanted: impl Fn(&Self, Cell) -> bool,
    ) -> bool {
        self.is_restless = true;
        for _ in 0..DRAWS {
            let [x, y, z] =
                [-10..10, heights.clone(), -10..10].map(|own| self.rng.random_range(own));
            let cell = self.mob.feet_cell().offset(x, y, z);
            if is_wanted(self, cell) {
                self.walk_to(cell, 1, 1.0);
                return true;
            }
        }
        false
    }
}
