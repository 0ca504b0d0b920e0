//! A small chance that is tried again and again.

use rand_distr::{Distribution, Geometric};

use crate::montecarlo::Stream;

/// The tries up to the next hit are drawn at once. That gives the same odds as a draw for each
/// try, and tells a resting mob how long it can sleep.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Countdown {
    /// The tries that will miss before one hits.
    pub misses: u32,
}

impl Countdown {
    pub fn new(odds: &Geometric, rng: &mut Stream) -> Self {
        Self {
            misses: odds.sample(rng) as u32,
        }
    }

    pub fn one_in(tries: u32) -> Geometric {
        Geometric::new(f64::from(tries).recip()).expect("a chance")
    }

    #[inline]
    pub fn hits(&mut self, odds: &Geometric, rng: &mut Stream) -> bool {
        if self.misses > 0 {
            self.misses -= 1;
            return false;
        }
        *self = Self::new(odds, rng);
        true
    }
}
