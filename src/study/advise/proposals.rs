//! All the changes that are worth a try on a farm.

use super::proposal::{ChangeKind, Farm, Proposal};
use super::{clock, light, position, roof, spawnproofing, stretch, village};
use crate::engine::Job;
use crate::error::Result;

/// Those of the kinds that are wanted. Some take runs of their own to think of.
pub fn of(farm: &Farm, is_wanted: &dyn Fn(ChangeKind) -> bool, job: Job) -> Result<Vec<Proposal>> {
    use ChangeKind::*;
    // A plan asks at each step, mostly for a few kinds, and some take a look at every block.
    let if_wanted = |kinds: &[ChangeKind], propose: fn(&Farm) -> Vec<Proposal>| {
        if kinds.iter().copied().any(is_wanted) {
            propose(farm)
        } else {
            Vec::new()
        }
    };
    let mut proposals = village::proposals(farm);
    if farm.site.conditions.natural_spawning {
        proposals.extend(if_wanted(&[Lower, ChunkBorders], position::elsewhere));
        if is_wanted(Stand) {
            let spots = job.unless_hurried(|job| position::afk_spots(farm, job))?;
            proposals.extend(spots.into_iter().flatten());
        }
        proposals.extend(if_wanted(&[Roof, Overhead], roof::proposals));
        proposals.extend(if_wanted(&[Lamps, SkyLeak], light::proposals));
        proposals.extend(if_wanted(&[Cover, Spiders], spawnproofing::proposals));
        proposals.extend(if_wanted(
            &[AddFloor, RemoveFloor, Drop],
            stretch::proposals,
        ));
        if is_wanted(Clock) {
            let search = if farm.is_a_sketch() {
                clock::timers::best
            } else {
                clock::parts::best
            };
            proposals.extend(job.unless_hurried(|job| search(farm, job))?.flatten());
        }
    } else {
        proposals.extend(stretch::longer_drop(farm));
    }
    proposals.retain(|own| is_wanted(own.kind));
    Ok(proposals)
}

/// What a clock of any pace would give, for a farm that has a clock of its own.
pub fn ideal_clock(farm: &Farm, job: Job) -> Result<Option<Proposal>> {
    if farm.is_a_sketch() || !farm.site.conditions.natural_spawning {
        return Ok(None);
    }
    Ok(job
        .unless_hurried(|job| clock::timers::best(farm, job))?
        .flatten())
}
