//! What is counted of a cell of villagers: its golems, and what it waits for in between.

use serde::{Deserialize, Serialize};

/// Why a cell makes no golem, at one of the ticks in which villagers in a panic try.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wait {
    /// It has just made one. No farm can save this time.
    Rest,
    FewVillagers,
    NoSleep,
    NoPanic,
    NoPlace,
    /// Its villagers have sensed a golem: their own on its way to its death, their own that is stuck
    /// in a wall, their own that has got away, or another cell's.
    SlowKill,
    InAWall,
    Stray,
    Neighbours,
}

impl Wait {
    /// Each with its name in JSON.
    pub const ALL: [(Self, &str); 9] = [
        (Self::Rest, "rest"),
        (Self::FewVillagers, "few_villagers"),
        (Self::NoSleep, "no_sleep"),
        (Self::NoPanic, "no_panic"),
        (Self::NoPlace, "no_place"),
        (Self::SlowKill, "slow_kill"),
        (Self::InAWall, "in_a_wall"),
        (Self::Stray, "stray_golem"),
        (Self::Neighbours, "neighbours"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct CellCounts {
    pub golems: u64,
    /// Those of them that came of a talk, and not of a panic.
    pub by_gossip: u64,
    /// Each tick of tries is booked to one [`Wait`].
    pub waits: [u64; Wait::ALL.len()],
    /// The villagers that were so in those ticks.
    pub in_panic: u64,
    pub asleep: u64,
}

impl CellCounts {
    pub fn looks(&self) -> u64 {
        self.waits.iter().sum()
    }
}
