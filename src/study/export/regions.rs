//! From a built scene back to a schematic. What was pasted keeps its regions, its author and the
//! names of its blocks, a mod's among them.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Result};
use crate::formats::{About, MOST_REGIONS, Region, Schematic, VOID};
use crate::game::{BlockName, Release, State};
use crate::scene::{BuiltScene, Pasted};
use crate::words::msg;
use crate::world::{Bounds, Cell, World};

/// The releases in which the game changed how items, and then texts, are written. It converts a file
/// from one data version, so the tags in a file must all be from the same side of each.
const NBT_FORMAT_CHANGES: [&str; 2] = ["1.20.5", "1.21.5"];

/// The schematic, and where its origin is in the world. Without `has_commands`, only the input has
/// gone into the scene.
pub fn of(setup: &BuiltScene, has_commands: bool) -> Result<(Schematic, Cell)> {
    let data_version = data_version(setup)?;
    let pasted = &setup.notes.pasted;
    let is_whole = |input: &Pasted| {
        input
            .states
            .iter()
            .zip(input.schematic.counts())
            .all(|(state, count)| state.is_some() || count == 0)
    };
    let (mut schematic, origin) = match &pasted[..] {
        [input] if !has_commands && is_whole(input) => {
            (as_it_came(input, data_version), input.origin)
        }
        _ => as_built(setup, data_version)?,
    };
    schematic.data_version = Some(data_version);
    schematic.names_of = Some(data_version);
    schematic.about = about(
        pasted,
        schematic.bounds().min.moved(Cell::default(), origin),
    );
    if schematic.counts().iter().all(|&count| count == 0) {
        return Err(Error::invalid(msg!("export-no-blocks")));
    }
    Ok((schematic, origin))
}

/// That of the tags, which are not converted; or with none, the scene's.
fn data_version(setup: &BuiltScene) -> Result<i32> {
    let versions = &setup.world.contents.data_versions;
    let nbt_format =
        |&version: &i32| NBT_FORMAT_CHANGES.map(|since| version >= Release::data_version_of(since));
    let own = setup.conditions.version.data_version;
    let (&oldest, &newest) = versions
        .first()
        .zip(versions.last())
        .unwrap_or((&own, &own));
    if nbt_format(&oldest) == nbt_format(&newest) {
        return Ok(oldest);
    }
    let [oldest, newest] = [oldest, newest].map(|version| Release::that_wrote(version).name);
    Err(
        Error::unsupported(msg!("export-mixed-versions", oldest, newest))
            .fix(msg!("export-mixed-versions-fix")),
    )
}

/// `corner` is that of the new schematic, in the world.
fn about(pasted: &[Pasted], corner: Cell) -> About {
    let Some(first) = pasted.first() else {
        return About {
            name: Some("spawnlab".into()),
            author: Some("spawnlab".into()),
            ..About::default()
        };
    };
    let own = &first.schematic;
    let authors = pasted
        .iter()
        .filter_map(|each| each.schematic.about.author.as_ref());
    let saved_at = own.about.saved_at.or(own.saved_at_by_frames());
    let old_corner = first.place_box(own.bounds()).min;
    About {
        author: Some(authors.unique().join(", ")),
        saved_at: saved_at.map(|saved_at| corner.moved(old_corner, saved_at)),
        pasted_at: own.about.pasted_at.map(|at| corner.moved(old_corner, at)),
        ..own.about.clone()
    }
}

fn renamed(pasted: &Pasted, name: &BlockName, data_version: i32) -> BlockName {
    let own = pasted.schematic.names_of.unwrap_or(data_version);
    pasted.rotation.state(name).renamed(own, data_version)
}

fn as_it_came(input: &Pasted, data_version: i32) -> Schematic {
    let mut schematic = Schematic::clone(&input.schematic);
    for name in &mut schematic.palette {
        *name = renamed(input, name, data_version);
    }
    // The cells that a structure file does not list are no blocks to gather.
    if schematic.format == "structure" {
        schematic.palette[usize::from(VOID)] = BlockName::bare("air");
    }
    schematic
}

/// The parts of a box that lie outside another.
fn outside(mut rest: Bounds, hole: Bounds) -> Vec<Bounds> {
    let Some(hole) = rest.intersection(hole) else {
        return vec![rest];
    };
    let with = |cell: Cell, axis: usize, value: i32| {
        let mut numbers = <[i32; 3]>::from(cell);
        numbers[axis] = value;
        Cell::from(numbers)
    };
    let mut parts = Vec::new();
    for axis in [1, 0, 2] {
        let [min, low, high, max] =
            [rest.min, hole.min, hole.max, rest.max].map(|cell| <[i32; 3]>::from(cell)[axis]);
        parts.extend((min < low).then(|| Bounds {
            max: with(rest.max, axis, low - 1),
            ..rest
        }));
        parts.extend((high < max).then(|| Bounds {
            min: with(rest.min, axis, high + 1),
            ..rest
        }));
        rest = Bounds {
            min: with(rest.min, axis, low),
            max: with(rest.max, axis, high),
        };
    }
    parts
}

/// The names and boxes of regions that hold some cells. New ones overlap no other, since a region's
/// air may be pasted over the blocks of another.
fn boxes(pasted: &[Pasted], cells: &[Cell]) -> Vec<(String, Bounds)> {
    let mut boxes = Vec::new();
    for each in pasted {
        let regions = each.schematic.regions.iter();
        boxes.extend(regions.map(|region| (region.name.clone(), each.place_box(region.bounds))));
    }
    let all = Bounds::around(cells.iter().copied());
    let as_one = |boxes: &[(String, Bounds)]| {
        let name = boxes
            .first()
            .map_or("spawnlab".into(), |(name, _)| name.clone());
        let bounds = boxes
            .iter()
            .map(|own| own.1)
            .chain(all)
            .reduce(Bounds::union);
        Vec::from_iter(bounds.map(|bounds| (name, bounds)))
    };
    if boxes.len() <= 1 || boxes.len() > MOST_REGIONS {
        return as_one(&boxes);
    }
    let is_new = |cell: &Cell| !boxes.iter().any(|(_, bounds)| bounds.contains(*cell));
    let new = cells.iter().copied().filter(is_new).collect_vec();
    let shrunk =
        |part: Bounds| Bounds::around(new.iter().copied().filter(|&cell| part.contains(cell)));
    let mut parts = Vec::from_iter(Bounds::around(new.iter().copied()));
    for &(_, hole) in &boxes {
        let (cut, whole): (Vec<_>, Vec<_>) = parts
            .into_iter()
            .partition(|part| part.intersection(hole).is_some());
        let pieces = cut.into_iter().flat_map(|part| outside(part, hole));
        parts = pieces.filter_map(shrunk).chain(whole).collect();
    }
    if boxes.len() + parts.len() > MOST_REGIONS {
        return as_one(&boxes);
    }
    boxes.extend(parts.into_iter().map(|part| ("added".into(), part)));
    let mut taken = BTreeSet::new();
    for (name, _) in &mut boxes {
        let others = (2..).map(|number| format!("{name} {number}"));
        let free = std::iter::once(name.clone())
            .chain(others)
            .find(|own| taken.insert(own.clone()));
        *name = free.expect("some number is free");
    }
    boxes
}

fn as_built(setup: &BuiltScene, data_version: i32) -> Result<(Schematic, Cell)> {
    let BuiltScene {
        world,
        notes,
        conditions,
    } = setup;
    let farm = conditions.farm.filter(|_| notes.is_terrain());
    let within = farm.map_or(World::EVERYWHERE, |farm| farm.bounds);
    let walled_off: FxHashSet<_> = notes.walled_off.iter().collect();
    let mut cells = Vec::new();
    world.for_blocks_in(within, |cell, state| {
        let is_own = !world.game.blocks.is_air(state) && !walled_off.contains(&cell.chunk());
        cells.extend(is_own.then_some(cell));
    });
    let boxes = boxes(&notes.pasted, &cells);
    let all = boxes.iter().map(|own| own.1).reduce(Bounds::union);
    let all = all.ok_or_else(|| Error::invalid(msg!("export-no-blocks")))?;
    let origin = notes.schematic_origin.unwrap_or(all.min);
    let home = |cell: Cell| cell.moved(origin, Cell::default());

    let mut schematic = Schematic::empty();
    // By where a name comes from: a paste and its palette, or else the world.
    let mut indices = FxHashMap::<Result<(usize, u16), State>, u16>::default();
    for (name, bounds) in boxes {
        let at_home = Bounds::between(home(bounds.min), home(bounds.max));
        let mut region = schematic.region_of_air(&name, at_home)?;
        let near = notes.pasted.iter().enumerate().rev();
        let near = near.filter(|(_, each)| {
            each.place_box(each.schematic.bounds())
                .intersection(bounds)
                .is_some()
        });
        let near = near.collect_vec();
        for &cell in cells.iter().filter(|&&cell| bounds.contains(cell)) {
            let state = world.block(cell);
            let as_pasted = near.iter().find_map(|&(number, each)| {
                let mut own = each
                    .schematic
                    .regions
                    .iter()
                    .filter_map(|region| region.at(each.source(cell)));
                let index = own.rfind(|&index| each.states[usize::from(index)] == Some(state))?;
                Some((number, index))
            });
            let source = as_pasted.ok_or(state);
            if let Entry::Vacant(entry) = indices.entry(source) {
                entry.insert(schematic.index_of(match source {
                    Ok((number, index)) => {
                        let each = &notes.pasted[number];
                        renamed(
                            each,
                            &each.schematic.palette[usize::from(index)],
                            data_version,
                        )
                    }
                    Err(state) => world.game.name_in(state, data_version),
                })?);
            }
            region.cells[at_home.index(home(cell))] = indices[&source];
        }
        schematic.regions.push(region);
    }
    let mut contents = world.contents.moved_by(home(Cell::default()));
    contents
        .block_entities
        .retain(|&cell, _| schematic.block_at(cell).is_some());
    Region::share_out(&contents, &mut schematic.regions);
    Ok((schematic, origin))
}
