//! One number for a column of an eligible chunk, so that tables of origins are flat.

use crate::sim::spawning::Site;
use crate::world::{COLUMNS, Cell};

/// A column of one of the site's eligible chunks. The numbers sort chunk by chunk.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EligibleColumn(u32);

impl EligibleColumn {
    /// `chunk` is an index in [`Site::chunks`], and `column` is counted as in [`Cell::column`].
    #[inline]
    pub fn new(chunk: usize, column: usize) -> Self {
        Self((chunk * COLUMNS + column) as u32)
    }

    /// All of a site's, in the order of their [`Self::index`].
    pub fn all(site: &Site) -> impl ExactSizeIterator<Item = Self> + use<> {
        (0..(site.chunks.len() * COLUMNS) as u32).map(Self)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Its chunk's index in [`Site::chunks`].
    #[inline]
    pub fn chunk(self) -> usize {
        self.index() / COLUMNS
    }

    pub fn cell(self, site: &Site, y: i32) -> Cell {
        site.chunks[self.chunk()].cell(self.index() % COLUMNS, y)
    }
}
