//! Whether a mob that has just spawned gets a rider or a mount.

use rand::Rng;

use super::Site;
use crate::game::{Mob, Ride};
use crate::scene::Difficulty;
use crate::world::Cell;

impl Site {
    #[inline]
    pub fn draw_ride<'m>(
        &self,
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
            self.world
                .game
                .lists
                .biome(self.world.biomes.at(cell))
                .river
        };
        let is_barred = self.conditions.difficulty == Difficulty::Peaceful
            || (ride.is_for_adults && is_baby)
            || (ride.shuns_rivers && is_in_a_river())
            || (ride.needs_room && self.hits_blocks(cell, ride.mount_box));
        (!is_barred).then_some(ride)
    }
}
