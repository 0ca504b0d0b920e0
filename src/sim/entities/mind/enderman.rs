//! An enderman teleports when it is hurt or in the sun, and picks up blocks.

use glam::DVec3;
use rand::Rng;

use crate::game::{Fluid, TOUCHING};
use crate::sim::blocks::Flags;
use crate::sim::entities::fate::Fate;
use crate::sim::entities::hitbox::{Hitbox, cell_at, centre};
use crate::sim::entities::tick::Tick;

const TELEPORT_RANGE: i32 = 32;
/// It puts up with the sun until this age.
const SUN_PATIENCE: u32 = 600;

impl Tick<'_> {
    pub fn teleport_from_harm(&mut self) {
        if self.rng.random_ratio(9, 10) {
            self.try_to_teleport();
        }
    }

    pub(super) fn be_an_enderman(&mut self, is_choosing: bool) {
        let is_idle_by_day = self.is_day() && self.mob.mind.target.is_none();
        if is_idle_by_day
            && self.is_caught_by_the_sun(self.mob.feet_cell())
            && self.mob.age >= SUN_PATIENCE
        {
            self.try_to_teleport();
        }
        if is_choosing && !self.habitat.loose_blocks.is_empty() {
            self.reach_for_a_block();
        }
    }

    /// So endermen end up on roofs and lower floors.
    fn try_to_teleport(&mut self) {
        let range = f64::from(TELEPORT_RANGE);
        let mut to = self.mob.motion.at
            + DVec3::new(
                self.rng.random_range(-range..range),
                self.rng
                    .random_range(-TELEPORT_RANGE..TELEPORT_RANGE)
                    .into(),
                self.rng.random_range(-range..range),
            );
        let cell = cell_at(to);
        let block_at = |depth: i32| self.land.block(cell.up(-depth));
        let stops = |&depth: &i32| block_at(depth).blocks_motion;
        let deepest = cell.y - self.habitat.bottom;
        let is_dry = |depth| block_at(depth).fluid != Fluid::Water;
        if !self.habitat.arena.holds_column(cell) || !(0..=deepest).find(stops).is_some_and(is_dry)
        {
            return;
        }
        let Some(ground) = (1..=deepest).find(stops) else {
            return;
        };
        to.y -= f64::from(ground - 1);
        let hitbox = Hitbox::of(self.species.body, to);
        let around = self.land.flags_in(hitbox.shrunk(TOUCHING).cells());
        if !around.has(Flags::FLUID) && self.land.is_free(hitbox) {
            self.mob.motion.at = to;
            self.mob.motion.support = None;
            self.mob.motion.is_on_a_plain_floor = false;
            self.mob.mind.walk = None;
            self.look_around();
            self.others.move_to(hitbox, &mut self.scratch.near);
        }
    }

    /// While it carries one, it neither despawns nor counts for the cap.
    fn reach_for_a_block(&mut self) {
        self.is_restless = true;
        if !self.rng.random_ratio(1, 10) {
            return;
        }
        let reach = [-2.0..2.0, 0.0..3.0, -2.0..2.0].map(|own| self.rng.random_range(own));
        let cell = cell_at(self.mob.motion.at + DVec3::from(reach));
        let from = centre(self.mob.feet_cell()).with_y(centre(cell).y);
        let its_face = centre(cell).move_towards(from, 0.75);
        if self.habitat.loose_blocks.binary_search(&cell).is_ok()
            && self.land.is_in_sight(from, its_face)
        {
            self.leave(Fate::TookABlock);
        }
    }
}
