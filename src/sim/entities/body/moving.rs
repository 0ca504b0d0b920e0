//! One step of a mob, and what the floor does to it.

use glam::{DVec3, Vec3};

use crate::game::{Fluid, TOUCHING};
use crate::sim::blocks::{Block, Flags, Landing, PathType, Touch};
use crate::sim::entities::fate::Fate;
use crate::sim::entities::hitbox::{any_on_line, floor};
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

/// How far under the feet the block is that acts as the floor.
const FLOOR_DEPTH: f64 = 0.2_f32 as f64;
/// A shorter fall does no harm.
const SAFE_FALL: f32 = 3.0;

impl<'a> Tick<'a> {
    /// A fence or wall that holds a mob up is the block under it, although it is further down.
    fn look_under(&self, depth: f64, fences_too: bool) -> &'a Block {
        let motion = &self.mob.motion;
        let y = floor(motion.at.y - depth);
        let Some(support) = motion.support else {
            return self.land.block(Cell {
                y,
                ..self.mob.feet_cell()
            });
        };
        let holder = self.land.block(support);
        let is_tall = || holder.path == PathType::Fence && (fences_too || !holder.is_fence());
        if support.y == y || is_tall() {
            holder
        } else {
            self.land.block(Cell { y, ..support })
        }
    }

    #[inline(always)]
    fn block_under(&self, depth: f64, fences_too: bool) -> &'a Block {
        if self.mob.motion.is_on_a_plain_floor {
            &self.land.layout.stone
        } else {
            self.look_under(depth, fences_too)
        }
    }

    #[inline]
    pub(super) fn floor_block(&self) -> &'a Block {
        self.block_under(FLOOR_DEPTH, true)
    }

    #[inline]
    pub(super) fn friction_block(&self) -> &'a Block {
        self.block_under(self.habitat.rules.friction_depth, false)
    }

    /// Moves it by its velocity. Gives the step that it took.
    #[inline]
    pub(super) fn take_step(&mut self) -> DVec3 {
        let motion = &mut self.mob.motion;
        let mut wanted = motion.velocity;
        if let Some(factors) = motion.stuck.take() {
            wanted *= Vec3::from(factors).as_dvec3();
            motion.velocity = DVec3::ZERO;
        }
        let glide = self.glide(wanted);
        let step = glide
            .as_ref()
            .map_or_else(|| self.collide(wanted), |glide| glide.step);
        if step.length_squared() >= 1.0 && self.breaks_the_fall(step) {
            self.mob.motion.fall_distance = 0.0;
        }
        let motion = &mut self.mob.motion;
        if step.length_squared() > TOUCHING {
            motion.at += step;
        }
        let is_stopped = (step - wanted).abs().cmpge(DVec3::splat(1e-5_f32.into()));
        motion.hit_wall = is_stopped.x || is_stopped.z;
        motion.on_ground = wanted.y < 0.0 && step.y != wanted.y;
        let support = glide.as_ref().and_then(|glide| glide.support);
        motion.is_on_a_plain_floor = support.is_some() && self.habitat.rules.finds_support;
        self.find_support(step, glide.is_some().then_some(support));

        self.look_around();
        if !self.mob.immersion.in_water {
            self.sense_water();
        }
        self.fall(step.y);
        let velocity = &mut self.mob.motion.velocity;
        *velocity = DVec3::select(is_stopped, DVec3::ZERO, *velocity).with_y(velocity.y);
        if step.y != wanted.y {
            self.bounce();
        }
        if !self.habitat.rules.blocks_act_last {
            self.let_blocks_act(step);
        }
        self.slow_down();
        step
    }

    /// A fast fall can go right through a cell in one step.
    fn breaks_the_fall(&self, step: DVec3) -> bool {
        let from = self.mob.motion.at;
        let is_soft = |cell| {
            let block = self.land.block(cell);
            block.fluid == Fluid::Water
                || block.climbable
                || matches!(block.touch, Touch::Cobweb | Touch::Berries { .. })
        };
        any_on_line(from, from + step, is_soft)
    }

    /// `known` is set if a glide has found it already.
    #[inline]
    fn find_support(&mut self, step: DVec3, known: Option<Option<Cell>>) {
        let on_ground = self.mob.motion.on_ground && self.habitat.rules.finds_support;
        let look = || {
            let hitbox = self.mob.hitbox();
            let under = self.support_under(hitbox);
            if under.is_some() || self.mob.motion.stood_on_nothing {
                return under;
            }
            self.support_under(hitbox.moved(-step.with_y(0.0)))
        };
        let support = on_ground.then(|| known.unwrap_or_else(look)).flatten();
        self.mob.motion.support = support;
        self.mob.motion.stood_on_nothing = on_ground && support.is_none();
    }

    #[inline]
    fn fall(&mut self, rise: f64) {
        let is_exact = self.habitat.rules.falls_are_exact;
        let motion = &mut self.mob.motion;
        let counts = !motion.on_ground || (is_exact && !self.mob.immersion.in_water);
        if rise < 0.0 && counts {
            motion.fall_distance -= rise as f32;
        }
        if motion.on_ground && motion.fall_distance > 0.0 {
            let distance = std::mem::take(&mut motion.fall_distance);
            self.land_after(distance, is_exact);
        }
    }

    fn land_after(&mut self, distance: f32, is_exact: bool) {
        let floor = self.floor_block();
        let (distance, factor, fate) = match floor.landing {
            Landing::Bed => (distance / 2.0, 1.0, Fate::Fall),
            Landing::Stalagmite if is_exact => (distance + 2.5, 2.0, Fate::Stalagmite),
            Landing::Stalagmite => (distance + 2.0, 2.0, Fate::Stalagmite),
            _ => (distance, floor.fall_factor, Fate::Fall),
        };
        let damage = if is_exact {
            // The game adds 1e-6 to a sum that it keeps in double precision. Ours is rougher.
            ((distance + 1e-4 - SAFE_FALL) * factor).floor()
        } else {
            ((distance - SAFE_FALL) * factor).ceil()
        };
        if damage > 0.0 && !self.species.fall_immune {
            self.hurt(fate, damage);
        }
    }

    #[inline]
    fn bounce(&mut self) {
        let falling = self.mob.motion.velocity.y.min(0.0);
        self.mob.motion.velocity.y = match self.floor_block().landing {
            Landing::Slime => -falling,
            Landing::Bed => -falling * f64::from(0.66_f32),
            _ => 0.0,
        };
    }

    #[inline]
    pub(super) fn let_blocks_act(&mut self, step: DVec3) {
        if self.mob.motion.on_ground {
            match self.floor_block().landing {
                Landing::Magma { hurts } => self.hurt(Fate::Magma, hurts),
                Landing::Slime if self.mob.motion.velocity.y.abs() < 0.1 => {
                    let kept = 0.4 + 0.2 * self.mob.motion.velocity.y.abs();
                    self.mob.motion.velocity *= DVec3::new(kept, 1.0, kept);
                }
                _ => {}
            }
        }
        let in_fire = self.mob.is_alive() && self.touch_cells(step);
        let fire = self.mob.health.fire;
        let is_put_out = match fire {
            -1 => false,
            ..=0 => !in_fire && !self.around.has(Flags::LAVA),
            _ => self.is_wet() || self.mob.immersion.in_powder_snow,
        };
        if is_put_out {
            self.mob.health.fire = -1;
        }
    }

    /// Soul sand and honey.
    #[inline]
    fn slow_down(&mut self) {
        if !self.land.layout.has_slow_blocks {
            return;
        }
        let feet = self.land.block(self.mob.feet_cell());
        let factor = if feet.speed_factor != 1.0 || feet.is("water") || feet.is("bubble_column") {
            feet.speed_factor
        } else {
            self.friction_block().speed_factor
        };
        self.mob.motion.velocity *= DVec3::new(factor.into(), 1.0, factor.into());
    }
}
