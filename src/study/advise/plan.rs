//! The changes that are best together. After each, the others are thought of and tried anew, since a
//! farm that has been lowered may want another clock, and no longer another floor.

use itertools::Itertools;
use rayon::prelude::*;

use super::change::{Change, is_clearly_over, leaves_hope};
use super::proposal::{ChangeKind, Farm, Proposal};
use super::proposals;
use crate::engine::{Details, Job, simulate};
use crate::error::Result;
use crate::sim::spawning::Site;

const MOST_STEPS: usize = 6;
/// Of the changes that look best at a glance, so many get a full run before the plan ends.
const MOST_RUNS: usize = 2;
/// Changes that help only where the cap is full, which it may be only after others.
const FREE_THE_CAP: [ChangeKind; 2] = [ChangeKind::Cover, ChangeKind::Spiders];
/// A machine may have several parts that set its pace.
const MOST_CLOCKS: usize = 2;

/// `helpful` are the changes that help by themselves, of which `first` is the best.
pub fn from(first: &Change, helpful: &[Change], job: Job) -> Result<Vec<Change>> {
    let mut plan = vec![first.clone()];
    while plan.len() < MOST_STEPS {
        let job = job.fork(format!("plan {}", plan.len()));
        match job
            .unless_hurried(|job| next(&plan, helpful, job))?
            .flatten()
        {
            Some(step) => plan.push(step),
            None => break,
        }
    }
    Ok(plan)
}

fn next(plan: &[Change], helpful: &[Change], job: Job) -> Result<Option<Change>> {
    let last = &plan[plan.len() - 1];
    let site = Site::new(last.changed.build()?)?;
    let outcome = simulate(&site, quick(&site, job).with(Details::Maps))?;
    let mut farm = Farm::new(&last.changed, &site, &outcome)?;
    farm.now = last.per_hour;

    let made = |kind| plan.iter().filter(|own| own.kind == kind).count();
    let is_promising =
        |kind| FREE_THE_CAP.contains(&kind) || helpful.iter().any(|own| own.kind == kind);
    let is_still_open = |kind| kind != ChangeKind::Clock && made(kind) == 0 && is_promising(kind);
    // The best pace goes by all else, so it is looked for last.
    if let Some(step) = best(&farm, &is_still_open, job)? {
        return Ok(Some(step));
    }
    let is_just_searched = last.kind == ChangeKind::Clock && farm.is_a_sketch();
    if made(ChangeKind::Clock) == MOST_CLOCKS || is_just_searched {
        return Ok(None);
    }
    best(&farm, &|kind| kind == ChangeKind::Clock, job)
}

fn quick<'a>(site: &Site, job: Job<'a>) -> Job<'a> {
    match job.can_glance_at(site) {
        true => job.fork("glance").at_a_glance(),
        false => job.fork("glance").widened(2.0),
    }
}

/// The best of the changes of some kinds, if it clearly helps.
fn best(farm: &Farm, is_wanted: &dyn Fn(ChangeKind) -> bool, job: Job) -> Result<Option<Change>> {
    let mut proposals = proposals::of(farm, is_wanted, job)?;
    proposals.retain(|own| !own.is_an_idea);
    let glance = |proposal: &Proposal| {
        let rated =
            |(changed, site)| Ok((simulate(&site, quick(&site, job))?.measured, changed, site));
        proposal.built(farm)?.map(rated).transpose()
    };
    let glances: Vec<_> = proposals
        .par_iter()
        .with_max_len(1)
        .map(glance)
        .collect::<Result<_>>()?;
    let hopeful = glances
        .into_iter()
        .zip(&proposals)
        .filter_map(|(rated, own)| Some((rated?, own)));
    let hopeful =
        hopeful.filter(|((rate, ..), _)| leaves_hope(*rate, farm.now) && rate.mean > farm.now.mean);
    let ranked = hopeful.sorted_by(|(a, _), (b, _)| b.0.mean.total_cmp(&a.0.mean));
    for ((_, changed, site), proposal) in ranked.take(MOST_RUNS) {
        let per_hour = simulate(&site, job)?.measured;
        if is_clearly_over(per_hour, farm.now) {
            return Ok(Some(Change::new(farm, proposal, changed, per_hour)));
        }
    }
    Ok(None)
}
