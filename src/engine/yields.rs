//! What one turn gives from each cell that is an origin, or would be one under a roof.

use rayon::prelude::*;

use super::EligibleColumn;
use super::fast::field::Field;
use super::fast::origins::Origin;
use super::fast::passes::Fast;
use super::play::given_lifetimes::GivenLifetimes;
use super::play::run::Run;
use crate::error::Result;
use crate::montecarlo::{Estimate, Reporter, Seed, Stream};
use crate::sim::spawning::Site;
use crate::sim::spawning::wander::MOST_REACH;
use crate::world::{Cell, columns_in};

/// The origins that share a random stream.
const ORIGINS_IN_A_BATCH: usize = 256;

/// The mean spawns in the farm of a turn in an empty world, from each wanted cell that could be a
/// live origin if its column were high enough. About `turns` are played in all.
pub fn yields(
    site: &Site,
    wanted: impl Fn(Cell) -> bool,
    turns: u64,
    seed: Seed,
    reporter: Reporter,
) -> Result<Vec<(Cell, Estimate)>> {
    let fast = Fast::new(site, 0.0);
    let origins = possible_origins(site, &fast.tables.field, wanted);
    let turns_each = (turns / origins.len().max(1) as u64).clamp(4, 4096);
    let sample = |(batch, origins): (usize, &[(Cell, Origin)])| {
        reporter.ask_to_go_on()?;
        let mut rng = seed.stream(batch as u64);
        let mut run = Run::new(site, &mut rng);
        let mut yield_of = |origin| mean_spawns(&fast, &mut run, origin, turns_each, &mut rng);
        Ok(origins
            .iter()
            .map(|&(cell, origin)| (cell, yield_of(origin)))
            .collect())
    };
    let batches: Vec<Vec<_>> = origins
        .par_chunks(ORIGINS_IN_A_BATCH)
        .enumerate()
        .map(sample)
        .collect::<Result<_>>()?;
    Ok(batches.concat())
}

fn possible_origins(
    site: &Site,
    field: &Field,
    wanted: impl Fn(Cell) -> bool,
) -> Vec<(Cell, Origin)> {
    let is_near_farm = |cell| {
        site.conditions
            .farm
            .is_none_or(|farm| farm.bounds.grown(MOST_REACH, 0).contains(cell))
    };
    let mut origins = Vec::new();
    for (layer_number, layer) in (0..).zip(&field.layers) {
        for (chunk_number, &chunk) in site.chunks.iter().enumerate() {
            for column in columns_in(layer.origins.columns_of(chunk)) {
                let cell = chunk.cell(column, layer.y);
                if is_near_farm(cell)
                    && wanted(cell)
                    && site.pack_origins().check_origin(cell).is_ok()
                {
                    let origin = Origin {
                        index: layer.index(field.offset_of(cell)),
                        layer: layer_number,
                        column: EligibleColumn::new(chunk_number, column),
                    };
                    origins.push((cell, origin));
                }
            }
        }
    }
    origins
}

fn mean_spawns(
    fast: &Fast,
    run: &mut Run<GivenLifetimes>,
    origin: Origin,
    turns: u64,
    rng: &mut Stream,
) -> Estimate {
    let mut sum = 0.0;
    let mut squares = 0.0;
    for _ in 0..turns {
        let spawns = fast.lone_turn(run, origin, rng);
        sum += spawns;
        squares += spawns * spawns;
    }
    let turns = turns as f64;
    let mean = sum / turns;
    let variance = (squares - turns * mean * mean).max(0.0) / (turns * (turns - 1.0));
    // Turns whose packs are all of useless mobs were not played, and spawn nothing.
    Estimate {
        mean,
        stderr: variance.sqrt(),
    }
    .times(fast.tables.packs.share_of_turns)
}
