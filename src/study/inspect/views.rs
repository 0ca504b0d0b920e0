//! A schematic as it is seen from the side, and layer by layer.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use itertools::Itertools;
use rustc_hash::FxHasher;

use crate::formats::Schematic;
use crate::world::{Bounds, Cell};

/// A view keeps no more cells than this along a side; further blocks share one.
const MOST_CELLS: usize = 256;
const MOST_LAYERS: usize = 24;

/// What is seen in each cell of a flat view: an index into [`Views::blocks`].
pub type View = BTreeMap<(i32, i32), usize>;

pub struct Views {
    /// The box around the blocks, counted from the schematic's lowest corner.
    pub bounds: Bounds,
    /// The blocks that a cell of a view spans along X and Z.
    pub step: i32,
    /// The names of the blocks, the commonest first.
    pub blocks: Vec<String>,
    /// By X and Y, and by Z and Y. Each cell has the rarest block along its line of sight, so that
    /// walls hide nothing.
    pub from_south: View,
    pub from_west: View,
    /// The layers with most blocks, from the lowest up. Layers that are alike are given once.
    pub layers: Vec<Layer>,
    /// How many more layers there are that differ from those.
    pub left_out: usize,
}

pub struct Layer {
    pub heights: Vec<i32>,
    /// By X and Z.
    pub view: View,
}

fn see(view: &mut View, at: (i32, i32), block: usize) {
    let seen = view.entry(at).or_insert(block);
    *seen = block.max(*seen);
}

impl Views {
    pub fn of(schematic: &Schematic) -> Self {
        let by_name = schematic
            .palette
            .iter()
            .map(|state| &state.block)
            .zip(schematic.counts())
            .into_grouping_map()
            .sum();
        let ranked = by_name
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .sorted_by_key(|&(name, count)| (std::cmp::Reverse(count), name));
        let blocks = ranked.map(|(name, _)| name.clone()).collect_vec();
        let rank_of: BTreeMap<&String, usize> = blocks.iter().zip(0..).collect();
        let ranks = schematic
            .palette
            .iter()
            .map(|state| rank_of.get(&state.block).copied().unwrap_or(0))
            .collect_vec();

        let whole = schematic.bounds();
        let step = whole.size()[0].max(whole.size()[2]).div_ceil(MOST_CELLS) as i32;
        let mut bounds: Option<Bounds> = None;
        let mut from_south = View::new();
        let mut from_west = View::new();
        // For each height, its number of blocks and a digest of them that does not depend on their
        // order.
        let mut digests = BTreeMap::<i32, (u64, u64)>::new();
        schematic.for_blocks(|cell, index| {
            let cell = cell.moved(whole.min, Cell::default());
            let block = ranks[usize::from(index)];
            bounds = Some(bounds.map_or(Bounds::of(cell), |bounds| bounds.union(Bounds::of(cell))));
            see(&mut from_south, (cell.x / step, cell.y), block);
            see(&mut from_west, (cell.z / step, cell.y), block);
            let mut hasher = FxHasher::default();
            (cell.x, cell.z, block).hash(&mut hasher);
            let (count, digest) = digests.entry(cell.y).or_default();
            *count += 1;
            *digest = digest.wrapping_add(hasher.finish());
        });

        let alike = digests
            .into_iter()
            .map(|(y, digest)| (digest, y))
            .into_group_map();
        let left_out = alike.len().saturating_sub(MOST_LAYERS);
        let fullest = alike
            .into_iter()
            .sorted_by_key(|((count, _), heights)| (std::cmp::Reverse(*count), heights[0]));
        let shown = fullest
            .take(MOST_LAYERS)
            .map(|(_, heights)| heights)
            .sorted();
        let mut layers = shown
            .map(|heights| Layer {
                heights,
                view: View::new(),
            })
            .collect_vec();
        schematic.for_blocks(|cell, index| {
            let cell = cell.moved(whole.min, Cell::default());
            if let Ok(layer) = layers.binary_search_by_key(&cell.y, |layer| layer.heights[0]) {
                see(
                    &mut layers[layer].view,
                    (cell.x / step, cell.z / step),
                    ranks[usize::from(index)],
                );
            }
        });
        Self {
            bounds: bounds.unwrap_or(Bounds::of(Cell::default())),
            step,
            blocks,
            from_south,
            from_west,
            layers,
            left_out,
        }
    }
}
