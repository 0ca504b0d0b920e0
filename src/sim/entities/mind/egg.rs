//! Zombies of all kinds make for turtle eggs, seen or not. Farms keep them from getting there, so
//! no egg is ever broken.

use rand::Rng;

use crate::sim::entities::tick::Tick;
use crate::world::Cell;

const SENSED_WITHIN: i32 = 23;
/// The heights from its feet at which it senses one, in the order in which it looks.
const HEIGHTS: [i32; 7] = [-1, 0, -2, 1, -3, 2, -4];
const SEARCH_EVERY: i32 = 40;
const MOST_TICKS: i32 = 1_200;

impl Tick<'_> {
    fn is_bare(&self, egg: Cell) -> bool {
        self.land.block(egg).is("turtle_egg")
            && (1..=2).all(|up| self.land.block(egg.up(up)).is_air)
    }

    #[inline]
    pub(super) fn starts_for_an_egg(&mut self) -> bool {
        if self.habitat.eggs.is_empty() {
            return false;
        }
        self.is_restless = true;
        if self.mob.mind.pause > 0 {
            self.mob.mind.pause -= 1;
            return false;
        }
        let feet = self.mob.feet_cell();
        let rank = |&egg: &Cell| {
            let layer = HEIGHTS.iter().position(|&up| feet.y + up == egg.y)?;
            let ring = (egg.x - feet.x).abs().max((egg.z - feet.z).abs());
            (ring <= SENSED_WITHIN && self.is_bare(egg)).then_some((layer, ring, egg))
        };
        let Some((.., egg)) = self.habitat.eggs.iter().filter_map(rank).min() else {
            self.mob.mind.pause = self.rng.random_range(100..200);
            return false;
        };
        self.mob.mind.pause = 10;
        self.mob.mind.goal_cell = egg;
        self.walk_to(egg.up(1), 1, 1.0);
        true
    }

    pub(super) fn goes_on_for_the_egg(&self) -> bool {
        self.mob.mind.goal_ticks <= MOST_TICKS && self.is_bare(self.mob.mind.goal_cell)
    }

    pub(super) fn walk_to_the_egg(&mut self) {
        if self.mob.mind.goal_ticks % SEARCH_EVERY == 0 {
            self.walk_to(self.mob.mind.goal_cell.up(1), 1, 1.0);
        }
    }
}
