//! A coarse map of where mobs stand. Most attempts find nobody near, and need no search through the
//! mobs.

use rustc_hash::FxHashMap;

use crate::game::Body;
use crate::world::{Bounds, Cell, ChunkPos};

/// The side of the map, which wraps around.
const SIDE: usize = 128;
/// Two boxes overlap only if their cells are nearer than this on each axis. A power of two.
pub const NEAR: i32 = 4;

/// For each column, four 16-bit counts: the boxes that reach into each band of heights.
pub struct Occupied(Box<[u64; SIDE * SIDE]>);

/// A 1 in the 16-bit count of each band of heights that a box reaches into. Bands wrap around, as
/// the map does.
#[inline]
fn bands(cell: Cell, body: Body) -> u64 {
    let band = |y: i32| 1 << (y as u32 / NEAR as u32 % 4 * 16);
    band(cell.y) | band(cell.y + (body.height as i32).min(NEAR - 1))
}

/// Visits the columns that a box reaches into.
#[inline]
fn for_columns(cell: Cell, body: Body, mut visit: impl FnMut(usize)) {
    let column = |x: i32, z: i32| (z as usize % SIDE) * SIDE + x as usize % SIDE;
    let mut square = |reach: i32| {
        for z in -reach..reach + 1 {
            (-reach..reach + 1).for_each(|x| visit(column(cell.x + x, cell.z + z)));
        }
    };
    // Constant sizes let the loops unroll.
    match body.half_width {
        ..=0.5 => square(0),
        ..=1.5 => square(1),
        wide => square((wide + 0.5) as i32),
    }
}

impl Occupied {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline]
    pub fn add(&mut self, cell: Cell, body: Body) {
        let bands = bands(cell, body);
        for_columns(cell, body, |column| self.0[column] += bands);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, body: Body) {
        let bands = bands(cell, body);
        for_columns(cell, body, |column| self.0[column] -= bands);
    }

    /// False only if it is certain that no box overlaps this one.
    #[inline]
    pub fn may_overlap(&self, cell: Cell, body: Body) -> bool {
        let mut counts = 0;
        for_columns(cell, body, |column| counts |= self.0[column]);
        counts & (bands(cell, body) * 0xffff) != 0
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&counts| counts == 0)
    }
}

/// The mobs by the chunk that they stand in.
#[derive(Default)]
pub struct ByChunk(FxHashMap<ChunkPos, Vec<(Cell, Body)>>);

impl ByChunk {
    pub fn add(&mut self, cell: Cell, body: Body) {
        self.0.entry(cell.chunk()).or_default().push((cell, body));
    }

    pub fn remove(&mut self, cell: Cell, body: Body) {
        let mobs = self.0.entry(cell.chunk()).or_default();
        if let Some(index) = mobs.iter().position(|&mob| mob == (cell, body)) {
            mobs.swap_remove(index);
        }
    }

    pub fn overlaps(&self, cell: Cell, body: Body) -> bool {
        let chunks = Bounds::of(cell).grown(NEAR - 1, 0).by_chunk();
        let mut mobs = chunks.filter_map(|(chunk, _)| self.0.get(&chunk)).flatten();
        mobs.any(|&(at, other)| {
            let apart = [at.x - cell.x, at.y - cell.y, at.z - cell.z];
            apart.iter().all(|n| n.abs() < NEAR) && body.overlaps(other, apart.map(f64::from))
        })
    }
}
