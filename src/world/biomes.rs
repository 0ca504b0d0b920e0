//! Which biome a cell is in.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use super::{Bounds, Cell, ChunkPos};
use crate::error::{Error, Result};
use crate::game::{BiomeId, BiomeLayout, DimensionRules};
use crate::words::msg;

/// The chunks that may have biomes of their own.
const MOST_CHUNKS: usize = 32_768;

#[derive(Debug, Clone)]
pub struct Biomes {
    rules: DimensionRules,
    elsewhere: BiomeId,
    zoom_seed: i64,
    chunks: Arc<FxHashMap<ChunkPos, Box<[BiomeId]>>>,
    /// The chunks that also have a biome for each block, which has no ragged edge added to it.
    by_block: Arc<FxHashMap<ChunkPos, Box<[BiomeId]>>>,
}

impl Biomes {
    pub fn new(rules: DimensionRules, everywhere: BiomeId, world_seed: i64) -> Self {
        Self {
            rules,
            elsewhere: everywhere,
            zoom_seed: zoom_seed(world_seed),
            chunks: Arc::default(),
            by_block: Arc::default(),
        }
    }

    pub fn vary_with_height(&self) -> bool {
        self.rules.biomes == BiomeLayout::RaggedCells
    }

    #[inline]
    fn slot(rules: &DimensionRules, cell: Cell) -> usize {
        let flat = ((cell.z & 12) + (cell.x & 15) / 4) as usize;
        match rules.biomes {
            BiomeLayout::Columns => cell.column(),
            BiomeLayout::RaggedColumns => flat,
            BiomeLayout::RaggedCells => {
                (cell.y.clamp(rules.bottom, rules.top) - rules.bottom) as usize / 4 * 16 + flat
            }
        }
    }

    /// Sets every stored biome that the box touches.
    pub fn fill(&mut self, bounds: Bounds, biome: BiomeId) -> Result<()> {
        let bounds = if self.vary_with_height() {
            bounds
        } else {
            bounds.with_ys(0..=0)
        };
        let rules = &self.rules;
        let chunks = Arc::make_mut(&mut self.chunks);
        let step = if rules.biomes == BiomeLayout::Columns {
            1
        } else {
            4
        };
        let steps = |low: i32, high: i32| (low & -step..=high).step_by(step as usize);
        let slots = Self::slot(rules, Cell::new(15, rules.top, 15)) + 1;
        for (chunk, part @ Bounds { min, max }) in bounds.by_chunk() {
            if let Some(own) = Arc::make_mut(&mut self.by_block).get_mut(&chunk) {
                part.cells()
                    .for_each(|cell| own[Self::block_slot(rules, cell)] = biome);
            }
            let stored = chunks
                .entry(chunk)
                .or_insert_with(|| vec![self.elsewhere; slots].into());
            for y in steps(min.y, max.y) {
                for z in steps(min.z, max.z) {
                    steps(min.x, max.x)
                        .for_each(|x| stored[Self::slot(rules, Cell::new(x, y, z))] = biome);
                }
            }
            if chunks.len() > MOST_CHUNKS {
                return Err(Error::past_limit(msg!(
                    "sim-too-many-biome-chunks",
                    most = MOST_CHUNKS
                ))
                .fix(msg!("sim-too-many-biome-chunks-fix")));
            }
        }
        Ok(())
    }

    /// Sets all of a chunk's stored biomes. Where `biome` gives none, it is the one that is
    /// everywhere else.
    pub fn set_chunk(&mut self, chunk: ChunkPos, biome: impl Fn(Cell) -> Option<BiomeId>) {
        let rules = &self.rules;
        let ys = if self.vary_with_height() {
            rules.bottom..=rules.top
        } else {
            rules.sea_level..=rules.sea_level
        };
        let step = if rules.biomes == BiomeLayout::Columns {
            1
        } else {
            4
        };
        let cells =
            itertools::iproduct!(ys.step_by(4), (0..16).step_by(step), (0..16).step_by(step));
        let stored = cells
            .map(|(y, z, x)| biome(chunk.cell(16 * z + x, y)).unwrap_or(self.elsewhere))
            .collect();
        Arc::make_mut(&mut self.chunks).insert(chunk, stored);
    }

    fn block_slot(rules: &DimensionRules, cell: Cell) -> usize {
        256 * (cell.y.clamp(rules.bottom, rules.top) - rules.bottom) as usize + cell.column()
    }

    /// The same for a chunk that has a biome for each block.
    pub fn set_blocks_of(&mut self, chunk: ChunkPos, biome: impl Fn(Cell) -> Option<BiomeId>) {
        self.set_chunk(chunk, &biome);
        let cells = itertools::iproduct!(self.rules.bottom..=self.rules.top, 0..256);
        let own = cells
            .map(|(y, column)| biome(chunk.cell(column, y)).unwrap_or(self.elsewhere))
            .collect();
        Arc::make_mut(&mut self.by_block).insert(chunk, own);
    }

    pub fn used(&self) -> Vec<BiomeId> {
        let mut used = [false; 256];
        self.chunks
            .values()
            .chain(self.by_block.values())
            .flatten()
            .chain([&self.elsewhere])
            .for_each(|&biome| used[usize::from(biome)] = true);
        (0..=BiomeId::MAX)
            .filter(|&biome| used[usize::from(biome)])
            .collect()
    }

    /// The biome as stored, with straight edges. Spawn costs go by this one.
    #[inline]
    pub fn stored(&self, cell: Cell) -> BiomeId {
        self.chunks
            .get(&cell.chunk())
            .map_or(self.elsewhere, |stored| {
                stored[Self::slot(&self.rules, cell)]
            })
    }

    /// The biome of a cell, with the ragged edges of the versions that have them.
    pub fn at(&self, cell: Cell) -> BiomeId {
        if self.chunks.is_empty() || self.rules.biomes == BiomeLayout::Columns {
            return self.stored(cell);
        }
        if let Some(own) = self.by_block.get(&cell.chunk()) {
            return own[Self::block_slot(&self.rules, cell)];
        }
        let cell = if self.rules.biomes == BiomeLayout::RaggedColumns {
            Cell { y: 0, ..cell }
        } else {
            cell
        };
        let stored = |quart: Cell| self.stored(Cell::new(quart.x * 4, quart.y * 4, quart.z * 4));
        let low = cell.offset(-2, -2, -2);
        let high = cell.offset(2, 2, 2);
        let mut only = None;
        let own = self.chunks.get(&low.chunk());
        // Far from an edge all eight candidates are alike, and the jitter need not be worked out.
        for column in [
            low,
            Cell { x: high.x, ..low },
            Cell { z: high.z, ..low },
            high,
        ] {
            let at = |stored: &[BiomeId], y| stored[Self::slot(&self.rules, Cell { y, ..column })];
            let own = if column.chunk() == low.chunk() {
                own
            } else {
                self.chunks.get(&column.chunk())
            };
            let pair = own.map_or([self.elsewhere; 2], |own| [at(own, low.y), at(own, high.y)]);
            if pair != [*only.get_or_insert(pair[0]); 2] {
                return stored(zoom(self.zoom_seed, cell));
            }
        }
        only.unwrap_or(self.elsewhere)
    }

    /// The biome of every cell in a box, if it is plain that they all have the same.
    pub fn throughout(&self, bounds: Bounds) -> Option<BiomeId> {
        let first = self.stored(bounds.min);
        // A ragged edge strays less than four blocks.
        let near = bounds.grown(4, 4);
        let slots = Self::slot(&self.rules, Cell::new(0, near.min.y, 0))
            ..=Self::slot(&self.rules, Cell::new(15, near.max.y, 15));
        let same = |(chunk, _)| match self.chunks.get(&chunk) {
            Some(stored) => stored[slots.clone()].iter().all(|&biome| biome == first),
            None => self.elsewhere == first,
        };
        let same_by_block = |(chunk, part): (ChunkPos, Bounds)| {
            let is_first = |own: &[BiomeId]| {
                part.cells()
                    .all(|cell| own[Self::block_slot(&self.rules, cell)] == first)
            };
            self.by_block.get(&chunk).is_none_or(|own| is_first(own))
        };
        (near.by_chunk().all(same) && bounds.by_chunk().all(same_by_block)).then_some(first)
    }
}

fn zoom_seed(world_seed: i64) -> i64 {
    let digest = Sha256::digest(world_seed.to_le_bytes());
    i64::from_le_bytes(std::array::from_fn(|i| digest[i]))
}

/// The eight 4×4×4 biome cells that a block may belong to, in the order that breaks ties.
fn candidates(cell: Cell) -> [Cell; 8] {
    let low = Cell::new((cell.x - 2) >> 2, (cell.y - 2) >> 2, (cell.z - 2) >> 2);
    [0, 1, 2, 3, 4, 5, 6, 7].map(|corner| low.offset(corner >> 2, corner >> 1 & 1, corner & 1))
}

/// The nearest candidate, after each is displaced by a jitter that follows from the seed.
fn zoom(seed: i64, cell: Cell) -> Cell {
    let mix = |a: i64, b: i64| {
        a.wrapping_mul(
            a.wrapping_mul(6364136223846793005)
                .wrapping_add(1442695040888963407),
        )
        .wrapping_add(b)
    };
    let score = |quart: Cell| {
        let position = [quart.x, quart.y, quart.z];
        let mut state = position
            .iter()
            .chain(&position)
            .fold(seed, |state, &n| mix(state, n.into()));
        let mut score = 0.0;
        for (block, quart) in <[i32; 3]>::from(cell).into_iter().zip(position) {
            let jitter = (((state >> 24) & 1023) as f64 / 1024.0 - 0.5) * 0.9;
            score += (f64::from(block - 2) / 4.0 - f64::from(quart) + jitter).powi(2);
            state = mix(state, seed);
        }
        score
    };
    let scored = candidates(cell).map(|quart| (score(quart), quart));
    scored
        .into_iter()
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .expect("there are eight")
        .1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zoom_picks_the_games_cells() {
        let sample = include_str!("../../tests/samples/biome-zoom.tsv");
        assert_eq!(sample.lines().count(), 301);
        for line in sample.lines().skip(1) {
            let n: Vec<i64> = line.split('\t').map(|n| n.parse().unwrap()).collect();
            let cell = |i: usize| Cell::new(n[i] as i32, n[i + 1] as i32, n[i + 2] as i32);
            assert_eq!(zoom(zoom_seed(n[0]), cell(1)), cell(4), "{line}");
        }
    }
}
