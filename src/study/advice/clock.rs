//! Flushing more often or less, and for longer or shorter.

use itertools::Itertools;

use super::draft::{ChangeKind, Draft, Farm};
use crate::game::Fluid;
use crate::scene::{Machine, Timer};

/// Periods and wet ticks, which span those that builders use.
const CLOCKS: [[u32; 2]; 3] = [[300, 130], [480, 170], [900, 200]];

pub fn drafts(farm: &Farm) -> Vec<Draft> {
    CLOCKS
        .into_iter()
        .filter_map(|clock| with_clock(farm, clock))
        .collect()
}

/// `None` unless each timer either lets water out, or takes back that of another.
fn with_clock(farm: &Farm, [period, wet]: [u32; 2]) -> Option<Draft> {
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
            .find(|own| lets_out(own) && first_cells(own) == first_cells(timer))?;
        timer.offset = if lets_out(timer) {
            start(timer)
        } else {
            (start(opener) + wet) % period
        };
        timer.period = period;
    }
    let what = format!("let the water out for {wet} ticks in every {period}");
    Some(Draft::setting(
        ChangeKind::Clock,
        what,
        "timers",
        farm.timers_as_written(&machine)?,
    ))
}
