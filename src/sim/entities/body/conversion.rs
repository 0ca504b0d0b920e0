//! The clocks after which a mob turns into another.

use crate::game::Dimension;
use crate::sim::entities::fate::Fate;
use crate::sim::entities::species::Converts;
use crate::sim::entities::tick::Tick;

/// A zombie's eyes must be under water for this long on end. After that nothing stops it.
const SOAKING: u16 = 600;
const SHAKING: u16 = 301;
const FREEZING: u16 = 441;

impl Tick<'_> {
    #[inline]
    pub fn convert(&mut self) {
        let Some((_, when)) = self.species.converts else {
            return;
        };
        let ticks = self.mob.health.converting;
        let immersion = &self.mob.immersion;
        let (goes_on, takes) = match when {
            Converts::UnderWater => (
                immersion.eyes_in_water || ticks >= SOAKING,
                SOAKING + SHAKING,
            ),
            Converts::InPowderSnow => (immersion.in_powder_snow, FREEZING),
            Converts::OutsideNether => {
                let is_away = self.habitat.dimension != Dimension::Nether;
                (is_away && !self.mob.is_converted, SHAKING)
            }
        };
        self.mob.health.converting = if goes_on { ticks + 1 } else { 0 };
        if self.mob.health.converting >= takes && self.mob.is_alive() {
            self.leave(Fate::Conversion);
        }
    }
}
