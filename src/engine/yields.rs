//! What one turn gives from each cell that is an origin, or would be one under a roof.

use rayon::prelude::*;

use super::fast::Fast;
use super::origins::Origin;
use super::run::Run;
use crate::montecarlo::{Estimate, Seed};
use crate::spawn::Site;
use crate::spawn::wander::MOST_REACH;
use crate::world::Cell;

/// The mean spawns in the farm of a turn in an empty world, from each wanted cell in reach of a spot that passes as an
/// origin, whatever the height of its column. About `turns` are played in all.
pub fn yields(site: &Site, wanted: impl Fn(Cell) -> bool, turns: u64, seed: Seed) -> Vec<(Cell, Estimate)> {
    let fast = Fast::new(site, 0.0);
    let (field, mut origins) = (&fast.field, Vec::new());
    let near_farm =
        |cell| site.conditions.farm.is_none_or(|farm| farm.bounds.grown(MOST_REACH, 0).contains(cell));
    for (number, layer) in (0..).zip(&field.layers) {
        for (number_of_chunk, &chunk) in site.chunks.iter().enumerate() {
            let rows = layer.in_reach(chunk);
            for column in (0..256).filter(|column| rows[column / 16] >> (column % 16) & 1 == 1) {
                let cell = chunk.cell(column, layer.origins.min.y);
                if near_farm(cell) && wanted(cell) && site.check_origin(cell).is_ok() {
                    let (index, column) = (
                        layer.base.wrapping_add(field.offset(cell)),
                        (256 * number_of_chunk + column) as u32,
                    );
                    origins.push((cell, Origin { index, layer: number, column }));
                }
            }
        }
    }
    let each = (turns / origins.len().max(1) as u64).clamp(4, 4096);
    let sample = |(block, origins): (usize, &[(Cell, Origin)])| {
        let (mut run, mut rng) = (Run::new(site), seed.stream(block as u64));
        let mean_from = |&(cell, origin): &(Cell, Origin)| {
            let spawns = (0..each).map(|_| fast.lone_turn(&mut run, origin, &mut rng));
            let (sum, squares) = spawns.fold((0.0, 0.0), |(sum, squares), n| (sum + n, squares + n * n));
            let (n, mean) = (each as f64, sum / each as f64);
            (
                cell,
                Estimate { mean, stderr: ((squares - n * mean * mean).max(0.0) / (n * (n - 1.0))).sqrt() }
                    .times(fast.packs.turns_kept),
            )
        };
        origins.iter().map(mean_from).collect::<Vec<_>>()
    };
    origins.par_chunks(256).enumerate().flat_map_iter(sample).collect()
}
