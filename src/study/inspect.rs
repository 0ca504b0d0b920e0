//! What a schematic or a saved world holds.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;

use crate::error::Result;
use crate::files::has_extension;
use crate::game::Dimension;
use crate::import::{Level, Save, SavedChunk, Schematic};
use crate::world::{Bounds, Cell, ChunkPos};

/// The view from above keeps no more columns than this along a side.
const MOST_COLUMNS: usize = 1_024;

#[derive(Default)]
pub struct Inspection {
    pub format: String,
    pub data_version: Option<i32>,
    /// Around a schematic's regions, or the blocks of a world's finished chunks.
    pub bounds: Option<Bounds>,
    /// By the file's own names, without air.
    pub counts: BTreeMap<String, u64>,
    /// The Y of the highest block, by X and Z divided by `step`.
    pub tops: BTreeMap<(i32, i32), i32>,
    pub step: i32,
    pub regions: usize,
    pub world: Option<WorldFacts>,
    pub warnings: Vec<String>,
}

pub struct WorldFacts {
    pub level: Level,
    pub dimension: Dimension,
    pub stored: usize,
    pub finished: usize,
}

fn step_for(bounds: Bounds) -> i32 {
    bounds.size()[0].max(bounds.size()[2]).div_ceil(MOST_COLUMNS) as i32
}

impl Inspection {
    fn see(&mut self, cell: Cell) {
        let top =
            self.tops.entry((cell.x.div_euclid(self.step), cell.z.div_euclid(self.step))).or_insert(cell.y);
        *top = cell.y.max(*top);
    }

    fn of_schematic(schematic: Schematic) -> Self {
        let (bounds, mut counts) = (schematic.bounds(), vec![0; schematic.palette.len()]);
        let mut found = Self {
            bounds: Some(bounds),
            step: step_for(bounds),
            regions: schematic.regions.len(),
            ..Self::default()
        };
        schematic.for_blocks(|cell, index| {
            counts[usize::from(index)] += 1;
            found.see(cell);
        });
        for (name, count) in schematic.palette.into_iter().zip(counts).filter(|(_, count)| *count > 0) {
            *found.counts.entry(name.block).or_default() += count;
        }
        Self {
            format: schematic.format,
            data_version: schematic.data_version,
            warnings: schematic.warnings,
            ..found
        }
    }

    fn of_chunk(place: ChunkPos, chunk: &SavedChunk, step: i32) -> Result<Self> {
        let (mut found, mut tops) = (Self { step, ..Self::default() }, [None; 256]);
        for section in &chunk.sections {
            let (is_air, mut counts) = (
                section.palette.iter().map(|name| name.is_air()).collect_vec(),
                vec![0; section.palette.len()],
            );
            for (cell, index) in section
                .cells
                .indices(counts.len())?
                .into_iter()
                .map(usize::from)
                .enumerate()
                .filter(|(_, index)| !is_air[*index])
            {
                counts[index] += 1;
                tops[cell % 256] = Some(section.y + cell as i32 / 256);
                found.bounds.get_or_insert(Bounds::of(place.cell(cell % 256, section.y + cell as i32 / 256)));
            }
            for (name, count) in section.palette.iter().zip(counts).filter(|(_, count)| *count > 0) {
                *found.counts.entry(name.block.clone()).or_default() += count;
            }
        }
        for top in tops.into_iter().enumerate().filter_map(|(column, y)| Some(place.cell(column, y?))) {
            found.see(top);
            found.bounds = found.bounds.map(|bounds| bounds.union(Bounds::of(top)));
        }
        Ok(found)
    }

    fn of_save(save: &Save, dimension: Option<Dimension>) -> Result<Self> {
        let dimension = dimension.or(save.named).or(save.dimensions().next()).unwrap_or(Dimension::Overworld);
        let stored: Vec<ChunkPos> = save.stored(dimension).flatten_ok().try_collect()?;
        let step = stored.iter().map(|chunk| chunk.bounds(0..=0)).reduce(Bounds::union).map_or(1, step_for);
        let (mut found, mut finished) = (
            Self {
                format: "world".into(),
                step,
                data_version: save.data_version(dimension)?,
                ..Self::default()
            },
            0,
        );
        let read = |&place: &ChunkPos| {
            let chunk = save.read(dimension, place)?.filter(|(chunk, _)| chunk.finished);
            chunk
                .map(|(chunk, _)| {
                    Self::of_chunk(place, &chunk, step)
                        .map_err(|error| error.at(save.place(dimension, place)))
                })
                .transpose()
        };
        // A batch at a time, so that memory does not grow with the save.
        for batch in stored.chunks(1024) {
            for part in batch.par_iter().filter_map(|place| read(place).transpose()).collect::<Vec<_>>() {
                let part = part?;
                finished += 1;
                found.bounds = found.bounds.into_iter().chain(part.bounds).reduce(Bounds::union);
                part.counts
                    .into_iter()
                    .for_each(|(name, count)| *found.counts.entry(name).or_default() += count);
                part.tops.into_iter().for_each(|((x, z), y)| found.see(Cell::new(x * step, y, z * step)));
            }
        }
        Ok(Self {
            world: Some(WorldFacts { level: save.level.clone(), dimension, stored: stored.len(), finished }),
            ..found
        })
    }
}

/// `dimension` is that of a world to look at.
pub fn study(path: &Path, dimension: Option<Dimension>) -> Result<Inspection> {
    match Save::is_named_by(path) {
        true => Inspection::of_save(&Save::open(path)?, dimension),
        false if has_extension(path, "toml") => {
            Err(crate::Error::input("is a scene, and `inspect` reads schematics and worlds")
                .at(path.display())
                .fix("try `spawnlab simulate`, or `spawnlab why` for one cell"))
        }
        false => Schematic::open(path).map(Inspection::of_schematic),
    }
}
