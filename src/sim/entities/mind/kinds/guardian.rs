//! A guardian out of water flops about.

use glam::DVec3;
use rand::Rng;

use crate::montecarlo::Stream;
use crate::sim::entities::mob::{Mob, any_facing};

pub fn flop(mob: &mut Mob, rng: &mut Stream) {
    let is_stranded = mob.motion.on_ground && !mob.immersion.in_water;
    if !is_stranded || !mob.is_alive() {
        return;
    }
    let [x, z] = [(); 2].map(|()| rng.random_range(-0.4..0.4));
    let motion = &mut mob.motion;
    motion.velocity += DVec3::new(x, 0.5, z);
    motion.facing = any_facing(rng);
    motion.on_ground = false;
}
