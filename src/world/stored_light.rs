//! The block light that a save has stored, which may differ from what its blocks give.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Cell;

/// Half a byte for each cell of a section.
pub type Nibbles = Arc<[u8; 2048]>;

/// By the lowest corner of each section.
#[derive(Debug, Clone, Default)]
pub struct StoredLight(FxHashMap<Cell, Nibbles>);

impl StoredLight {
    pub fn insert(&mut self, corner: Cell, levels: Nibbles) {
        self.0.insert(corner, levels);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn block_light(&self, cell: Cell) -> Option<u8> {
        let levels = self.0.get(&cell.chunk().cell(0, cell.y & !15))?;
        let index = 256 * (cell.y & 15) as usize + cell.column();
        Some(levels[index / 2] >> (4 * (index % 2)) & 15)
    }
}
