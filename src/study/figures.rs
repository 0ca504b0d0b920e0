//! The probabilities of the spawn algorithm, sampled through the simulator's rules beside their exact values.

use itertools::{Itertools, iproduct};
use ndarray::Array1;
use rand::Rng;

use crate::exact;
use crate::game::{Dimension, Game, List, Weather};
use crate::montecarlo::{Estimate, Progress, Seed, Stream, Tally, run_blocks};
use crate::spawn::wander::{self, STEP, step_table, walk};
use crate::spawn::{Passed, Rolled, draw_entry, light};
use crate::world::Levels;

/// The attempts of a common pack, and the side of the square that they can reach.
const ATTEMPTS: usize = 4;
pub const REACH: i32 = STEP * ATTEMPTS as i32;
pub const SIDE: usize = 2 * REACH as usize + 1;
const CELLS: usize = SIDE * SIDE;
/// Whether an offset is within a distance: along one axis, in a square, in a disc.
const WITHIN: [fn(i32, i32, i32) -> bool; 3] =
    [|x, _, r| x.abs() <= r, |x, z, r| x.abs().max(z.abs()) <= r, |x, z, r| x * x + z * z <= r * r];

/// Chances as sampled and as worked out. Grids are in rows.
pub struct Chances {
    pub sampled: Vec<Estimate>,
    pub exact: Vec<f64>,
}

pub struct Figures {
    pub game: &'static Game,
    pub dimension: Dimension,
    pub packs: u64,
    /// For steps from −5 to 5.
    pub step: Chances,
    /// For packs of four attempts.
    pub density: Chances,
    /// For the pack sizes of `list`.
    pub real_density: Chances,
    pub list: &'static List,
    /// For each shape of [`WITHIN`], by distance from 0 to [`REACH`].
    pub within: [Chances; 3],
    pub sky_pass: Chances,
    pub light_pass: Chances,
    /// On a clear midnight, in rows of block light.
    pub combined: Chances,
    /// One pack's origin and attempts.
    pub path: Vec<(i32, i32)>,
}

struct Sampler<'a> {
    seed: Seed,
    trials: u64,
    progress: Progress<'a>,
}

impl Sampler<'_> {
    /// Shares `trials` among blocks. `block` gives a total and then `columns` counts, whose shares of it are kept.
    fn shares(
        &self,
        name: &str,
        columns: usize,
        block: impl Fn(u64, &mut Stream) -> Vec<f64> + Sync,
    ) -> Vec<Estimate> {
        let blocks = (self.trials >> 20).max(64).min(self.trials);
        let row = |number, rng: &mut Stream| {
            Array1::from(block(self.trials / blocks + u64::from(number < self.trials % blocks), rng))
        };
        let tally = run_blocks(self.seed.fork(name), blocks, Tally::new(columns + 1, 1), self.progress, row);
        (1..=columns).map(|column| tally.ratio(column, 0)).collect()
    }

    /// The chance of passing a test in each of so many cases, which share the trials.
    fn pass_rates(
        &self,
        name: &str,
        cases: u8,
        test: impl Fn(u8, &mut Rolled<Stream>) -> Passed + Sync,
    ) -> Vec<Estimate> {
        self.shares(name, usize::from(cases) + 1, |trials, rng| {
            let each = trials.div_ceil(u64::from(cases) + 1);
            let passes = (0..=cases)
                .map(|case| (0..each).filter(|_| test(case, &mut Rolled(rng)).is_ok()).count() as f64);
            std::iter::once(each as f64).chain(passes).collect()
        })
    }
}

/// Where the attempts of so many four-attempt packs land, in rows of Z.
pub fn wander_counts(packs: u64, rng: &mut Stream) -> Vec<f64> {
    wander::count_landings(packs, rng).into_iter().map(|count| count as f64).collect()
}

fn offsets() -> impl Iterator<Item = (i32, i32)> {
    iproduct!(-REACH..=REACH, -REACH..=REACH).map(|(z, x)| (x, z))
}

pub fn study(
    game: &'static Game,
    dimension: Dimension,
    packs: u64,
    seed: Seed,
    progress: Progress,
) -> Figures {
    let (rules, sampler) = (game.rules.dimension(dimension), Sampler { seed, trials: packs, progress });
    // The rest need far fewer trials for as smooth a picture.
    let lesser = Sampler { trials: (packs / 4).max(packs.min(1000)), ..sampler };
    let with_total = |counts: Vec<f64>| std::iter::once(counts.iter().sum()).chain(counts).collect_vec();

    let step = lesser.shares("step", 2 * STEP as usize + 1, |trials, rng| {
        let mut counts = vec![0.0; 2 * STEP as usize + 1];
        (0..trials).for_each(|_| counts[(wander::step(rng) + STEP) as usize] += 1.0);
        with_total(counts)
    });
    let distances = REACH as usize + 1;
    let mut density = sampler.shares("density", CELLS + 3 * distances, |packs, rng| {
        let counts = wander_counts(packs, rng);
        let within = iproduct!(WITHIN, 0..=REACH).map(|(is_within, r)| {
            offsets().zip(&counts).filter(|((x, z), _)| is_within(*x, *z, r)).map(|(_, count)| count).sum()
        });
        [with_total(counts.clone()), within.collect()].concat()
    });
    let (within, exact_density) = (density.split_off(CELLS), exact::wander::density(&[1.0; ATTEMPTS]));

    let list =
        game.lists.biome_named(dimension.default_biome()).expect("every version has the default biomes");
    let steps = step_table(SIDE);
    let real_density = lesser.shares("real sizes", CELLS, |packs, rng| {
        let mut counts = vec![0.0; CELLS];
        for _ in 0..packs {
            let size =
                draw_entry(&game.lists, list, rng).map_or(0, |entry| rng.random_range(entry.min..=entry.max));
            let cells = walk::<ATTEMPTS>(&steps, CELLS as u32 / 2, rng);
            cells[..size as usize].iter().for_each(|&cell| counts[cell as usize] += 1.0);
        }
        with_total(counts)
    });
    let list = game.lists.list(list);

    let darkening = if rules.weather { game.rules.clock.darkening(18_000, Weather::Clear) } else { 0 };
    let levels = |case: u8| Levels { sky: case % 16, block: case / 16 };
    let mut rng = seed.fork("path").stream(0);
    let next = |&(x, z): &(i32, i32)| Some((x + wander::step(&mut rng), z + wander::step(&mut rng)));
    Figures {
        game,
        dimension,
        packs,
        step: Chances { sampled: step, exact: (-STEP..=STEP).map(exact::wander::step).collect() },
        within: [0, 1, 2].map(|shape| Chances {
            sampled: within[shape * distances..][..distances].to_vec(),
            exact: (0..=REACH)
                .map(|r| exact::wander::share(&exact_density, |x, z| WITHIN[shape](x, z, r)))
                .collect(),
        }),
        density: Chances { sampled: density, exact: exact_density.into_iter().collect() },
        real_density: Chances {
            sampled: real_density,
            exact: exact::wander::density(&exact::wander::attempts_made(list)).into_iter().collect(),
        },
        list,
        sky_pass: Chances {
            sampled: sampler.pass_rates("sky", 15, |sky, dice| light::sky_test(sky, dice)),
            exact: (0..16).map(exact::light::sky_pass).collect(),
        },
        light_pass: Chances {
            sampled: sampler
                .pass_rates("level", 15, |level, dice| light::level_test(rules.threshold, level, dice)),
            exact: (0..16).map(|level| exact::light::level_pass(rules.threshold, level)).collect(),
        },
        combined: Chances {
            sampled: sampler.pass_rates("both", 255, |case, dice| {
                light::darkness_test(rules, levels(case), darkening, dice)
            }),
            exact: (0..=255)
                .map(|case| exact::light::darkness_pass(rules, levels(case), darkening))
                .collect(),
        },
        path: std::iter::successors(Some((0, 0)), next).take(ATTEMPTS + 1).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::montecarlo::SILENT;

    /// The mean square of the errors in standard errors, over the values that are common enough to be normal.
    fn misfit(sampled: &[Estimate], exact: &[f64]) -> f64 {
        let pairs =
            sampled.iter().zip(exact).filter(|(sampled, exact)| **exact > 1e-4 || sampled.mean > 1e-3);
        let squares = pairs
            .map(|(sampled, exact)| ((sampled.mean - exact) / (sampled.stderr + 1e-9)).powi(2))
            .collect_vec();
        squares.iter().sum::<f64>() / squares.len() as f64
    }

    #[test]
    fn samples_fit_their_exact_values_and_not_wrong_ones() {
        let [old, new] = ["1.13.2", "1.21"].map(|version| {
            study(Game::named(version), Dimension::Overworld, 1_000_000, Seed::new(3), SILENT)
        });
        for figures in [&old, &new] {
            let Figures { step, density, real_density, sky_pass, light_pass, combined, within, .. } = figures;
            for chances in
                [step, density, real_density, sky_pass, light_pass, combined].into_iter().chain(within)
            {
                // The mean of ten squared normals passes 4 once in 50,000 times.
                assert!(misfit(&chances.sampled, &chances.exact) < 4.0);
            }
        }
        assert!(misfit(&old.step.sampled, &[1.0 / 11.0; 11]) > 100.0);
        let early_end = exact::wander::density(&[1.0, 1.0, 1.0, 0.8]).into_iter().collect_vec();
        assert!(misfit(&old.density.sampled, &early_end) > 4.0);
        assert!(misfit(&old.combined.sampled, &new.combined.exact) > 100.0);
    }
}
