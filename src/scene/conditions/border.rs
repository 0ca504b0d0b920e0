//! The world border.

use crate::game::BorderRule;

use crate::world::{Cell, ChunkPos};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Border {
    rule: BorderRule,
    pub center: [f64; 2],
    /// Its edges along X and Z.
    low: [f64; 2],
    high: [f64; 2],
}

impl Border {
    /// The size that the game gives it.
    pub const WIDEST: f64 = 59_999_968.0;

    /// `limit` is how far from 0 an edge may lie.
    pub fn new(rule: BorderRule, center: [f64; 2], size: f64, limit: f64) -> Self {
        Self {
            rule,
            center,
            low: center.map(|n| (n - size / 2.0).clamp(-limit, limit)),
            high: center.map(|n| (n + size / 2.0).clamp(-limit, limit)),
        }
    }

    pub fn widest(rule: BorderRule) -> Self {
        Self::new(rule, [0.0; 2], Self::WIDEST, Self::WIDEST)
    }

    /// Whether a mob's box may not reach through it.
    pub fn is_a_wall(&self) -> bool {
        self.rule == BorderRule::Overlap
    }

    #[inline]
    pub fn holds(&self, cell: Cell) -> bool {
        if self.rule == BorderRule::Overlap {
            return self.overlaps([cell.x, cell.z], [cell.x + 1, cell.z + 1]);
        }
        let at = [cell.x, cell.z].map(f64::from);
        (0..2).all(|axis| (self.low[axis]..self.high[axis]).contains(&at[axis]))
    }

    pub fn gives_a_turn(&self, chunk: ChunkPos) -> bool {
        let low = chunk.cell(0, 0);
        let high = chunk.cell(255, 0);
        match self.rule {
            BorderRule::Overlap => self.overlaps([low.x, low.z], [high.x, high.z]),
            _ => self.holds(low) && self.holds(high),
        }
    }

    /// Whether a pack that has wandered into a chunk may go on there.
    #[inline]
    pub fn lets_packs_into(&self, chunk: ChunkPos) -> bool {
        self.rule < BorderRule::CutChunksSpawnNothing || self.gives_a_turn(chunk)
    }

    /// Whether it overlaps a rectangle between two points.
    #[inline]
    fn overlaps(&self, low: [i32; 2], high: [i32; 2]) -> bool {
        (0..2).all(|axis| {
            f64::from(high[axis]) > self.low[axis] && f64::from(low[axis]) < self.high[axis]
        })
    }
}
