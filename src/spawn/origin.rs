//! Where a chunk's packs start.

use std::ops::RangeInclusive;

use rand::Rng;

use super::{Check, Passed, Site};
use crate::world::{Cell, ChunkPos};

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

    /// The chance that its chunk's turn picks this cell.
    #[inline]
    pub fn origin_chance(&self, cell: Cell) -> f64 {
        self.origin_chance_under(cell.y, self.world.heights(cell).highest_origin)
    }

    /// The same for a cell at height `y` in a column with that highest origin.
    #[inline]
    pub fn origin_chance_under(&self, y: i32, highest: i32) -> f64 {
        if y <= highest { 1.0 / f64::from(256 * (highest + 1 - self.world.rules().bottom)) } else { 0.0 }
    }

    #[inline]
    pub fn check_origin(&self, origin: Cell) -> Passed {
        Check::Bottom.needs(!self.rules().bottom_ends_turn || origin.y > self.world.rules().bottom)?;
        Check::SolidOrigin.needs(!self.world.facts(origin).stops_origin)
    }
}
