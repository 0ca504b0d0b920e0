//! Whether a mob is in water or lava, and how the current pushes it.

use glam::DVec3;

use crate::game::Dimension;
use crate::sim::blocks::{Blocks, Flags};
use crate::sim::entities::mind::navigation::footing;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::view::WorldView;
use crate::sim::hitbox::cell_at;

/// However deep or slow a current is, it adds this much to a mob's velocity in each tick.
const WATER_PUSH: f64 = 0.014;
const NETHER_LAVA_PUSH: f64 = 0.007;
/// Under this speed along an axis, a mob stops.
pub const LEAST_SPEED: f64 = 0.003;

struct Sensed {
    depth: f64,
    /// Of length 1, or 0.
    current: DVec3,
}

fn sense(mob: &Mob, world: &WorldView<impl Blocks>, fluid: Flags) -> Option<Sensed> {
    let hitbox = mob.hitbox().shrunk(0.001);
    let mut depth = 0.0f64;
    let mut sum = DVec3::ZERO;
    let mut cells = 0;
    world.blocks.for_each(hitbox.cells(), fluid, |cell, spot| {
        let surface = f64::from(cell.y as f32 + spot.fluid_height);
        if surface >= hitbox.min.y {
            depth = depth.max(surface - hitbox.min.y);
            sum += if depth < 0.4 {
                spot.flow * depth
            } else {
                spot.flow
            };
            cells += 1;
        }
    });
    let length = sum.length();
    (cells > 0).then(|| Sensed {
        depth,
        current: if length < 1e-4 * f64::from(cells) {
            DVec3::ZERO
        } else {
            sum / length
        },
    })
}

#[inline]
pub fn sense_water(mob: &mut Mob, world: &WorldView<impl Blocks>) {
    let sensed = mob
        .around
        .has(Flags::WATER)
        .then(|| sense(mob, world, Flags::WATER));
    let sensed = sensed.flatten();
    mob.immersion.in_water = sensed.is_some();
    mob.immersion.water_depth = sensed.as_ref().map_or(0.0, |water| water.depth);
    if let Some(water) = sensed {
        if !footing::drowned_swims(mob, world) {
            mob.motion.velocity += water.current * WATER_PUSH;
        }
        mob.motion.fall_distance = 0.0;
        mob.health.fire = mob.health.fire.min(0);
    }
}

#[inline]
fn sense_lava(mob: &mut Mob, world: &WorldView<impl Blocks>) {
    let sensed = mob
        .around
        .has(Flags::LAVA)
        .then(|| sense(mob, world, Flags::LAVA));
    let sensed = sensed.flatten();
    mob.immersion.in_lava = sensed.is_some() && mob.age > 1;
    mob.immersion.lava_depth = sensed.as_ref().map_or(0.0, |lava| lava.depth);
    if let Some(lava) = sensed.filter(|_| world.env.rules.lava_pushes) {
        let velocity = &mut mob.motion.velocity;
        let is_still = velocity.x.abs().max(velocity.z.abs()) < LEAST_SPEED;
        let push = match world.env.dimension {
            Dimension::Nether => NETHER_LAVA_PUSH,
            // Anything less would be rounded away before the mob moves.
            _ if is_still => 1.5 * LEAST_SPEED,
            _ => NETHER_LAVA_PUSH / 3.0,
        };
        *velocity += lava.current * push;
    }
}

#[inline]
pub fn sense_fluids(mob: &mut Mob, world: &WorldView<impl Blocks>) {
    sense_water(mob, world);
    sense_lava(mob, world);
    mob.immersion.in_powder_snow = false;
    mob.immersion.eyes_in_water = mob.around.has(Flags::WATER) && {
        let eyes = mob.eyes() - DVec3::Y * world.env.rules.eye_drop;
        let cell = cell_at(eyes);
        let surface = f64::from(cell.y as f32 + world.blocks.spot(cell).fluid_height);
        world.blocks.flags(cell).has(Flags::WATER) && surface > eyes.y
    };
}
