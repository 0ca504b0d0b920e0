//! From the tally of a run's batches to its rates.

use crate::engine::play::record::{CONTROLS, column_of};
use crate::montecarlo::{Estimate, Luck, Progress, Tally};

/// The fewest batches that an error bar is trusted from.
pub const FIRST_BATCHES: u64 = 32;
/// With fewer spawns in a batch than this, its sums are too lumpy for a fit.
const FEWEST_SPAWNS_TO_FIT: f64 = 30.0;

/// Whether the batches are many and large enough to fit the controls.
fn can_fit_controls(tally: &Tally) -> bool {
    tally.batches() >= FIRST_BATCHES && tally.mean(column_of!(spawns)).mean >= FEWEST_SPAWNS_TO_FIT
}

/// The luck that is left in a column's [`estimate`].
pub fn luck(tally: &Tally, column: usize) -> Luck {
    let controls = if can_fit_controls(tally) {
        CONTROLS
    } else {
        0..0
    };
    tally.luck(column, controls)
}

/// A column's mean per batch, less the luck that the controls show.
pub fn estimate(tally: &Tally, column: usize) -> Estimate {
    if !can_fit_controls(tally) {
        return tally.mean(column);
    }
    // The long-run value lies somewhere between those of the two starts. Any place is taken as
    // equally likely, which adds a third of the square of half their gap to the variance.
    let fit = tally.fit(column, CONTROLS);
    let half_gap = fit.last_slope.mean;
    fit.intercept.plus(Estimate {
        mean: 0.0,
        stderr: half_gap.abs() / 3f64.sqrt(),
    })
}

/// The column that the precision is of: the measure, unless plenty of spawns have shown none of it.
pub fn judged_column(tally: &Tally) -> usize {
    const PLENTY: f64 = 2_000.0;
    let spawns = tally.mean(column_of!(in_farm)).mean * tally.batches() as f64;
    if spawns >= PLENTY && !tally.has_any(column_of!(measured)) {
        column_of!(in_farm)
    } else {
        column_of!(measured)
    }
}

pub fn rates_so_far(tally: &Tally, batches_per_hour: f64) -> Progress {
    let per_hour = |column| Some(estimate(tally, column).times(batches_per_hour));
    Progress {
        so_far: per_hour(column_of!(in_farm)),
        measure_so_far: per_hour(column_of!(measured)),
        items_so_far: per_hour(column_of!(drops.all_items)),
        xp_so_far: per_hour(column_of!(drops.xp)),
        ..Progress::default()
    }
}
