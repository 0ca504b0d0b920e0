//! What is counted while passes are played, and its place in a block's row.

use std::ops::Range;

use ndarray::Array1;

use crate::game::MOST_MOBS;
use crate::spawn::{Check, Site};

/// Columns whose true mean is zero: the luck of the origins drawn, of the walks, and of where the
/// block's ends fall among the lives of its mobs.
pub const CONTROLS: Range<usize> = 0..3;
pub const ORIGIN_LUCK: usize = 0;
pub const WALK_LUCK: usize = 1;
pub const EDGE_LUCK: usize = 2;
pub const TURNS: usize = 3;
pub const ATTEMPTS: usize = 4;
/// How many columns, from the first, the tally keeps covariances of.
pub const ANCHORS: usize = ATTEMPTS + 1;
pub const SPAWNS: usize = 5;
pub const IN_FARM: usize = 6;
pub const OUTSIDE: usize = 7;
/// The passes that the spawned mobs will be counted for.
pub const STAYS: usize = 8;
/// The passes that begin with any cap full, and those of them in which no chunk gets a turn.
pub const CAPPED_PASSES: usize = 9;
pub const CLOSED_PASSES: usize = 10;
pub const SPAWNING_PASSES: usize = 11;
/// The turns that were really played: a measure of work that is the same on every machine.
pub const WORK: usize = 12;
/// Each of the rest is the first of a run of columns.
pub const CHECKS: usize = 13;
pub const MOBS: usize = CHECKS + Check::ALL.len();
pub const FARM_MOBS: usize = MOBS + MOST_MOBS;
pub const LAYERS: usize = FARM_MOBS + MOST_MOBS;

/// Whole counts over all the blocks of a run, so that the order of adding them does not matter.
#[derive(Debug, Clone, Default)]
pub struct Maps {
    /// The spawns in each of the site's floors.
    pub floors: Vec<u64>,
    /// For each column of each eligible chunk, the sum of its turns' spawns and of their squares.
    pub origins: Vec<[u64; 2]>,
}

impl Maps {
    pub fn new(site: &Site) -> Self {
        Self { floors: vec![0; site.floors.len()], origins: vec![[0; 2]; 256 * site.chunks.len()] }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.floors.iter_mut().zip(other.floors).for_each(|(own, other)| *own += other);
        let columns = self.origins.as_flattened_mut().iter_mut();
        columns.zip(other.origins.as_flattened()).for_each(|(own, other)| *own += other);
        self
    }
}

pub struct Record {
    pub sums: [f64; LAYERS],
    /// The spawns at each height from `lowest_layer` up.
    pub layers: Vec<f64>,
    pub lowest_layer: i32,
    /// The highest mob count after any spawn.
    pub peak: u32,
    /// Empty unless pictures are wanted.
    pub maps: Maps,
}

impl Record {
    pub fn new(site: &Site) -> Self {
        let ends = site.areas.iter().flat_map(|area| [area.floors.start, area.floors.end - 1]);
        let ys = ends.map(|floor| site.floors[floor].y);
        let (lowest_layer, highest) = (ys.clone().min().unwrap_or(0), ys.max().unwrap_or(0));
        let layers = vec![0.0; (highest + 1 - lowest_layer) as usize];
        Self { sums: [0.0; LAYERS], layers, lowest_layer, peak: 0, maps: Maps::default() }
    }

    pub fn columns(&self) -> usize {
        LAYERS + self.layers.len()
    }

    pub fn lose(&mut self, check: Check, weight: f64) {
        self.sums[CHECKS + check as usize] += weight;
    }

    /// Notes what a turn gave. `column` counts through the eligible chunks, 256 to each.
    #[inline]
    pub fn end_turn(&mut self, column: usize, spawned: u32) {
        if let Some([sum, squares]) = self.maps.origins.get_mut(column) {
            *sum += u64::from(spawned);
            *squares += u64::from(spawned * spawned);
        }
    }

    /// The sums so far, which start again from zero.
    pub fn take_row(&mut self) -> Array1<f64> {
        self.sums.iter_mut().chain(&mut self.layers).map(std::mem::take).collect()
    }
}
