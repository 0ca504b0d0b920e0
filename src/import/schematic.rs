//! A schematic of any format, as boxes of palette indices.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Contents;
use super::nbt::damaged;
use crate::error::{Error, Result};
use crate::game::BlockName;
use crate::notes::Warning;
use crate::words::commas;
use crate::world::{Bounds, Cell, WORLD_EDGE};

const MOST_CELLS: u64 = 100_000_000;
const MOST_REGIONS: usize = 1_024;
/// The index of a cell that pasting leaves as it was.
pub const VOID: u16 = 0;

#[derive(Debug)]
pub struct Region {
    /// From the schematic's own origin.
    pub bounds: Bounds,
    /// In the order of [`Bounds::cells`].
    pub cells: Vec<u16>,
}

#[derive(Debug, Default)]
pub struct Schematic {
    pub format: String,
    pub data_version: Option<i32>,
    /// The data version whose names it uses, if that is known.
    pub names_of: Option<i32>,
    /// Where its lowest corner stood when it was saved, if it tells.
    pub saved_at: Option<Cell>,
    /// The biomes that it was saved in, if it tells.
    pub biomes: Vec<String>,
    /// What it calls itself, if it tells.
    pub name: Option<String>,
    pub contents: Contents,
    pub palette: Vec<BlockName>,
    pub regions: Vec<Region>,
    pub warnings: Vec<Warning>,
    pub digest: String,
    known: FxHashMap<BlockName, u16>,
}

impl Schematic {
    /// A state's place in the palette, which it joins if it is new.
    pub(super) fn index_of(&mut self, state: BlockName) -> Result<u16> {
        if let Some(&index) = self.known.get(&state) {
            return Ok(index);
        }
        let index = u16::try_from(self.palette.len())
            .map_err(|_| damaged("it has more than 65,536 block states"))?;
        self.palette.push(state.clone());
        self.known.insert(state, index);
        Ok(index)
    }

    /// The box of a region of a stated size, if there is room for it within the limits.
    pub(super) fn room_for(&self, min: [i64; 3], size: [i64; 3]) -> Result<Bounds> {
        let volume = size.iter().fold(1, |volume: u64, extent| {
            volume.saturating_mul(extent.unsigned_abs())
        });
        let before: u64 = self
            .regions
            .iter()
            .map(|region| region.bounds.volume())
            .sum();
        if size.iter().any(|&extent| extent <= 0) {
            return Err(damaged(format_args!(
                "its size is {}",
                size.iter().join(" × ")
            )));
        } else if volume.saturating_add(before) > MOST_CELLS || self.regions.len() == MOST_REGIONS {
            let size = size.iter().join(" × ");
            let cells = commas(MOST_CELLS);
            let regions = commas(MOST_REGIONS);
            return Err(Error::past_limit(format!(
                "with a region of {size} it is past the limit of {cells} cells in {regions} \
                 regions"
            ))
            .fix("save a smaller part of the build"));
        } else if min.iter().any(|n| n.abs() > WORLD_EDGE.into()) {
            return Err(damaged("a region lies outside the world"));
        }
        Ok(Bounds {
            min: min.map(|n| n as i32).into(),
            max: [0, 1, 2]
                .map(|axis| (min[axis] + size[axis] - 1) as i32)
                .into(),
        })
    }

    /// The box around all regions.
    pub fn bounds(&self) -> Bounds {
        self.regions
            .iter()
            .map(|region| region.bounds)
            .reduce(Bounds::union)
            .expect("a schematic has a region")
    }

    /// Visits each cell that holds a block, once. Where regions overlap, the later one's block
    /// counts.
    pub fn for_blocks(&self, mut visit: impl FnMut(Cell, u16)) {
        let is_block = (0..)
            .zip(&self.palette)
            .map(|(index, state)| index != usize::from(VOID) && !state.is_air())
            .collect_vec();
        for (number, region) in self.regions.iter().enumerate() {
            let later = self.regions[number + 1..]
                .iter()
                .filter(|other| other.bounds.intersection(region.bounds).is_some())
                .collect_vec();
            let mut indices = region.cells.iter();
            region.bounds.all(|cell| {
                let covers = |other: &&Region| {
                    other.bounds.contains(cell)
                        && is_block[usize::from(other.cells[other.bounds.index(cell)])]
                };
                if let Some(&index) = indices
                    .next()
                    .filter(|&&index| is_block[usize::from(index)] && !later.iter().any(covers))
                {
                    visit(cell, index);
                }
                true
            });
        }
    }

    /// How many blocks there are of each state of the palette.
    pub fn counts(&self) -> Vec<u64> {
        let mut counts = vec![0; self.palette.len()];
        self.for_blocks(|_, index| counts[usize::from(index)] += 1);
        counts
    }
}
