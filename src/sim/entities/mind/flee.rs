//! Creepers flee from cats, and skeletons from wolves.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, DVec3, Vec3Swizzles};
use rand::Rng;

use super::stroll::HEIGHTS;
use crate::game::LureKind;
use crate::sim::entities::hitbox::{corner, floor};
use crate::sim::entities::mob::turn_by;
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

/// It fears an animal within this distance, and this far up and down.
const FEARED_WITHIN: f64 = 6.0;
const FEARED_UP: f64 = 3.0;
/// How far it runs along X and Z, at most.
const FLIGHT: f64 = 16.0;
/// Within this distance of the animal it runs faster, at that pace.
const PANIC: f64 = 7.0;
const PANIC_PACE: f64 = 1.2;

impl Tick<'_> {
    #[inline]
    pub(super) fn starts_to_flee(&mut self, feared: &LureKind) -> bool {
        if self.habitat.figures.len() == self.habitat.players.len() {
            return false;
        }
        let sensed = self
            .mob
            .hitbox()
            .grown(DVec3::new(FEARED_WITHIN, FEARED_UP, FEARED_WITHIN));
        let seen = self.nearest_seen(feared, FEARED_WITHIN, |own| own.hitbox.overlaps(&sensed));
        let Some(animal) = seen.map(|place| self.habitat.figures[place].at) else {
            return false;
        };
        self.is_restless = true;
        let at = self.mob.motion.at;
        let is_further = |&cell: &Cell| corner(cell).distance(animal) >= at.distance(animal);
        let refuge = self.refuge_from(animal, true).filter(is_further);
        let flees = refuge.is_some_and(|cell| self.has_footing() && self.walk_to(cell, 0, 1.0));
        if flees {
            self.mob.mind.remembered = Some(animal);
        }
        flees
    }

    /// A mob with no whole, opaque floor behind it finds none.
    pub(super) fn refuge_from(&mut self, danger: DVec3, is_plain: bool) -> Option<Cell> {
        let away = (self.mob.motion.at - danger).xz().normalize_or(DVec2::X);
        self.best_of_draws(is_plain, |tick| {
            let turn = turn_by(tick.rng.random_range(-FRAC_PI_2..FRAC_PI_2));
            let way = away.rotate(turn) * FLIGHT * (2.0 * tick.rng.random::<f64>()).sqrt();
            let up = tick.rng.random_range(-HEIGHTS..=HEIGHTS);
            (way.abs().max_element() <= FLIGHT).then(|| [floor(way.x), up, floor(way.y)])
        })
    }

    pub(super) fn flee(&mut self) {
        let mind = &mut self.mob.mind;
        let is_near = |animal: DVec3| animal.distance(self.mob.motion.at) < PANIC;
        mind.pace = if mind.remembered.is_some_and(is_near) {
            PANIC_PACE
        } else {
            1.0
        };
    }
}
