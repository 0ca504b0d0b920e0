//! The clocks after which a mob turns into another.

use crate::game::Dimension;
use crate::sim::blocks::Blocks;
use crate::sim::entities::counts::fate::Fate;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::species::Converts;
use crate::sim::entities::view::WorldView;

/// A zombie's eyes must be under water for this long on end. After that nothing stops it.
const SOAKING: u16 = 600;
const SHAKING: u16 = 301;
const FREEZING: u16 = 441;

#[inline]
pub fn convert(mob: &mut Mob, world: &WorldView<impl Blocks>) {
    let Some((_, when)) = mob.species.converts else {
        return;
    };
    let ticks = mob.health.converting;
    let immersion = &mob.immersion;
    let (goes_on, takes) = match when {
        Converts::UnderWater => (
            immersion.eyes_in_water || ticks >= SOAKING,
            SOAKING + SHAKING,
        ),
        Converts::InPowderSnow => (immersion.in_powder_snow, FREEZING),
        Converts::OutsideNether => {
            let is_away = world.env.dimension != Dimension::Nether;
            (is_away && !mob.is_converted, SHAKING)
        }
    };
    mob.health.converting = if goes_on { ticks + 1 } else { 0 };
    if mob.health.converting >= takes && mob.is_alive() {
        mob.leave(Fate::Conversion);
    }
}
