//! Whether a mob is in water or lava, and how the current pushes it.

use glam::DVec3;

use crate::game::Dimension;
use crate::sim::blocks::Flags;
use crate::sim::entities::hitbox::cell_at;
use crate::sim::entities::tick::Tick;

/// However deep or slow a current is, it adds this much to a mob's velocity in each tick.
const WATER_PUSH: f64 = 0.014;
const NETHER_LAVA_PUSH: f64 = 0.007;
/// Under this speed along an axis, a mob stops.
pub const LEAST_SPEED: f64 = 0.003;

struct Sensed {
    depth: f64,
    /// Of length 1, or 0.
    current: DVec3,
}

impl Tick<'_> {
    fn sense(&self, fluid: Flags) -> Option<Sensed> {
        let hitbox = self.mob.hitbox().shrunk(0.001);
        let mut depth = 0.0f64;
        let mut sum = DVec3::ZERO;
        let mut cells = 0;
        self.land.for_each(hitbox.cells(), fluid, |cell, spot| {
            let surface = f64::from(cell.y as f32 + spot.fluid_height);
            if surface >= hitbox.min.y {
                depth = depth.max(surface - hitbox.min.y);
                sum += if depth < 0.4 {
                    spot.flow * depth
                } else {
                    spot.flow
                };
                cells += 1;
            }
        });
        let length = sum.length();
        (cells > 0).then(|| Sensed {
            depth,
            current: if length < 1e-4 * f64::from(cells) {
                DVec3::ZERO
            } else {
                sum / length
            },
        })
    }

    #[inline]
    pub(super) fn sense_water(&mut self) {
        let sensed = self
            .around
            .has(Flags::WATER)
            .then(|| self.sense(Flags::WATER));
        let sensed = sensed.flatten();
        self.mob.immersion.in_water = sensed.is_some();
        self.mob.immersion.water_depth = sensed.as_ref().map_or(0.0, |water| water.depth);
        if let Some(water) = sensed {
            if !self.drowned_swims() {
                self.mob.motion.velocity += water.current * WATER_PUSH;
            }
            self.mob.motion.fall_distance = 0.0;
            self.mob.health.fire = self.mob.health.fire.min(0);
        }
    }

    #[inline]
    fn sense_lava(&mut self) {
        let sensed = self
            .around
            .has(Flags::LAVA)
            .then(|| self.sense(Flags::LAVA));
        let sensed = sensed.flatten();
        self.mob.immersion.in_lava = sensed.is_some() && self.mob.age > 1;
        self.mob.immersion.lava_depth = sensed.as_ref().map_or(0.0, |lava| lava.depth);
        if let Some(lava) = sensed.filter(|_| self.habitat.rules.lava_pushes) {
            let velocity = &mut self.mob.motion.velocity;
            let is_still = velocity.x.abs().max(velocity.z.abs()) < LEAST_SPEED;
            let push = match self.habitat.dimension {
                Dimension::Nether => NETHER_LAVA_PUSH,
                // Anything less would be rounded away before the mob moves.
                _ if is_still => 1.5 * LEAST_SPEED,
                _ => NETHER_LAVA_PUSH / 3.0,
            };
            *velocity += lava.current * push;
        }
    }

    #[inline]
    pub fn sense_fluids(&mut self) {
        self.sense_water();
        self.sense_lava();
        self.mob.immersion.in_powder_snow = false;
        self.mob.immersion.eyes_in_water = self.around.has(Flags::WATER) && {
            let eyes = self.mob.eyes() - DVec3::Y * self.habitat.rules.eye_drop;
            let cell = cell_at(eyes);
            let surface = f64::from(cell.y as f32 + self.land.spot(cell).fluid_height);
            self.land.flags(cell).has(Flags::WATER) && surface > eyes.y
        };
    }
}
