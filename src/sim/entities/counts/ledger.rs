//! What is counted of the lives that are played.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize};

use super::fate::Fate;
use super::kills::KillSample;
use super::loot::Drops;
use super::waits::CellCounts;
use crate::game::{LureKind, MOST_MOBS, MobId};
use crate::world::Cell;

/// The sums of one batch.
#[derive(Debug, Clone, Copy, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct LifeSums {
    /// The ages of all the living, summed over the ticks. It keeps growing if mobs get stuck.
    pub ages: f64,
    /// The mobs that count for the cap at the start of each tick, summed over the ticks.
    pub mob_ticks: f64,
    /// For each mob, the lives that ended in each way.
    pub fates: [[f64; Fate::ALL.len()]; MOST_MOBS],
    pub splits: f64,
    pub conversions: f64,
    pub reinforcements: f64,
    /// The mobs that linger, summed over the ticks: see [`Traces::lingering`].
    pub lingering: f64,
    /// For each mob, how many of those that the spawn pass made have left, and after how many
    /// ticks in all.
    pub ended: [f64; MOST_MOBS],
    pub lived: [f64; MOST_MOBS],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pose {
    Standing,
    Clinging,
    InWater,
    Falling,
    Dying,
    Outside,
}

/// Whole counts, for pictures and quantiles.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Traces {
    /// Now and then all mobs are looked at. How often that was, and what was seen.
    pub looks: u64,
    pub seen: FxHashMap<(Cell, MobId, Pose), u64>,
    /// How often a mob was seen that is old, holds the cap, and is too near a player to despawn.
    /// The flag is for one in armour.
    pub lingering: FxHashMap<(Cell, MobId, bool), u64>,
    /// Where lives ended.
    pub ends: FxHashMap<(Cell, Fate), u64>,
    /// Those of them that left nothing to collect, by mob, without the slimes from a split.
    pub losses: FxHashMap<(Cell, MobId, Fate), u64>,
    pub kills: KillSample,
    /// By their ticks. Long ones are rounded, so that these do not grow with the hours.
    pub lifetimes: FxHashMap<u64, u64>,
    /// For each piece of live bait, since the world began.
    pub wear: Vec<Wear>,
    /// For each cell of villagers.
    pub cells: Vec<CellCounts>,
}

/// What its life has cost a piece of bait so far.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Wear {
    #[serde(deserialize_with = "name_of_bait")]
    pub name: BaitName,
    /// Where it began.
    pub at: Cell,
    /// The share of its first health that it has lost, and the ticks that it has lived.
    pub lost: f64,
    pub ticks: u64,
}

/// Under this name, serde does not try to borrow it from what it reads.
type BaitName = &'static str;

impl Wear {
    /// The one bait that is a block.
    pub const EGG: BaitName = "turtle_egg";
}

fn name_of_bait<'de, D: Deserializer<'de>>(from: D) -> Result<BaitName, D::Error> {
    let name = String::deserialize(from)?;
    Ok(LureKind::named(&name).map_or(Wear::EGG, |kind| kind.name))
}

#[derive(Debug, Clone)]
pub struct Ledger {
    pub sums: LifeSums,
    pub drops: Drops,
    /// The ticks of mobs that were played and not slept through.
    pub work: f64,
    pub traces: Traces,
    /// Whether the cells in `traces` are wanted.
    pub with_cells: bool,
}

impl Default for Ledger {
    fn default() -> Self {
        Self {
            sums: LifeSums::zeroed(),
            drops: Drops::zeroed(),
            work: 0.0,
            traces: Traces::default(),
            with_cells: false,
        }
    }
}

fn by_cell(counts: impl Iterator<Item = (Cell, u64)>) -> BTreeMap<Cell, u64> {
    counts.into_grouping_map().sum().into_iter().collect()
}

impl Traces {
    /// How often a mob of the farm was seen in each cell.
    pub fn sightings(&self) -> BTreeMap<Cell, u64> {
        let seen = self.seen.iter().filter(|(key, _)| key.2 != Pose::Outside);
        by_cell(seen.map(|(key, &times)| (key.0, times)))
    }

    pub fn deaths(&self) -> BTreeMap<Cell, u64> {
        let kills = self.ends.iter().filter(|(key, _)| key.1.is_a_kill());
        by_cell(kills.map(|(key, &times)| (key.0, times)))
    }
}

impl LifeSums {
    /// The lives of all mobs that ended in one way.
    pub fn ended_by(&self, fate: Fate) -> f64 {
        self.fates.iter().map(|of_mob| of_mob[fate as usize]).sum()
    }

    pub fn ended_in_all(&self) -> f64 {
        self.fates.as_flattened().iter().sum()
    }

    pub fn add(&mut self, other: &Self) {
        let own: &mut [f64] = bytemuck::cast_slice_mut(std::slice::from_mut(self));
        let other: &[f64] = bytemuck::cast_slice(std::slice::from_ref(other));
        own.iter_mut()
            .zip(other)
            .for_each(|(own, other)| *own += other);
    }
}

impl Ledger {
    pub fn clear_sums(&mut self) {
        *self = Self {
            traces: std::mem::take(&mut self.traces),
            with_cells: self.with_cells,
            ..Self::default()
        };
    }

    pub fn note_lifetime(&mut self, mob: MobId, ticks: u64) {
        self.sums.ended[usize::from(mob)] += 1.0;
        self.sums.lived[usize::from(mob)] += ticks as f64;
        let unit = 10u64.pow(ticks.max(1).ilog10().saturating_sub(3));
        *self
            .traces
            .lifetimes
            .entry(ticks - ticks % unit)
            .or_default() += 1;
    }

    pub fn note_loss(&mut self, cell: Cell, mob: MobId, fate: Fate) {
        if self.with_cells && (!fate.is_a_kill() || fate == Fate::Void) {
            *self.traces.losses.entry((cell, mob, fate)).or_default() += 1;
        }
    }

    pub fn note_end(&mut self, cell: Cell, fate: Fate) {
        if self.with_cells {
            *self.traces.ends.entry((cell, fate)).or_default() += 1;
        }
    }
}
