//! The skies that pass over a world whose clock runs.

use crate::game::{DAY, MOON_CYCLE, MOON_DAYS, RuleSet, Sky, Weather, moon};

/// Eight days and nights, cut into stretches over which the sky stays the same.
#[derive(Debug, Clone)]
pub struct Days {
    /// Each sky that occurs. Its index in this list is a *phase*.
    pub skies: Vec<Sky>,
    /// The share of all ticks that each phase has.
    pub shares: Vec<f64>,
    stretches: Vec<Stretch>,
}

#[derive(Debug, Clone, Copy)]
struct Stretch {
    /// The first tick after it.
    end: u64,
    phase: usize,
}

impl Days {
    /// Only swamp slimes go by the moon. Without `moon_matters` it stays full, which leaves a fifth
    /// of the phases.
    pub fn new(rules: &RuleSet, weather: Weather, moon_matters: bool) -> Self {
        let darkenings: Vec<u8> = (0..DAY)
            .map(|time| rules.clock.darkening(time, weather))
            .collect();
        let mut days = Self {
            skies: Vec::new(),
            shares: Vec::new(),
            stretches: Vec::new(),
        };
        for day in 0..MOON_DAYS {
            let moon = moon(if moon_matters { day * DAY } else { 0 });
            for alike in darkenings.chunk_by(|a, b| a == b) {
                days.push(
                    Sky {
                        darkening: alike[0],
                        moon,
                    },
                    alike.len() as u64,
                );
            }
        }
        days
    }

    fn push(&mut self, sky: Sky, ticks: u64) {
        let phase = self
            .skies
            .iter()
            .position(|known| *known == sky)
            .unwrap_or(self.skies.len());
        if phase == self.skies.len() {
            self.skies.push(sky);
            self.shares.push(0.0);
        }
        self.shares[phase] += ticks as f64 / MOON_CYCLE as f64;
        let start = self.stretches.last().map_or(0, |last| last.end);
        self.stretches.push(Stretch {
            end: start + ticks,
            phase,
        });
    }

    /// The phase at a tick, and the ticks for which it lasts from then on.
    pub fn at(&self, tick: u64) -> (usize, u64) {
        let tick = tick % MOON_CYCLE;
        let stretch = self.stretches[self
            .stretches
            .partition_point(|stretch| stretch.end <= tick)];
        (stretch.phase, stretch.end - tick)
    }

    /// The mean over all ticks of a value that each phase has.
    pub fn mean(&self, of_phase: impl Fn(usize) -> f64) -> f64 {
        self.shares
            .iter()
            .enumerate()
            .map(|(phase, share)| share * of_phase(phase))
            .sum()
    }

    /// Whether a phase is full daylight, and neither dusk nor dawn.
    pub fn is_day(&self, phase: usize) -> bool {
        self.skies
            .iter()
            .all(|sky| sky.darkening >= self.skies[phase].darkening)
    }

    pub fn is_night(&self, phase: usize) -> bool {
        self.skies
            .iter()
            .all(|sky| sky.darkening <= self.skies[phase].darkening)
    }
}
