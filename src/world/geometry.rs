//! Cells, chunks and boxes.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::iproduct;
use serde::{Deserialize, Serialize};

use crate::game::Side;

/// No world reaches further than this from its centre.
pub const WORLD_EDGE: i32 = 30_000_000;

/// The columns of a chunk.
pub const COLUMNS: usize = 256;

/// The six sides of a cell, as block states name them.
pub const SIDES: [(&str, [i32; 3]); 6] = [
    ("north", [0, 0, -1]),
    ("south", [0, 0, 1]),
    ("west", [-1, 0, 0]),
    ("east", [1, 0, 0]),
    ("down", [0, -1, 0]),
    ("up", [0, 1, 0]),
];

/// One block position.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(into = "[i32; 3]", from = "[i32; 3]")]
pub struct Cell {
    /// East is more.
    pub x: i32,
    /// Up is more.
    pub y: i32,
    /// South is more.
    pub z: i32,
}

impl Cell {
    pub(crate) const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    pub(crate) fn holding([x, y, z]: [f64; 3]) -> Self {
        Self::new(x.floor() as i32, y.floor() as i32, z.floor() as i32)
    }

    pub(crate) fn offset(self, x: i32, y: i32, z: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.z + z)
    }

    /// The step along X, Y and Z that a block state's word for a side stands for.
    pub(crate) fn step_towards(side: &str) -> Option<[i32; 3]> {
        let found = SIDES.into_iter().find(|(own, _)| *own == side);
        found.map(|(_, step)| step)
    }

    #[inline]
    pub(crate) fn beside(self, side: Side) -> Self {
        self.towards(side, 1)
    }

    #[inline]
    pub(crate) fn towards(self, side: Side, cells: i32) -> Self {
        let [x, y, z] = side.step();
        self.offset(x * cells, y * cells, z * cells)
    }

    pub(crate) fn up(self, layers: i32) -> Self {
        self.offset(0, layers, 0)
    }

    /// This cell, moved as far as `to` is from `from`.
    pub(crate) fn moved(self, from: Self, to: Self) -> Self {
        self.offset(to.x - from.x, to.y - from.y, to.z - from.z)
    }

    pub(crate) fn distance(self, other: Self) -> f64 {
        let apart = [self.x - other.x, self.y - other.y, self.z - other.z].map(f64::from);
        apart.iter().map(|n| n * n).sum::<f64>().sqrt()
    }

    pub(crate) fn chunk(self) -> ChunkPos {
        ChunkPos {
            x: self.x >> 4,
            z: self.z >> 4,
        }
    }

    /// Its column among its chunk's 256.
    pub(crate) fn column(self) -> usize {
        ((self.z & 15) * 16 + (self.x & 15)) as usize
    }

    /// Where the feet of a mob in this cell are.
    pub(crate) fn feet(self) -> [f64; 3] {
        [
            f64::from(self.x) + 0.5,
            f64::from(self.y),
            f64::from(self.z) + 0.5,
        ]
    }

    /// How far bamboo and dripstone stand from the middle of this cell, along X and Z.
    pub(crate) fn shift(self, most: f64) -> [f64; 2] {
        let hash = i64::from(self.x.wrapping_mul(3_129_871)) ^ (i64::from(self.z) * 116_129_781);
        let hash = hash
            .wrapping_mul(hash)
            .wrapping_mul(42_317_861)
            .wrapping_add(hash.wrapping_mul(11))
            >> 16;
        [hash, hash >> 8].map(|bits| (((bits & 15) as f64 / 15.0 - 0.5) / 2.0).clamp(-most, most))
    }

    fn zip(self, other: Self, pick: fn(i32, i32) -> i32) -> Self {
        Self::new(
            pick(self.x, other.x),
            pick(self.y, other.y),
            pick(self.z, other.z),
        )
    }
}

impl From<Cell> for [i32; 3] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y, cell.z]
    }
}

impl From<[i32; 3]> for Cell {
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self { x, y, z }
    }
}

crate::words::shown_in_messages!(Cell);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.z)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChunkPos {
    pub x: i32,
    pub z: i32,
}

impl ChunkPos {
    /// The cell at a height in one of its 256 columns.
    pub fn cell(self, column: usize, y: i32) -> Cell {
        Cell::new(
            self.x * 16 + (column % 16) as i32,
            y,
            self.z * 16 + (column / 16) as i32,
        )
    }

    /// The greater of the distances along X and Z, in chunks.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.z - other.z).abs())
    }

    /// The square of chunks within `radius` of this one.
    pub fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        iproduct!(-radius..=radius, -radius..=radius).map(move |(x, z)| Self {
            x: self.x + x,
            z: self.z + z,
        })
    }

    pub fn bounds(self, ys: RangeInclusive<i32>) -> Bounds {
        Bounds {
            min: self.cell(0, *ys.start()),
            max: self.cell(255, *ys.end()),
        }
    }
}

/// A set of a chunk's columns: a row for each Z, with a bit for each X.
pub type Columns16 = [u16; 16];

/// The columns in a set, counted as in [`Cell::column`].
pub fn columns_in(rows: Columns16) -> impl Iterator<Item = usize> {
    (0..COLUMNS).filter(move |&column| has_column(&rows, column))
}

#[inline]
pub fn has_column(rows: &Columns16, column: usize) -> bool {
    rows[column / 16] >> (column % 16) & 1 == 1
}

/// The columns, counted as in [`Cell::column`], that pass a test.
#[inline]
pub fn columns_where(test: impl Fn(usize) -> bool) -> Columns16 {
    std::array::from_fn(|z| (0..16).fold(0, |row, x| row | u16::from(test(16 * z + x)) << x))
}

/// A box of cells with both corners included. It is never empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    /// Its lowest corner.
    pub min: Cell,
    /// Its highest corner.
    pub max: Cell,
}

impl Bounds {
    /// The box between two corners in either order.
    pub(crate) fn between(a: Cell, b: Cell) -> Self {
        Self {
            min: a.zip(b, i32::min),
            max: a.zip(b, i32::max),
        }
    }

    pub(crate) fn of(cell: Cell) -> Self {
        Self {
            min: cell,
            max: cell,
        }
    }

    pub(crate) fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells.into_iter().map(Self::of).reduce(Self::union)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: self.min.zip(other.min, i32::min),
            max: self.max.zip(other.max, i32::max),
        }
    }

    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        let min = self.min.zip(other.min, i32::max);
        let max = self.max.zip(other.max, i32::min);
        (min.x <= max.x && min.y <= max.y && min.z <= max.z).then_some(Self { min, max })
    }

    pub(crate) fn grown(self, sideways: i32, vertically: i32) -> Self {
        Self {
            min: self.min.offset(-sideways, -vertically, -sideways),
            max: self.max.offset(sideways, vertically, sideways),
        }
    }

    /// Its cell that is nearest to another.
    pub(crate) fn nearest_to(self, cell: Cell) -> Cell {
        cell.zip(self.min, i32::max).zip(self.max, i32::min)
    }

    pub(crate) fn centre(self) -> Cell {
        self.min.zip(self.max, i32::midpoint)
    }

    /// Both corners, as a scene file has them.
    pub(crate) fn corners(self) -> [i32; 6] {
        [
            self.min.x, self.min.y, self.min.z, self.max.x, self.max.y, self.max.z,
        ]
    }

    /// The same columns, between other heights.
    pub(crate) fn with_ys(self, ys: RangeInclusive<i32>) -> Self {
        Self {
            min: Cell {
                y: *ys.start(),
                ..self.min
            },
            max: Cell {
                y: *ys.end(),
                ..self.max
            },
        }
    }

    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.xs().contains(&cell.x) && self.ys().contains(&cell.y) && self.zs().contains(&cell.z)
    }

    pub(crate) fn xs(self) -> RangeInclusive<i32> {
        self.min.x..=self.max.x
    }

    pub(crate) fn ys(self) -> RangeInclusive<i32> {
        self.min.y..=self.max.y
    }

    pub(crate) fn zs(self) -> RangeInclusive<i32> {
        self.min.z..=self.max.z
    }

    /// Its extent along X, Y and Z.
    pub(crate) fn size(self) -> [usize; 3] {
        [
            self.max.x.abs_diff(self.min.x),
            self.max.y.abs_diff(self.min.y),
            self.max.z.abs_diff(self.min.z),
        ]
        .map(|span| span as usize + 1)
    }

    pub(crate) fn volume(self) -> u64 {
        self.size().into_iter().fold(1, |volume: u64, extent| {
            volume.saturating_mul(extent as u64)
        })
    }

    /// Its cells, X fastest and Y slowest.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        iproduct!(self.ys(), self.zs(), self.xs()).map(|(y, z, x)| Cell::new(x, y, z))
    }

    /// Whether a test holds for every cell. Plain loops, for the small boxes of collision tests.
    #[inline]
    pub(crate) fn all(self, mut test: impl FnMut(Cell) -> bool) -> bool {
        let span = |low: i32, high: i32| low..high + 1;
        span(self.min.y, self.max.y).all(|y| {
            span(self.min.z, self.max.z)
                .all(|z| span(self.min.x, self.max.x).all(|x| test(Cell::new(x, y, z))))
        })
    }

    /// A cell's index in the order of [`Self::cells`].
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        let [width, _, length] = self.size();
        let from_corner = cell.zip(self.min, |a, b| a - b);
        (from_corner.y as usize * length + from_corner.z as usize) * width + from_corner.x as usize
    }

    /// Each chunk that it touches, with its part in that chunk.
    pub(crate) fn by_chunk(self) -> impl Iterator<Item = (ChunkPos, Self)> {
        let first = self.min.chunk();
        let last = self.max.chunk();
        iproduct!(first.x..=last.x, first.z..=last.z).filter_map(move |(x, z)| {
            let chunk = ChunkPos { x, z };
            Some((chunk, self.intersection(chunk.bounds(self.ys()))?))
        })
    }
}

/// As a scene has a box: X, Y and Z of one corner, and then of the other.
impl serde::Serialize for Bounds {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(&self.corners(), to)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.min, self.max)
    }
}
