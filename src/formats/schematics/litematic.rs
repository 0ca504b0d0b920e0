//! Litematica's format, read and written.

use std::collections::BTreeMap;

use fastnbt::{LongArray, Value};
use itertools::Itertools;
use serde::Deserialize;

use super::schematic::{Region, Schematic};
use crate::error::{Error, Result};
use crate::formats::About;
use crate::formats::nbt::Nbt;
use crate::formats::packed::{Packed, bits_for, pack_spanning};
use crate::formats::state::SavedState;
use crate::formats::tags::{self, compound, text, xyz};
use crate::game::{BlockName, Release};
use crate::words::msg;
use crate::world::{Cell, Tags};

/// Litematica's formats, each with the first release that it is written for. Litematica reads its
/// own and the earlier ones.
const FORMATS: [(i32, &str); 3] = [(5, "1.13"), (6, "1.18"), (7, "1.20.5")];
const LEAST_BITS: usize = 2;

#[derive(Deserialize, Clone, Copy)]
struct Triple {
    x: i32,
    y: i32,
    z: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File {
    version: i32,
    minecraft_data_version: Option<i32>,
    metadata: Option<Value>,
    regions: BTreeMap<String, SavedRegion>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct SavedRegion {
    position: Triple,
    size: Triple,
    block_state_palette: Vec<SavedState>,
    block_states: LongArray,
    entities: Option<Value>,
    tile_entities: Option<Value>,
    pending_block_ticks: Option<Value>,
    pending_fluid_ticks: Option<Value>,
}

pub(super) fn read(nbt: Nbt, schematic: &mut Schematic) -> Result<()> {
    let file: File = nbt.read()?;
    if file.version < 5 {
        return Err(
            Error::unsupported(msg!("file-old-litematic")).fix(msg!("file-old-litematic-fix"))
        );
    }
    schematic.format = format!("litematic {}", file.version);
    schematic.data_version = file.minecraft_data_version;
    schematic.about = About::read(file.metadata.as_ref());
    for (name, region) in file.regions {
        let SavedRegion {
            position,
            size,
            block_state_palette,
            block_states,
            entities,
            tile_entities,
            pending_block_ticks,
            pending_fluid_ticks,
        } = region;
        let start = Cell::new(position.x, position.y, position.z);
        let [position, size] =
            [position, size].map(|triple| [triple.x, triple.y, triple.z].map(i64::from));
        if size.contains(&0) {
            continue;
        }
        // A negative size reaches back from the position. The array starts at the lowest corner all
        // the same.
        let min = [0, 1, 2].map(|axis| position[axis] + (size[axis] + 1).min(0));
        let bounds = schematic.room_for(min, size.map(i64::abs))?;
        let indices: Vec<u16> = block_state_palette
            .into_iter()
            .map(|state| schematic.index_of(state.0))
            .try_collect()?;
        let packed = Packed::new(
            block_states.into_inner(),
            bits_for(indices.len(), LEAST_BITS),
            true,
            bounds.volume() as usize,
        )?;
        let mut cells = packed.indices(indices.len())?;
        cells
            .iter_mut()
            .for_each(|cell| *cell = indices[usize::from(*cell)]);
        // Entities count from the region's position, and all else from its lowest corner.
        let mut contents = tags::read_contents(tile_entities.as_ref(), None);
        contents.ticks =
            tags::read_ticks([pending_block_ticks.as_ref(), pending_fluid_ticks.as_ref()]);
        let mut contents = contents.moved_by(bounds.min);
        contents.add(tags::read_contents(None, entities.as_ref()).moved_by(start));
        schematic.regions.push(Region {
            name,
            bounds,
            start,
            cells,
            contents,
        });
    }
    Ok(())
}

fn written_state(state: &BlockName) -> Value {
    let mut tags = compound([("Name", text(tags::with_namespace(&state.block)))]);
    if !state.properties.is_empty() {
        let properties = state
            .properties
            .iter()
            .map(|(key, value)| (key.clone(), text(value)));
        tags.insert("Properties".into(), Value::Compound(properties.collect()));
    }
    Value::Compound(tags)
}

fn written_region(region: &Region, palette: &[BlockName]) -> Value {
    // Litematica takes a palette's first state for air.
    let air = BlockName::bare("air");
    let mut own_palette = vec![&air];
    let mut own_indices: Vec<Option<u16>> = palette
        .iter()
        .map(|state| (*state == air).then_some(0))
        .collect();
    let own_index = |&index: &u16| {
        *own_indices[usize::from(index)].get_or_insert_with(|| {
            own_palette.push(&palette[usize::from(index)]);
            own_palette.len() as u16 - 1
        })
    };
    let cells = region.cells.iter().map(own_index).collect_vec();
    let longs = pack_spanning(&cells, bits_for(own_palette.len(), LEAST_BITS));

    let Region {
        bounds,
        start,
        contents,
        ..
    } = region;
    let [min, first] = [bounds.min, *start].map(<[i32; 3]>::from);
    let size = [0, 1, 2].map(|axis| {
        let direction = if first[axis] == min[axis] { 1 } else { -1 };
        direction * bounds.size()[axis] as i32
    });
    let block_entities = contents.block_entities.iter().map(|(&cell, own)| {
        let mut written = Tags::clone(own);
        written.extend(xyz(cell.moved(bounds.min, Cell::default())));
        if let Some(index) = region.at(cell) {
            written.insert("id".into(), tags::id_of(own, &palette[usize::from(index)]));
        }
        Value::Compound(written)
    });
    let entities = contents.entities.iter().map(|entity| {
        let in_region = entity.moved_by(Cell::default().moved(*start, Cell::default()));
        let mut written = tags::with_position(&in_region);
        tags::hang_in(&mut written, in_region.cell());
        Value::Compound(written)
    });
    let mut written = compound([
        ("Position", Value::Compound(xyz(*start))),
        ("Size", Value::Compound(xyz(size.into()))),
        (
            "BlockStatePalette",
            Value::List(own_palette.into_iter().map(written_state).collect()),
        ),
        ("BlockStates", Value::LongArray(LongArray::new(longs))),
        ("TileEntities", Value::List(block_entities.collect())),
        ("Entities", Value::List(entities.collect())),
    ]);
    written.extend(tags::written_ticks(&contents.ticks, bounds.min));
    Value::Compound(written)
}

pub fn write(schematic: &Schematic) -> Result<Vec<u8>> {
    let Schematic {
        about,
        regions,
        palette,
        ..
    } = schematic;
    let data_version = schematic.data_version.unwrap_or_default();
    let is_old_enough = |(_, since): &(i32, &str)| Release::data_version_of(since) <= data_version;
    let (version, _) = FORMATS
        .into_iter()
        .rfind(is_old_enough)
        .unwrap_or(FORMATS[0]);
    let size = schematic.bounds().size().map(|extent| extent as i32);
    let volume: usize = regions.iter().map(|region| region.cells.len()).sum();
    let mut metadata = about.written(Tags::new());
    metadata.extend(compound([
        ("RegionCount", (regions.len() as i32).into()),
        (
            "TotalBlocks",
            (schematic.counts().iter().sum::<u64>() as i32).into(),
        ),
        ("TotalVolume", (volume as i32).into()),
        ("EnclosingSize", Value::Compound(xyz(size.into()))),
        // No clock is read, so that the same build gives the same bytes.
        ("TimeCreated", about.made.into()),
        ("TimeModified", about.made.into()),
    ]));
    metadata.extend(
        about
            .preview
            .clone()
            .map(|picture| ("PreviewImageData".into(), picture)),
    );
    let regions = regions
        .iter()
        .map(|region| (region.name.clone(), written_region(region, palette)));
    let root = compound([
        ("Version", version.into()),
        ("SubVersion", 1.into()),
        ("MinecraftDataVersion", data_version.into()),
        ("Metadata", Value::Compound(metadata)),
        ("Regions", Value::Compound(regions.collect())),
    ]);
    tags::packed("", root)
}
