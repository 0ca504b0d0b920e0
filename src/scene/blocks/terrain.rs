//! Loading the chunks of a save that packs can reach.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::palette::Palette;
use super::terrain_checks::{Chunks, shallow_chunks, stale_heights, stored_light};
use crate::error::{Error, ErrorKind, Result};
use crate::formats::Save;
use crate::game::{BlockName, ChunkRule, State};
use crate::notes::Warning;
use crate::scene::BuiltScene;
use crate::words::{Sentence, key, key_with, msg, name};
use crate::world::{Cell, ChunkPos, Section, Structure, World};

/// The chunks beyond those that get a turn, for the packs that wander there and the light that
/// comes from there.
const RIM: i32 = 2;
/// Eight players far apart.
const MOST_CHUNKS: usize = 3_000;

fn in_reach(setup: &BuiltScene) -> BTreeSet<ChunkPos> {
    let around = |player: &[f64; 3]| {
        let home = Cell::holding(*player).chunk();
        let rule = setup.world.game.rules.chunks;
        let radius = setup
            .conditions
            .view_distance
            .max(setup.conditions.server.active_distance)
            .min(rule.radius())
            + RIM;
        // A player may stand at the edge of a chunk, which adds one.
        let circle = rule.radius() + 1 + RIM;
        home.around(radius).filter(move |chunk| {
            rule == ChunkRule::Square
                || (chunk.x - home.x).pow(2) + (chunk.z - home.z).pow(2) <= circle.pow(2)
        })
    };
    setup.conditions.players.iter().flat_map(around).collect()
}

/// A chunk amid many finished ones, from the fullest of the save's first few region files.
pub fn middle_of(save: &Save, dimension: crate::game::Dimension) -> Option<ChunkPos> {
    let fullest = save
        .stored(dimension)
        .take(64)
        .flatten()
        .max_by_key(Vec::len)?;
    let is_finished = |chunk: &ChunkPos| {
        save.read(dimension, *chunk)
            .is_ok_and(|read| read.is_some_and(|read| read.0.finished))
    };
    let finished: Vec<ChunkPos> = fullest.into_par_iter().filter(is_finished).collect();
    finished.iter().copied().max_by_key(|&chunk| {
        finished
            .iter()
            .map(|other| (9 - other.distance(chunk)).max(0))
            .sum::<i32>()
    })
}

/// Says where a player could stand.
pub fn where_chunks_are(save: &Save, world_dimension: crate::game::Dimension) -> Sentence {
    match middle_of(save, world_dimension) {
        Some(chunk) => {
            let feet = <[i32; 3]>::from(chunk.bounds(64..=64).min.offset(8, 0, 8));
            msg!(
                "scene-save-place-player",
                players = key_with("players", format!("[{feet:?}]"))
            )
        }
        None => msg!(
            "scene-save-other-dimension",
            dimension = name(world_dimension.name()),
            key = key("dimension")
        ),
    }
}

/// `with_biomes` is false if the scene names one biome for everywhere.
pub fn load(
    setup: &mut BuiltScene,
    save: &Save,
    palette: &Palette,
    with_biomes: bool,
) -> Result<()> {
    let wanted = in_reach(setup);
    let dimension = setup.world.dimension;
    if wanted.len() > MOST_CHUNKS {
        return Err(
            Error::past_limit(msg!("scene-save-too-many-chunks", most = MOST_CHUNKS))
                .fix(msg!("scene-save-too-many-chunks-fix")),
        );
    }
    let read: Vec<_> = wanted
        .par_iter()
        .map(|&chunk| save.chunk(dimension, chunk))
        .collect();
    // The game takes a damaged chunk as one that is not there.
    let mut damaged = Vec::new();
    let or_missing = |(&place, read): (&ChunkPos, Result<_>)| match read {
        Err(error) if error.kind() == ErrorKind::Damaged => {
            damaged.push((place, error));
            Ok(None)
        }
        read => read,
    };
    let read: Vec<_> = wanted.iter().zip(read).map(or_missing).try_collect()?;
    let checksums = read
        .iter()
        .flatten()
        .flat_map(|(_, checksum)| checksum.to_le_bytes())
        .collect_vec();
    setup
        .notes
        .sources
        .push(format!("{:08x}", xxhash_rust::xxh32::xxh32(&checksums, 0)));
    let stored = read.iter().flatten().count();
    let chunks: Chunks = wanted
        .iter()
        .zip(read)
        .filter_map(|(&place, read)| Some((place, read?.0)))
        .filter(|(_, chunk)| chunk.finished)
        .collect();
    if chunks.is_empty() {
        if let Some((_, error)) = damaged.into_iter().next() {
            return Err(error);
        }
        let player = Cell::holding(setup.conditions.players[0]);
        return Err(Error::invalid(msg!(
            "scene-save-no-chunk",
            dimension = name(dimension.name()),
            player
        ))
        .at(save.root.as_path())
        .fix(where_chunks_are(save, dimension)));
    }
    let [own, usual] = [
        setup.world.rules(),
        setup.world.game.rules.dimension(dimension),
    ];
    let has_other_height = [own.bottom, own.top] != [usual.bottom, usual.top];
    put_blocks(&mut setup.world, &chunks, palette, save, has_other_height)?;
    for (&place, chunk) in chunks.iter().filter(|_| with_biomes) {
        let biomes: Vec<_> = chunk
            .biome_names
            .iter()
            .map(|name| palette.biome(name))
            .try_collect()?;
        let biome = |cell| chunk.biome(cell).map(|index| biomes[index]);
        if chunk.has_biomes_by_block() {
            setup.world.biomes.set_blocks_of(place, biome);
        } else {
            setup.world.biomes.set_chunk(place, biome);
        }
    }
    let mut warnings = Vec::from_iter(Warning::of_damaged_chunks(&damaged));
    if !palette.maps_blocks() && !has_other_height {
        warnings.extend(stale_heights(&setup.world, &chunks));
        setup.notes.stored_light = stored_light(&chunks);
    }

    warnings.extend(put_structures(&mut setup.world, &chunks, save)?);

    let absent = wanted
        .iter()
        .filter(|place| !chunks.contains_key(place))
        .collect_vec();
    let home = Cell::holding(setup.conditions.players[0]).chunk();
    if let Some(nearest) = absent.iter().min_by_key(|place| place.distance(home)) {
        warnings.push(Warning::MissingChunks {
            in_reach: wanted.len(),
            missing: wanted.len() - stored,
            unfinished: stored - chunks.len(),
            nearest: [nearest.x, nearest.z],
            distance: nearest.distance(home),
        });
    }
    // Walls of bedrock keep daylight out of the caves that the missing chunks cut open.
    let bedrock = setup.world.game.blocks.state(&BlockName::bare("bedrock"))?;
    let rules = *setup.world.rules();
    let wall = Arc::new([bedrock; 4096]);
    for place in absent
        .into_iter()
        .filter(|place| place.around(1).any(|other| chunks.contains_key(&other)))
    {
        let beside = place.around(1).filter_map(|other| {
            setup
                .world
                .chunk(other)
                .filter(|_| chunks.contains_key(&other))?
                .stored_ys()
                .next_back()
        });
        let top = beside.max().unwrap_or(rules.bottom);
        setup.notes.walled_off.push(*place);
        for y in (rules.bottom..=top).step_by(16) {
            setup
                .world
                .insert(place.cell(0, y), wall.clone(), &[bedrock])?;
        }
    }
    warnings.extend(shallow_chunks(&setup.world, &chunks));
    setup.notes.warnings.extend(warnings);
    Ok(())
}

/// Adds the block entities, entities and booked ticks in the farm's box.
pub fn load_contents(setup: &mut BuiltScene, save: &Save) {
    let Some(farm) = setup.conditions.farm else {
        return;
    };
    let in_box = |chunk: &ChunkPos| {
        chunk
            .bounds(farm.bounds.ys())
            .intersection(farm.bounds)
            .is_some()
    };
    for chunk in setup.world.chunks().into_iter().filter(in_box) {
        let own = save
            .contents(setup.world.dimension, chunk)
            .within(farm.bounds);
        if own.has_tags() || !own.ticks.is_empty() {
            Arc::make_mut(&mut setup.world.contents).add(own);
        }
    }
}

/// If `cuts`, what lies above or below the world is left out, and is no error.
fn put_blocks(
    world: &mut World,
    chunks: &Chunks,
    palette: &Palette,
    save: &Save,
    cuts: bool,
) -> Result<()> {
    let mut states = FxHashMap::default();
    let dimension = world.dimension;
    let mut sections = Vec::new();
    for (&place, chunk) in chunks {
        let heights = world.rules().bottom..=world.rules().top;
        for section in chunk
            .sections
            .iter()
            .filter(|section| !cuts || heights.contains(&section.y))
        {
            let state = |name| {
                *states
                    .entry((chunk.data_version, name))
                    .or_insert_with(|| palette.state(name, Some(chunk.data_version)))
            };
            let own = section.palette.iter().map(state).collect_vec();
            if !section.palette.iter().all(BlockName::is_air) {
                sections.push((place, section, own));
            }
        }
    }
    let indices = |place, section: &crate::formats::SavedSection| {
        section
            .cells
            .indices(section.palette.len())
            .map_err(|error| error.at(save.place(dimension, place)))
    };
    let mut unknown = Vec::new();
    for (place, section, own) in sections.iter().filter(|(_, _, own)| own.contains(&None)) {
        let counts = indices(*place, section)?
            .into_iter()
            .map(usize::from)
            .filter(|&index| own[index].is_none())
            .counts();
        unknown.extend(
            counts
                .into_iter()
                .map(|(index, count)| (&section.palette[index], count as u64)),
        );
    }
    palette
        .refuse(unknown)
        .map_err(|error| error.at(save.root.as_path()))?;
    let unpack = |(place, section, own): (ChunkPos, _, Vec<Option<State>>)| {
        let indices = indices(place, section)?;
        let own = own.into_iter().map(Option::unwrap_or_default).collect_vec();
        let cells: Arc<Section> =
            Arc::new(std::array::from_fn(|cell| own[usize::from(indices[cell])]));
        Ok((place.cell(0, section.y), cells, own))
    };
    for unpacked in sections
        .into_par_iter()
        .map(unpack)
        .collect::<Vec<Result<_>>>()
    {
        let (corner, cells, placed) = unpacked?;
        world
            .insert(corner, cells, &placed)
            .map_err(|error| error.at(save.place(dimension, corner.chunk())))?;
    }
    Ok(())
}

/// Gives a warning for each structure whose start is not in the save.
fn put_structures(world: &mut World, chunks: &Chunks, save: &Save) -> Result<Vec<Warning>> {
    let mut warnings = Vec::new();
    for (name, place) in chunks.values().flat_map(|chunk| &chunk.references).unique() {
        let Ok(kind) = world.game.lists.structure_in(name, world.dimension) else {
            continue;
        };
        let start = save
            .chunk(world.dimension, *place)
            .ok()
            .flatten()
            .and_then(|(chunk, _)| {
                chunk
                    .starts
                    .iter()
                    .find(|start| start.name == *name)
                    .cloned()
            });
        let Some((whole, start)) = start.and_then(|start| Some((start.whole(kind.margin)?, start)))
        else {
            warnings.push(Warning::MissingStructure {
                kind: name.clone(),
                chunk: [place.x, place.z],
            });
            continue;
        };
        world.structures.push(Structure {
            kind,
            whole,
            pieces: start.pieces,
        });
    }
    Ok(warnings)
}
