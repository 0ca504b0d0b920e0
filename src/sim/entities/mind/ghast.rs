//! A ghast drifts from one random point to the next, whatever the player does.

use glam::DVec3;
use rand::Rng;

use crate::sim::entities::tick::Tick;

/// How far a new point may be along each axis.
const ROAMS: f64 = 16.0;
const FLAP: f64 = 0.1;

impl Tick<'_> {
    pub(super) fn drift(&mut self, is_choosing: bool) {
        self.is_restless = true;
        let at = self.mob.motion.at;
        let is_worth_it = |point: &DVec3| (1.0..=60.0).contains(&point.distance(at));
        if is_choosing && self.mob.mind.remembered.filter(is_worth_it).is_none() {
            let offset = [(); 3].map(|()| self.rng.random_range(-ROAMS..ROAMS));
            self.mob.mind.remembered = Some(at + DVec3::from(offset));
        }
        let Some(point) = self.mob.mind.remembered else {
            return;
        };
        if self.mob.mind.rest > 0 {
            self.mob.mind.rest -= 1;
            return;
        }
        self.mob.mind.rest = self.rng.random_range(1..=5);
        let way = (point - at).normalize_or_zero();
        let hitbox = self.mob.hitbox();
        let is_free = |blocks| self.land.is_free(hitbox.moved(way * f64::from(blocks)));
        if (1..point.distance(at).ceil() as i32).all(is_free) {
            self.mob.motion.velocity += way * FLAP;
        } else {
            self.mob.mind.remembered = None;
        }
    }
}
