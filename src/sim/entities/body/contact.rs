//! What the cells do that a mob's box reaches into. The whole cell counts, whatever its shape.

use glam::DVec3;

use crate::game::TOUCHING;
use crate::sim::blocks::{Flags, Touch};
use crate::sim::entities::fate::Fate;
use crate::sim::entities::hitbox::centre;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

/// The ticks for which fire sets a mob alight.
pub(super) const SET_ALIGHT: i16 = 160;
/// A rose's effect hurts whenever it has a multiple of this left.
pub(super) const WITHER_TICKS: u8 = 40;
/// The top of a honey block, and of the lava in a cauldron.
const BRIM: f64 = 0.9375;

impl Tick<'_> {
    /// Gives whether any of them is fire.
    #[inline]
    pub(super) fn touch_cells(&mut self, step: DVec3) -> bool {
        let is_on_the_way = self.habitat.rules.blocks_act_on_the_way && step.y < -1.0;
        if !self.around.has(Flags::TOUCH) && !is_on_the_way {
            return false;
        }
        let mut hitbox = self.mob.hitbox().shrunk(TOUCHING);
        if is_on_the_way {
            hitbox = hitbox.swept(-step);
        }
        let mut in_fire = false;
        let land = self.land;
        land.for_each(hitbox.cells(), Flags::TOUCH, |cell, spot| {
            in_fire |= matches!(spot.block.touch, Touch::Fire { .. });
            self.touch(cell, spot.block.touch, step);
        });
        in_fire
    }

    fn touch(&mut self, cell: Cell, touch: Touch, step: DVec3) {
        let feet = self.mob.motion.at.y - f64::from(cell.y);
        match touch {
            Touch::Cobweb if self.species.manner != Manner::Spider => {
                self.stick([0.25, 0.05, 0.25])
            }
            Touch::Berries { hurts } => {
                self.stick([0.8, 0.75, 0.8]);
                if hurts > 0.0 && step.x.abs().max(step.z.abs()) >= 0.003_f32.into() {
                    self.hurt(Fate::Berries, hurts);
                }
            }
            Touch::PowderSnow => {
                self.mob.immersion.in_powder_snow = true;
                if self.land.block(self.mob.feet_cell()).touch == Touch::PowderSnow {
                    self.stick([0.9, 1.5, 0.9]);
                }
            }
            Touch::Bubbles { drags_down } => self.bubble(cell, drags_down),
            Touch::Honey if feet < BRIM - TOUCHING => self.slide_down_honey(cell),
            Touch::Fire { hurts } => {
                if !self.species.fire_immune {
                    let fire = &mut self.mob.health.fire;
                    *fire = if *fire == -1 {
                        SET_ALIGHT
                    } else {
                        fire.saturating_add(1)
                    };
                }
                self.hurt(Fate::Fire, hurts);
            }
            Touch::Campfire { hurts } => self.hurt(Fate::Campfire, hurts),
            Touch::Cactus { hurts } => self.hurt(Fate::Cactus, hurts),
            Touch::WitherRose
                if !(self.species.never_withers
                    && self.habitat.server.switches.wither_skeletons_immune) =>
            {
                self.mob.health.wither = WITHER_TICKS;
            }
            Touch::LavaCauldron if feet < BRIM => self.burn_in_lava(),
            Touch::NetherPortal => self.mob.immersion.in_portal = true,
            Touch::EndPortal => {
                let head = feet + f64::from(self.species.body.height);
                self.mob.immersion.in_portal |= feet < 0.75 && head > 0.375;
            }
            _ => {}
        }
    }

    fn stick(&mut self, factors: [f32; 3]) {
        self.mob.motion.stuck = Some(factors);
        self.mob.motion.fall_distance = 0.0;
    }

    fn bubble(&mut self, cell: Cell, drags_down: bool) {
        let is_at_the_top = self.land.block(cell.up(1)).is_air;
        let motion = &mut self.mob.motion;
        let rise = motion.velocity.y;
        motion.velocity.y = match (drags_down, is_at_the_top) {
            (false, false) => (rise + 0.06).min(0.7),
            (false, true) => (rise + 0.1).min(1.8),
            (true, false) => (rise - 0.03).max(-0.3),
            (true, true) => (rise - 0.03).max(-0.9),
        };
        if !is_at_the_top {
            motion.fall_distance = 0.0;
        }
    }

    fn slide_down_honey(&mut self, cell: Cell) {
        let motion = &mut self.mob.motion;
        let apart = (centre(cell) - motion.at).abs();
        let side = BRIM - 0.5 + f64::from(self.species.body.half_width);
        let is_beside = apart.x.max(apart.z) + TOUCHING > side;
        if motion.on_ground || motion.velocity.y >= -0.08 || !is_beside {
            return;
        }
        if motion.velocity.y < -0.13 {
            motion.velocity *= -0.05 / motion.velocity.y;
        }
        motion.velocity.y = -0.05;
        motion.fall_distance = 0.0;
    }
}
