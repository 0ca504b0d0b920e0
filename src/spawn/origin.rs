//! Where a chunk's packs start.

use std::ops::RangeInclusive;

use rand::Rng;

use super::{Check, Passed, Site};
use crate::game::State;
use crate::world::{Bounds, Cell, ChunkPos};

impl Site {
    /// The heights that an origin can take in a cell's column, all equally likely.
    #[inline]
    pub fn origin_heights(&self, column: Cell) -> RangeInclusive<i32> {
        self.world.rules().bottom..=self.world.heights(column).highest_origin
    }

    pub fn draw_origin(&self, chunk: ChunkPos, rng: &mut impl Rng) -> Cell {
        let column = chunk.cell(rng.random_range(0..256), 0);
        Cell { y: rng.random_range(self.origin_heights(column)), ..column }
    }

    /// The chance that its chunk's turn picks the cell at height `y` of a column with that highest origin.
    pub fn origin_chance(&self, y: i32, highest: i32) -> f64 {
        if y <= highest { 1.0 / f64::from(256 * (highest + 1 - self.world.rules().bottom)) } else { 0.0 }
    }

    #[inline]
    fn check_origin_in(&self, y: i32, block: State) -> Passed {
        Check::Bottom.needs(!self.rules().bottom_ends_turn || y > self.world.rules().bottom)?;
        Check::SolidOrigin.needs(!self.world.game.blocks.facts(block).stops_origin)
    }

    #[inline]
    pub fn check_origin(&self, origin: Cell) -> Passed {
        self.check_origin_in(origin.y, self.world.block(origin))
    }

    /// Visits each cell, in a part of one layer of one chunk, that can be an origin and passes as
    /// one, with the highest origin of its column.
    #[inline]
    pub fn for_open_origins(&self, part: Bounds, mut visit: impl FnMut(Cell, i32)) {
        let y = part.min.y;
        // A floor lies above the bottom, which is the only origin of an empty chunk.
        let Some(chunk) = self.world.chunk(part.min.chunk()) else { return };
        let (heights, blocks) =
            (chunk.heights(self.world.game), chunk.layer(y).unwrap_or(&[State::AIR; 256]));
        part.all(|cell| {
            let highest = heights[cell.column()].highest_origin;
            if y <= highest && self.check_origin_in(y, blocks[cell.column()]).is_ok() {
                visit(cell, highest);
            }
            true
        });
    }
}
