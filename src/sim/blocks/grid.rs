//! A value for each cell of a box.

use crate::world::{Bounds, Cell};

/// Y runs fastest, since a mob is taller than it is wide. A cell outside the box reads as the
/// nearest one inside.
#[derive(Debug, Clone)]
pub struct Grid<T> {
    pub bounds: Bounds,
    pub values: Vec<T>,
    /// What a step along X and along Z adds to an index.
    pub x_stride: usize,
    pub z_stride: usize,
}

impl<T: Copy> Grid<T> {
    pub fn filled(bounds: Bounds, value: T) -> Self {
        let [_, height, length] = bounds.size();
        Self {
            bounds,
            values: vec![value; bounds.volume() as usize],
            x_stride: length * height,
            z_stride: height,
        }
    }

    pub fn from_fn(bounds: Bounds, mut value: impl FnMut(Cell) -> T) -> Self {
        let [_, height, length] = bounds.size();
        let mut values = Vec::with_capacity(bounds.volume() as usize);
        for x in bounds.xs() {
            for z in bounds.zs() {
                values.extend(bounds.ys().map(|y| value(Cell::new(x, y, z))));
            }
        }
        Self {
            bounds,
            values,
            x_stride: length * height,
            z_stride: height,
        }
    }

    #[inline]
    pub fn nearest(&self, cell: Cell) -> Cell {
        let Bounds { min, max } = self.bounds;
        Cell::new(
            cell.x.max(min.x).min(max.x),
            cell.y.max(min.y).min(max.y),
            cell.z.max(min.z).min(max.z),
        )
    }

    /// Of a cell inside the box.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        let min = self.bounds.min;
        (cell.x - min.x) as usize * self.x_stride
            + (cell.z - min.z) as usize * self.z_stride
            + (cell.y - min.y) as usize
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> T {
        self.values[self.index(self.nearest(cell))]
    }

    #[inline]
    pub fn at_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.index(cell);
        &mut self.values[index]
    }
}
