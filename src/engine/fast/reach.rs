//! Which columns of one height are near enough to its floors for a pack to get there.

use crate::world::{Bounds, Cell, ChunkPos, Columns16};

const WORD_BITS: usize = u64::BITS as usize;

/// A bitmap over a box that is one cell high: a row for each Z, and a bit for each X.
#[derive(Debug, Clone)]
pub struct InReach {
    bounds: Bounds,
    /// The X of each row's first bit. It is a chunk's edge, so that no chunk's 16 bits straddle two
    /// words.
    west: i32,
    words_per_row: usize,
    words: Vec<u64>,
}

impl InReach {
    /// Marks the cells of `bounds` that are within `reach` of some floor, along both X and Z.
    pub fn new(bounds: Bounds, floors: impl Iterator<Item = Cell>, reach: i32) -> Self {
        let west = bounds.min.chunk().cell(0, 0).x;
        // One word to spare, since a stretch is written as two.
        let words_per_row = (bounds.max.x - west) as usize / WORD_BITS + 2;
        let around = bounds.grown(reach, 0);

        // First each floor marks a stretch of its own row, from `reach` west of it to `reach` east.
        let mut along_x = vec![0u64; words_per_row * around.size()[2]];
        for floor in floors.filter(|&floor| around.contains(floor)) {
            let first = ((floor.x - reach).max(bounds.min.x) - west) as usize;
            let last = ((floor.x + reach).min(bounds.max.x) - west) as usize;
            let stretch =
                u128::from(u64::MAX >> (WORD_BITS - 1 - (last - first))) << (first % WORD_BITS);
            let word = (floor.z - around.min.z) as usize * words_per_row + first / WORD_BITS;
            along_x[word] |= stretch as u64;
            along_x[word + 1] |= (stretch >> WORD_BITS) as u64;
        }

        // Then each row takes the marks of all rows from `reach` north of it to `reach` south.
        let mut words = vec![0; words_per_row * bounds.size()[2]];
        for rows_south in 0..=2 * reach as usize {
            for (word, marks) in words.iter_mut().zip(&along_x[rows_south * words_per_row..]) {
                *word |= marks;
            }
        }
        Self {
            bounds,
            west,
            words_per_row,
            words,
        }
    }

    /// The marked columns of one chunk.
    pub fn columns_of(&self, chunk: ChunkPos) -> Columns16 {
        let mut rows = Columns16::default();
        let Some(part) = self.bounds.intersection(chunk.bounds(self.bounds.ys())) else {
            return rows;
        };
        let first_bit = (chunk.cell(0, 0).x - self.west) as usize;
        for z in part.zs() {
            let row = (z - self.bounds.min.z) as usize * self.words_per_row;
            let word = self.words[row + first_bit / WORD_BITS];
            rows[z.rem_euclid(16) as usize] = (word >> (first_bit % WORD_BITS)) as u16;
        }
        rows
    }
}
