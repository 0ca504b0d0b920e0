//! Flushing more often or less, and for longer or shorter.

mod own_flush;
pub mod parts;
pub mod timers;

use super::proposal::{Farm, Proposal};
use crate::engine::{Effort, Job, simulate};
use crate::error::Result;

/// Neighbouring clocks differ by a few percent.
const SEARCH_PRECISION: f64 = 0.02;

/// What a farm gives with another clock, by a short run. `None` if its machine then fails.
fn glance(farm: &Farm, proposal: &Proposal, job: Job) -> Result<Option<f64>> {
    let job = Job {
        effort: Effort::Precision(SEARCH_PRECISION),
        ..job.fork("clock").on_fast_engine().at_a_glance()
    };
    let rate = |(_, site)| Ok(simulate(&site, job)?.measured.mean);
    proposal.built(farm)?.map(rate).transpose()
}
