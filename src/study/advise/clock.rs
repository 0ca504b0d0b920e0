//! Flushing more often or less, and for longer or shorter.

use itertools::Itertools;
use rayon::prelude::*;

use super::proposal::{ChangeKind, Farm, Proposal};
use crate::engine::{Effort, Job, simulate};
use crate::error::Result;
use crate::game::Fluid;
use crate::scene::{Machine, Timer};
use crate::sim::spawning::Site;
use crate::words::msg;

/// The wet and the dry ticks that are tried, which span those that builders use. The first go by how
/// far the water must carry a mob, and the second by how fast the floors fill. So each is searched
/// by itself.
const WET: [u32; 5] = [40, 60, 90, 130, 200];
const DRY: [u32; 4] = [160, 80, 300, 600];
/// Neighbouring clocks differ by a few percent.
const SEARCH_PRECISION: f64 = 0.02;

/// The best clock of a search. It is simulated afresh, as every change is.
pub fn best(farm: &Farm, job: Job) -> Result<Option<Proposal>> {
    let job = Job {
        effort: Effort::Precision(SEARCH_PRECISION),
        ..job.on_fast_engine()
    };
    let rated = |&[wet, dry]: &[u32; 2]| {
        let Some(proposal) = with_clock(farm, [wet + dry, wet]) else {
            return Ok(None);
        };
        let site = Site::new(proposal.applied_to(farm)?.build()?)?;
        Ok(Some((
            simulate(&site, job.fork("clock"))?.measured.mean,
            [wet, dry],
        )))
    };
    let best_of = |clocks: &[[u32; 2]], so_far: Option<(f64, [u32; 2])>| -> Result<_> {
        let rates: Vec<_> = clocks
            .par_iter()
            .with_max_len(1)
            .map(rated)
            .collect::<Result<_>>()?;
        Ok(rates
            .into_iter()
            .flatten()
            .chain(so_far)
            .max_by(|a, b| a.0.total_cmp(&b.0)))
    };
    let Some((rate, [wet, dry])) = best_of(&WET.map(|wet| [wet, DRY[0]]), None)? else {
        return Ok(None);
    };
    let others = DRY[1..].iter().map(|&dry| [wet, dry]).collect_vec();
    let best = best_of(&others, Some((rate, [wet, dry])))?;
    Ok(best.and_then(|(_, [wet, dry])| with_clock(farm, [wet + dry, wet])))
}

/// `None` unless each timer either lets water out, or takes back that of another.
fn with_clock(farm: &Farm, [period, wet]: [u32; 2]) -> Option<Proposal> {
    let old = &farm.site.conditions.machine;
    let old_period = old
        .timers
        .iter()
        .map(|timer| timer.period)
        .all_equal_value()
        .ok()?;
    let blocks = &farm.built.game.blocks;
    let lets_out = |timer: &Timer| {
        timer
            .fills
            .iter()
            .all(|fill| blocks.facts(fill.state).fluid == Fluid::Water)
    };
    let first_cells = |timer: &Timer| timer.fills.first().map(|fill| fill.bounds);
    let start = |timer: &Timer| {
        (u64::from(timer.offset) * u64::from(period) / u64::from(old_period)) as u32
    };
    if !old.triggers.is_empty() || old.timers.iter().all(lets_out) {
        return None;
    }
    let mut machine = Machine::clone(old);
    for timer in &mut machine.timers {
        let opener = old
            .timers
            .iter()
            .find(|other| lets_out(other) && first_cells(other) == first_cells(timer))?;
        timer.offset = if lets_out(timer) {
            start(timer)
        } else {
            (start(opener) + wet) % period
        };
        timer.period = period;
    }
    let what = msg!("advise-clock", wet, period);
    Some(Proposal::of_key(
        ChangeKind::Clock,
        what,
        farm.timers_as_written(&machine)?,
    ))
}
