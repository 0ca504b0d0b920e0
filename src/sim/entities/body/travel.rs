//! From what a mob's mind asks of its legs to its velocity: jumps, thrust, gravity and drag.

use glam::DVec3;

use super::sensing::LEAST_SPEED;
use crate::sim::blocks::Flags;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

const GRAVITY: f64 = 0.08;
/// What is left of a velocity after a tick in the air, along the ground and upwards, and in water.
const AIR_DRAG: f32 = 0.91;
const FALL_DRAG: f32 = 0.98;
const WATER_DRAG: f32 = 0.8;
/// The thrust of a mob that has no ground under its feet.
const PADDLE: f32 = 0.02;
const CLIMB: f64 = 0.2;
const MOST_ON_A_LADDER: f64 = 0.15_f32 as f64;

impl Tick<'_> {
    #[inline]
    pub fn stop_if_slow(&mut self) {
        let motion = &mut self.mob.motion;
        motion.jump_delay = motion.jump_delay.saturating_sub(1);
        let is_slow = motion.velocity.abs().cmplt(DVec3::splat(LEAST_SPEED));
        motion.velocity = DVec3::select(is_slow, DVec3::ZERO, motion.velocity);
    }

    #[inline]
    pub fn jump(&mut self) {
        if !self.mob.motion.is_jumping {
            self.mob.motion.jump_delay = 0;
            return;
        }
        let immersion = self.mob.immersion;
        let on_ground = self.mob.motion.on_ground;
        let depth = if immersion.in_lava {
            immersion.lava_depth
        } else {
            immersion.water_depth
        };
        let is_in_fluid = immersion.in_lava || (immersion.in_water && depth > 0.0);
        let is_magma_cube = self.species.manner == Manner::MagmaCube;
        if is_in_fluid && (!on_ground || depth > self.species.wading_depth()) {
            let rise = &mut self.mob.motion.velocity.y;
            if is_magma_cube && immersion.in_lava {
                *rise = (0.22 + 0.05 * self.species.cube_size()).into();
            } else if self.species.floats {
                *rise += f64::from(0.04_f32);
            } else {
                *rise += 0.3;
            }
        } else if on_ground && self.mob.motion.jump_delay == 0 {
            let factor = match self.land.block(self.mob.feet_cell()).jump_factor {
                1.0 => self.friction_block().jump_factor,
                own => own,
            };
            let spring = f32::from(is_magma_cube) * 0.1 * self.species.cube_size();
            self.mob.motion.velocity.y = (0.42 * factor + spring).into();
            self.mob.motion.jump_delay = 10;
        }
    }

    #[inline]
    fn thrust(&mut self, strength: f32) {
        let motion = &mut self.mob.motion;
        let forward = f64::from(motion.forward);
        let sideways = f64::from(motion.sideways);
        let length2 = forward * forward + sideways * sideways;
        if length2 >= 1e-7 {
            let scale = if length2 > 1.0 {
                length2.sqrt().recip()
            } else {
                1.0
            };
            let way = motion.facing * forward - motion.facing.perp() * sideways;
            motion.velocity += DVec3::new(way.x, 0.0, way.y) * (scale * f64::from(strength));
        }
    }

    #[inline]
    pub fn travel(&mut self) {
        if !self.habitat.rules.walks_undamped {
            self.mob.motion.forward *= 0.98;
        }
        self.mob.motion.sideways *= 0.98;
        let immersion = self.mob.immersion;
        let step = match self.species.manner {
            Manner::Ghast => self.fly(),
            Manner::Guardian if immersion.in_water => self.swim(0.1),
            Manner::Drowned if self.drowned_swims() => self.swim(0.01),
            _ if immersion.in_water || immersion.in_lava => self.wade(),
            _ => self.walk(),
        };
        if self.habitat.rules.blocks_act_last {
            self.let_blocks_act(step);
        }
    }

    #[inline]
    fn slipperiness(&self) -> Option<f32> {
        let on_ground = self.mob.motion.on_ground;
        on_ground.then(|| self.friction_block().friction)
    }

    #[inline]
    fn walk(&mut self) -> DVec3 {
        let slipperiness = self.slipperiness();
        let grip = |slip: f32| self.mob.motion.speed * (0.216_000_02 / (slip * slip * slip));
        self.thrust(slipperiness.map_or(PADDLE, grip));
        if self.is_on_a_climbable() {
            let motion = &mut self.mob.motion;
            let most = DVec3::splat(MOST_ON_A_LADDER);
            motion.velocity = motion.velocity.clamp(-most, most.with_y(f64::MAX));
            motion.fall_distance = 0.0;
        }
        let step = self.take_step();
        let motion = &self.mob.motion;
        let climbs = motion.hit_wall || (motion.is_jumping && self.habitat.rules.jumping_climbs);
        if climbs && self.is_on_a_climbable() {
            self.mob.motion.velocity.y = CLIMB;
        }
        let drag = f64::from(slipperiness.unwrap_or(1.0) * AIR_DRAG);
        let velocity = &mut self.mob.motion.velocity;
        velocity.y -= GRAVITY;
        *velocity *= DVec3::new(drag, FALL_DRAG.into(), drag);
        step
    }

    /// In water or lava. Nothing is buoyant: a mob that does not swim sinks.
    #[inline]
    fn wade(&mut self) -> DVec3 {
        let immersion = self.mob.immersion;
        let height_before = self.mob.motion.at.y;
        self.thrust(PADDLE);
        let step = self.take_step();
        let climbs = self.mob.motion.hit_wall && self.is_on_a_climbable();
        let velocity = &mut self.mob.motion.velocity;
        let is_shallow = immersion.lava_depth <= self.species.wading_depth()
            && self.habitat.rules.has_shallow_lava;
        if immersion.in_water {
            if climbs {
                velocity.y = CLIMB;
            }
            *velocity *= f64::from(WATER_DRAG);
            velocity.y -= GRAVITY / 16.0;
        } else if is_shallow {
            *velocity *= DVec3::new(0.5, WATER_DRAG.into(), 0.5);
            velocity.y -= GRAVITY / 16.0 + GRAVITY / 4.0;
        } else {
            *velocity *= 0.5;
            velocity.y -= GRAVITY / 4.0;
        }
        if self.mob.motion.hit_wall {
            self.hop_out(height_before);
        }
        step
    }

    fn hop_out(&mut self, height_before: f64) {
        let motion = &self.mob.motion;
        let rise = f64::from(0.6_f32) + height_before - motion.at.y;
        let ashore = self.mob.hitbox().moved(motion.velocity + DVec3::Y * rise);
        let is_dry = !self
            .land
            .flags_in(ashore.shrunk(1e-9).cells())
            .has(Flags::FLUID);
        if is_dry && self.land.is_free(ashore) {
            self.mob.motion.velocity.y = 0.3_f32.into();
        }
    }

    /// A guardian, or a drowned that has somewhere to go.
    fn swim(&mut self, strength: f32) -> DVec3 {
        self.thrust(strength);
        let step = self.take_step();
        self.mob.motion.velocity *= 0.9;
        let is_idle = self.mob.mind.walk.is_none() && self.mob.mind.target.is_none();
        if is_idle && self.species.manner == Manner::Guardian {
            self.mob.motion.velocity.y -= GRAVITY / 16.0;
        }
        step
    }

    fn fly(&mut self) -> DVec3 {
        let immersion = self.mob.immersion;
        let drag = match self.slipperiness() {
            _ if immersion.in_water => WATER_DRAG,
            _ if immersion.in_lava => 0.5,
            slipperiness => slipperiness.unwrap_or(1.0) * AIR_DRAG,
        };
        let step = self.take_step();
        self.mob.motion.velocity *= f64::from(drag);
        step
    }
}
