//! Where turns and attempts are lost, check by check.

use serde::Serialize;

use super::record::{ATTEMPTS, CHECKS, SPAWNS, TURNS};
use crate::montecarlo::{Estimate, Tally};
use crate::spawn::Check;

/// One check of the spawn pass, and what is lost at it.
#[derive(Debug, Clone, Serialize)]
pub struct Stage {
    /// The check's name. The last stage is `spawned`, and holds what is left.
    pub check: &'static str,
    pub meaning: &'static str,
    /// `origins` or `attempts`.
    pub of: &'static str,
    /// The share of all of those that end here.
    pub share: Estimate,
    /// The share of all of those that get this far.
    pub reached: Estimate,
}

impl Stage {
    /// The share that ends here, of those that get this far.
    pub fn share_of_reached(&self) -> Estimate {
        let (lost, all) = (self.share, self.reached);
        if all.mean <= 0.0 {
            return Estimate::default();
        }
        // What is lost and what goes on are as good as independent.
        let (mean, on_variance) =
            ((lost.mean / all.mean).min(1.0), (all.stderr.powi(2) - lost.stderr.powi(2)).abs());
        let variance = match self.of {
            "attempts" => ((1.0 - mean) * lost.stderr).powi(2) + mean * mean * on_variance,
            _ => lost.stderr.powi(2) + (mean * all.stderr).powi(2),
        };
        Estimate { mean, stderr: variance.sqrt() / all.mean }
    }
}

pub fn stages(tally: &Tally) -> Vec<Stage> {
    let spawned = tally.ratio(SPAWNS, ATTEMPTS);
    let mut stages = vec![Stage {
        check: "spawned",
        meaning: "a mob spawns",
        of: "attempts",
        share: spawned,
        reached: spawned,
    }];
    // Summed from the far end, where the shares are small and well known.
    let mut later = spawned;
    for (check, ..) in Check::ALL.into_iter().rev().filter(|(check, ..)| !check.loses_turn()) {
        let share = tally.ratio(CHECKS + check as usize, ATTEMPTS);
        later = later.plus(share);
        stages.push(Stage {
            check: check.key(),
            meaning: check.meaning(),
            of: "attempts",
            share,
            reached: later,
        });
    }
    stages.reverse();
    let mut left = Estimate::exact(1.0);
    let turn_stages =
        Check::ALL.into_iter().filter(|(check, ..)| check.loses_turn()).map(|(check, key, meaning)| {
            let (share, reached) = (tally.ratio(CHECKS + check as usize, TURNS), left);
            left = left.minus(share);
            Stage { check: key, meaning, of: "origins", share, reached }
        });
    turn_stages.chain(stages).collect()
}
