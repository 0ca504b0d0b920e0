//! All the changes that are worth a try on a farm.

use super::proposal::{ChangeKind, Farm, Proposal};
use super::{clock, light, position, roof, spawnproofing, stretch, village};
use crate::engine::Job;
use crate::error::Result;

/// Those of the kinds that are wanted. Some take runs of their own to think of.
pub fn of(farm: &Farm, is_wanted: &dyn Fn(ChangeKind) -> bool, job: Job) -> Result<Vec<Proposal>> {
    let mut proposals = village::proposals(farm);
    if farm.site.conditions.natural_spawning {
        proposals.extend(position::elsewhere(farm));
        if is_wanted(ChangeKind::Stand) {
            let spots = job.unless_hurried(|job| position::afk_spots(farm, job))?;
            proposals.extend(spots.into_iter().flatten());
        }
        proposals.extend(roof::proposals(farm));
        proposals.extend(light::proposals(farm));
        proposals.extend(spawnproofing::proposals(farm));
        proposals.extend(stretch::proposals(farm));
        if is_wanted(ChangeKind::Clock) {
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
