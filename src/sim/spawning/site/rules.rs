//! Each group of rules, with the part of a site that it may see; and what is asked of them most.

use std::ops::RangeInclusive;

use crate::game::{Body, ListId, Mob};
use crate::sim::spawning::Site;
use crate::sim::spawning::checks::check::Passed;
use crate::sim::spawning::checks::collision::Collisions;
use crate::sim::spawning::checks::cost::SpawnCosts;
use crate::sim::spawning::checks::mob_rule::MobRules;
use crate::sim::spawning::checks::surroundings::Surroundings;
use crate::sim::spawning::pass::list::SpawnLists;
use crate::sim::spawning::pass::origin::PackOrigins;
use crate::world::{Cell, ChunkPos};

impl Site {
    #[inline]
    pub fn pack_origins(&self) -> PackOrigins<'_> {
        PackOrigins { world: &self.world }
    }

    #[inline]
    pub fn spawn_lists(&self) -> SpawnLists<'_> {
        SpawnLists {
            world: &self.world,
            biomes: &self.biomes,
            nether_bricks: &self.nether_bricks,
        }
    }

    #[inline]
    pub fn mob_rules(&self) -> MobRules<'_> {
        MobRules {
            world: &self.world,
            conditions: &self.conditions,
            light_rules: &self.light_rules,
        }
    }

    #[inline]
    pub fn collisions(&self) -> Collisions<'_> {
        Collisions {
            world: &self.world,
            conditions: &self.conditions,
        }
    }

    #[inline]
    pub fn spawn_costs(&self) -> SpawnCosts<'_> {
        SpawnCosts { world: &self.world }
    }

    /// A cell under the site's own sky.
    #[inline]
    pub fn surroundings(&self, cell: Cell) -> Surroundings {
        Surroundings::new(&self.world, cell, self.sky)
    }

    #[inline]
    pub fn list_at(&self, cell: Cell) -> ListId {
        self.spawn_lists().at(cell)
    }

    pub fn most_attempts(&self) -> usize {
        self.spawn_lists().most_attempts()
    }

    pub fn reach(&self) -> i32 {
        self.spawn_lists().reach()
    }
}

// ADAPTER
impl Site {
    pub fn player_distance2(&self, cell: Cell) -> f64 {
        self.distances().player_distance2(cell)
    }

    pub fn is_slime_chunk(&self, chunk: ChunkPos) -> bool {
        self.mob_rules().is_slime_chunk(chunk)
    }

    pub fn origin_chance(&self, y: i32, highest: i32) -> f64 {
        self.pack_origins().origin_chance(y, highest)
    }

    pub fn origin_heights(&self, column: Cell) -> RangeInclusive<i32> {
        self.pack_origins().origin_heights(column)
    }

    pub fn check_origin(&self, origin: Cell) -> Passed {
        self.pack_origins().check_origin(origin)
    }

    pub fn size_fits(&self, here: &Surroundings, mob: &Mob, size: Body) -> bool {
        self.collisions().size_fits(here, mob, size)
    }
}
