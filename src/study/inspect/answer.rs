//! What a schematic or a saved world holds.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use super::stock::{Stock, StructureBox};
use super::views::Views;
use crate::error::{Error, Result};
use crate::files::{Files, Source, has_extension};
use crate::formats::{Level, Save};
use crate::game::Dimension;
use crate::notes::Warning;
use crate::scene::{Assumption, Purpose, Scene};
use crate::setting;
use crate::study::basis::{Backing, ByName};
use crate::words::{Sentence, msg, question};

/// What a schematic or one dimension of a save holds.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Inspection {
    /// Along X, Y and Z.
    pub size: [usize; 3],
    /// How many blocks there are, without air.
    pub blocks: u64,
    /// The same by the file's own names, the commonest first.
    pub palette: ByName<u64>,
    /// That of the game which wrote it.
    pub data_version: Option<i32>,
    /// Its format, such as `litematic 6` or `world`.
    pub kind: String,
    /// Set for a save.
    #[serde(flatten)]
    pub world: Option<WorldFacts>,
    /// Set for a schematic that can be simulated.
    #[serde(flatten)]
    pub guess: Option<Guess>,
    /// The saved mobs and other entities.
    pub entities: BTreeMap<String, u64>,
    /// The items in its containers.
    pub items: BTreeMap<String, u64>,
    /// A save's own, or those that a schematic is taken to stand in.
    pub structures: Vec<StructureBox>,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    /// The regions of a schematic.
    #[serde(skip)]
    pub regions: usize,
    #[serde(skip)]
    pub(crate) stock: Backing<Stock>,
    #[serde(skip)]
    pub(crate) views: Backing<Option<Views>>,
}

/// What is known of a save.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WorldFacts {
    /// The one that was looked at.
    pub dimension: Dimension,
    /// Its chunks.
    pub chunks: ChunkCounts,
    /// What the save says of its world.
    pub level: Level,
}

/// How many chunks a dimension has.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChunkCounts {
    /// All that are in its files.
    pub stored: usize,
    /// Those that the game has generated to the end.
    pub finished: usize,
}

/// What a schematic is taken for.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Guess {
    /// A mob, or `general`. `None` if it is no natural-spawn farm.
    pub farm_for: Option<&'static str>,
    /// Those that were found.
    pub clues: Vec<FoundClue>,
    /// Its setting.
    pub assumptions: Vec<Assumption>,
    /// As a sentence has it: "a gold farm".
    #[serde(skip)]
    pub called: Sentence,
}

/// Something in a schematic that tells what it is.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FoundClue {
    /// What was found.
    pub clue: Sentence,
    /// The kinds of build that it speaks for, the most favoured first.
    pub speaks_for: Vec<Sentence>,
}

/// Looks at a schematic, a world's folder or one region file. `dimension` is that of a world.
///
/// ```
/// let answer = spawnlab::inspect(spawnlab::Disk, "examples/farm.litematic", None)?;
/// assert_eq!(answer.guess.and_then(|guess| guess.farm_for), Some("creeper"));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn inspect(
    files: impl Files + 'static,
    path: impl AsRef<Path>,
    dimension: Option<Dimension>,
) -> Result<Inspection> {
    let source = Source::new(files);
    let path = path.as_ref();
    if Save::is_named_by(&source, path) {
        return Inspection::of_save(&Save::open(&source, path)?, dimension);
    }
    if has_extension(path, "toml") {
        let fix = msg!(
            "inspect-is-a-scene-fix",
            simulate = question("simulate"),
            why = question("why")
        );
        return Err(Error::invalid(msg!("inspect-is-a-scene")).at(path).fix(fix));
    }
    Inspection::of_schematic(&Scene::of_schematic(source, path)?)
}

impl Inspection {
    fn new(kind: &str, data_version: Option<i32>, mut stock: Stock) -> Self {
        let ranked = stock
            .blocks
            .iter()
            .sorted_by_key(|(_, count)| Reverse(**count));
        Self {
            size: stock.bounds.map_or([0; 3], |bounds| bounds.size()),
            blocks: stock.blocks.values().sum(),
            palette: ranked.map(|(name, count)| (name, *count)).collect(),
            data_version,
            kind: kind.into(),
            world: None,
            guess: None,
            entities: std::mem::take(&mut stock.contents.entities),
            items: std::mem::take(&mut stock.contents.items),
            structures: std::mem::take(&mut stock.structures),
            warnings: Vec::new(),
            regions: 0,
            stock: Backing(stock),
            views: Backing(None),
        }
    }

    fn of_save(save: &Save, dimension: Option<Dimension>) -> Result<Self> {
        let dimension = dimension.unwrap_or(save.usual_dimension(false));
        let stock = Stock::of_save(save, dimension)?;
        let chunks = ChunkCounts {
            stored: stock.stored_chunks,
            finished: stock.finished_chunks,
        };
        let world = Some(WorldFacts {
            dimension,
            chunks,
            level: save.level_in(dimension)?.clone(),
        });
        let mut warnings = save.warnings_in(dimension)?;
        warnings.extend(Warning::of_damaged_chunks(&stock.damaged));
        Ok(Self {
            warnings,
            world,
            ..Self::new("world", save.data_version(dimension)?, stock)
        })
    }

    fn of_schematic(scene: &Scene) -> Result<Self> {
        let (schematic, _) = scene
            .schematic_to_settle()?
            .expect("the scene is that of a schematic");
        let mut found = Self {
            warnings: schematic.warnings.clone(),
            regions: schematic.regions.len(),
            views: Backing(Some(Views::of(&schematic))),
            ..Self::new(
                &schematic.format,
                schematic.data_version,
                Stock::of_schematic(&schematic),
            )
        };
        // One that cannot be simulated is still inspected.
        if let Err(cause) = found.add_guess(scene) {
            found.warnings.push(Warning::CannotSimulate { cause });
        }
        Ok(found)
    }

    fn add_guess(&mut self, scene: &Scene) -> Result<()> {
        let setting = setting::work_out(scene)?;
        let setup = setting.scene.build()?;
        let Some(reading) = setting.reading else {
            return Ok(());
        };
        for structure in &setup.world.structures {
            self.structures.push(StructureBox::new(
                structure.kind,
                structure.whole,
                &structure.pieces,
            ));
        }
        let clue = |(clue, speaks_for)| FoundClue { clue, speaks_for };
        let purpose = setup
            .conditions
            .purpose
            .filter(|purpose| *purpose != Purpose::Nothing);
        self.guess = Some(Guess {
            farm_for: purpose.map(|purpose| purpose.name(setup.world.game)),
            clues: reading.clues_found().into_iter().map(clue).collect(),
            assumptions: setup.notes.assumptions,
            called: reading.kind(),
        });
        Ok(())
    }
}
