//! The draws inside a rule. One text of the rule can be rolled, or worked out as a chance.

use rand::Rng;

use crate::sim::spawning::{Check, Passed};

pub trait Dice {
    /// Passes if a whole number drawn from 0 to `sides` − 1 is at least `least`.
    fn at_least(&mut self, check: Check, least: u32, sides: u32) -> Passed;

    /// Passes so many times in `sides`.
    fn chance(&mut self, check: Check, times: u32, sides: u32) -> Passed {
        self.at_least(check, sides - times, sides)
    }
}

/// Real draws.
pub struct Rolled<'a, R>(pub &'a mut R);

impl<R: Rng> Dice for Rolled<'_, R> {
    fn at_least(&mut self, check: Check, least: u32, sides: u32) -> Passed {
        check.needs(self.0.random_range(0..sides) >= least)
    }
}

/// The chance of passing each check. It passes every draw that can be passed at all.
#[derive(Debug, Clone)]
pub struct Odds {
    pub overall: f64,
    pub by_check: [f32; Check::ALL.len()],
}

impl Odds {
    /// The odds of a rule, and the check that it can never get past, if there is one.
    #[inline]
    pub fn of(rule: impl FnOnce(&mut Self) -> Passed) -> (Self, Passed) {
        let mut odds = Self {
            overall: 1.0,
            by_check: [1.0; Check::ALL.len()],
        };
        let passed = rule(&mut odds);
        if let Err(check) = passed {
            odds.overall = 0.0;
            odds.by_check[check as usize] = 0.0;
        }
        (odds, passed)
    }
}

impl Dice for Odds {
    #[inline]
    fn at_least(&mut self, check: Check, least: u32, sides: u32) -> Passed {
        let chance = chance_of(least, sides);
        self.overall *= chance;
        self.by_check[check as usize] *= chance as f32;
        check.needs(chance > 0.0)
    }
}

/// The overall chance alone.
impl Dice for f64 {
    #[inline]
    fn at_least(&mut self, check: Check, least: u32, sides: u32) -> Passed {
        *self *= chance_of(least, sides);
        check.needs(least < sides)
    }
}

#[inline]
fn chance_of(least: u32, sides: u32) -> f64 {
    f64::from(sides.saturating_sub(least)) / f64::from(sides)
}
