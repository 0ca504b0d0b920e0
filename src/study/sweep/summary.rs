//! What is said of a sweep's points as a whole, gathered in one pass over them.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::stored_point::StoredPoint;
use crate::montecarlo::Estimate;
use crate::words::Sentence;

/// The kinds of warning that are kept.
const MOST_WARNINGS: usize = 10;

/// A warning that points gave.
pub struct Repeated {
    pub text: Sentence,
    /// The first point that gave it, and how many did.
    pub first: usize,
    pub points: usize,
}

#[derive(Default)]
pub struct Summary {
    /// The points that were built, and those that were not, in order.
    pub rates: Vec<(usize, Estimate)>,
    pub errors: Vec<(usize, Sentence)>,
    pub best: Option<StoredPoint>,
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

    /// Whether a rate is within two errors of the best.
    pub fn is_tied(&self, rate: Estimate) -> bool {
        self.best
            .as_ref()
            .is_some_and(|best| !best.measured().per_hour.minus(rate).exceeds(2.0))
    }
}
