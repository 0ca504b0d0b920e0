//! What is asked of one run: how long, on which engine, and with what beside the rates.

use serde::Serialize;

use crate::error::Result;
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::{Reporter, Seed};
use crate::sim::spawning::Site;

/// The neighbours in a search differ by a few percent.
const SEARCH_PRECISION: f64 = 0.02;

/// How long to simulate.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Effort {
    /// Until the standard error is this share of the rate: 0.005 for 0.5%.
    Precision(f64),
    /// So many game ticks, not counting the warm-up. An hour has 72,000.
    Ticks(u64),
}

impl Effort {
    /// So many game hours, and at least a tick.
    pub fn of_hours(hours: f64) -> Self {
        Self::Ticks((hours * TICKS_PER_HOUR).round().max(1.0) as u64)
    }
}

/// Which engine plays the spawn passes. Both draw from the same distribution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Engine {
    /// Skips what cannot spawn anything.
    #[default]
    Fast,
    /// Plays every tick, chunk and attempt, hundreds of times slower.
    Reference,
}

/// What a run gives beside its rates. Each has those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Details {
    None,
    Maps,
    /// The funnel and the history.
    All,
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub effort: Effort,
    pub engine: Engine,
    pub seed: Seed,
    pub details: Details,
    /// Twice the error will do where lives are simulated, and more for the few golems of a village.
    pub eases_off_for_lives: bool,
    /// It was eased off. A farm that is slow to play may then end with up to twice the error again.
    pub is_eased_off: bool,
    /// Where lives are played, one short look will do, whatever its error. It cannot see a slow clog, so
    /// what it favours must be run again in full.
    pub is_a_glance: bool,
    pub reporter: Reporter<'a>,
}

impl Job<'_> {
    /// A side run: the same job on unrelated random streams, for the rates alone, and with no
    /// progress shown.
    pub fn fork(self, purpose: impl AsRef<[u8]>) -> Self {
        Self {
            seed: self.seed.fork(purpose),
            details: Details::None,
            reporter: self.reporter.for_side_run(),
            ..self
        }
    }

    /// Work that an answer can do without. `None` if the watcher wants the answer before it is done.
    pub fn unless_hurried<T>(self, work: impl FnOnce(Self) -> Result<T>) -> Result<Option<T>> {
        let reporter = self.reporter.for_extra();
        let done = reporter
            .ask_to_go_on()
            .and_then(|()| work(Self { reporter, ..self }));
        match reporter.is_hurried() {
            true => Ok(None),
            false => done.map(Some),
        }
    }

    pub fn with(self, details: Details) -> Self {
        Self { details, ..self }
    }

    /// For a side run that the answer does not rest on, whichever engine was asked for.
    pub fn on_fast_engine(self) -> Self {
        Self {
            engine: Engine::Fast,
            ..self
        }
    }

    /// Spawner blocks and villages take too long to settle for one.
    pub fn can_glance_at(self, site: &Site) -> bool {
        site.conditions.simulates_lives
            && site.spawners.is_empty()
            && site.village().is_none()
            && matches!(self.effort, Effort::Precision(_))
    }

    pub fn at_a_glance(self) -> Self {
        Self {
            is_a_glance: true,
            ..self
        }
    }

    /// For one of the many tries of a search, whose best is then run again in full.
    pub fn for_a_search(self) -> Self {
        Self {
            effort: Effort::Precision(SEARCH_PRECISION),
            eases_off_for_lives: false,
            ..self.on_fast_engine().at_a_glance()
        }
    }

    /// The same job with its error bar so many times as wide.
    pub fn widened(self, factor: f64) -> Self {
        let effort = match self.effort {
            Effort::Precision(precision) => Effort::Precision(precision * factor),
            Effort::Ticks(ticks) => Effort::Ticks((ticks as f64 / factor.powi(2)) as u64),
        };
        Self { effort, ..self }
    }

    /// The job as it is run on a site.
    pub fn on(self, site: &Site) -> Self {
        let eases_off = self.eases_off_for_lives && site.conditions.simulates_lives;
        let factor = if site.village().is_some() { 5.0 } else { 2.0 };
        let job = if eases_off {
            self.widened(factor)
        } else {
            self
        };
        Self {
            eases_off_for_lives: false,
            is_eased_off: job.is_eased_off || eases_off,
            ..job
        }
    }

    /// About the turns that a plain farm needs.
    pub fn turns(&self) -> f64 {
        match self.effort {
            Effort::Precision(precision) => 2.0 / precision.powi(2),
            Effort::Ticks(ticks) => ticks as f64,
        }
    }

    /// With no details, no easing off, and nobody watching.
    pub fn plain(engine: Engine, effort: Effort, seed: Seed) -> Self {
        Self {
            effort,
            engine,
            seed,
            details: Details::None,
            eases_off_for_lives: false,
            is_eased_off: false,
            is_a_glance: false,
            reporter: Reporter::SILENT,
        }
    }

    #[cfg(test)]
    pub fn for_test(engine: Engine, effort: Effort, seed: u64) -> Self {
        Self::plain(engine, effort, Seed::new(seed))
    }
}
