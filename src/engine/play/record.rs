//! What is counted while passes are played. Each batch ends with one row of these sums.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use ndarray::Array1;
use serde::{Deserialize, Serialize};

use crate::engine::{EligibleColumn, MobSource};
use crate::game::MOST_MOBS;
use crate::montecarlo::{Tally, crew};
use crate::sim::entities::Drops;
use crate::sim::spawning::spawner::round::Miss;
use crate::sim::spawning::{Check, Measure, Site};

/// The sums of one batch. In this order they are the first columns of its row; the spawns by height
/// follow.
///
/// A *control* is a sum whose true mean is zero. It measures one kind of luck, which the estimate
/// then takes out.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Sums {
    /// How much better than average the origins were that were drawn.
    pub origin_control: f64,
    /// The same for the packs and their walks.
    pub walk_control: f64,
    /// How much better the turns were than others that might have been drawn in their place.
    pub turn_control: f64,
    /// How much more life the mobs had left at the batch's end than at its start. Where lives are
    /// played, how much more of the measure was on its way.
    pub edge_control: f64,
    /// How much better than average the hours of the day were that the batch got, by two measures.
    pub hour_controls: [f64; 2],
    /// 1 if the batch's first wave was scattered and -1 if not, where a run has both starts. It
    /// must stay the last control: the gap between the starts is read as the last slope of a fit.
    pub start_control: f64,

    /// The turns and attempts that the funnel counts.
    pub turns: f64,
    pub attempts: f64,
    /// The passes in full daylight and in full night, where the clock runs.
    pub day_passes: f64,
    pub night_passes: f64,
    /// For the two drifts below: the change in each control before `start_control`.
    pub drift_controls: [f64; 6],

    pub spawns: f64,
    pub in_farm: f64,
    pub outside: f64,
    /// What the scene is judged by. It is filled in when a row is taken.
    pub measured: f64,
    /// The mob count, summed over the passes.
    pub mob_passes: f64,
    /// The passes that begin with any cap full, and those of them in which no chunk gets a turn.
    pub capped_passes: f64,
    pub closed_passes: f64,
    pub spawning_passes: f64,
    /// The turns that were really played: a measure of work that is the same on every machine.
    pub work: f64,
    /// The spawns in the farm by day and by night.
    pub day_spawns: f64,
    pub night_spawns: f64,
    /// How much higher the spawns and the mob count were per pass than late in the warm-up.
    pub spawn_drift: f64,
    pub count_drift: f64,
    /// The attempts that the funnel counts and that pass every check.
    pub passed_attempts: f64,
    /// The turns or attempts that end at each check.
    pub lost: [f64; Check::ALL.len()],
    /// The spawns of each mob: everywhere, and in the farm.
    pub mobs: [f64; MOST_MOBS],
    pub farm_mobs: [f64; MOST_MOBS],
    /// Those in the farm that came with a rider or a mount.
    pub rides: [f64; MOST_MOBS],
    /// Those in the farm that each [`MobSource`] made.
    pub by_source: [f64; MobSource::ALL.len()],
    pub spawners: SpawnerSums,
    pub drops: Drops,
}

/// What the spawner blocks did.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SpawnerSums {
    pub spawns: f64,
    /// Those that made a mob.
    pub rounds: f64,
    /// The mobs that each [`Miss`] cost. With the spawns, they come to what the delays alone allow.
    pub lost: [f64; Miss::ALL.len()],
}

impl Sums {
    pub fn columns(&self) -> &[f64; FIRST_LAYER] {
        bytemuck::cast_ref(self)
    }
}

/// The column of a row that holds a field of [`Sums`]; for an array, the first.
macro_rules! column_of {
    ($($field:ident).+) => {
        std::mem::offset_of!($crate::engine::play::record::Sums, $($field).+) / size_of::<f64>()
    };
}
pub(crate) use column_of;

pub const CONTROLS: Range<usize> = 0..column_of!(turns);
pub const DRIFT_CONTROLS: Range<usize> = column_of!(drift_controls)..ANCHORS;
pub const HOUR_CONTROLS: Range<usize> = column_of!(hour_controls)..column_of!(start_control);
/// The columns before this are the tally's anchors: the controls, and the denominators of ratios.
const ANCHORS: usize = column_of!(spawns);
/// The column of the spawns at the lowest height.
pub const FIRST_LAYER: usize = size_of::<Sums>() / size_of::<f64>();

/// What the turns from one column have given. The squares give the sum its error.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct TurnSpawns {
    pub sum: u64,
    pub squares: u64,
}

/// Whole counts over all the batches of a run, so that the order of adding them does not matter.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Maps {
    /// The spawns in each of the site's floors. In the farm, only those that the measure counts.
    pub floors: Vec<u64>,
    /// For each [`EligibleColumn`].
    pub origins: Vec<TurnSpawns>,
    /// For each of several players, the passes that began with that player's own cap full.
    pub full_caps: Vec<u64>,
}

impl Maps {
    pub fn new(site: &Site) -> Self {
        Self {
            floors: vec![0; site.floors.len()],
            origins: vec![TurnSpawns::default(); EligibleColumn::all(site).len()],
            full_caps: vec![0; site.conditions.players.len()],
        }
    }

    fn merge(mut self, other: Self) -> Self {
        for (own, other) in self.floors.iter_mut().zip(other.floors) {
            *own += other;
        }
        for (own, other) in self.full_caps.iter_mut().zip(other.full_caps) {
            *own += other;
        }
        for (own, other) in self.origins.iter_mut().zip(other.origins) {
            own.sum += other.sum;
            own.squares += other.squares;
        }
        self
    }
}

/// All that the batches of a run counted.
pub struct Played {
    pub tally: Tally,
    /// The highest mob count.
    pub peak: u32,
    pub maps: Maps,
}

impl Played {
    /// From the peak and the maps of the worlds that were played here, which in a crew are only some.
    pub fn by_all(tally: Tally, peak: Option<u32>, maps: impl Iterator<Item = Maps>) -> Self {
        let own = (peak, maps.reduce(Maps::merge));
        let (peaks, maps): (Vec<_>, Vec<_>) = crew::of_each(own).into_iter().unzip();
        let maps = maps.into_iter().flatten().reduce(Maps::merge);
        Self {
            tally,
            peak: peaks.into_iter().flatten().max().unwrap_or(0),
            maps: maps.unwrap_or_default(),
        }
    }
}

pub struct Record {
    pub sums: Sums,
    /// The spawns at each height from `lowest_layer` up.
    pub layers: Vec<f64>,
    pub lowest_layer: i32,
    /// The highest mob count after any spawn.
    pub peak: u32,
    measure: Measure,
    /// Empty unless pictures are wanted.
    pub maps: Maps,
}

impl Record {
    pub fn new(site: &Site) -> Self {
        let ends = site
            .areas
            .iter()
            .flat_map(|area| [area.floors.start, area.floors.end - 1]);
        let heights = ends.map(|floor| site.floors[floor].y);
        let lowest_layer = heights.clone().min().unwrap_or(0);
        let highest = heights.max().unwrap_or(0);
        let layers = vec![0.0; (highest + 1 - lowest_layer) as usize];
        Self {
            sums: Sums::zeroed(),
            layers,
            lowest_layer,
            measure: site.measure,
            peak: 0,
            maps: Maps::default(),
        }
    }

    pub fn columns(&self) -> usize {
        FIRST_LAYER + self.layers.len()
    }

    /// One for rows of this shape.
    pub fn empty_tally(&self) -> Tally {
        Tally::new(self.columns(), ANCHORS)
    }

    pub fn lose(&mut self, check: Check, weight: f64) {
        self.sums.lost[check as usize] += weight;
    }

    /// Notes what a turn gave.
    #[inline]
    pub fn end_turn(&mut self, column: EligibleColumn, spawned: u32) {
        if let Some(turns) = self.maps.origins.get_mut(column.index()) {
            turns.sum += u64::from(spawned);
            turns.squares += u64::from(spawned * spawned);
        }
    }

    /// The sums so far, which start again from zero.
    pub fn take_row(&mut self) -> Array1<f64> {
        self.sums.measured = self.measure.within(&self.sums.farm_mobs, &self.sums.drops);
        let sums: &mut [f64; FIRST_LAYER] = bytemuck::cast_mut(&mut self.sums);
        sums.iter_mut()
            .chain(&mut self.layers)
            .map(std::mem::take)
            .collect()
    }
}
