//! Flushing more often or less, and for longer or shorter.

mod own_flush;
pub mod parts;
pub mod timers;

use super::proposal::{Farm, Proposal};
use crate::engine::{Job, simulate};
use crate::error::Result;

/// What a farm gives with another clock, by a short run. `None` if its machine then fails.
fn glance(farm: &Farm, proposal: &Proposal, job: Job) -> Result<Option<f64>> {
    let job = job.fork("clock").for_a_search();
    let rate = |(_, site)| Ok(simulate(&site, job)?.measured.mean);
    proposal.built(farm)?.map(rate).transpose()
}
