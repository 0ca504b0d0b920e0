//! A scene's blocks as a file for the game.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::basis::ByName;
use crate::error::{Error, Result};
use crate::game::State;
use crate::import::{litematic, sponge};
use crate::scene::Scene;
use crate::setting;
use crate::words::commas;
use crate::world::{Bounds, Cell, World};

/// The game runs no more commands than this in one function.
const MOST_COMMANDS: usize = 65_536;
/// As many as a schematic that is read may have.
const MOST_CELLS: u64 = 100_000_000;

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
#[non_exhaustive]
pub struct Export {
    /// How many blocks it has.
    pub blocks: u64,
    /// The same by the game's name for each, the commonest first.
    pub materials: ByName<u64>,
    /// Where it stands in the scene. A schematic's origin is the lowest corner of this.
    #[serde(rename = "box")]
    pub bounds: Bounds,
    /// The scene has timers, triggers, kill zones or lures, which the builder must still make.
    pub needs_machine: bool,
    /// One file; or several, for a function with more commands than the game runs at once.
    #[serde(skip)]
    pub files: Vec<Vec<u8>>,
}

/// Writes a scene's blocks as a file.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
/// let built = spawnlab::export(&scene, spawnlab::ExportFormat::Litematic)?;
///
/// let again = spawnlab::Scene::from_bytes("room.litematic", built.files[0].clone())?;
/// assert_eq!(spawnlab::export(&again, spawnlab::ExportFormat::Schem)?.blocks, built.blocks);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn export(scene: &Scene, format: ExportFormat) -> Result<Export> {
    // Lives would only be rehearsed for nothing.
    let mut still = scene.with_only_blocks();
    still.set_key_text("lifetime", "0")?;
    let setup = setting::build(&still)?;
    let world = &setup.world;
    let farm = setup.conditions.farm.filter(|_| setup.notes.is_terrain());
    if setup.notes.is_terrain() && farm.is_none() {
        return Err(Error::invalid("a whole save cannot be exported").at_option("farm"));
    }
    let mut blocks = Vec::new();
    let own = setup.notes.schematic.filter(|_| !scene.has_key("build"));
    let within = farm
        .map(|farm| farm.bounds)
        .or(own)
        .unwrap_or(World::EVERYWHERE);
    world.for_blocks_in(within, |cell, state| blocks.push((cell, state)));
    let bounds = Bounds::around(blocks.iter().map(|block| block.0))
        .ok_or_else(|| Error::invalid("the scene has no blocks").at(scene.name()))?;

    let version = setup.conditions.version.data_version;
    let states = blocks.iter().map(|block| block.1).counts().into_iter();
    let by_name =
        states.map(|(state, count)| (world.game.name_in(state, version).block, count as u64));
    let materials = by_name.into_grouping_map().sum().into_iter();
    let machine = &setup.conditions.machine;
    Ok(Export {
        blocks: blocks.len() as u64,
        materials: materials
            .sorted_by_key(|(name, count)| (Reverse(*count), name.clone()))
            .collect(),
        bounds,
        needs_machine: machine.timers.len() + machine.kill_zones.len() + machine.lures.len() > 0,
        files: match format {
            ExportFormat::Function => functions(world, &blocks, version),
            _ => vec![schematic(format, world, &blocks, bounds.min, version)?],
        },
    })
}

/// `version` is the data version whose names are written.
pub(crate) fn schematic(
    format: ExportFormat,
    world: &World,
    blocks: &[(Cell, State)],
    origin: Cell,
    version: i32,
) -> Result<Vec<u8>> {
    if Bounds::around(blocks.iter().map(|block| block.0))
        .is_some_and(|all| all.volume() > MOST_CELLS)
    {
        let message = format!("the blocks span more than {} cells", commas(MOST_CELLS));
        return Err(Error::past_limit(message).fix("write one farm at a time"));
    }
    let states = blocks.iter().map(|block| block.1).unique();
    let names: rustc_hash::FxHashMap<_, _> = states
        .map(|state| (state, world.game.name_in(state, version)))
        .collect();
    let named = blocks
        .iter()
        .map(|(cell, state)| (*cell, &names[state]))
        .collect_vec();
    match format {
        ExportFormat::Schem => sponge::write(&named, version),
        _ => litematic::write("spawnlab", &named, origin, version),
    }
}

/// A `setblock` for each block, or a `fill` for each row of like ones, from the ground up.
pub(crate) fn commands(world: &World, blocks: &[(Cell, State)], version: i32) -> Vec<String> {
    let sorted = blocks
        .iter()
        .sorted_by_key(|(cell, _)| (cell.y, cell.z, cell.x))
        .collect_vec();
    let rows = sorted.chunk_by(|a, b| a.0.offset(1, 0, 0) == b.0 && a.1 == b.1);
    // The game fills no more than 32,768 cells at once.
    let commands = rows.flat_map(|row| row.chunks(32_768)).map(|row| {
        let block = world.game.name_in(row[0].1, version);
        match row {
            [only] => format!("setblock {} {block}", only.0),
            _ => format!("fill {} {} {block}", row[0].0, row[row.len() - 1].0),
        }
    });
    commands.collect()
}

/// The text of as many `.mcfunction` files as some commands need.
pub(crate) fn functions_of(world: &World, commands: &[String], within: Bounds) -> Vec<Vec<u8>> {
    let parts = commands.len().div_ceil(MOST_COMMANDS);
    let part = |(number, commands): (usize, &[String])| {
        let text = format!(
            "# Part {} of {parts}. Run it in the {}, near {}, with all chunks from {} to {} loaded.\n\
             # The coordinates are the world's own, wherever you stand.\n{}\n",
            number + 1,
            world.dimension.name(),
            within.centre(),
            within.min,
            within.max,
            commands.join("\n")
        );
        text.into_bytes()
    };
    commands
        .chunks(MOST_COMMANDS)
        .enumerate()
        .map(part)
        .collect()
}

fn functions(world: &World, blocks: &[(Cell, State)], version: i32) -> Vec<Vec<u8>> {
    let within = Bounds::around(blocks.iter().map(|block| block.0));
    within.map_or(Vec::new(), |within| {
        functions_of(world, &commands(world, blocks, version), within)
    })
}

/// The name of one of several files: `roof.mcfunction`, and then `roof-2.mcfunction`.
pub(crate) fn part_name(stem: &str, extension: &str, number: usize) -> String {
    match number {
        0 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{}.{extension}", number + 1),
    }
}
