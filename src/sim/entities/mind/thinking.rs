//! The order of a mob's thoughts, and which of its goals gets its legs.

use rand::Rng;

use super::goals::{chase, egg, flee, roam, shoot, stroll, sun};
use super::kinds::{anger, cube, drowned, enderman, ghast, guardian, spider, witch};
use super::navigation::steer::SWIMS_UP;
use super::navigation::{follow, plan, steer};
use super::target;
use crate::montecarlo::Stream;
use crate::sim::blocks::Blocks;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::neighbours::others::Neighbours;
use crate::sim::entities::paths::Paths;
use crate::sim::entities::species::{Class, Goal, GoalKind};
use crate::sim::entities::view::WorldView;

/// The step that some kinds take before they think.
#[inline]
pub fn act_by_kind(mob: &mut Mob, rng: &mut Stream) {
    match mob.species.class {
        Class::Witch => witch::drink(mob, rng),
        Class::Guardian => guardian::flop(mob, rng),
        _ if mob.species.falls_slowly && !mob.motion.on_ground && mob.motion.velocity.y < 0.0 => {
            mob.motion.velocity.y *= 0.6;
        }
        _ => {}
    }
}

#[inline]
pub fn think(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
    others: &mut Neighbours,
) {
    let every = world.env.rules.ticks_per_choice;
    let is_choosing = mob.age == 1 || (mob.age + mob.mind.beat).is_multiple_of(every);
    if is_choosing {
        target::choose_target(mob, world, rng);
    }
    if mob.species.is_cube {
        cube::hop(mob, world, rng, is_choosing);
    } else if mob.species.flies {
        ghast::drift(mob, world, rng, is_choosing);
    } else {
        float(mob, rng, is_choosing);
        if is_choosing {
            choose_goal(mob, world, rng, paths);
        }
        pursue_goal(mob, world, rng, paths, others, is_choosing);
        let aim = follow::follow_path(mob, world, paths);
        match mob.species.class {
            Class::Enderman => enderman::be_an_enderman(mob, world, rng, is_choosing),
            Class::ZombifiedPiglin => anger::stay_angry(mob, world, rng, others),
            Class::Drowned if is_choosing => drowned::swim_up(mob, world, rng, paths),
            _ => {}
        }
        steer::steer(mob, world, aim);
    }
    mob.motion.is_jumping = mob.wants_to_jump;
}

/// It needs only the jump, so it runs beside the other goals.
#[inline]
fn float(mob: &mut Mob, rng: &mut Stream, is_choosing: bool) {
    if is_choosing {
        let immersion = &mob.immersion;
        let is_deep = immersion.in_water && immersion.water_depth > mob.species.wading_depth();
        mob.mind.is_floating = mob.species.floats && (is_deep || immersion.in_lava);
    }
    if mob.mind.is_floating {
        mob.is_restless = true;
        mob.wants_to_jump |= rng.random::<f32>() < SWIMS_UP;
    }
}

#[inline]
fn running(mob: &Mob) -> Option<&'static Goal> {
    Some(&mob.species.goals[mob.mind.goal?])
}

/// A goal takes the legs only from one of a higher number.
#[inline]
fn choose_goal(mob: &mut Mob, world: &WorldView<impl Blocks>, rng: &mut Stream, paths: &mut Paths) {
    if let Some(goal) = running(mob)
        && !goes_on(mob, world, goal)
    {
        mob.is_restless = true;
        mob.mind.goal = None;
        mob.mind.walk = None;
        mob.mind.seen_for = 0;
        mob.motion.sideways = 0.0;
    }
    for (index, goal) in mob.species.goals.iter().enumerate() {
        if running(mob).is_some_and(|own| own.priority <= goal.priority) {
            break;
        }
        if starts(mob, world, rng, paths, goal) {
            mob.mind.goal = Some(index);
            mob.mind.goal_ticks = 0;
        }
    }
}

/// A goal that starts sets its own path, in place of any that the mob had.
#[inline]
fn starts(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
    goal: &Goal,
) -> bool {
    let has_target = mob.mind.target.is_some();
    match goal.kind {
        GoalKind::Swell => has_target && chase::starts_to_swell(mob, world),
        GoalKind::Flee(feared) => flee::starts_to_flee(mob, world, rng, paths, feared),
        GoalKind::Leap => has_target && spider::leaps(mob, world, rng),
        GoalKind::Chase => has_target && chase::starts_to_chase(mob, world, paths, goal.pace),
        GoalKind::Shoot { .. } | GoalKind::Hover | GoalKind::Beam => has_target && plan::stand(mob),
        GoalKind::Egg => egg::starts_for_an_egg(mob, world, rng, paths),
        GoalKind::SeekShade => sun::starts_to_seek_shade(mob, world, rng, paths),
        GoalKind::SeekWater => drowned::starts_to_seek_water(mob, world, rng, paths),
        GoalKind::Stroll { is_plain } => {
            stroll::starts_to_stroll(mob, world, rng, paths, is_plain, goal.pace)
        }
        GoalKind::Roam => true,
    }
}

fn goes_on(mob: &mut Mob, world: &WorldView<impl Blocks>, goal: &Goal) -> bool {
    let mind = &mob.mind;
    match goal.kind {
        GoalKind::Swell => mind.fuse > 0,
        GoalKind::Leap => !mob.motion.on_ground,
        GoalKind::Chase => chase::goes_on_chasing(mob),
        GoalKind::Shoot { .. } | GoalKind::Hover | GoalKind::Beam => mind.target.is_some(),
        GoalKind::Egg => egg::goes_on_for_the_egg(mob, world),
        GoalKind::Roam => true,
        _ => mind.walk.is_some(),
    }
}

#[inline]
fn pursue_goal(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
    others: &mut Neighbours,
    is_choosing: bool,
) {
    let Some(goal) = running(mob) else {
        return;
    };
    mob.is_restless = true;
    mob.mind.goal_ticks = mob.mind.goal_ticks.saturating_add(1);
    match goal.kind {
        GoalKind::Swell => chase::swell(mob, world),
        GoalKind::Flee(_) if is_choosing => flee::flee(mob),
        GoalKind::Shoot {
            near,
            seen_for,
            strafes,
        } => shoot::shoot(mob, world, rng, paths, near, seen_for, strafes),
        GoalKind::Beam => shoot::beam(mob),
        GoalKind::Egg => egg::walk_to_the_egg(mob, world, paths),
        GoalKind::Roam => roam::roam(mob, world, rng, paths, others, goal.pace),
        _ => {}
    }
}
