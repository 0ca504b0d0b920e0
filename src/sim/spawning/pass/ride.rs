//! Whether a mob that has just spawned gets a rider or a mount.

use rand::Rng;

use crate::game::{Mob, Ride};
use crate::scene::Difficulty;
use crate::sim::spawning::checks::collision::Collisions;
use crate::world::Cell;

#[inline]
pub fn draw<'m>(
    around: Collisions,
    mob: &'m Mob,
    size: usize,
    cell: Cell,
    rng: &mut impl Rng,
) -> Option<&'m Ride> {
    let ride = mob
        .ride
        .as_ref()
        .filter(|ride| rng.random_bool(ride.chance))?;
    let is_baby = size + 1 < mob.sizes.len();
    let is_in_a_river = || {
        around
            .world
            .game
            .lists
            .biome(around.world.biomes.at(cell))
            .river
    };
    let is_barred = around.conditions.difficulty == Difficulty::Peaceful
        || (ride.is_for_adults && is_baby)
        || (ride.shuns_rivers && is_in_a_river())
        || (ride.needs_room && around.hits_blocks(cell, ride.mount_box));
    (!is_barred).then_some(ride)
}
