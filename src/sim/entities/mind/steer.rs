//! From a point to aim for to a mob's facing, speed and jumps.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::scene::server::BABY_ZOMBIE_BONUS;
use crate::sim::blocks::{Flags, PathType};
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

/// The most that a mob turns in a tick, as its cosine and sine.
pub(super) const QUARTER_TURN: DVec2 = DVec2::Y;

impl Tick<'_> {
    #[inline]
    pub(super) fn turn_towards(&mut self, way: DVec2, most: DVec2) {
        let facing = &mut self.mob.motion.facing;
        let wanted = way.normalize_or(DVec2::X);
        *facing = if facing.dot(wanted) >= most.x {
            wanted
        } else {
            facing.rotate(most.with_y(most.y.copysign(facing.perp_dot(wanted))))
        };
    }

    /// Its speed before a goal's pace.
    #[inline]
    pub(super) fn own_speed(&self) -> f32 {
        let mind = &self.mob.mind;
        let bonus = match self.species.manner {
            Manner::Enderman if mind.target.is_some() => 0.15,
            Manner::ZombifiedPiglin if mind.anger > 0 && self.species.form == "adult" => 0.05,
            Manner::Witch if mind.drinking.is_some() => return 0.0,
            _ => 0.0,
        };
        // The table has the game's own bonus in a baby's speed.
        let baby_bonus = self.habitat.server.baby_zombie_bonus;
        let is_changed = baby_bonus != BABY_ZOMBIE_BONUS
            && self.species.is_a_zombie()
            && self.species.form == "baby";
        let factor = if is_changed {
            (1.0 + baby_bonus) / (1.0 + BABY_ZOMBIE_BONUS)
        } else {
            1.0
        };
        factor * self.species.speed + bonus - self.chill()
    }

    /// The mind sets both to the same number, so thrust on land grows with its square.
    #[inline]
    pub(super) fn set_speed(&mut self, speed: f32) {
        self.mob.motion.speed = speed;
        self.mob.motion.forward = speed;
    }

    #[inline]
    pub(super) fn steer(&mut self, aim: Option<DVec3>) {
        if self.swims() {
            return self.steer_in_water(aim);
        }
        if self.species.manner == Manner::Drowned && !self.mob.motion.on_ground {
            self.mob.motion.velocity.y -= 0.008;
        }
        let speed = self.mob.mind.pace as f32 * self.own_speed();
        if self.mob.mind.is_in_a_jump {
            self.set_speed(speed);
            self.mob.mind.is_in_a_jump = !self.mob.motion.on_ground;
            self.is_restless |= self.mob.motion.on_ground;
            return;
        }
        if std::mem::take(&mut self.mob.mind.is_strafing) {
            return;
        }
        let way = aim.map(|aim| aim - self.mob.motion.at);
        let Some(way) = way.filter(|way| way.length_squared() >= 2.5e-7) else {
            self.mob.motion.forward = 0.0;
            return;
        };
        self.turn_towards(way.xz(), QUARTER_TURN);
        self.set_speed(speed);
        let is_near = way.xz().length_squared() < self.species.width().max(1.0).into();
        if (is_near && way.y > self.species.step.into()) || self.is_sunk_in_a_block() {
            self.wants_to_jump = true;
            self.mob.mind.is_in_a_jump = true;
        }
    }

    #[inline]
    fn is_sunk_in_a_block(&self) -> bool {
        if !self.around.has(Flags::SHAPE) {
            return false;
        }
        let feet = self.mob.feet_cell();
        let block = self.land.block(feet);
        let is_door = matches!(
            block.path,
            PathType::DoorOpen | PathType::DoorWoodClosed | PathType::DoorIronClosed
        );
        self.mob.motion.at.y < f64::from(feet.y) + block.top && !is_door && !block.is_fence()
    }

    fn steer_in_water(&mut self, aim: Option<DVec3>) {
        self.is_restless = true;
        let is_drowned = self.species.manner == Manner::Drowned;
        let is_higher = |target: DVec3| target.y > self.mob.motion.at.y;
        if is_drowned
            && (self.mob.mind.is_swimming_up || self.target_place().is_some_and(is_higher))
        {
            self.mob.motion.velocity.y += 0.002;
        }
        let Some(aim) = aim else {
            return self.set_speed(0.0);
        };
        let way = aim - self.mob.motion.at;
        self.turn_towards(way.xz(), QUARTER_TURN);
        let full = self.mob.mind.pace as f32 * self.own_speed();
        let speed = self.mob.motion.speed + (full - self.mob.motion.speed) / 8.0;
        self.set_speed(speed);
        let velocity = &mut self.mob.motion.velocity;
        velocity.y += 0.1 * f64::from(speed) * way.normalize_or_zero().y;
        if is_drowned {
            *velocity += way.with_y(0.0) * (0.005 * f64::from(speed));
        }
    }
}
