//! Piglins and hoglins, in outline: they stroll and pause at any idle count, and keep away from what
//! repels them. Their walks up to each other are taken as strolls.

use glam::DVec3;
use rand::Rng;

use crate::sim::entities::hitbox::centre;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

/// They look around this often.
const SENSE_EVERY: u32 = 20;
/// How far they sense a repellent, along X and Z and up or down.
const REPELLED_WITHIN: DVec3 = DVec3::new(8.5, 4.5, 8.5);
/// A piglin runs from a zombified one that it sees within this distance.
const HAUNTED_WITHIN: f64 = 6.0;

impl Tick<'_> {
    pub(super) fn roam(&mut self, pace: f64) {
        let mind = &mut self.mob.mind;
        mind.pause = mind.pause.saturating_sub(1);
        if mind.walk.is_some() && mind.goal_ticks > 0 {
            mind.walk = None;
        }
        if self.mob.age.is_multiple_of(SENSE_EVERY) {
            self.mob.mind.remembered = self.danger();
        }
        let is_fleeing = self.mob.mind.walk.is_some() && self.mob.mind.pace == 1.0;
        if let Some(danger) = self.mob.mind.remembered.filter(|_| !is_fleeing) {
            let refuge = self.refuge_from(danger, false);
            return self.set_out(refuge, 1.0);
        }
        if self.mob.mind.pause > 0 {
            return;
        }
        if self.mob.mind.walk.is_none() && self.rng.random_ratio(2, 3) {
            let destination = self.destination(10, false);
            self.set_out(destination, pace);
        } else {
            self.mob.mind.pause = self.rng.random_range(30..=60);
        }
    }

    fn set_out(&mut self, to: Option<crate::world::Cell>, pace: f64) {
        if let Some(cell) = to {
            self.walk_to(cell, 0, pace);
            // The goal's count runs up to 0, at which the walk is given up.
            self.mob.mind.goal_ticks = -self.rng.random_range(150..=250);
        }
    }

    fn danger(&mut self) -> Option<DVec3> {
        let at = self.mob.motion.at;
        let is_piglin = self.species.manner == Manner::Piglin;
        let repellents = if is_piglin {
            &self.habitat.repel_piglins
        } else {
            &self.habitat.repel_hoglins
        };
        let here = centre(self.mob.feet_cell());
        let mut dangers: Vec<DVec3> = repellents
            .iter()
            .map(|&cell| centre(cell))
            .filter(|&own| (own - here).abs().cmplt(REPELLED_WITHIN).all())
            .collect();
        for place in self.others.places().filter(|_| is_piglin) {
            let other = self.others.get(place);
            let is_feared = other.species.manner == Manner::ZombifiedPiglin
                && other.motion.at.distance(at) < HAUNTED_WITHIN
                && self.land.is_in_sight(self.mob.eyes(), other.eyes());
            dangers.extend(is_feared.then_some(other.motion.at));
        }
        dangers
            .into_iter()
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    }
}
