//! Samples a pack's wander and the darkness test, with the code that the simulator itself runs.

use itertools::{Itertools, iproduct};
use ndarray::Array1;

use super::chances::{Chances, Within};
use crate::error::Result;
use crate::game::{Dimension, Game, ListId, MIDNIGHT, Weather};
use crate::montecarlo::{self, Estimate, FixedTrial, Reporter, Seed, Stream, Tally};
use crate::sim::spawning::wander::{self, STEP, step_table, walk};
use crate::sim::spawning::{Passed, Rolled, draw_entry, exact, light};
use crate::world::Levels;

/// The attempts of a common pack, and the side of the square that they can reach.
pub const ATTEMPTS: usize = 4;
pub const REACH: i32 = STEP * ATTEMPTS as i32;
pub const SIDE: usize = 2 * REACH as usize + 1;
const CELLS: usize = SIDE * SIDE;
/// Whether an offset is within a distance: along one axis, in a square, in a disc.
const WITHIN: [fn(i32, i32, i32) -> bool; 3] = [
    |x, _, r| x.abs() <= r,
    |x, z, r| x.abs().max(z.abs()) <= r,
    |x, z, r| x * x + z * z <= r * r,
];

#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    pub seed: Seed,
    pub trials: u64,
    pub reporter: Reporter<'a>,
}

/// Some counts, with their total in front.
fn with_total(counts: Vec<f64>) -> Vec<f64> {
    std::iter::once(counts.iter().sum()).chain(counts).collect()
}

fn offsets() -> impl Iterator<Item = (i32, i32)> {
    iproduct!(-REACH..=REACH, -REACH..=REACH).map(|(z, x)| (x, z))
}

impl Sampler<'_> {
    /// Shares the trials among batches. `batch` gives a total and then `columns` counts, whose
    /// shares of it are kept.
    fn shares(
        &self,
        name: &str,
        columns: usize,
        batch: impl Fn(u64, &mut Stream) -> Vec<f64> + Sync,
    ) -> Result<Vec<Estimate>> {
        let batches = (self.trials >> 20).max(64).min(self.trials);
        let row = |number, rng: &mut Stream| {
            let trials = self.trials / batches + u64::from(number < self.trials % batches);
            Array1::from(batch(trials, rng))
        };
        let trial = FixedTrial {
            batches,
            shape: Tally::new(columns + 1, 1),
            batch: row,
        };
        let (tally, _) = montecarlo::run(&trial, self.seed.fork(name), self.reporter)?;
        Ok((1..=columns).map(|column| tally.ratio(column, 0)).collect())
    }

    /// The chance of passing a test in each case from 0 to `last`. The cases share the trials.
    pub fn pass_rates(
        &self,
        name: &str,
        last: u8,
        test: impl Fn(u8, &mut Rolled<Stream>) -> Passed + Sync,
    ) -> Result<Vec<Estimate>> {
        self.shares(name, usize::from(last) + 1, |trials, rng| {
            let each = trials.div_ceil(u64::from(last) + 1);
            let passes = (0..=last).map(|case| {
                (0..each)
                    .filter(|_| test(case, &mut Rolled(rng)).is_ok())
                    .count() as f64
            });
            std::iter::once(each as f64).chain(passes).collect()
        })
    }

    pub fn step(&self) -> Result<Chances> {
        const LENGTHS: usize = 2 * STEP as usize + 1;
        let sampled = self.shares("step", LENGTHS, |trials, rng| {
            let mut counts = vec![0.0; LENGTHS];
            (0..trials).for_each(|_| counts[(wander::step(rng) + STEP) as usize] += 1.0);
            with_total(counts)
        })?;
        Ok(Chances::list(
            sampled,
            (-STEP..=STEP).map(exact::wander::step),
        ))
    }

    /// Both come from the same packs.
    pub fn density_and_within(&self) -> Result<(Chances, Within)> {
        const DISTANCES: usize = REACH as usize + 1;
        let mut density =
            self.shares("density", CELLS + WITHIN.len() * DISTANCES, |packs, rng| {
                let counts = wander::count_landings(packs, rng)
                    .into_iter()
                    .map(|count| count as f64)
                    .collect_vec();
                let within = iproduct!(WITHIN, 0..=REACH).map(|(is_within, distance)| {
                    let near = offsets()
                        .zip(&counts)
                        .filter(|((x, z), _)| is_within(*x, *z, distance));
                    near.map(|(_, count)| count).sum()
                });
                [with_total(counts.clone()), within.collect()].concat()
            })?;
        let within = density.split_off(CELLS);
        let exact = exact::wander::density(&[1.0; ATTEMPTS]);
        let [axis, square, disc] = [0, 1, 2].map(|shape| {
            let share =
                |distance| exact::wander::share(&exact, |x, z| WITHIN[shape](x, z, distance));
            Chances::list(
                within[shape * DISTANCES..][..DISTANCES].to_vec(),
                (0..=REACH).map(share),
            )
        });
        Ok((Chances::grid(density, exact), Within { axis, square, disc }))
    }

    pub fn real_density(&self, game: &Game, list: ListId) -> Result<Chances> {
        let steps = step_table(SIDE);
        let sampled = self.shares("real sizes", CELLS, |packs, rng| {
            let mut counts = vec![0.0; CELLS];
            for _ in 0..packs {
                let size =
                    draw_entry(&game.lists, list, rng).map_or(0, |entry| entry.draw_size(rng));
                let cells = walk::<ATTEMPTS>(&steps, CELLS as u32 / 2, rng);
                cells[..size as usize]
                    .iter()
                    .for_each(|&cell| counts[cell as usize] += 1.0);
            }
            with_total(counts)
        })?;
        let attempts_made = exact::wander::attempts_made(game.lists.list(list));
        Ok(Chances::grid(
            sampled,
            exact::wander::density(&attempts_made),
        ))
    }

    pub fn combined(&self, game: &Game, dimension: Dimension) -> Result<Chances> {
        let rules = game.rules.dimension(dimension);
        let darkening = if rules.weather {
            game.rules.clock.darkening(MIDNIGHT, Weather::Clear)
        } else {
            0
        };
        let levels = |case: u8| Levels {
            sky: case % 16,
            block: case / 16,
        };
        let sampled = self.pass_rates("both", 255, |case, dice| {
            light::darkness_test(rules, levels(case), darkening, dice)
        })?;
        let exact =
            (0..=255).map(|case| exact::light::darkness_pass(rules, levels(case), darkening));
        Ok(Chances::grid(sampled, exact))
    }
}
