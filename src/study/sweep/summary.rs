//! What is said of a sweep's points as a whole, gathered without holding them all.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::stored_point::StoredPoint;
use crate::montecarlo::Estimate;
use crate::words::Sentence;

const TIED_WITHIN_ERRORS: f64 = 2.0;
/// Different warnings beyond this many are dropped.
const MOST_WARNINGS: usize = 10;

/// A warning that points gave.
pub struct Repeated {
    pub text: Sentence,
    /// The first point that gave it.
    pub first: usize,
    /// How many did.
    pub points: usize,
}

#[derive(Default)]
pub struct Summary {
    /// The points that were built, in order.
    pub rates: Vec<(usize, Estimate)>,
    /// Those that were not.
    pub errors: Vec<(usize, Sentence)>,
    pub best: Option<StoredPoint>,
    /// The best, and those that are tied with it.
    pub tied: BTreeSet<usize>,
    pub mobs: BTreeSet<Cow<'static, str>>,
    pub rule_sets: Vec<Cow<'static, str>>,
    pub warnings: Vec<Repeated>,
}

impl Summary {
    pub fn with(mut self, point: StoredPoint) -> Self {
        if let Some(error) = point.error {
            self.errors.push((point.index, error));
            return self;
        }
        let rate = point.measured().per_hour;
        self.rates.push((point.index, rate));
        self.mobs.extend(point.mobs.iter().map(|mob| mob.0.clone()));
        if !self.rule_sets.contains(&point.rules) {
            self.rule_sets.push(point.rules.clone());
        }
        for text in &point.warnings {
            match self.warnings.iter_mut().find(|known| known.text == *text) {
                Some(known) => known.points += 1,
                None => self.warnings.push(Repeated {
                    text: text.clone(),
                    first: point.index,
                    points: 1,
                }),
            }
            self.warnings.truncate(MOST_WARNINGS);
        }
        if self
            .best
            .as_ref()
            .is_none_or(|best| rate.mean > best.measured().per_hour.mean)
        {
            self.best = Some(point);
        }
        self
    }

    /// Notes whether a point is tied with the best, which must be known by now.
    pub fn with_tie(mut self, point: StoredPoint) -> Self {
        let gap = self.best.as_ref().and_then(|best| best.minus(&point));
        if gap.is_some_and(|gap| !gap.exceeds(TIED_WITHIN_ERRORS)) {
            self.tied.insert(point.index);
        }
        self
    }
}
