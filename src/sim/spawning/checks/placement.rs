//! The three blocks of an attempt: the one below, the cell, and the one above.

use crate::game::{Facts, Fluid, MobId, Placement};
use crate::sim::spawning::{Check, Passed};

#[inline]
pub fn check(mob: MobId, placement: Placement, [below, feet, head]: [&Facts; 3]) -> Passed {
    match placement {
        Placement::OnGround => {
            Check::Floor.needs(below.floor_for.contains(mob))?;
            Check::Room.needs(feet.room_for.contains(mob) && head.room_for.contains(mob))
        }
        Placement::InWater => {
            Check::Floor.needs(feet.fluid == Fluid::Water && below.fluid == Fluid::Water)?;
            Check::Room.needs(!head.stops_origin)
        }
    }
}
