//! The question `figures`, and its answer.

use super::chances::{Chances, Within};
use super::sampler::{ATTEMPTS, Sampler};
use crate::error::{Error, Result};
use crate::game::{Dimension, Game, List, Version};
use crate::montecarlo::{Seed, Watch, Watcher};
use crate::notes::Warning;
use crate::sim::spawning::{exact, light, wander};
use crate::study::basis::{Backing, Rules};
use crate::words::msg;
use crate::world::Cell;

const MOST_PACKS: u64 = 1_000_000_000_000;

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

/// The probabilities of the spawn algorithm.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
        let message = msg!("figure-bad-packs", most = MOST_PACKS);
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
    use itertools::Itertools;

    use super::*;
    use crate::montecarlo::{Estimate, UNWATCHED};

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
