//! The numbers that a run ends with.

use super::funnel::Stage;
use super::plan::{FIRST_BLOCKS, Plan, estimate};
use super::record::{
    CAPPED_PASSES, CLOSED_PASSES, DAY_PASSES, DAY_SPAWNS, FARM_MOBS, HOUR_CONTROLS, IN_FARM, LAYERS, MOBS,
    Maps, NIGHT_PASSES, NIGHT_SPAWNS, OUTSIDE, Record, SPAWNING_PASSES, SPAWNS, STAYS,
};
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::{Estimate, Tally};
use crate::spawn::{Check, Site};
use crate::words::two_digits;

/// With fewer spawns than this, the error bar is itself unsure.
const FEW: f64 = 50.0;
/// What one turn can bring, for nearly all mobs.
const MOBS_PER_TURN: f64 = 4.0;

/// What is wrong with a rate, beyond its error bar.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Doubt {
    /// No mob can stand in the farm's box.
    EmptyFarm,
    /// The rate is under so many an hour, 19 times in 20.
    NoneSeen(f64),
    FewSeen,
    /// The run gave up before it reached the precision asked for.
    TooRare,
}

impl std::fmt::Display for Doubt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::EmptyFarm => f.write_str(
                "no mob can spawn in the farm's box; it must hold the cells of their feet, above the floor",
            ),
            Self::NoneSeen(most) => {
                let most = two_digits(most);
                write!(f, "none were seen in so short a run, so the rate is below {most} an hour (95% sure)")
            }
            Self::FewSeen => {
                f.write_str("the run was so short that its error bar is itself unsure; run more hours")
            }
            Self::TooRare => f.write_str(
                "spawns are too rare to reach the precision within the limit of work; ask for hours instead",
            ),
        }
    }
}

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

/// Mobs per hour in the farm while it is full day, and while it is full night.
#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct DayAndNight {
    pub day: Estimate,
    pub night: Estimate,
}

#[derive(Debug, Clone, Default)]
pub struct Outcome {
    /// Mobs per hour, as are the next five. With no box, all are in the farm.
    pub rate: Estimate,
    pub in_farm: Estimate,
    pub outside: Estimate,
    /// Only those that were seen, the commonest first.
    pub mobs: Vec<(&'static str, Estimate)>,
    pub farm_mobs: Vec<(&'static str, Estimate)>,
    /// By the Y of the feet, for the layers where any spawned.
    pub layers: Vec<(i32, Estimate)>,
    /// Set where the clock runs and the hour matters, if the run met enough of both.
    pub by_hour: Option<DayAndNight>,
    /// The mobs that count for the cap just after a pass, without those held elsewhere.
    pub population: Estimate,
    /// The share of passes that begin with a cap full, and of those in which no chunk gets a turn.
    pub capped: Estimate,
    pub closed: Estimate,
    /// The share of passes that spawned anything.
    pub spawning: Estimate,
    /// The variance of an hour's count in the farm, as a test in the game would meet it.
    pub hour_variance: f64,
    pub peak: u32,
    pub spawns: u64,
    pub ticks: u64,
    /// The ticks played before each block, and not counted.
    pub warm_up: u64,
    pub doubt: Option<Doubt>,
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
        let by_mob = |first: usize| {
            let mobs =
                site.world.game.mobs.iter().zip(first..).map(|(mob, column)| (mob.name, per_hour(column)));
            let mut mobs: Vec<_> = mobs.filter(|(_, rate)| rate.mean > 0.0).collect();
            mobs.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
            mobs
        };
        let shape = Record::new(site);
        let layers = (shape.lowest_layer..).zip((LAYERS..shape.columns()).map(per_hour));

        let block_hours = plan.passes_per_block() * interval as f64 / TICKS_PER_HOUR;
        let seen = |column| tally.mean(column).mean * tally.blocks() as f64;
        // Seeing nothing is not an exact 0: one turn might have spawned. Three would have, with a chance of 95%.
        let one_turn = Estimate { mean: 0.0, stderr: MOBS_PER_TURN / (block_hours * tally.blocks() as f64) };
        let rate = |column| if seen(column) == 0.0 { one_turn } else { per_hour(column) };
        let doubt = match seen(IN_FARM) {
            _ if plan.empty_farm => Some(Doubt::EmptyFarm),
            0.0 => Some(Doubt::NoneSeen(3.0 * one_turn.stderr)),
            _ if plan.precision.is_some_and(|precision| rate(IN_FARM).relative_error() > precision) => {
                Some(Doubt::TooRare)
            }
            seen => (seen < FEW || tally.blocks() < FIRST_BLOCKS).then_some(Doubt::FewSeen),
        };
        let during = |spawns, passes| {
            // An error needs several blocks that had a part of such hours.
            let is_met = tally.mean(passes).exceeds(2.0);
            is_met.then(|| tally.ratio(spawns, passes).times(site.passes_per_hour()))
        };
        let by_hour = during(DAY_SPAWNS, DAY_PASSES).zip(during(NIGHT_SPAWNS, NIGHT_PASSES));
        // An hour in the game holds three whole days, so the luck of a block's own hours is no part of its variance.
        let error_of_count = tally.controlled(IN_FARM, HOUR_CONTROLS).stderr;
        Self {
            by_hour: by_hour.map(|(day, night)| DayAndNight { day, night }),
            rate: rate(SPAWNS),
            in_farm: if plan.empty_farm { Estimate::default() } else { rate(IN_FARM) },
            outside: per_hour(OUTSIDE),
            mobs: by_mob(MOBS),
            farm_mobs: by_mob(FARM_MOBS),
            layers: layers.filter(|(_, rate)| rate.mean > 0.0).collect(),
            population: per_pass(STAYS),
            capped: per_pass(CAPPED_PASSES),
            closed: per_pass(CLOSED_PASSES),
            spawning: per_pass(SPAWNING_PASSES),
            hour_variance: error_of_count.powi(2) * tally.blocks() as f64 / block_hours,
            peak,
            spawns: seen(SPAWNS).round() as u64,
            ticks: ((plan.passes_per_block() * tally.blocks() as f64).round() as u64)
                .saturating_mul(interval),
            warm_up: plan.warm_up * interval,
            doubt,
            maps,
            ..Self::default()
        }
    }

    /// One mob's rate in the farm.
    pub fn rate_of(&self, mob: &str) -> Estimate {
        self.farm_mobs.iter().find(|own| own.0 == mob).map(|own| own.1).unwrap_or_default()
    }

    pub fn hours(&self) -> f64 {
        self.ticks as f64 / TICKS_PER_HOUR
    }
}
