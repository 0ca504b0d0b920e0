//! The blocks that mobs have taken or broken. Nothing goes for them any more, but their shapes stay.

use rustc_hash::FxHashMap;

use super::counts::ledger::Wear;
use crate::world::Cell;

#[derive(Debug, Clone, Copy)]
pub struct Removal {
    pub at: Cell,
    /// The ticks until it has grown again.
    pub ticks: u64,
}

impl Removal {
    pub fn for_good(at: Cell) -> Self {
        Self {
            at,
            ticks: u64::MAX,
        }
    }
}

/// For each cell, the tick in which its block went and that in which it is back.
#[derive(Default)]
pub struct Removed(FxHashMap<Cell, [u64; 2]>);

impl Removed {
    pub fn note(&mut self, removal: Removal, now: u64) {
        self.0
            .insert(removal.at, [now, now.saturating_add(removal.ticks)]);
    }

    #[inline]
    pub fn holds(&self, cell: Cell, now: u64) -> bool {
        self.0.get(&cell).is_some_and(|ticks| now < ticks[1])
    }

    pub fn wear_of_egg(&self, at: Cell, now: u64) -> Wear {
        let broken = self.0.get(&at).map(|ticks| ticks[0]);
        Wear {
            name: Wear::EGG,
            at,
            lost: broken.is_some().into(),
            ticks: broken.unwrap_or(now),
        }
    }
}
