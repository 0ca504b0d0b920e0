//! Taking stock of a schematic or a save: its blocks, its highest ones, and what else it holds.

use std::collections::BTreeMap;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use crate::error::{Error, ErrorKind, Result};
use crate::formats::{Counts, Inventory, Save, SavedChunk, Schematic, Start};
use crate::game::{BlockName, Dimension, Game, Release, StructureKind};
use crate::world::{Bounds, COLUMNS, Cell, ChunkPos};

/// The view from above keeps no more columns than this along a side.
const MOST_COLUMNS: usize = 1_024;
/// A save is read so many chunks at a time, so that memory does not grow with it.
const CHUNKS_AT_A_TIME: usize = 1_024;

/// A structure, and the box in which its mobs spawn.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StructureBox {
    /// Such as `swamp_hut`.
    pub kind: &'static str,
    /// X1 Y1 Z1 X2 Y2 Z2.
    #[serde(rename = "box")]
    pub corners: [i32; 6],
    /// If there are any, its mobs spawn only in these parts of the box, or on nether bricks in a
    /// fortress.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<[i32; 6]>,
}

impl StructureBox {
    pub(crate) fn new(kind: StructureKind, whole: Bounds, pieces: &[Bounds]) -> Self {
        let pieces = if kind.by_piece && pieces != [whole] {
            pieces
        } else {
            &[]
        };
        Self {
            kind: kind.name,
            corners: whole.corners(),
            pieces: pieces.iter().map(|piece| piece.corners()).collect(),
        }
    }

    /// `None` for a structure that has no mobs of its own.
    fn of_start(start: &Start, data_version: i32) -> Option<Self> {
        let kind = Game::of(Release::that_wrote(data_version).nearest_rules())
            .lists
            .structure_named(&start.name)
            .ok()?;
        Some(Self::new(kind, start.whole(kind.margin)?, &start.pieces))
    }
}

#[derive(Default)]
pub(crate) struct Stock {
    /// Around a schematic's regions, or the blocks of a world's finished chunks.
    pub bounds: Option<Bounds>,
    /// By the file's own names, without air.
    pub blocks: Counts,
    /// The Y of the highest block, by X and Z divided by `step`.
    pub tops: BTreeMap<(i32, i32), i32>,
    pub step: i32,
    pub contents: Inventory,
    pub structures: Vec<StructureBox>,
    pub stored_chunks: usize,
    pub finished_chunks: usize,
    pub damaged: Vec<(ChunkPos, Error)>,
}

fn step_for(bounds: Bounds) -> i32 {
    let [width, _, length] = bounds.size();
    width.max(length).div_ceil(MOST_COLUMNS) as i32
}

impl Stock {
    fn see(&mut self, cell: Cell) {
        let column = (cell.x.div_euclid(self.step), cell.z.div_euclid(self.step));
        let top = self.tops.entry(column).or_insert(cell.y);
        *top = cell.y.max(*top);
    }

    fn grow(&mut self, bounds: Bounds) {
        self.bounds = Some(self.bounds.map_or(bounds, |own| own.union(bounds)));
    }

    fn count(&mut self, palette: &[BlockName], counts: Vec<u64>) {
        for (name, count) in palette.iter().zip(counts).filter(|(_, count)| *count > 0) {
            *self.blocks.entry(name.block.clone()).or_default() += count;
        }
    }

    pub fn of_schematic(schematic: &Schematic) -> Self {
        let bounds = schematic.bounds();
        let mut stock = Self {
            bounds: Some(bounds),
            step: step_for(bounds),
            contents: Inventory::of(&schematic.contents()),
            ..Self::default()
        };
        let mut counts = vec![0; schematic.palette.len()];
        schematic.for_blocks(|cell, index| {
            counts[usize::from(index)] += 1;
            stock.see(cell);
        });
        stock.count(&schematic.palette, counts);
        stock
    }

    fn of_chunk(pos: ChunkPos, chunk: &SavedChunk, step: i32) -> Result<Self> {
        let mut stock = Self {
            step,
            finished_chunks: chunk.finished.into(),
            ..Self::default()
        };
        let mut tops = [None; COLUMNS];
        for section in &chunk.sections {
            let is_air = section.palette.iter().map(BlockName::is_air).collect_vec();
            let mut counts = vec![0; section.palette.len()];
            let indices = section.cells.indices(counts.len())?;
            for (y, layer) in (section.y..).zip(indices.chunks(COLUMNS)) {
                for (column, index) in layer.iter().copied().map(usize::from).enumerate() {
                    if !is_air[index] {
                        counts[index] += 1;
                        tops[column] = Some(y);
                        // Layers go upwards, so the first block is as low as any.
                        stock.bounds.get_or_insert(Bounds::of(pos.cell(column, y)));
                    }
                }
            }
            stock.count(&section.palette, counts);
        }
        for top in tops
            .into_iter()
            .enumerate()
            .filter_map(|(column, y)| Some(pos.cell(column, y?)))
        {
            stock.see(top);
            stock.grow(Bounds::of(top));
        }
        // A structure often starts in a chunk that is not finished.
        stock.structures = chunk
            .starts
            .iter()
            .filter_map(|start| StructureBox::of_start(start, chunk.data_version))
            .collect();
        Ok(stock)
    }

    fn merge(&mut self, part: Self) {
        self.finished_chunks += part.finished_chunks;
        self.structures.extend(part.structures);
        self.contents.merge(part.contents);
        part.bounds.into_iter().for_each(|bounds| self.grow(bounds));
        for (name, count) in part.blocks {
            *self.blocks.entry(name).or_default() += count;
        }
        for ((x, z), y) in part.tops {
            self.see(Cell::new(x * self.step, y, z * self.step));
        }
    }

    pub fn of_save(save: &Save, dimension: Dimension) -> Result<Self> {
        let stored: Vec<ChunkPos> = save.stored(dimension).flatten_ok().try_collect()?;
        let extent = stored
            .iter()
            .map(|chunk| chunk.bounds(0..=0))
            .reduce(Bounds::union);
        let step = extent.map_or(1, step_for);
        let read = |&pos: &ChunkPos| -> Result<Self> {
            let Some((chunk, _)) = save.read(dimension, pos)? else {
                return Ok(Self::default());
            };
            let mut part = Self::of_chunk(pos, &chunk, step)
                .map_err(|error| error.at(save.place(dimension, pos)))?;
            if chunk.finished {
                part.contents = Inventory::of(&save.contents(dimension, pos));
            }
            Ok(part)
        };
        let mut stock = Self {
            step,
            stored_chunks: stored.len(),
            ..Self::default()
        };
        for some in stored.chunks(CHUNKS_AT_A_TIME) {
            let parts: Vec<_> = some.par_iter().map(read).collect();
            for (&pos, part) in some.iter().zip(parts) {
                match part {
                    Err(error) if error.kind() == ErrorKind::Damaged => {
                        stock.damaged.push((pos, error))
                    }
                    part => stock.merge(part?),
                }
            }
        }
        match stock.damaged.first() {
            Some((_, error)) if stock.finished_chunks == 0 => Err(error.clone()),
            _ => Ok(stock),
        }
    }
}
