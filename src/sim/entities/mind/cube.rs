//! Slimes and magma cubes hop blindly, at any distance from the player.

use glam::{DVec2, Vec3Swizzles};
use rand::Rng;

use super::goals::SWIMS_UP;
use super::steer::QUARTER_TURN;
use crate::sim::entities::mob::facing;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

/// A turn of 10 degrees, as its cosine and sine.
const TURN_TO_TARGET: DVec2 = DVec2::new(0.984_807_753_012_208, 0.173_648_177_666_930_33);
const PACE_IN_FLUID: f64 = 1.2;

impl Tick<'_> {
    pub(super) fn hop(&mut self, is_choosing: bool) {
        self.is_restless = true;
        if is_choosing {
            self.mob.mind.is_floating = self.mob.in_fluid();
        }
        self.choose_heading(is_choosing);
        self.turn_towards(self.mob.mind.heading, QUARTER_TURN);

        let is_floating = self.mob.mind.is_floating;
        if is_floating {
            self.wants_to_jump = self.rng.random::<f32>() < SWIMS_UP;
        } else if !is_choosing {
            self.mob.motion.forward = 0.0;
            return;
        }
        let pace = if is_floating { PACE_IN_FLUID } else { 1.0 };
        self.set_speed(pace as f32 * self.own_speed());
        if !self.mob.motion.on_ground {
            return;
        }
        if self.mob.mind.rest > 0 {
            self.mob.mind.rest -= 1;
            self.set_speed(0.0);
        } else {
            self.mob.mind.rest = self.draw_rest();
            self.wants_to_jump = true;
        }
    }

    fn choose_heading(&mut self, is_choosing: bool) {
        if let Some(target) = self.target_place() {
            self.turn_towards((target - self.mob.motion.at).xz(), TURN_TO_TARGET);
            self.mob.mind.heading = self.mob.motion.facing;
        } else if is_choosing && self.has_footing() {
            let mind = &mut self.mob.mind;
            mind.turn_in = mind.turn_in.saturating_sub(1);
            if mind.turn_in == 0 {
                mind.turn_in = self.rng.random_range(40..100u8).div_ceil(2);
                mind.heading = facing(self.rng.random_range(0..360u16).into());
            }
        }
    }

    fn draw_rest(&mut self) -> u8 {
        let is_magma_cube = self.species.manner == Manner::MagmaCube;
        let rest = self.rng.random_range(10..30) * if is_magma_cube { 4 } else { 1 };
        let is_eager = self.mob.mind.target.is_some() && (is_magma_cube || self.species.size > 0);
        if is_eager { rest / 3 } else { rest }
    }
}
