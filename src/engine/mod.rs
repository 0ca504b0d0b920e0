//! The two engines, and the run that turns their passes into rates with error bars.

mod audit;
mod fast;
mod field;
mod funnel;
mod hours;
mod losses;
mod origins;
mod outcome;
mod packs;
mod plan;
mod population;
mod record;
mod reference;
mod run;
mod spots;
#[cfg(test)]
mod tests;
mod yields;

pub use funnel::Stage;
pub use losses::losses_on;
pub use outcome::{Barren, DayAndNight, Doubt, Outcome};
pub use plan::Effort;
pub use spots::sample;
pub use yields::yields;

use std::sync::Arc;

use crate::montecarlo::{Estimate, Progress, SILENT, Seed};
use crate::spawn::Site;
use audit::Audit;
use fast::Fast;
use funnel::Scope;
use hours::{Clocked, Hours};
use plan::{FIRST_BLOCKS, Plan};
use reference::Reference;
use run::{Play, Run};

/// The turns that the fast engine plays check by check, for its funnel.
const AUDITED_TURNS: f64 = 40_000.0;
const HISTORY_POINTS: u64 = 600;

/// Which engine plays the spawn passes. Both draw from the same distribution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Engine {
    /// Skips what cannot spawn anything.
    #[default]
    Fast,
    /// Plays every tick, chunk and attempt, hundreds of times slower.
    Reference,
}

#[derive(Debug, Clone, Copy)]
pub struct Job {
    pub effort: Effort,
    pub engine: Engine,
    pub seed: Seed,
    pub details: Details,
}

/// What a run gives beside its rates. Each has those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Details {
    None,
    Maps,
    /// The funnel and the history.
    All,
}

impl Job {
    /// The same job on unrelated random streams, and for the rates alone.
    pub fn fork(self, purpose: impl AsRef<[u8]>) -> Self {
        Self { seed: self.seed.fork(purpose), details: Details::None, ..self }
    }

    pub fn with(self, details: Details) -> Self {
        Self { details, ..self }
    }

    /// The same job with its error bar so many times as wide.
    pub fn widened(self, factor: f64) -> Self {
        let effort = match self.effort {
            Effort::Precision(precision) => Effort::Precision(precision * factor),
            Effort::Ticks(ticks) => Effort::Ticks((ticks as f64 / factor.powi(2)) as u64),
        };
        Self { effort, ..self }
    }

    /// About the turns that a plain farm needs.
    pub fn turns(&self) -> f64 {
        match self.effort {
            Effort::Precision(precision) => 2.0 / precision.powi(2),
            Effort::Ticks(ticks) => ticks as f64,
        }
    }
}

/// A site with its field worked out.
pub struct Prepared<'a> {
    site: &'a Site,
    fast: Arc<Fast>,
    job: Job,
}

pub fn simulate(site: &Site, job: Job, progress: Progress) -> Outcome {
    Prepared::new(site, job).run(progress)
}

/// The floors on which some mob can pass.
pub fn usable_floors(site: &Site) -> Vec<crate::world::Cell> {
    spots::Spots::new(site).usable().map(|floor| site.floors[floor as usize]).collect()
}

impl<'a> Prepared<'a> {
    pub fn new(site: &'a Site, job: Job) -> Self {
        Self { site, fast: Fast::new(site, job.turns()).into(), job }
    }

    /// Another job, on a site that differs at most in its lifetimes and held mobs, which the field does not depend on.
    pub fn again<'b>(&self, site: &'b Site, job: Job) -> Prepared<'b> {
        Prepared { site, fast: self.fast.clone(), job }
    }

    fn barren(&self) -> Option<Barren> {
        let (site, spots) = (self.site, &self.fast.field.spots);
        if site.conditions.held.least() >= site.cap.stops_pass || site.cap.per_player == Some(0) {
            Some(Barren::Capped)
        } else if spots.kinds.iter().all(|kind| kind.weight == 0) {
            Some(losses::commonest_stop(site).map_or(Barren::NoFloor, Barren::Fails))
        } else {
            self.fast.origins.is_empty().then_some(Barren::NoOrigin)
        }
    }

    pub fn run(&self, progress: Progress) -> Outcome {
        let (site, job) = (self.site, self.job);
        let most_turns = (500.0 * job.turns()).max(2e7);
        if let Some(barren) = self.barren() {
            let plan = Plan { stay: 1, most_turns, ..Plan::default() };
            let capped = Estimate::exact(f64::from(barren == Barren::Capped));
            return Outcome {
                barren: Some(barren),
                capped,
                funnel: self.audit(plan, 1.0, capped),
                ..Outcome::default()
            };
        }
        let with_maps = job.details >= Details::Maps;
        let usable = if with_maps { self.fast.field.spots.usable().collect() } else { Vec::new() };
        let in_farm = |floor: u32| site.in_farm(site.floors[floor as usize]);
        let empty_farm = !self.fast.field.spots.usable().any(in_farm);
        let hours = self.hours();
        if job.engine == Engine::Reference {
            let scope = if job.details == Details::All { Scope::new(site) } else { Scope::default() };
            let engine = Clocked { engine: &Reference { scope }, hours: hours.as_ref() };
            // Nearly all of its turns are dead ones.
            let plan =
                Plan { empty_farm, ..Plan::new(site, &engine, job.effort, 100.0 * most_turns, job.seed) };
            let played = plan.run(site, &engine, with_maps, job.seed, progress);
            let tally = played.0.clone();
            let outcome = Outcome::new(site, &plan, played);
            let funnel = funnel::stages(&tally, outcome.capped);
            return Outcome { funnel, history: self.history(&engine, &plan), usable, ..outcome };
        }
        let engine = Clocked { engine: &*self.fast, hours: hours.as_ref() };
        let plan = Plan { empty_farm, ..Plan::new(site, &engine, job.effort, most_turns, job.seed) };
        let outcome = Outcome::new(site, &plan, plan.run(site, &engine, with_maps, job.seed, progress));
        let funnel = self.audit(plan, 1.0 - outcome.closed.mean, outcome.capped);
        Outcome { funnel, history: self.history(&engine, &plan), usable, ..outcome }
    }

    /// `None` if the clock stands still. The fast engine also stops it where no chance depends on it.
    fn hours(&self) -> Option<Hours<'a>> {
        let spots = &self.fast.field.spots;
        let days = self.site.days.as_ref()?;
        (self.job.engine == Engine::Reference || spots.go_by_the_hour()).then(|| Hours::new(days, spots))
    }

    /// `open` is the share of passes in which any chunk gets a turn.
    fn audit(&self, plan: Plan, open: f64, capped: Estimate) -> Vec<Stage> {
        if self.job.details < Details::All {
            return Vec::new();
        }
        let audit = Audit::new(self.site, &self.fast);
        let passes = (AUDITED_TURNS / audit.rate() / open.max(1e-6)) as u64;
        // A block must span the waves of a cap-bound farm.
        let least = FIRST_BLOCKS * if open < 0.999 || plan.scatters { plan.stay } else { 1 };
        let plan = Plan { passes: passes.max(least), blocks: FIRST_BLOCKS, precision: None, ..plan };
        let hours = self.hours();
        let engine = Clocked { engine: &audit, hours: hours.as_ref() };
        funnel::stages(&plan.run(self.site, &engine, false, self.job.seed.fork("funnel"), SILENT).0, capped)
    }

    /// The count over the first ten lifetimes.
    fn history(&self, engine: &impl Play, plan: &Plan) -> Vec<(u64, u32)> {
        if self.job.details < Details::All {
            return Vec::new();
        }
        let (mut run, mut rng) = (Run::new(self.site), self.job.seed.fork("history").stream(0));
        let step = (10 * plan.stay).div_ceil(HISTORY_POINTS);
        let count_after = |point: u64| {
            engine.play(&mut run, point * step + 1, &mut rng);
            run.population.remove_until(point * step);
            (point * step * u64::from(self.site.conditions.spawn_interval), run.count())
        };
        (0..=HISTORY_POINTS).map(count_after).collect()
    }
}
