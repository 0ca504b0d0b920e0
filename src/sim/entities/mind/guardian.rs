//! A guardian out of water flops about.

use glam::DVec3;
use rand::Rng;

use crate::sim::entities::mob::any_facing;
use crate::sim::entities::tick::Tick;

impl Tick<'_> {
    pub(super) fn flop(&mut self) {
        let is_stranded = self.mob.motion.on_ground && !self.mob.immersion.in_water;
        if !is_stranded || !self.mob.is_alive() {
            return;
        }
        let [x, z] = [(); 2].map(|()| self.rng.random_range(-0.4..0.4));
        let motion = &mut self.mob.motion;
        motion.velocity += DVec3::new(x, 0.5, z);
        motion.facing = any_facing(self.rng);
        motion.on_ground = false;
    }
}
