//! From counts by column to the rates that they stand for.
//!
//! A column's rate is its *weight*, which is known exactly and changes from block to block, times
//! how often packs come by, which is not known but changes slowly, since they wander. So only that
//! second factor is taken from the counts, and it is averaged over the columns around.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::engine::{Maps, Usable};
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;

/// In blocks. One step of a pack has a deviation of 2.4, so this blurs little.
const DEVIATION: f64 = 1.5;
const RADIUS: i32 = 3;
/// Some of a mob's pack land in the columns that it is averaged with, so their sum varies by more than
/// its mean: between seeds, by 1 to 2 times as much on the examples.
const WITH_PACK_MATES: f64 = 1.5;

/// Mobs per hour by X and Z. A column that is absent had no chance of any.
pub type Columns = BTreeMap<(i32, i32), Estimate>;

#[derive(Debug, Clone, Copy, Default)]
pub struct Sampled {
    pub weight: f64,
    pub count: f64,
    pub variance: f64,
}

/// The result has the same total, per hour.
pub fn smooth(columns: &FxHashMap<(i32, i32), Sampled>, hours: f64) -> Columns {
    let offsets = itertools::iproduct!(-RADIUS..=RADIUS, -RADIUS..=RADIUS);
    let nearness =
        |x: i32, z: i32| (-f64::from(x * x + z * z) / (2.0 * DEVIATION * DEVIATION)).exp();
    let kernel: Vec<_> = offsets.map(|(x, z)| (x, z, nearness(x, z))).collect();
    let estimate = |(&(x, z), own): (&(i32, i32), &Sampled)| {
        let mut sum = Sampled::default();
        for &(east, south, nearness) in &kernel {
            if let Some(other) = columns.get(&(x + east, z + south)) {
                sum.weight += nearness * other.weight;
                sum.count += nearness * other.count;
                sum.variance += nearness * nearness * other.variance;
            }
        }
        let share = if own.weight > 0.0 {
            own.weight / sum.weight
        } else {
            0.0
        };
        let around = Estimate {
            mean: sum.count,
            stderr: sum.variance.sqrt(),
        };
        ((x, z), around.times(share))
    };
    let smooth: BTreeMap<_, _> = columns.iter().map(estimate).collect();
    let counted: f64 = columns.values().map(|own| own.count).sum();
    let total: f64 = smooth.values().map(|own| own.mean).sum();
    let scale = if total > 0.0 {
        counted / total / hours
    } else {
        0.0
    };
    smooth
        .into_iter()
        .map(|(column, own)| (column, own.times(scale)))
        .collect()
}

/// Some floors from above, by what was counted on them in so many hours.
pub fn as_counted<'a>(
    floors: impl Iterator<Item = &'a Usable>,
    site: &Site,
    maps: &Maps,
    hours: f64,
) -> Columns {
    let mut columns = FxHashMap::<_, Sampled>::default();
    for usable in floors {
        let cell = site.floors[usable.floor as usize];
        let count = maps.floors[usable.floor as usize] as f64;
        let column = columns.entry((cell.x, cell.z)).or_default();
        // A floor that changes may be usable only at other times than the one that was surveyed.
        let is_unforeseen = usable.chance == 0.0 && count > 0.0;
        column.weight += if is_unforeseen {
            0.5
        } else {
            usable.chance.into()
        };
        column.count += count;
        column.variance += WITH_PACK_MATES * count;
    }
    smooth(&columns, hours)
}
