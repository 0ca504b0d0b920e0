//! A drowned makes for water by day, and swims up at night.

use glam::DVec3;
use rand::Rng;

use super::stroll::DRAWS;
use crate::sim::blocks::Flags;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

impl Tick<'_> {
    /// Currents do not push it while it swims.
    #[inline]
    pub fn drowned_swims(&self) -> bool {
        self.species.manner == Manner::Drowned
            && self.mob.immersion.in_water
            && (self.mob.mind.is_swimming_up
                || self
                    .target_place()
                    .is_some_and(|target| self.is_in_water(target)))
    }

    pub(super) fn drowned_would_chase(&self, target: DVec3) -> bool {
        !self.is_day() || self.is_in_water(target)
    }

    pub(super) fn starts_to_seek_water(&mut self) -> bool {
        let is_water = |tick: &Self, cell| tick.land.block(cell).is("water");
        self.is_day() && !self.mob.immersion.in_water && self.seek(-5..3, is_water)
    }

    /// It needs no legs, so it runs beside the other goals.
    pub(super) fn swim_up(&mut self) {
        let is_deep = self.mob.motion.at.y < f64::from(self.habitat.sea_level - 2);
        let swims_up = !self.is_day() && self.mob.immersion.in_water && is_deep;
        self.mob.mind.is_swimming_up = swims_up;
        if !swims_up || self.mob.mind.walk.is_some() {
            return;
        }
        for _ in 0..DRAWS {
            let [x, y, z] = [4, 8, 4].map(|n| self.rng.random_range(-n..=n));
            let cell = self.mob.feet_cell().offset(x, y, z);
            if self.land.flags(cell).has(Flags::WATER) {
                self.walk_to(cell, 1, 1.0);
                return;
            }
        }
    }
}
