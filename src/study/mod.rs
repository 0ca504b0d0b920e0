//! A file for each question that can be asked of a scene. Each gives plain data.

pub mod afk;
pub mod budget;
pub mod cause;
pub mod columns;
pub mod compare;
pub mod doubts;
pub mod figures;
mod hints;
pub mod inspect;
pub mod leak;
mod prices;
pub mod rate;
mod remedy;
pub mod roof;
pub mod sweep;
pub mod variants;
pub mod views;
pub mod why;

use serde::Serialize;

use crate::engine::{Details, Effort, Engine, Job};
use crate::error::{Error, Result};
use crate::montecarlo::Seed;
use crate::words::commas;

/// Finer than this takes days.
const FINEST_PRECISION: f64 = 1e-5;
/// A million hours.
const MOST_TICKS: u64 = 72_000_000_000;

/// How to sample. The same options give the same result on any number of threads.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Options {
    /// How long to simulate. The default is until the standard error is 0.5% of the rate.
    pub effort: Effort,
    /// The default is the fast engine.
    pub engine: Engine,
    /// The seed of the sampling, which is not the world's. The default is 1.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { effort: Effort::Precision(0.005), engine: Engine::Fast, seed: 1 }
    }
}

impl Options {
    pub(crate) fn job(&self) -> Result<Job> {
        match self.effort {
            Effort::Precision(precision) if !(FINEST_PRECISION..=0.5).contains(&precision) => {
                Err(Error::input("the precision must be from 0.001% to 50%").fix("try 0.5%"))
            }
            Effort::Ticks(ticks) if !(1..=MOST_TICKS).contains(&ticks) => {
                Err(Error::input(format!("a run must be from 1 to {} ticks long", commas(MOST_TICKS)))
                    .fix("ten hours are 720,000"))
            }
            effort => {
                Ok(Job { effort, engine: self.engine, seed: Seed::new(self.seed), details: Details::None })
            }
        }
    }
}
