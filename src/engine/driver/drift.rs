//! Whether a warm-up was long enough.
//!
//! Two tests say so. If either fails, the run starts again with a longer warm-up.
//!
//! - Each batch also counts the second half of its warm-up. In a world that has settled, that half
//!   and the counted part have the same mean.
//! - A crowded farm fills and empties in waves, which die down too slowly for that to show. So it
//!   has *two starts*: half of its batches keep their first wave, which makes their rate too low,
//!   and half scatter it, which makes it too high. Once they have settled, the two agree.

use super::estimates::FIRST_BATCHES;
use crate::engine::play::record::{CONTROLS, DRIFT_CONTROLS, Sums, column_of};
use crate::montecarlo::Tally;

/// A drift of more errors than this is taken as real. Luck does that in one or two runs of 100.
const REAL_ERRORS: f64 = 3.0;

/// What one stretch of passes counted.
pub struct Stretch {
    pub sums: Sums,
    pub passes: u64,
}

impl Stretch {
    fn per_pass(&self, column: usize) -> f64 {
        self.sums.columns()[column] / self.passes.max(1) as f64
    }
}

/// Fills in the drifts of a batch, and their controls.
pub fn note(counted: &mut Stretch, earlier: &Stretch) {
    let change = |column| counted.per_pass(column) - earlier.per_pass(column);
    counted.sums = Sums {
        drift_controls: std::array::from_fn(|control| change(CONTROLS.start + control)),
        spawn_drift: change(column_of!(spawns)),
        count_drift: change(column_of!(mob_passes)),
        ..counted.sums
    };
}

pub fn is_seen(tally: &Tally) -> bool {
    let drifts = [column_of!(spawn_drift), column_of!(count_drift)];
    let is_real = |column| {
        tally
            .controlled(column, DRIFT_CONTROLS)
            .exceeds(REAL_ERRORS)
    };
    let starts_differ = || {
        tally
            .fit(column_of!(spawns), CONTROLS)
            .last_slope
            .exceeds(REAL_ERRORS)
    };
    tally.batches() >= FIRST_BATCHES && (drifts.into_iter().any(is_real) || starts_differ())
}
