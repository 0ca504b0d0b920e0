//! Mobs that attack from afar stop short of their target, so a lure that they see does not draw
//! them into a hole. The shots themselves are left out.

use glam::{DVec2, Vec3Swizzles};
use rand::Rng;

use crate::sim::entities::hitbox::cell_at;
use crate::sim::entities::tick::Tick;

/// A turn of 30 degrees, as its cosine and sine.
const STRAFING_TURN: DVec2 = DVec2::new(0.866_025_403_784_438_6, 0.5);
/// A skeleton backs off within the first distance, and closes in beyond the second.
const STRAFING_RANGES: [f64; 2] = [7.5, 13.0];
const BEAM_TICKS: i32 = 90;

impl Tick<'_> {
    pub(super) fn shoot(&mut self, near: f64, must_see_for: i32, strafes: bool) {
        let Some(target) = self.target_place() else {
            return;
        };
        let sees = self.sees_its_target();
        let mind = &mut self.mob.mind;
        mind.seen_for = if sees {
            mind.seen_for.saturating_add(1)
        } else {
            0
        };
        let way = target - self.mob.motion.at;
        if way.length() > near || mind.seen_for < must_see_for {
            self.walk_to(cell_at(target), 1, 1.0);
            return;
        }
        mind.walk = None;
        if strafes {
            self.strafe(way.xz(), way.length());
        }
    }

    /// It does not see edges.
    fn strafe(&mut self, way: DVec2, distance: f64) {
        let mind = &mut self.mob.mind;
        if mind.goal_ticks % 20 == 0 {
            for sign in &mut mind.strafing {
                *sign *= if self.rng.random_bool(0.3) { -1.0 } else { 1.0 };
            }
        }
        if distance < STRAFING_RANGES[0] {
            mind.strafing[0] = -1.0;
        } else if distance > STRAFING_RANGES[1] {
            mind.strafing[0] = 1.0;
        }
        mind.is_strafing = true;
        let [forward, sideways] = mind.strafing;
        self.turn_towards(way, STRAFING_TURN);
        self.mob.motion.speed = self.own_speed() / 4.0;
        self.mob.motion.forward = forward / 2.0;
        self.mob.motion.sideways = sideways / 2.0;
    }

    pub(super) fn beam(&mut self) {
        if self.mob.mind.goal_ticks >= BEAM_TICKS {
            self.mob.mind.target = None;
            self.mob.mind.must_stroll = true;
        }
    }
}
