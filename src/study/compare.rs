//! Whether one design beats another, and by how much.

use super::columns::{self, Columns};
use crate::engine::{Details, Job, Outcome, simulate};
use crate::montecarlo::{Estimate, Progress};
use crate::spawn::Site;

/// A difference counts from so many standard errors.
const SIGNIFICANT: f64 = 3.0;

pub struct Comparison {
    pub outcomes: [Outcome; 2],
    /// B − A.
    pub difference: Estimate,
    /// B / A, unless A gives nothing.
    pub ratio: Option<Estimate>,
    pub significant: bool,
    /// How long each must be counted in the game for the difference to stand out as clearly.
    pub hours_in_game: Option<Estimate>,
    /// B − A, by column.
    pub columns: Columns,
}

pub fn study(sites: [&Site; 2], job: Job, progress: Progress) -> Comparison {
    // Streams of their own, so that the two errors are independent.
    let [a, b] =
        [0, 1].map(|side| simulate(sites[side], job.fork([side as u8]).with(Details::All), progress));
    let difference = b.in_farm.minus(a.in_farm);
    let significant = difference.exceeds(SIGNIFICANT);
    let hours_in_game = significant.then(|| {
        let mean = SIGNIFICANT.powi(2) * (a.hour_variance + b.hour_variance) / difference.mean.powi(2);
        // Each variance is known to about a quarter, from 32 blocks or more.
        Estimate { mean, stderr: mean * (2.0 * difference.stderr / difference.mean).hypot(0.25) }
    });
    let mut by_column = columns::spawns(sites[1], &b);
    for (column, rate) in columns::spawns(sites[0], &a) {
        let own = by_column.entry(column).or_default();
        *own = own.minus(rate);
    }
    let ratio = b.in_farm.over(a.in_farm);
    Comparison { outcomes: [a, b], difference, ratio, significant, hours_in_game, columns: by_column }
}
