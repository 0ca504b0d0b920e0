//! The layers where something can spawn, as one flat grid that a pack walks with no bounds logic.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;

use super::spots::Spots;
use crate::game::ListId;
use crate::spawn::Site;
use crate::spawn::wander::{STEP, THROWS, step_table};
use crate::world::{Bounds, Cell, ChunkPos, Columns16};

/// One height of one area.
#[derive(Debug, Clone)]
pub struct Layer {
    /// Holds every origin from which a pack can get to one of its spots.
    pub origins: Bounds,
    /// That, with a pack's reach around it.
    window: Bounds,
    /// Where the window starts in the grid.
    start: usize,
    /// A cell's place in the grid is this plus its [`Field::offset`], wrapping.
    pub base: u32,
    /// Set if no attempt that matters is too near, and all have this list.
    pub plain_list: Option<ListId>,
    /// A bit for each of those origins, in rows that start at a chunk's edge.
    near_spots: Vec<u64>,
    words_per_row: usize,
}

pub struct Field {
    pub spots: Spots,
    pub layers: Vec<Layer>,
    /// The most attempts of any pack.
    pub attempts: usize,
    pub stride: usize,
    pub steps: Box<[i32; THROWS]>,
    /// Each cell's [`super::spots::Kind::weight`]; a *spot* is a cell where it is not 0.
    pub weights: Vec<u8>,
    /// For each spot, its place in the site's floors.
    pub floors: Vec<u32>,
}

impl Layer {
    /// `None` if no eligible chunk is in reach of the spots.
    fn new(
        site: &Site,
        eligible: Bounds,
        spots: impl Iterator<Item = Cell> + Clone,
        reach: i32,
    ) -> Option<Self> {
        let in_reach = Bounds::around(spots.clone())?.grown(reach, 0);
        let origins = in_reach.intersection(eligible)?;
        let (window, west) = (origins.grown(reach, 0), origins.min.x & !15);
        let words_per_row = (origins.max.x - west) as usize / 64 + 2;
        // Each spot is smeared along X, and then each row along Z.
        let mut smeared = vec![0u64; words_per_row * window.size()[2]];
        for spot in spots.filter(|&spot| window.contains(spot)) {
            let (low, high) = ((spot.x - reach).max(origins.min.x), (spot.x + reach).min(origins.max.x));
            let bits = u128::from(u64::MAX >> (63 - (high - low))) << ((low - west) % 64);
            let word = (spot.z - window.min.z) as usize * words_per_row + (low - west) as usize / 64;
            smeared[word] |= bits as u64;
            smeared[word + 1] |= (bits >> 64) as u64;
        }
        let mut near_spots = vec![0; words_per_row * origins.size()[2]];
        for row in 0..=2 * reach as usize {
            near_spots.iter_mut().zip(&smeared[row * words_per_row..]).for_each(|(near, word)| *near |= word);
        }
        let plain_list = site.list_throughout(in_reach).filter(|_| site.none_near(in_reach));
        Some(Self { origins, window, start: 0, base: 0, plain_list, near_spots, words_per_row })
    }

    /// The columns of a chunk from which a pack can get to a spot.
    pub fn in_reach(&self, chunk: ChunkPos) -> Columns16 {
        let mut rows = [0; 16];
        if let Some(part) = self.origins.intersection(chunk.bounds(self.origins.ys())) {
            let x = (16 * chunk.x - (self.origins.min.x & !15)) as usize;
            for z in part.zs() {
                let word = self.near_spots[(z - self.origins.min.z) as usize * self.words_per_row + x / 64];
                rows[(z & 15) as usize] = (word >> (x % 64)) as u16;
            }
        }
        rows
    }
}

impl Field {
    pub fn new(site: &Site) -> Self {
        let spots = Spots::new(site);
        let attempts = site.most_attempts();
        let usable = |floors: Range<usize>| floors.filter(|&floor| spots.kind(floor).weight > 0);
        let by_height = site
            .areas
            .iter()
            .flat_map(|area| area.layers.iter().map(|floors| (area.origins, floors.clone())));
        let layer = |(eligible, floors): (Bounds, Range<usize>)| {
            let cells = usable(floors.clone()).map(|floor| site.floors[floor]);
            Some((Layer::new(site, eligible, cells, STEP * attempts as i32)?, floors))
        };
        let (mut layers, members): (Vec<_>, Vec<_>) =
            by_height.collect_vec().into_par_iter().filter_map(layer).unzip();

        let stride = layers.iter().map(|layer| layer.window.size()[0]).max().unwrap_or(0);
        let mut cells = 0;
        for layer in &mut layers {
            (layer.start, layer.base) =
                (cells, (cells as u32).wrapping_sub(offset(layer.window.min, stride)));
            cells += stride * layer.window.size()[2];
        }
        let (mut weights, mut floors) = (vec![0; cells], vec![0; cells]);
        for (layer, members) in layers.iter().zip(members) {
            for floor in usable(members).filter(|&floor| layer.window.contains(site.floors[floor])) {
                let index = layer.base.wrapping_add(offset(site.floors[floor], stride)) as usize;
                (weights[index], floors[index]) = (spots.kind(floor).weight, floor as u32);
            }
        }
        Self { spots, layers, attempts, stride, steps: step_table(stride), weights, floors }
    }

    pub fn offset(&self, column: Cell) -> u32 {
        offset(column, self.stride)
    }

    #[inline]
    pub fn cell(&self, layer: &Layer, index: u32) -> Cell {
        let (within, stride) = (index - layer.start as u32, self.stride as u32);
        layer.window.min.offset((within % stride) as i32, 0, (within / stride) as i32)
    }

    /// A layer's part of the grid.
    pub fn span(&self, layer: &Layer) -> Range<usize> {
        layer.start..layer.start + self.stride * layer.window.size()[2]
    }
}

#[inline]
fn offset(column: Cell, stride: usize) -> u32 {
    column.z.wrapping_mul(stride as i32).wrapping_add(column.x) as u32
}
