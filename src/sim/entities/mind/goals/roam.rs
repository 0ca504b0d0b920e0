//! Piglins and hoglins, in outline: they stroll and pause at any idle count, and keep away from what
//! repels them. Their walks up to each other are taken as strolls.

use glam::DVec3;
use rand::Rng;

use super::{flee, stroll};
use crate::montecarlo::Stream;
use crate::sim::blocks::{Blocks, Shapes};
use crate::sim::entities::mind::navigation::plan;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::neighbours::others::Neighbours;
use crate::sim::entities::paths::Paths;
use crate::sim::entities::species::Class;
use crate::sim::entities::view::WorldView;
use crate::sim::hitbox::centre;
use crate::world::Cell;

/// They look around this often.
const SENSE_EVERY: u32 = 20;
/// How far they sense a repellent, along X and Z and up or down.
const REPELLED_WITHIN: DVec3 = DVec3::new(8.5, 4.5, 8.5);
/// A piglin runs from a zombified one that it sees within this distance.
const HAUNTED_WITHIN: f64 = 6.0;

pub fn roam(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
    others: &mut Neighbours,
    pace: f64,
) {
    let mind = &mut mob.mind;
    mind.pause = mind.pause.saturating_sub(1);
    if mind.walk.is_some() && mind.goal_ticks > 0 {
        mind.walk = None;
    }
    if mob.age.is_multiple_of(SENSE_EVERY) {
        mob.mind.remembered = danger(mob, world, others);
    }
    let is_fleeing = mob.mind.walk.is_some() && mob.mind.pace == 1.0;
    if let Some(danger) = mob.mind.remembered.filter(|_| !is_fleeing) {
        let refuge = flee::refuge_from(mob, world, rng, danger, false);
        return set_out(mob, world, rng, paths, refuge, 1.0);
    }
    if mob.mind.pause > 0 {
        return;
    }
    if mob.mind.walk.is_none() && rng.random_ratio(2, 3) {
        let destination = stroll::destination(mob, world, rng, 10, false);
        set_out(mob, world, rng, paths, destination, pace);
    } else {
        mob.mind.pause = rng.random_range(30..=60);
    }
}

fn set_out(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
    to: Option<Cell>,
    pace: f64,
) {
    if let Some(cell) = to {
        plan::walk_to(mob, world, paths, cell, 0, pace);
        // The goal's count runs up to 0, at which the walk is given up.
        mob.mind.goal_ticks = -rng.random_range(150..=250);
    }
}

fn danger(mob: &Mob, world: &WorldView<impl Blocks>, others: &mut Neighbours) -> Option<DVec3> {
    let at = mob.motion.at;
    let is_piglin = mob.species.class == Class::Piglin;
    let repellents = if is_piglin {
        &world.env.repel_piglins
    } else {
        &world.env.repel_hoglins
    };
    let here = centre(mob.feet_cell());
    let mut dangers: Vec<DVec3> = repellents
        .iter()
        .map(|&cell| centre(cell))
        .filter(|&own| (own - here).abs().cmplt(REPELLED_WITHIN).all())
        .collect();
    for index in others.indices().filter(|_| is_piglin) {
        let other = others.get(index);
        let is_feared = other.species.class == Class::ZombifiedPiglin
            && other.motion.at.distance(at) < HAUNTED_WITHIN
            && world.blocks.is_in_sight(mob.eyes(), other.eyes());
        dangers.extend(is_feared.then_some(other.motion.at));
    }
    dangers
        .into_iter()
        .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
}
