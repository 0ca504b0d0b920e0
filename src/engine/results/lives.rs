//! What the worlds of a run show of the mobs' lives.

use std::collections::BTreeMap;

use bytemuck::Zeroable;
use ndarray::{Array1, array};
use serde::{Deserialize, Serialize};

use crate::engine::play::record::column_of;
use crate::montecarlo::{Estimate, Tally};
use crate::sim::entities::{Fate, LifeSums, Traces};
use crate::sim::spawning::Site;
use crate::sim::spawning::spawner::round::Miss;

/// Halves that differ by more errors than this have drifted. Luck does that to one run in 400.
const REAL_ERRORS: f64 = 4.0;
/// If this share of the mobs never leaves, their mean age rises by as many ticks in every tick. That
/// shows long before the rate changes.
const LEAST_STUCK: f64 = 0.03;
pub const QUANTILES: [f64; 3] = [0.1, 0.5, 0.9];

/// What a stretch of one world counted.
#[derive(Clone, Serialize, Deserialize)]
pub struct Counted {
    pub row: Array1<f64>,
    pub lives: LifeSums,
}

impl Counted {
    pub fn sum(parts: &[Self]) -> Self {
        let mut all = Self {
            row: Array1::zeros(parts[0].row.len()),
            lives: LifeSums::zeroed(),
        };
        for part in parts {
            all.row += &part.row;
            all.lives.add(&part.lives);
        }
        all
    }
}

fn mean_of(values: impl Iterator<Item = f64>) -> Estimate {
    let mut tally = Tally::new(1, 0);
    values.for_each(|value| tally.add(&array![value]));
    tally.mean(0)
}

/// The ratio of two totals, from pairs of a numerator and a denominator.
pub fn ratio_of(pairs: impl Iterator<Item = (f64, f64)>) -> Estimate {
    let mut tally = Tally::new(2, 1);
    pairs.for_each(|(over, under)| tally.add(&array![under, over]));
    tally.ratio(1, 0)
}

/// Whether the worlds' second halves differ from their first. Each is so many ticks long.
pub fn drift(worlds: &[[Counted; 2]], ticks: u64) -> bool {
    let change = |value: &dyn Fn(&Counted) -> f64| {
        mean_of(
            worlds
                .iter()
                .map(|[first, second]| value(second) - value(first)),
        )
    };
    let ageing = change(&|half| half.lives.ages);
    let mob_ticks = mean_of(worlds.iter().map(|[first, _]| first.lives.mob_ticks));
    let stuck = ageing.mean / mob_ticks.mean / ticks as f64;
    let has_changed = |column: usize| change(&|half| half.row[column]).exceeds(REAL_ERRORS);
    has_changed(column_of!(spawns))
        || has_changed(column_of!(mob_passes))
        || (ageing.is_clearly_positive(REAL_ERRORS) && stuck > LEAST_STUCK)
}

/// Whether the cap or a spawner's limit is full or villagers wait, and no mob has come or gone.
pub fn stand_still(site: &Site, worlds: &[[Counted; 2]]) -> bool {
    let meets_a_limit = |half: &Counted| {
        let lost = |miss| half.row[column_of!(spawners.lost) + miss as usize];
        lost(Miss::Limit) + lost(Miss::MobsOnTop) > 0.0
    };
    worlds.iter().flatten().all(|half| {
        half.row[column_of!(spawns)] == 0.0
            && (half.row[column_of!(capped_passes)] > 0.0
                || meets_a_limit(half)
                || site.village().is_some())
            && half.lives.ended_in_all() == 0.0
    })
}

/// Rates are per hour, and lifetimes in ticks. Each list has only what was seen, and the most first.
#[derive(Debug, Clone, Default)]
pub struct Lives {
    /// Of the mobs that the spawn pass made in the farm. `None` if none has left.
    pub lifetime: Option<(Estimate, [Estimate; QUANTILES.len()])>,
    pub lifetimes: Vec<(&'static str, Estimate)>,
    pub fates: Vec<(Fate, Estimate)>,
    pub fates_by_mob: Vec<(&'static str, Vec<(Fate, Estimate)>)>,
    pub splits: Estimate,
    pub conversions: Estimate,
    pub reinforcements: Estimate,
    /// How many mobs linger, and how many more of them there are with each hour.
    pub lingering: Estimate,
    pub lingering_growth: Estimate,
    /// The measure per hour just after the first warm-up, if the run needed a longer one.
    pub at_first: Option<Estimate>,
    /// One for each world.
    pub traces: Vec<Traces>,
    pub is_settled: bool,
    /// The cap is full of mobs that never leave.
    pub stands_still: bool,
    pub is_too_short: bool,
}

pub fn most_first<T>(all: impl Iterator<Item = (T, Estimate)>) -> Vec<(T, Estimate)> {
    let mut seen: Vec<_> = all.filter(|(_, value)| value.mean > 0.0).collect();
    seen.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
    seen
}

impl Lives {
    /// Each half is so many ticks long.
    pub fn new(site: &Site, worlds: &[[Counted; 2]], ticks: u64, traces: Vec<Traces>) -> Self {
        let halves = || worlds.iter().flatten().map(|half| &half.lives);
        let per_hour = |value: &dyn Fn(&LifeSums) -> f64| {
            mean_of(halves().map(value)).times(site.conditions.ticks_per_hour() / ticks as f64)
        };
        let by_mob = site.world.game.mobs.iter().enumerate().map(|(id, mob)| {
            let lifetime = ratio_of(halves().map(|half| (half.lived[id], half.ended[id])));
            (mob.name, lifetime)
        });
        let by_fate = Fate::ALL
            .iter()
            .map(|&(fate, ..)| (fate, per_hour(&|half| half.ended_by(fate))));
        let fates_of = |id: usize| {
            most_first(
                Fate::ALL
                    .iter()
                    .map(|&(fate, ..)| (fate, per_hour(&|half| half.fates[id][fate as usize]))),
            )
        };
        let mobs = site.world.game.mobs.iter().enumerate();
        let mut fates_by_mob: Vec<_> = mobs
            .map(|(id, mob)| (mob.name, fates_of(id)))
            .filter(|own| !own.1.is_empty())
            .collect();
        let total = |fates: &[(Fate, Estimate)]| fates.iter().map(|own| own.1.mean).sum::<f64>();
        fates_by_mob.sort_by(|a, b| total(&b.1).total_cmp(&total(&a.1)));
        let of_all = halves().map(|half| (half.lived.iter().sum(), half.ended.iter().sum()));
        let has_ends = traces.iter().any(|own| !own.lifetimes.is_empty());
        let lifetime = || {
            (
                ratio_of(of_all),
                QUANTILES.map(|share| quantile(&traces, share)),
            )
        };
        Self {
            lifetime: has_ends.then(lifetime),
            lifetimes: most_first(by_mob),
            fates: most_first(by_fate),
            fates_by_mob,
            splits: per_hour(&|half| half.splits),
            conversions: per_hour(&|half| half.conversions),
            reinforcements: per_hour(&|half| half.reinforcements),
            lingering: mean_of(halves().map(|half| half.lingering)).times((ticks as f64).recip()),
            lingering_growth: mean_of(
                worlds
                    .iter()
                    .map(|[first, second]| second.lives.lingering - first.lives.lingering),
            )
            .times(site.conditions.ticks_per_hour() / (ticks as f64).powi(2)),
            stands_still: stand_still(site, worlds),
            traces,
            ..Self::default()
        }
    }

    /// How many lives of each length ended.
    pub fn lengths(&self) -> BTreeMap<u64, u64> {
        lengths(&self.traces)
    }
}

fn lengths(traces: &[Traces]) -> BTreeMap<u64, u64> {
    let mut all = BTreeMap::new();
    for (&ticks, &lives) in traces.iter().flat_map(|own| &own.lifetimes) {
        *all.entry(ticks).or_default() += lives;
    }
    all
}

/// The lifetime that a share of all lives stay within. Its error is how far it moves if that
/// share is off by its own error (Woodruff's method).
fn quantile(traces: &[Traces], share: f64) -> Estimate {
    let all = lengths(traces);
    let lives: u64 = all.values().sum();
    let at = |share: f64| {
        let mut left = share.clamp(0.0, 1.0) * lives as f64;
        let is_reached = |&(_, &own): &(&u64, &u64)| {
            left -= own as f64;
            left <= 0.0
        };
        all.iter().find(is_reached).map_or(0, |(&ticks, _)| ticks)
    };
    let ticks = at(share);
    let within = ratio_of(traces.iter().map(|own| {
        let shorter = own.lifetimes.iter().filter(|(own, _)| **own <= ticks);
        let shorter: u64 = shorter.map(|(_, lives)| lives).sum();
        (shorter as f64, own.lifetimes.values().sum::<u64>() as f64)
    }));
    Estimate {
        mean: ticks as f64,
        stderr: (at(share + 2.0 * within.stderr) - at(share - 2.0 * within.stderr)) as f64 / 4.0,
    }
}
