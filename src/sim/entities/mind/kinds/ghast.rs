//! A ghast drifts from one random point to the next, whatever the player does.

use glam::DVec3;
use rand::Rng;

use crate::montecarlo::Stream;
use crate::sim::blocks::{Blocks, Shapes};
use crate::sim::entities::mob::Mob;
use crate::sim::entities::view::WorldView;

/// How far a new point may be along each axis.
const ROAMS: f64 = 16.0;
const FLAP: f64 = 0.1;

pub fn drift(mob: &mut Mob, world: &WorldView<impl Blocks>, rng: &mut Stream, is_choosing: bool) {
    mob.is_restless = true;
    let at = mob.motion.at;
    let is_worth_it = |point: &DVec3| (1.0..=60.0).contains(&point.distance(at));
    if is_choosing && mob.mind.remembered.filter(is_worth_it).is_none() {
        let offset = [(); 3].map(|()| rng.random_range(-ROAMS..ROAMS));
        mob.mind.remembered = Some(at + DVec3::from(offset));
    }
    let Some(point) = mob.mind.remembered else {
        return;
    };
    if mob.mind.rest > 0 {
        mob.mind.rest -= 1;
        return;
    }
    mob.mind.rest = rng.random_range(1..=5);
    let way = (point - at).normalize_or_zero();
    let hitbox = mob.hitbox();
    let is_free = |blocks| world.blocks.is_free(hitbox.moved(way * f64::from(blocks)));
    if (1..point.distance(at).ceil() as i32).all(is_free) {
        mob.motion.velocity += way * FLAP;
    } else {
        mob.mind.remembered = None;
    }
}
