//! What hurts a mob over time: fire, lava, the void, walls, water, withering, the sun and frost.

use glam::DVec3;
use rand::Rng;

use super::contact::{SET_ALIGHT, WITHER_TICKS};
use crate::game::TOUCHING;
use crate::sim::blocks::{Flags, Touch};
use crate::sim::entities::fate::Fate;
use crate::sim::entities::hitbox::{Hitbox, cell_at, corner};
use crate::sim::entities::mob::FULL_AIR;
use crate::sim::entities::tick::{BRIGHT, Tick};
use crate::world::Cell;

pub const FROZEN: u8 = 140;

impl Tick<'_> {
    #[inline]
    pub fn burn(&mut self) {
        let fire = self.mob.health.fire;
        let in_lava = self.mob.immersion.in_lava;
        if fire > 0 {
            if fire % 20 == 0 && !in_lava {
                self.hurt(Fate::Burning, 1.0);
            }
            self.mob.health.fire -= 1;
        }
        if in_lava {
            self.burn_in_lava();
            self.mob.motion.fall_distance /= 2.0;
        }
        let server = &self.habitat.server;
        if self.mob.motion.at.y < f64::from(self.habitat.bottom) - server.void_depth {
            self.hurt(Fate::Void, server.void_damage);
        }
    }

    pub(super) fn burn_in_lava(&mut self) {
        if !self.species.fire_immune {
            self.mob.health.fire = self.mob.health.fire.max(300);
            self.hurt(Fate::Lava, 4.0);
        }
    }

    #[inline]
    pub fn breathe(&mut self) {
        if self.around.has(Flags::SUFFOCATES) && self.has_head_in_a_wall() {
            self.hurt(Fate::Suffocation, 1.0);
        }
        let is_under = self.mob.immersion.eyes_in_water && {
            let at_eyes = self.land.block(cell_at(self.mob.eyes()));
            !matches!(at_eyes.touch, Touch::Bubbles { .. })
        };
        let health = &mut self.mob.health;
        if !is_under {
            health.air = FULL_AIR.min(health.air + 4);
        } else if !self.species.breathes_water && health.water_breathing == 0 {
            health.air -= 1;
            if health.air == -20 {
                health.air = 0;
                self.hurt(Fate::Drowning, 2.0);
            }
        }
        if self.mob.health.fire > 0 && self.is_wet() {
            self.mob.health.fire = 0;
        }
    }

    fn has_head_in_a_wall(&self) -> bool {
        let half = f64::from(self.species.body.half_width * 0.8);
        let eyes = self.mob.eyes();
        let head = Hitbox {
            min: eyes,
            max: eyes,
        }
        .grown(DVec3::new(half, TOUCHING, half));
        let mut is_inside = false;
        self.land
            .for_each(head.cells(), Flags::SUFFOCATES, |cell, spot| {
                is_inside |= spot.block.facts.shape.iter().any(|corners| {
                    let shape = Hitbox {
                        min: DVec3::from_slice(&corners[..3]),
                        max: DVec3::from_slice(&corners[3..]),
                    };
                    shape.moved(corner(cell)).overlaps(&head)
                });
            });
        is_inside
    }

    #[inline]
    pub fn wither(&mut self) {
        if self.mob.health.wither == WITHER_TICKS {
            self.hurt(Fate::Wither, 1.0);
        }
        self.mob.health.wither = self.mob.health.wither.saturating_sub(1);
    }

    /// Draws the chance with which the sun gets to a mob whose cell sees the sky.
    pub fn is_caught_by_the_sun(&mut self, cell: Cell) -> bool {
        if !self.land.sees_sky(cell) {
            return false;
        }
        let brightness = self.eye_brightness();
        if brightness < BRIGHT {
            return false;
        }
        self.is_restless = true;
        let light = f32::from(brightness) / f32::from(60 - 3 * brightness);
        self.rng.random::<f32>() < (light - 0.4) / 15.0
    }

    #[inline]
    pub fn catch_sun(&mut self, was_in_powder_snow: bool) {
        let may_burn = self.species.burns && self.is_day() && self.mob.is_alive();
        if may_burn
            && self.is_caught_by_the_sun(cell_at(self.mob.eyes()))
            && !self.is_wet()
            && !was_in_powder_snow
        {
            self.mob.health.fire = self.mob.health.fire.max(SET_ALIGHT);
        }
    }

    #[inline]
    pub fn freeze(&mut self) {
        let frost = &mut self.mob.health.frost;
        if !self.mob.immersion.in_powder_snow || self.species.never_freezes {
            *frost = frost.saturating_sub(2);
            return;
        }
        *frost = FROZEN.min(*frost + 1);
        self.is_restless = true;
        if *frost == FROZEN && self.mob.age.is_multiple_of(40) {
            self.hurt(
                Fate::Freezing,
                if self.species.freezes_fast { 5.0 } else { 1.0 },
            );
        }
    }

    /// What frost takes off its speed.
    #[inline]
    pub fn chill(&self) -> f32 {
        match self.mob.health.frost {
            0 => 0.0,
            _ if self.floor_block().is_air => 0.0,
            frost => 0.05 * f32::from(frost) / f32::from(FROZEN),
        }
    }

    #[inline]
    pub fn suffer_from_water(&mut self) {
        if self.species.hurt_by_water && self.is_wet() {
            self.hurt(Fate::Drowning, 1.0);
        }
    }
}
