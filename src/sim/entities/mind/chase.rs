//! Going for a target on foot, and a creeper's fuse.

use super::target::CHASE_EVERY;
use crate::sim::entities::fate::Fate;
use crate::sim::entities::hitbox::cell_at;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

/// A creeper lights its fuse within the first distance, and keeps it lit within the second.
const FUSE_RANGES: [f64; 2] = [3.0, 7.0];
const FUSE_TICKS: u8 = 30;

impl Tick<'_> {
    /// A lure stands still, so the mob walks its path to the end and then searches again.
    pub(super) fn starts_to_chase(&mut self, pace: f64) -> bool {
        let is_due = self.mob.age - self.mob.mind.chase_tried >= CHASE_EVERY;
        let Some(target) = self.target_place().filter(|_| is_due) else {
            return false;
        };
        self.mob.mind.chase_tried = self.mob.age;
        let is_willing = self.species.manner != Manner::Drowned || self.drowned_would_chase(target);
        is_willing && self.has_footing() && self.walk_to(cell_at(target), 0, pace)
    }

    pub(super) fn goes_on_chasing(&self) -> bool {
        let mind = &self.mob.mind;
        mind.target.is_some() && (mind.walk.is_some() || self.species.manner == Manner::Spider)
    }

    fn target_is_within(&self, range: f64) -> bool {
        let target = self.target_place();
        target.is_some_and(|target| target.distance(self.mob.motion.at) < range)
    }

    pub(super) fn starts_to_swell(&mut self) -> bool {
        self.target_is_within(FUSE_RANGES[0]) && self.stand()
    }

    pub(super) fn swell(&mut self) {
        let is_lit = self.target_is_within(FUSE_RANGES[1]) && self.sees_its_target();
        let fuse = &mut self.mob.mind.fuse;
        *fuse = if is_lit {
            *fuse + 1
        } else {
            fuse.saturating_sub(1)
        };
        if *fuse >= FUSE_TICKS {
            self.leave(Fate::Exploded);
        }
    }
}
