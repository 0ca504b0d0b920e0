//! What a schematic or a saved world holds.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;

use super::views::Views;
use crate::error::Result;
use crate::files::has_extension;
use crate::game::{Dimension, Game, Release};
use crate::import::{Contents, Level, Save, SavedChunk, Schematic, Start};
use crate::scene::{Assumption, Purpose, Scene};
use crate::setting;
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
    pub contents: Contents,
    /// A save's own, or those that a schematic is taken to stand in.
    pub structures: Vec<Spawning>,
    /// The next two are for schematics alone.
    pub views: Option<Views>,
    pub guess: Option<Guessed>,
}

/// A structure, and the box in which its mobs spawn.
#[derive(serde::Serialize)]
pub struct Spawning {
    pub kind: &'static str,
    #[serde(rename = "box")]
    pub corners: [i32; 6],
    /// If there are any, its mobs spawn only in these parts of the box, or on nether bricks in a fortress.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<[i32; 6]>,
}

/// What a schematic is taken for.
pub struct Guessed {
    pub called: String,
    pub farm_for: Option<&'static str>,
    /// Each clue, with what it speaks for.
    pub clues: Vec<(String, Vec<String>)>,
    pub assumptions: Vec<Assumption>,
}

impl Spawning {
    fn new(kind: crate::game::StructureKind, whole: Bounds, pieces: &[Bounds]) -> Self {
        let pieces = if kind.by_piece && pieces != [whole] { pieces } else { &[] };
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

    /// Adds what a schematic is taken for. One that cannot be simulated is still inspected, with a warning.
    fn add_guess(&mut self, scene: &Scene) -> Result<()> {
        let setting = setting::work_out(scene)?;
        let setup = setting.scene.build()?;
        let Some(reading) = setting.reading else { return Ok(()) };
        let owned = |(clue, kinds): (&str, Vec<&str>)| {
            (clue.to_owned(), kinds.into_iter().map(str::to_owned).collect())
        };
        let structures = setup.world.structures.iter();
        self.structures = structures
            .map(|structure| Spawning::new(structure.kind, structure.whole, &structure.pieces))
            .collect();
        self.guess = Some(Guessed {
            called: reading.called().into(),
            farm_for: setup
                .conditions
                .purpose
                .filter(|purpose| *purpose != Purpose::Nothing)
                .map(|purpose| purpose.name(setup.world.game)),
            clues: reading.clues().into_iter().map(owned).collect(),
            assumptions: setup.notes.assumptions,
        });
        Ok(())
    }

    fn of_schematic(schematic: &Schematic) -> Self {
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
        for (name, count) in schematic.palette.iter().zip(counts).filter(|(_, count)| *count > 0) {
            *found.counts.entry(name.block.clone()).or_default() += count;
        }
        Self {
            format: schematic.format.clone(),
            data_version: schematic.data_version,
            warnings: schematic.warnings.clone(),
            contents: schematic.contents.clone(),
            views: Some(Views::of(schematic)),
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
        let read = |&place: &ChunkPos| -> Result<Option<(Self, bool)>> {
            let Some((chunk, _)) = save.read(dimension, place)? else { return Ok(None) };
            let mut part = Self::of_chunk(place, &chunk, step)
                .map_err(|error| error.at(save.place(dimension, place)))?;
            // A structure often starts in a chunk that is not finished.
            part.structures = chunk
                .starts
                .iter()
                .filter_map(|start| Spawning::of_start(start, chunk.data_version))
                .collect();
            if chunk.finished {
                part.contents = save.contents(dimension, place);
            }
            Ok(Some((part, chunk.finished)))
        };
        // A batch at a time, so that memory does not grow with the save.
        for batch in stored.chunks(1024) {
            for part in batch.par_iter().filter_map(|place| read(place).transpose()).collect::<Vec<_>>() {
                let (part, is_finished) = part?;
                finished += usize::from(is_finished);
                found.structures.extend(part.structures);
                found.contents.merge(part.contents);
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
        false => {
            let scene = Scene::of_schematic(path)?;
            let (schematic, _) = scene.schematic_to_settle()?.expect("the scene is that of a schematic");
            let mut found = Inspection::of_schematic(&schematic);
            if let Err(error) = found.add_guess(&scene) {
                found.warnings.push(format!("it cannot be simulated as it is: {error}"));
            }
            Ok(found)
        }
    }
}
