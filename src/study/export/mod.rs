//! A scene's build as a file for the game: all that its builder saved, and nothing that was assumed.

mod handout;
mod placed;
mod regions;

pub use handout::{Flags, Handout};
pub use placed::{Placed, Work};

use itertools::Itertools;
use serde::Serialize;

use super::basis::ByName;
use crate::error::Result;
use crate::formats::{Schematic, function, litematic, sponge};
use crate::game::State;
use crate::scene::{Command, Scene};
use crate::world::{Bounds, Cell, Contents, World};

/// The kinds of file that a build can be written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// For Litematica.
    Litematic,
    /// For WorldEdit: Sponge, version 2.
    Schem,
    /// Commands for a data pack.
    Function,
}

/// A build, ready for the game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Export {
    /// How many blocks it has.
    pub blocks: u64,
    /// The items to gather, by the game's name for each, the commonest first.
    pub materials: ByName<u64>,
    /// Those of them that go into containers.
    pub in_containers: ByName<u64>,
    /// The bait, villagers and other mobs that live in the build.
    pub mobs_to_bring: ByName<u64>,
    /// The chests, dispensers, signs and the like whose data it has.
    pub block_entities: usize,
    /// Its minecarts, golems and the like, without their riders.
    pub entities: usize,
    /// Where it stands in the scene.
    #[serde(rename = "box")]
    pub bounds: Bounds,
    /// The scene has timers, triggers, kill zones or lures, which the builder must still make.
    pub needs_machine: bool,
    /// The scene throws levers, fills dispensers or has other acts, which the builder must do himself.
    pub needs_starting: bool,
    /// One file; or several, for a function with more commands than the game runs at once.
    #[serde(skip)]
    pub files: Vec<Vec<u8>>,
}

/// Writes a scene's build as a file, with its block entities, entities and booked ticks.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../../examples/room.toml"), "room")?;
/// let built = spawnlab::export(&scene, spawnlab::ExportFormat::Litematic)?;
///
/// let again = spawnlab::Scene::from_bytes("room.litematic", built.files[0].clone())?;
/// assert_eq!(spawnlab::export(&again, spawnlab::ExportFormat::Schem)?.blocks, built.blocks);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn export(scene: &Scene, format: ExportFormat) -> Result<Export> {
    let placed = Placed::of(scene)?;
    let Placed {
        setup,
        schematic,
        origin,
        ..
    } = &placed;
    let contents = schematic.contents().moved_by(*origin);
    let bounds = placed.bounds();
    let Work {
        blocks, materials, ..
    } = placed.work();
    let machine = &setup.conditions.machine;
    // A download has a killer and bait of its own. Timers that somebody gave it replace its clock.
    let needs_machine = if setup.notes.imported {
        !machine.timers.is_empty() && !setup.notes.assumes("timers")
    } else {
        // Bait that `build` summons is in the file.
        let lacks_bait = scene.has_key("lures") && !machine.lures.is_empty();
        lacks_bait || machine.timers.len() + machine.triggers.len() + machine.kill_zones.len() > 0
    };
    Ok(Export {
        blocks,
        materials: materials.items,
        in_containers: materials.in_containers,
        mobs_to_bring: materials.mobs_to_bring,
        block_entities: contents.block_entities.len(),
        entities: contents.entities.len(),
        bounds,
        needs_machine,
        needs_starting: machine
            .redstone
            .as_ref()
            .is_some_and(|own| !own.acts.is_empty()),
        files: match format {
            ExportFormat::Litematic => vec![litematic::write(schematic)?],
            ExportFormat::Schem => vec![sponge::write(schematic)?],
            ExportFormat::Function => {
                // The game renames the blocks of a schematic, but not those of a command.
                let own = schematic.data_version.unwrap_or_default();
                let wanted = setup.conditions.version.data_version;
                let names = schematic
                    .palette
                    .iter()
                    .map(|name| name.renamed(own, wanted))
                    .collect_vec();
                let mut blocks = Vec::new();
                schematic.for_blocks(|cell, index| {
                    blocks.push((placed.in_the_world(cell), &names[usize::from(index)]))
                });
                function::files(
                    &function::commands(&blocks, &contents, [own, wanted])?,
                    setup.world.dimension,
                    bounds,
                )
            }
        },
    })
}

/// A litematic of some blocks alone, with its origin at `origin`. `version` is the data version whose
/// names are written.
pub(crate) fn litematic_of(
    name: &str,
    world: &World,
    blocks: &[(Cell, State)],
    origin: Cell,
    version: i32,
) -> Result<Vec<u8>> {
    let named = blocks.iter().map(|&(cell, state)| {
        (
            cell.moved(origin, Cell::default()),
            world.game.name_in(state, version),
        )
    });
    litematic::write(&Schematic::of_blocks(name, &named.collect_vec(), version)?)
}

/// The commands that place some blocks.
pub(crate) fn commands(world: &World, blocks: &[(Cell, State)], version: i32) -> Vec<Command> {
    let states = blocks.iter().map(|block| block.1).unique();
    let names: rustc_hash::FxHashMap<_, _> = states
        .map(|state| (state, world.game.name_in(state, version)))
        .collect();
    let named = blocks.iter().map(|(cell, state)| (*cell, &names[state]));
    let rows = function::rows(&named.collect_vec(), &Contents::default());
    rows.into_iter()
        .map(|(row, block)| Command::fill(row, block.clone()))
        .collect()
}
