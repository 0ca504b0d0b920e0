//! Where a chunk's packs start.

use std::ops::RangeInclusive;

use rand::Rng;

use crate::game::{State, Traits};
use crate::sim::spawning::{Check, Passed};
use crate::world::{COLUMNS, Cell, Chunk, ChunkPos, Columns16, World, columns_where};

/// An origin goes by the blocks of its column alone.
#[derive(Clone, Copy)]
pub struct PackOrigins<'a> {
    pub world: &'a World,
}

impl PackOrigins<'_> {
    /// The heights that an origin can take in a cell's column, all equally likely.
    #[inline]
    pub fn origin_heights(&self, column: Cell) -> RangeInclusive<i32> {
        self.world.rules().bottom..=self.world.heights(column).highest_origin
    }

    pub fn draw_origin(&self, chunk: ChunkPos, rng: &mut impl Rng) -> Cell {
        let column = chunk.cell(rng.random_range(0..COLUMNS), 0);
        Cell {
            y: rng.random_range(self.origin_heights(column)),
            ..column
        }
    }

    /// The chance that its chunk's turn picks the cell at height `y` of a column with that highest
    /// origin.
    pub fn origin_chance(&self, y: i32, highest: i32) -> f64 {
        if y <= highest {
            1.0 / f64::from(COLUMNS as i32 * (highest + 1 - self.world.rules().bottom))
        } else {
            0.0
        }
    }

    #[inline]
    fn check_origin_in(&self, y: i32, block: State) -> Passed {
        Check::Bottom
            .needs(!self.world.game.rules.bottom_ends_turn || y > self.world.rules().bottom)?;
        Check::SolidOrigin.needs(
            !self
                .world
                .game
                .blocks
                .traits(block)
                .any(Traits::STOPS_ORIGIN),
        )
    }

    #[inline]
    pub fn check_origin(&self, origin: Cell) -> Passed {
        self.check_origin_in(origin.y, self.world.block(origin))
    }

    /// The cells at one height of a chunk that can be an origin, and pass as one.
    pub fn open_origins(&self, chunk: &Chunk, y: i32) -> Columns16 {
        let heights = chunk.heights(self.world.game);
        let blocks = chunk.layer(y).unwrap_or(&[State::AIR; 256]);
        columns_where(|column| {
            (y <= heights[column].highest_origin) & self.check_origin_in(y, blocks[column]).is_ok()
        })
    }
}
