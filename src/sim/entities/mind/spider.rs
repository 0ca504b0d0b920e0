//! A spider walks straight on when its path ends, up walls and over edges, and never gives up.

use glam::DVec3;
use rand::Rng;

use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

const LEAP: f64 = 0.4;

impl Tick<'_> {
    /// The lowest corner of the cell that its last search was for, until it has been there.
    #[inline]
    pub(super) fn remembered_aim(&mut self) -> Option<DVec3> {
        if self.species.manner != Manner::Spider {
            return None;
        }
        let corner = self.mob.mind.remembered?;
        let at = self.mob.motion.at;
        let is_near = |corner: DVec3| {
            (corner + 0.5).distance_squared(at) < f64::from(self.species.width()).powi(2)
        };
        let over_it = corner.with_y(self.mob.feet_cell().y.into());
        if is_near(corner) || (at.y > corner.y && is_near(over_it)) {
            self.mob.mind.remembered = None;
            self.is_restless = true;
        }
        self.mob.mind.remembered
    }

    pub(super) fn leaps(&mut self) -> bool {
        let way = self
            .target_place()
            .map(|target| target - self.mob.motion.at);
        let Some(way) = way.filter(|way| (2.0..=4.0).contains(&way.length())) else {
            return false;
        };
        let motion = &mut self.mob.motion;
        let leaps = motion.on_ground && !self.mob.mind.is_floating && self.rng.random_ratio(1, 3);
        if leaps {
            let towards = way.with_y(0.0).normalize_or_zero() * LEAP;
            motion.velocity = (motion.velocity * 0.2 + towards).with_y(LEAP);
        }
        leaps && self.stand()
    }
}
