//! The numbers that a run ends with.

use super::funnel::Stage;
use super::plan::{Plan, estimate};
use super::record::{
    CAPPED_PASSES, IN_FARM, LAYERS, MOBS, Maps, OUTSIDE, Record, SPAWNING_PASSES, SPAWNS, STAYS,
};
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::{Estimate, Tally};
use crate::spawn::{Check, Site};

/// Why it is certain, without sampling, that nothing spawns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Barren {
    /// The count stops every pass, or the difficulty does.
    Capped,
    NoFloor,
    /// Every mob fails on every floor, most often at this check.
    Fails(Check),
    NoOrigin,
}

#[derive(Debug, Clone, Default)]
pub struct Outcome {
    /// Mobs per hour, as are the next four.
    pub rate: Estimate,
    pub in_farm: Estimate,
    pub outside: Estimate,
    /// Only those that were seen, the commonest first.
    pub mobs: Vec<(&'static str, Estimate)>,
    /// By the Y of the feet, for the layers where any spawned.
    pub layers: Vec<(i32, Estimate)>,
    /// The mobs that count for the cap just after a pass, without those held elsewhere.
    pub population: Estimate,
    /// The share of passes in which the cap allowed no turn.
    pub capped: Estimate,
    /// The share of passes that spawned anything.
    pub spawning: Estimate,
    /// The variance of an hour's count in the farm, as a test in the game would meet it.
    pub hour_variance: f64,
    pub peak: u32,
    pub spawns: u64,
    pub ticks: u64,
    /// The ticks played before each block, and not counted.
    pub warm_up: u64,
    /// The run gave up before it reached the precision asked for.
    pub unresolved: bool,
    pub barren: Option<Barren>,
    /// The next four are empty unless details were asked for.
    pub funnel: Vec<Stage>,
    pub maps: Maps,
    /// The places among the site's floors of those on which some mob can pass.
    pub usable: Vec<u32>,
    /// The mob count from an empty world on, by tick.
    pub history: Vec<(u64, u32)>,
}

impl Outcome {
    pub(super) fn new(site: &Site, plan: &Plan, (tally, peak, maps): (Tally, u32, Maps)) -> Self {
        let interval = u64::from(site.conditions.spawn_interval);
        let per_pass = |column| estimate(&tally, column).times(plan.passes_per_block().recip());
        let per_hour = |column| per_pass(column).times(TICKS_PER_HOUR / interval as f64);
        let mobs = site.world.game.mobs.iter().zip(MOBS..).map(|(mob, column)| (mob.name, per_hour(column)));
        let mut mobs: Vec<_> = mobs.filter(|(_, rate)| rate.mean > 0.0).collect();
        mobs.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
        let shape = Record::new(site);
        let layers = (shape.lowest_layer..).zip((LAYERS..shape.columns()).map(per_hour));
        let in_farm = per_hour(IN_FARM);
        let block_hours = plan.passes_per_block() * interval as f64 / TICKS_PER_HOUR;
        Self {
            rate: per_hour(SPAWNS),
            in_farm,
            outside: per_hour(OUTSIDE),
            mobs,
            layers: layers.filter(|(_, rate)| rate.mean > 0.0).collect(),
            population: per_pass(STAYS),
            capped: per_pass(CAPPED_PASSES),
            spawning: per_pass(SPAWNING_PASSES),
            hour_variance: tally.mean(IN_FARM).stderr.powi(2) * tally.blocks() as f64 / block_hours,
            peak,
            spawns: (tally.mean(SPAWNS).mean * tally.blocks() as f64).round() as u64,
            ticks: ((plan.passes_per_block() * tally.blocks() as f64).round() as u64)
                .saturating_mul(interval),
            warm_up: plan.warm_up * interval,
            unresolved: plan.precision.is_some_and(|precision| in_farm.relative_error() > precision),
            maps,
            ..Self::default()
        }
    }

    pub fn hours(&self) -> f64 {
        self.ticks as f64 / TICKS_PER_HOUR
    }
}
