//! The one loop that warms a run up and stops it, with or without lives.

use crate::error::Result;
use crate::montecarlo::Reporter;

/// What the batches so far show.
#[derive(Default)]
pub struct Verdict {
    /// The rates still change as time passes, so the warm-up was too short.
    pub drifts: bool,
    /// The answer is as good as was asked for, or as the limit of work allows.
    pub is_enough: bool,
}

/// The worlds that a run plays, and the way in which they are cut into batches.
pub trait Worlds {
    /// Plays and counts some more, after whatever warm-up is owed.
    fn play_round(&mut self) -> Result<()>;

    /// `is_last` says that no round will follow.
    fn judge(&mut self, is_last: bool) -> Verdict;

    fn can_warm_up_longer(&self) -> bool;

    /// Throws away all that was counted, so that it has no say in the answer.
    fn warm_up_longer(&mut self);
}

/// Plays until there is enough from worlds that have settled. False if they never did settle.
pub fn play_until_settled(worlds: &mut impl Worlds, reporter: Reporter) -> Result<bool> {
    loop {
        worlds.play_round()?;
        let is_hurried = reporter.is_hurried();
        let verdict = worlds.judge(is_hurried);
        if verdict.drifts && worlds.can_warm_up_longer() && !is_hurried {
            worlds.warm_up_longer();
        } else if verdict.is_enough || is_hurried {
            return Ok(!verdict.drifts);
        }
    }
}
