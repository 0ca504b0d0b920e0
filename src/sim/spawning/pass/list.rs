//! The list in force at a cell, and a pack's draw from it.

use rand::Rng;

use super::pack::MOST_BLIND_ATTEMPTS;
use super::wander::STEP;
use crate::game::{BiomeId, BlockSet, Entry, ListId, Lists};
use crate::sim::spawning::{Check, Passed};
use crate::world::{Bounds, Cell, World};

/// An entry by weight. `None` if the list is empty, which ends the pack.
pub fn draw_entry(lists: &Lists, list: ListId, rng: &mut impl Rng) -> Option<Entry> {
    let list = lists.list(list);
    let mut left = (list.total_weight > 0).then(|| rng.random_range(0..list.total_weight))?;
    list.entries.iter().copied().find(|entry| {
        left.checked_sub(entry.weight)
            .map(|rest| left = rest)
            .is_none()
    })
}

/// The lists go by biomes and structures, and in a fortress by the floor.
#[derive(Clone, Copy)]
pub struct SpawnLists<'a> {
    pub world: &'a World,
    /// Those that are anywhere in the world.
    pub biomes: &'a [BiomeId],
    pub nether_bricks: &'a BlockSet,
}

impl SpawnLists<'_> {
    #[inline]
    pub fn at(&self, cell: Cell) -> ListId {
        for structure in self
            .world
            .structures
            .iter()
            .filter(|structure| structure.whole.contains(cell))
        {
            let on_bricks = |_: &ListId| self.nether_bricks.contains(self.world.block(cell.up(-1)));
            if let Some(list) = structure.kind.bricks_list.filter(on_bricks) {
                return list;
            }
            if !structure.kind.by_piece || structure.pieces.iter().any(|piece| piece.contains(cell))
            {
                return structure.kind.list;
            }
        }
        self.world.biomes.at(cell)
    }

    /// Every list that is in force somewhere.
    pub fn in_force(self) -> impl Iterator<Item = ListId> {
        let kinds = self.world.structures.iter().map(|structure| structure.kind);
        self.biomes
            .iter()
            .copied()
            .chain(kinds.flat_map(|kind| kind.bricks_list.into_iter().chain([kind.list])))
    }

    /// The most attempts that a pack makes anywhere.
    pub fn most_attempts(&self) -> usize {
        let entries = self
            .in_force()
            .flat_map(|list| &self.world.game.lists.list(list).entries);
        entries
            .map(|entry| entry.max)
            .fold(MOST_BLIND_ATTEMPTS, u32::max) as usize
    }

    /// How far along X or Z an attempt can be from its origin.
    pub fn reach(&self) -> i32 {
        STEP * self.most_attempts() as i32
    }

    /// The list of every cell in a box, if it is plain that they all have the same.
    pub fn throughout(&self, bounds: Bounds) -> Option<ListId> {
        let clear = self
            .world
            .structures
            .iter()
            .all(|structure| structure.whole.intersection(bounds).is_none());
        self.world.biomes.throughout(bounds).filter(|_| clear)
    }

    /// Whether a pack that drew `entry` from one list goes on under another.
    #[inline]
    pub fn check_same_list(&self, entry: Entry, drawn_from: ListId, here: ListId) -> Passed {
        let alike =
            |other: &Entry| (other.mob, other.min, other.max) == (entry.mob, entry.min, entry.max);
        let by_value = || self.world.game.lists.list(here).entries.iter().any(alike);
        Check::OtherList
            .needs(drawn_from == here || (self.world.game.rules.lists_match_by_value && by_value()))
    }
}
