//! Mobs that a server, or a short simulation distance, keeps from being played in every tick.

use super::body::despawn;
use super::mob::Mob;
use super::view::WorldView;
use crate::game::Body;
use crate::montecarlo::Stream;
use crate::sim::blocks::Blocks;
use crate::world::Cell;

/// An inactive mob has one real tick in so many.
const REAL_TICK_EVERY: u64 = 20;
const AWAKE_WITH_A_TARGET: u32 = 20;
/// The square of the speed to the side from which a mob slides.
const SLIDING: f64 = 1e-5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// It is played in this tick, and will be in every tick for as long as it stays where it is.
    Always,
    /// It is played in this tick.
    Now,
    /// It neither moves nor falls, but grows idle and may despawn.
    Inactive,
    /// Its chunk is not simulated.
    Frozen,
}

pub fn activity(mob: &mut Mob, world: &WorldView<impl Blocks>, now: u64) -> Activity {
    let server = &*world.env.server;
    let chunk = mob.feet_cell().chunk();
    let mut homes = world
        .env
        .players
        .iter()
        .map(|&at| Cell::holding(at.into()).chunk());
    if !homes.any(|home| home.distance(chunk) <= server.simulation_distance) {
        return Activity::Frozen;
    }
    let Some(range) = server.activation_ranges[usize::from(mob.species.mob)] else {
        return Activity::Always;
    };
    let is_in_range = is_within(mob, world, range);
    if is_in_range {
        mob.awake_until = mob.awake_until.max(now);
    }
    if mob.age < server.rules.grace || now <= mob.awake_until {
        let skips = server.rules.skips_ticks
            && mob.age.is_multiple_of(4)
            && keeps_awake_for(mob, world, now) == 0;
        return match (skips, is_in_range && !server.rules.skips_ticks) {
            (true, _) => Activity::Inactive,
            (_, true) => Activity::Always,
            _ => Activity::Now,
        };
    }
    if !(now - mob.awake_until - 1).is_multiple_of(REAL_TICK_EVERY) {
        return Activity::Inactive;
    }
    if let ticks @ 1.. = keeps_awake_for(mob, world, now) {
        mob.awake_until = now + u64::from(ticks);
    }
    Activity::Now
}

/// Height plays no part.
fn is_within(mob: &Mob, world: &WorldView<impl Blocks>, range: f64) -> bool {
    let reach = range + f64::from(Body::PLAYER.half_width + mob.species.body.half_width);
    let mut offsets = world
        .env
        .players
        .iter()
        .map(|&player| (player - mob.motion.at).abs());
    offsets.any(|offset| offset.x < reach && offset.z < reach)
}

/// The ticks that its state earns it.
fn keeps_awake_for(mob: &Mob, world: &WorldView<impl Blocks>, now: u64) -> u32 {
    let rules = &world.env.server.rules;
    let slides = rules.wakes_up && mob.motion.velocity.with_y(0.0).length_squared() > SLIDING;
    let wake_up = world.env.server.wake_ups[usize::from(mob.species.mob)];
    if let Some(wake_up) = wake_up.filter(|own| now > mob.awake_until + own.after) {
        wake_up.lasts
    } else if mob.health.fire > 0 {
        rules.awake_burning
    } else if mob.immersion.in_water || !mob.motion.on_ground || slides {
        rules.awake_moving
    } else if mob.health.shield > 10 || mob.health.wither > 0 {
        rules.awake_hurt
    } else if mob.mind.target.is_some() {
        AWAKE_WITH_A_TARGET
    } else {
        0
    }
}

/// The tick of a mob that is not played in it.
pub fn stand_by(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    activity: Activity,
) {
    despawn::despawn(mob, world, rng);
    if activity == Activity::Inactive {
        mob.age += 1;
        mob.idle += 1;
    }
    mob.still_for = 0;
}
