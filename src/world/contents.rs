//! What a build holds beside its blocks: block entities, entities and booked ticks.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use fastnbt::Value;

use super::{Bounds, Cell};

/// The game's own NBT for a block entity or an entity, without its position.
pub type Tags = HashMap<String, Value>;

/// A mob, minecart, item frame or the like. Its riders are in its tags.
#[derive(Debug, Clone, PartialEq)]
pub struct Entity {
    /// Where its feet are.
    pub at: [f64; 3],
    pub tags: Arc<Tags>,
}

/// A tick that a block or fluid was waiting for when it was saved. A clock stops without its own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BookedTick {
    pub at: Cell,
    /// Of the block or fluid, as the file has it.
    pub name: String,
    pub is_for_a_fluid: bool,
    /// The ticks until it is due.
    pub delay: i32,
    /// Among those due together the lowest priority goes first, and then the lowest order.
    pub priority: i32,
    pub order: i64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Contents {
    pub block_entities: BTreeMap<Cell, Arc<Tags>>,
    pub entities: Vec<Entity>,
    pub ticks: Vec<BookedTick>,
    /// The data versions that the tags were written in. Tags are never converted.
    pub data_versions: BTreeSet<i32>,
}

impl Entity {
    pub fn cell(&self) -> Cell {
        Cell::holding(self.at)
    }

    pub fn moved_by(&self, by: Cell) -> Self {
        let by = <[i32; 3]>::from(by);
        Self {
            at: std::array::from_fn(|axis| self.at[axis] + f64::from(by[axis])),
            tags: self.tags.clone(),
        }
    }
}

impl Contents {
    pub fn has_tags(&self) -> bool {
        !self.block_entities.is_empty() || !self.entities.is_empty()
    }

    /// Where both have a block entity, the other's counts.
    pub fn add(&mut self, other: Self) {
        self.block_entities.extend(other.block_entities);
        self.entities.extend(other.entities);
        self.ticks.extend(other.ticks);
        self.data_versions.extend(other.data_versions);
    }

    /// A copy with each thing in every cell that `places` gives for its own: none, one or several.
    pub fn placed<I: IntoIterator<Item = Cell>>(&self, places: impl Fn(Cell) -> I) -> Self {
        let mut placed = Self {
            data_versions: self.data_versions.clone(),
            ..Self::default()
        };
        for (&cell, tags) in &self.block_entities {
            let copies = places(cell).into_iter().map(|to| (to, tags.clone()));
            placed.block_entities.extend(copies);
        }
        for entity in &self.entities {
            let from = entity.cell();
            let copy = |to: Cell| entity.moved_by(to.moved(from, Cell::default()));
            placed.entities.extend(places(from).into_iter().map(copy));
        }
        for tick in &self.ticks {
            let copy = |at| BookedTick { at, ..tick.clone() };
            placed.ticks.extend(places(tick.at).into_iter().map(copy));
        }
        placed
    }

    pub fn moved_by(&self, by: Cell) -> Self {
        self.placed(|cell| [cell.moved(Cell::default(), by)])
    }

    pub fn within(&self, bounds: Bounds) -> Self {
        self.placed(|cell| bounds.contains(cell).then_some(cell))
    }

    /// The cells of a box that have a block entity or a booked tick.
    pub fn cells_in(&self, bounds: Bounds) -> Vec<Cell> {
        let with_tags = self.block_entities.range(bounds.min..=bounds.max);
        let with_ticks = self.ticks.iter().map(|tick| tick.at);
        let cells = with_tags.map(|(cell, _)| *cell).chain(with_ticks);
        cells.filter(|&cell| bounds.contains(cell)).collect()
    }

    /// For cells whose blocks have been replaced.
    pub fn clear(&mut self, cells: &BTreeSet<Cell>) {
        for cell in cells {
            self.block_entities.remove(cell);
        }
        self.ticks.retain(|tick| !cells.contains(&tick.at));
    }
}
