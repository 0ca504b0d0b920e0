//! The probabilities of the spawn algorithm, sampled through the simulator's rules beside their
//! exact values.

use itertools::{Itertools, iproduct};
use ndarray::Array1;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::error::{Error, Result};
use crate::game::{Dimension, Game, List, ListId, MIDNIGHT, Version, Weather};
use crate::montecarlo::{
    self, Estimate, FixedTrial, Reporter, Seed, Stream, Tally, Watch, Watcher,
};
use crate::notes::Warning;
use crate::sim::spawning::exact;
use crate::sim::spawning::wander;
use crate::sim::spawning::wander::{STEP, step_table, walk};
use crate::sim::spawning::{Passed, Rolled, draw_entry, light};
use crate::study::basis::{Backing, Rules};
use crate::words::commas;
use crate::world::{Cell, Levels};

const MOST_PACKS: u64 = 1_000_000_000_000;
/// The attempts of a common pack, and the side of the square that they can reach.
const ATTEMPTS: usize = 4;
pub const REACH: i32 = STEP * ATTEMPTS as i32;
pub const SIDE: usize = 2 * REACH as usize + 1;
const CELLS: usize = SIDE * SIDE;
/// Whether an offset is within a distance: along one axis, in a square, in a disc.
const WITHIN: [fn(i32, i32, i32) -> bool; 3] = [
    |x, _, r| x.abs() <= r,
    |x, z, r| x.abs().max(z.abs()) <= r,
    |x, z, r| x * x + z * z <= r * r,
];

/// Which figures to make.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FigureOptions {
    /// How many packs to sample. The default is ten million.
    pub packs: u64,
    /// The default is 1.13.2.
    pub version: String,
    /// The one whose light rules and mobs are taken. The default is the overworld.
    pub dimension: Dimension,
    /// The seed of the sampling. The default is 1.
    pub seed: u64,
}

impl Default for FigureOptions {
    fn default() -> Self {
        Self {
            packs: 10_000_000,
            version: "1.13.2".into(),
            dimension: Dimension::Overworld,
            seed: 1,
        }
    }
}

/// A list or a square grid of chances, as sampled and as worked out.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Chances {
    /// Through the simulator's own rules.
    pub sampled: Vec<Estimate>,
    /// In closed form.
    pub exact: Vec<f64>,
    /// Set for a grid, whose rows follow one another.
    pub row_length: Option<usize>,
}

impl Chances {
    fn list(sampled: Vec<Estimate>, exact: impl IntoIterator<Item = f64>) -> Self {
        Self {
            sampled,
            exact: exact.into_iter().collect(),
            row_length: None,
        }
    }

    fn grid(sampled: Vec<Estimate>, exact: impl IntoIterator<Item = f64>) -> Self {
        Self {
            row_length: Some(sampled.len().isqrt()),
            ..Self::list(sampled, exact)
        }
    }
}

/// As three arrays of the same shape, which a plotting library takes as they are.
impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (means, errors) = self
            .sampled
            .iter()
            .map(|chance| (chance.mean, chance.stderr))
            .unzip();
        let mut map = to.serialize_map(Some(3))?;
        for (key, values) in [
            ("sampled", &means),
            ("stderr", &errors),
            ("exact", &self.exact),
        ] {
            match self.row_length {
                Some(length) => map.serialize_entry(key, &values.chunks(length).collect_vec())?,
                None => map.serialize_entry(key, values)?,
            }
        }
        map.end()
    }
}

/// The share of a pack's attempts that land within each distance of its origin, from 0 to 20.
#[derive(Debug, Clone, serde::Serialize)]
#[non_exhaustive]
pub struct Within {
    /// Along one axis.
    pub axis: Chances,
    /// Along both.
    pub square: Chances,
    /// As the crow flies.
    pub disc: Chances,
}

/// The probabilities of the spawn algorithm.
#[derive(Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// How many were sampled.
    pub packs: u64,
    /// One step of a pack along an axis, from −5 to 5.
    pub step: Chances,
    /// Where the attempts of four-attempt packs land, in rows of Z from −20 to 20.
    pub density: Chances,
    /// The first draw of the darkness test, by sky light.
    pub sky_pass: Chances,
    /// The second, by light level.
    pub light_pass: Chances,
    /// As `density`, with the pack sizes of the dimension's plain biome.
    pub real_density: Chances,
    /// Both draws on a clear midnight, in rows of block light.
    pub combined: Chances,
    /// How near to their origin attempts stay.
    pub within: Within,
    /// The version's rules.
    #[serde(flatten)]
    pub rules: Rules,
    /// The seed of the sampling.
    pub seed: u64,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    /// The one whose rules were taken.
    #[serde(skip)]
    pub dimension: Dimension,
    /// The X and Z of one pack's origin and attempts.
    #[serde(skip)]
    pub path: Vec<(i32, i32)>,
    #[serde(skip)]
    pub(crate) game: Backing<&'static Game>,
    /// The list of `real_density`.
    #[serde(skip)]
    pub(crate) list: Backing<&'static List>,
}

#[derive(Clone, Copy)]
struct Sampler<'a> {
    seed: Seed,
    trials: u64,
    reporter: Reporter<'a>,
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
    fn pass_rates(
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

    fn step(&self) -> Result<Chances> {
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
    fn density_and_within(&self) -> Result<(Chances, Within)> {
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

    fn real_density(&self, game: &Game, list: ListId) -> Result<Chances> {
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

    fn combined(&self, game: &Game, dimension: Dimension) -> Result<Chances> {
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

/// Samples the steps of the spawn algorithm through the simulator's own rules, and gives their
/// exact values too.
///
/// ```
/// let mut options = spawnlab::FigureOptions::default();
/// options.packs = 100_000;
/// let answer = spawnlab::figures(&options, spawnlab::UNWATCHED)?;
/// assert_eq!(answer.sky_pass.exact[15], 17.0 / 32.0);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn figures(options: &FigureOptions, watch: Watch) -> Result<Figures> {
    let FigureOptions {
        packs,
        dimension,
        seed,
        ..
    } = *options;
    if !(2..=MOST_PACKS).contains(&packs) {
        let message = format!("the packs must number from 2 to {}", commas(MOST_PACKS));
        return Err(Error::invalid(message).at_option("packs"));
    }
    let version = Version::parse(&options.version).map_err(|error| error.at_option("version"))?;
    let game = Game::of(version.rules);
    let threshold = game.rules.dimension(dimension).threshold;
    let list = game.lists.biome_named(dimension.default_biome())?;
    Watcher::over(watch, |reporter| {
        let sampler = Sampler {
            seed: Seed::new(seed),
            trials: packs,
            reporter,
        };
        // These need far fewer trials for as smooth a picture.
        let lesser = Sampler {
            trials: (packs / 4).max(packs.min(1000)),
            ..sampler
        };
        let (density, within) = sampler.density_and_within()?;
        let sky_pass = sampler.pass_rates("sky", 15, |sky, dice| light::sky_test(sky, dice))?;
        let light_pass = sampler.pass_rates("level", 15, |level, dice| {
            light::level_test(threshold, level, dice)
        })?;
        let mut rng = sampler.seed.fork("path").stream(0);
        let cells = std::iter::successors(Some(Cell::default()), |&cell| {
            Some(wander::next_cell(cell, &mut rng))
        });
        Ok(Figures {
            packs,
            step: lesser.step()?,
            density,
            sky_pass: Chances::list(sky_pass, (0..16).map(exact::light::sky_pass)),
            light_pass: Chances::list(
                light_pass,
                (0..16).map(|level| exact::light::level_pass(threshold, level)),
            ),
            real_density: lesser.real_density(game, list)?,
            combined: sampler.combined(game, dimension)?,
            within,
            rules: Rules::of(&version),
            seed,
            warnings: Warning::of_version(&version).into_iter().collect(),
            dimension,
            path: cells
                .take(ATTEMPTS + 1)
                .map(|cell| (cell.x, cell.z))
                .collect(),
            game: Backing(game),
            list: Backing(game.lists.list(list)),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::montecarlo::UNWATCHED;

    /// The mean square of the errors in standard errors, over the values that are common enough to
    /// be normal.
    fn misfit(sampled: &[Estimate], exact: &[f64]) -> f64 {
        let pairs = sampled
            .iter()
            .zip(exact)
            .filter(|(sampled, exact)| **exact > 1e-4 || sampled.mean > 1e-3);
        let squares = pairs
            .map(|(sampled, exact)| ((sampled.mean - exact) / (sampled.stderr + 1e-9)).powi(2))
            .collect_vec();
        squares.iter().sum::<f64>() / squares.len() as f64
    }

    #[test]
    fn samples_fit_their_exact_values_and_not_wrong_ones() {
        let [old, new] = ["1.13.2", "1.21"].map(|version| {
            let options = FigureOptions {
                packs: 1_000_000,
                version: version.into(),
                seed: 3,
                ..FigureOptions::default()
            };
            figures(&options, UNWATCHED).unwrap()
        });
        for figures in [&old, &new] {
            let Figures {
                step,
                density,
                real_density,
                sky_pass,
                light_pass,
                combined,
                within,
                ..
            } = figures;
            for chances in [step, density, real_density, sky_pass, light_pass, combined]
                .into_iter()
                .chain([&within.axis, &within.square, &within.disc])
            {
                // The mean of ten squared normals passes 4 once in 50,000 times.
                assert!(misfit(&chances.sampled, &chances.exact) < 4.0);
            }
        }
        assert!(misfit(&old.step.sampled, &[1.0 / 11.0; 11]) > 100.0);
        let early_end = exact::wander::density(&[1.0, 1.0, 1.0, 0.8])
            .into_iter()
            .collect_vec();
        assert!(misfit(&old.density.sampled, &early_end) > 4.0);
        assert!(misfit(&old.combined.sampled, &new.combined.exact) > 100.0);
    }
}
