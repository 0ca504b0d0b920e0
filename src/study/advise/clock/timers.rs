//! Any period and any wet time, with timers for a clock.

use itertools::Itertools;
use rayon::prelude::*;

use super::glance;
use super::own_flush::{self, Flush, Sluice};
use crate::engine::Job;
use crate::error::Result;
use crate::game::Fluid;
use crate::scene::{KeyValue, Machine, Timer};
use crate::study::advise::proposal::{ChangeKind, Farm, Proposal, only_acts};
use crate::words::msg;

/// The wet and the dry ticks that are tried, which span those that builders use. The first go by how
/// far the water must carry a mob, and the second by how fast the floors fill. So each is searched
/// by itself.
const WET: [u32; 5] = [40, 60, 90, 130, 200];
const DRY: [u32; 4] = [160, 80, 300, 600];
/// For a clock that cannot be built, it is enough to know about what it would give.
const ROUGHLY: [[u32; 2]; 3] = [[40, 160], [40, 300], [90, 300]];

/// The best clock of a search. It is simulated afresh, as every change is.
pub fn best(farm: &Farm, job: Job) -> Result<Option<Proposal>> {
    let Some(clock) = Clock::of(farm) else {
        return Ok(None);
    };
    let rated = |&[wet, dry]: &[u32; 2]| {
        let Some(proposal) = clock.set_to(farm, [wet + dry, wet]) else {
            return Ok(None);
        };
        Ok(glance(farm, &proposal, job)?.map(|rate| (rate, [wet, dry])))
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
    let proposal = |(_, [wet, dry]): (f64, [u32; 2])| clock.set_to(farm, [wet + dry, wet]);
    if !farm.is_a_sketch() {
        return Ok(best_of(&ROUGHLY, None)?.and_then(proposal));
    }
    let Some((rate, [wet, dry])) = best_of(&WET.map(|wet| [wet, DRY[0]]), None)? else {
        return Ok(None);
    };
    let others = DRY[1..].iter().map(|&dry| [wet, dry]).collect_vec();
    let best = best_of(&others, Some((rate, [wet, dry])))?;
    Ok(best.and_then(proposal))
}

/// `None` unless each timer either lets water out, or takes back that of another.
fn of_timers(farm: &Farm) -> Option<Flush> {
    let timers = &farm.site.conditions.machine.timers;
    let period = timers
        .iter()
        .map(|timer| timer.period)
        .all_equal_value()
        .ok()?;
    let blocks = &farm.built.game.blocks;
    let lets_out = |timer: &&Timer| {
        timer
            .fills
            .iter()
            .all(|fill| blocks.facts(fill.state).fluid == Fluid::Water)
    };
    let first_cells = |timer: &Timer| timer.fills.first().map(|fill| fill.bounds);
    let (openers, shutters): (Vec<_>, Vec<_>) = timers.iter().partition(lets_out);
    let sluice = |timer: &&Timer| Sluice {
        opens_at: timer.offset.into(),
        open: timer.fills.clone(),
        shut: Vec::new(),
    };
    let mut sluices = openers.iter().map(sluice).collect_vec();
    for shutter in &shutters {
        let opener = openers
            .iter()
            .position(|own| first_cells(own) == first_cells(shutter))?;
        sluices[opener].shut.extend_from_slice(&shutter.fills);
    }
    (!shutters.is_empty()).then_some(Flush {
        period: period.into(),
        sluices,
    })
}

struct Clock {
    flush: Flush,
    /// The build's own machine has nothing left to do, once timers work its gates.
    stops_redstone: bool,
}

impl Clock {
    fn of(farm: &Farm) -> Option<Self> {
        let machine = &farm.site.conditions.machine;
        if !machine.triggers.is_empty() {
            return None;
        }
        if !machine.timers.is_empty() {
            return of_timers(farm).map(|flush| Self {
                flush,
                stops_redstone: false,
            });
        }
        let flush = own_flush::of(farm.site)?;
        let stops_redstone = own_flush::is_the_whole_machine(&flush, farm.site);
        Some(Self {
            flush,
            stops_redstone,
        })
    }

    fn set_to(&self, farm: &Farm, [period, wet]: [u32; 2]) -> Option<Proposal> {
        let timers = self.flush.sluices.iter().flat_map(|sluice| {
            let start = (sluice.opens_at * u64::from(period) / self.flush.period) as u32;
            let timed = [
                (start, &sluice.open),
                ((start + wet) % period, &sluice.shut),
            ];
            timed.map(|(offset, fills)| Timer {
                period,
                offset,
                fills: fills.clone(),
            })
        });
        let machine = Machine {
            timers: timers.filter(|timer| !timer.fills.is_empty()).collect(),
            ..Machine::default()
        };
        let what = msg!("advise-clock", wet, period);
        let mut proposal =
            Proposal::of_key(ChangeKind::Clock, what, farm.timers_as_written(&machine)?);
        proposal.is_an_idea = !farm.is_a_sketch();
        if self.stops_redstone {
            proposal.keys.push(KeyValue::Redstone(false));
            proposal.keys.extend(only_acts(Vec::new()));
        }
        Some(proposal)
    }
}
