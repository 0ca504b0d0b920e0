//! The blocks as they are in one tick.

use super::grid::Grid;
use super::layout::Tile;
use super::stacks::Stack;
use super::timeline::Id;
use super::{Block, Flags, Layout, PathType, Spot};
use crate::world::{Bounds, Cell, Levels};

#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub layout: &'a Layout,
    pub frame: usize,
    cells: &'a Grid<Id>,
    tiles: &'a [Tile],
    starts: &'a [u32],
    spots: &'a [Spot],
    light: &'a Grid<u8>,
}

impl<'a> Land<'a> {
    #[inline]
    pub fn new(layout: &'a Layout, frame: usize) -> Self {
        Self {
            layout,
            frame,
            cells: &layout.cells,
            tiles: layout.tiles_in(frame),
            starts: layout.stacks.starts_in(frame),
            spots: &layout.spots,
            light: &layout.lights[layout.frames[frame].lighting],
        }
    }

    #[inline]
    pub fn flags(&self, cell: Cell) -> Flags {
        self.tiles[usize::from(self.cells.at(cell))].flags
    }

    #[inline]
    pub fn path_type(&self, cell: Cell) -> PathType {
        self.tiles[usize::from(self.cells.at(cell))].path_type
    }

    /// A bit for each type that a cell of a box has.
    #[inline]
    pub fn path_types_in(&self, bounds: Bounds) -> u32 {
        let mut all = 0;
        self.for_tiles(bounds, |_, tile| all |= tile.path_type.bit());
        all
    }

    #[inline]
    pub fn spot(&self, cell: Cell) -> &'a Spot {
        &self.spots[usize::from(self.tiles[usize::from(self.cells.at(cell))].spot)]
    }

    #[inline]
    pub fn block(&self, cell: Cell) -> &'a Block {
        &self.spot(cell).block
    }

    #[inline]
    pub fn light(&self, cell: Cell) -> Levels {
        let both = self.light.at(cell);
        Levels {
            sky: both >> 4,
            block: both & 15,
        }
    }

    pub fn sees_sky(&self, cell: Cell) -> bool {
        self.light(cell).sky == 15
    }

    /// `None` for a box that is too high.
    #[inline(always)]
    pub fn stack(&self, bounds: Bounds) -> Option<Stack> {
        self.layout.stacks.within(self.starts, bounds)
    }

    /// The flags of all the cells in a box together.
    #[inline(always)]
    pub fn flags_in(&self, bounds: Bounds) -> Flags {
        self.stack(bounds)
            .map_or_else(|| self.flags_cell_by_cell(bounds), Stack::flags)
    }

    #[cold]
    fn flags_cell_by_cell(&self, bounds: Bounds) -> Flags {
        let mut all = 0;
        self.for_tiles(bounds, |_, tile| all |= tile.flags.0);
        Flags(all)
    }

    /// Visits the cells of a box that have any of some flags, with X outermost and Z innermost.
    #[inline]
    pub fn for_each(
        &self,
        mut bounds: Bounds,
        any_of: Flags,
        mut visit: impl FnMut(Cell, &'a Spot),
    ) {
        if let Some(found) = self.stack(bounds).map(|stack| stack.only(any_of)) {
            if found.is_empty() {
                return;
            }
            [bounds.min.y, bounds.max.y] = found.span().map(|height| bounds.min.y + height);
        }
        self.for_tiles(bounds, |cell, tile| {
            if tile.flags.has(any_of) {
                visit(cell, &self.spots[usize::from(tile.spot)]);
            }
        });
    }

    #[inline]
    fn for_tiles(&self, bounds: Bounds, mut visit: impl FnMut(Cell, Tile)) {
        let grid = self.cells;
        let min = grid.nearest(bounds.min);
        let max = grid.nearest(bounds.max);
        let mut in_x = grid.index(min);
        for x in min.x..max.x + 1 {
            for y in min.y..max.y + 1 {
                let mut index = in_x + (y - min.y) as usize;
                for z in min.z..max.z + 1 {
                    visit(
                        Cell::new(x, y, z),
                        self.tiles[usize::from(grid.values[index])],
                    );
                    index += grid.z_stride;
                }
            }
            in_x += grid.x_stride;
        }
    }
}
