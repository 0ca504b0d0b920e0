//! The cells that have a floor and room, or water: the only ones where an attempt can pass.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;

use crate::game::State;
use crate::world::{Bounds, Cell, ChunkPos, Columns16, World, columns_where};

/// The order of an area's floors.
pub fn order(cell: &Cell) -> (i32, ChunkPos, usize) {
    (cell.y, cell.chunk(), cell.column())
}

/// Adds those in a box to a list, in [`order`]. Gives the part of the list that each height has.
pub fn add(floors: &mut Vec<Cell>, world: &World, within: Bounds) -> Vec<Range<usize>> {
    let blocks = &world.game.blocks;
    let air = &[State::AIR; 256];
    let in_chunk = |(position, part): (ChunkPos, Bounds)| {
        let layers = world
            .chunk(position)
            .into_iter()
            .flat_map(|chunk| chunk.stored_ys().map(move |y| (chunk, y)));
        layers.filter_map(move |(chunk, y)| {
            let below = chunk.layer(y).filter(|&layer| layer != air)?;
            let feet = chunk.layer(y + 1).unwrap_or(air);
            let rows = columns_where(|column| {
                blocks
                    .traits(below[column])
                    .holds_a_mob_under(blocks.traits(feet[column]))
            });
            (rows != [0; 16]).then_some((y + 1, position, part, rows))
        })
    };
    let stored = within
        .by_chunk()
        .filter(|(chunk, _)| world.chunk(*chunk).is_some())
        .collect_vec();
    let mut found: Vec<(i32, ChunkPos, Bounds, Columns16)> = stored
        .into_par_iter()
        .with_min_len(8)
        .flat_map_iter(in_chunk)
        .collect();
    found.sort_by_key(|found| found.0);
    floors.reserve(
        found
            .iter()
            .flat_map(|found| found.3)
            .map(|row| row.count_ones() as usize)
            .sum(),
    );
    let mut layers = Vec::new();
    for layer in found.chunk_by(|a, b| a.0 == b.0) {
        let first = floors.len();
        for &(y, position, part, rows) in layer {
            for (z, mut row) in rows.into_iter().enumerate() {
                while row != 0 {
                    let cell = position.cell(16 * z + row.trailing_zeros() as usize, y);
                    floors.extend(part.contains(cell).then_some(cell));
                    row &= row - 1;
                }
            }
        }
        layers.extend((floors.len() > first).then_some(first..floors.len()));
    }
    layers
}

/// Mixes more cells into those from `first` on. Gives the part of the list that each height has.
pub fn merge(
    floors: &mut Vec<Cell>,
    first: usize,
    more: impl Iterator<Item = Cell>,
) -> Vec<Range<usize>> {
    let all = floors
        .drain(first..)
        .chain(more)
        .sorted_by_key(order)
        .dedup()
        .collect_vec();
    let heights = all.chunk_by(|a, b| a.y == b.y).map(|layer| {
        floors.extend(layer);
        floors.len() - layer.len()..floors.len()
    });
    heights.collect()
}
