//! Whether a mob swims, walks, or can do neither.

use glam::DVec3;

use crate::sim::blocks::Blocks;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::senses;
use crate::sim::entities::species::Class;
use crate::sim::entities::view::WorldView;

/// Currents do not push it while it swims.
#[inline]
pub fn drowned_swims(mob: &Mob, world: &WorldView<impl Blocks>) -> bool {
    mob.species.class == Class::Drowned
        && mob.immersion.in_water
        && (mob.mind.is_swimming_up
            || senses::target_position(mob, world)
                .is_some_and(|target| senses::is_in_water(world, target)))
}

pub fn drowned_would_chase(world: &WorldView<impl Blocks>, target: DVec3) -> bool {
    !world.is_day() || senses::is_in_water(world, target)
}

pub fn swims(mob: &Mob, world: &WorldView<impl Blocks>) -> bool {
    mob.species.class == Class::Guardian || drowned_swims(mob, world)
}

/// A mob in the air can neither plan nor follow a path.
#[inline]
pub fn has_footing(mob: &Mob) -> bool {
    mob.in_fluid() || (mob.motion.on_ground && mob.species.class != Class::Guardian)
}
