//! The box that a mob takes up.

use crate::game::table::number;

/// Boxes that overlap by no more than this only touch.
pub const TOUCHING: f64 = 1e-7;

/// A mob's box: centred on its cell, and rising from the cell's floor.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Body {
    pub half_width: f32,
    pub height: f32,
}

impl Body {
    pub const PLAYER: Self = Self {
        half_width: 0.3,
        height: 1.8,
    };

    pub(in crate::game) fn parse(text: &str) -> Self {
        let (width, height) = text.split_once('x').expect("a box is WIDTHxHEIGHT");
        Self {
            half_width: number::<f32>(width) / 2.0,
            height: number(height),
        }
    }

    #[inline]
    pub fn holds(self, other: Self) -> bool {
        (other.half_width <= self.half_width) & (other.height <= self.height)
    }

    /// Whether this box overlaps another whose feet are `[x, y, z]` away.
    #[inline]
    pub fn overlaps(self, other: Self, [x, y, z]: [f64; 3]) -> bool {
        let apart = f64::from(self.half_width) + f64::from(other.half_width) - TOUCHING;
        (x.abs() < apart)
            & (z.abs() < apart)
            & (y < f64::from(self.height) - TOUCHING)
            & (-y < f64::from(other.height) - TOUCHING)
    }
}
