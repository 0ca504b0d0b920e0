//! Litematica's format, read and written.

use std::collections::BTreeMap;
use std::io::Write;

use fastnbt::{LongArray, Value};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::nbt::{Nbt, at};
use super::packed::{Packed, bits_for, pack_spanning};
use super::schematic::{Region, Schematic};
use super::state::SavedState;
use crate::error::{Error, Result};
use crate::game::BlockName;
use crate::world::{Bounds, Cell};

const LEAST_BITS: usize = 2;

#[derive(Deserialize, Serialize, Clone, Copy)]
struct Triple {
    x: i32,
    y: i32,
    z: i32,
}

impl From<[i32; 3]> for Triple {
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self { x, y, z }
    }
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
}

pub(super) fn read(nbt: Nbt, schematic: &mut Schematic) -> Result<()> {
    let file: File = nbt.read()?;
    if file.version < 5 {
        return Err(Error::unsupported(
            "is from Litematica for 1.12, whose block names mean other blocks today",
        )
        .fix("load it in a later Litematica, and save it again"));
    }
    schematic.format = format!("litematic {}", file.version);
    schematic.data_version = file.minecraft_data_version;
    let name = file
        .metadata
        .as_ref()
        .and_then(|metadata| at(metadata, "Name")?.as_str());
    schematic.name = name.map(str::to_owned);
    for region in file.regions.into_values() {
        let SavedRegion {
            position,
            size,
            block_state_palette,
            block_states,
            entities,
            tile_entities,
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
        schematic.regions.push(Region { bounds, cells });
        schematic.contents.add_entities(entities.as_ref(), start);
        schematic
            .contents
            .add_containers(tile_entities.as_ref(), bounds.min);
    }
    Ok(())
}

/// A litematic of some blocks, which must not be none, with its origin at `origin`.
pub fn write(
    name: &str,
    blocks: &[(Cell, &BlockName)],
    origin: Cell,
    data_version: i32,
) -> Result<Vec<u8>> {
    let bounds = Bounds::around(blocks.iter().map(|(cell, _)| *cell));
    let bounds = bounds.ok_or_else(|| Error::failure("a schematic needs a block"))?;
    let air = BlockName::bare("air");
    let palette = std::iter::once(&air)
        .chain(blocks.iter().map(|(_, block)| *block))
        .unique()
        .collect_vec();
    let mut indices = vec![0; bounds.volume() as usize];
    for (cell, block) in blocks {
        indices[bounds.index(*cell)] =
            palette.iter().position(|known| known == block).unwrap_or(0) as u16;
    }
    let size = Triple::from(bounds.size().map(|extent| extent as i32));
    let position = Triple::from(<[i32; 3]>::from(
        bounds.min.offset(-origin.x, -origin.y, -origin.z),
    ));

    // Structs and not maps of values, whose order would change from run to run.
    #[derive(Serialize)]
    #[serde(rename_all = "PascalCase")]
    struct Written<'a> {
        version: i32,
        sub_version: i32,
        minecraft_data_version: i32,
        metadata: Metadata<'a>,
        regions: BTreeMap<&'a str, WrittenRegion>,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "PascalCase")]
    struct Metadata<'a> {
        name: &'a str,
        author: &'a str,
        description: &'a str,
        region_count: i32,
        total_blocks: i32,
        total_volume: i32,
        enclosing_size: Triple,
        time_created: i64,
        time_modified: i64,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "PascalCase")]
    struct WrittenRegion {
        position: Triple,
        size: Triple,
        block_state_palette: Vec<State>,
        block_states: LongArray,
        tile_entities: Vec<State>,
        entities: Vec<State>,
        pending_block_ticks: Vec<State>,
        pending_fluid_ticks: Vec<State>,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "PascalCase")]
    struct State {
        name: String,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        properties: BTreeMap<String, String>,
    }
    let state = |state: &BlockName| State {
        name: format!("minecraft:{}", state.block),
        properties: state.properties.iter().cloned().collect(),
    };
    let region = WrittenRegion {
        position,
        size,
        block_state_palette: palette.iter().copied().map(state).collect(),
        block_states: LongArray::new(pack_spanning(&indices, bits_for(palette.len(), LEAST_BITS))),
        tile_entities: Vec::new(),
        entities: Vec::new(),
        pending_block_ticks: Vec::new(),
        pending_fluid_ticks: Vec::new(),
    };
    let metadata = Metadata {
        name,
        author: "spawnlab",
        description: "",
        region_count: 1,
        total_blocks: blocks.len() as i32,
        total_volume: indices.len() as i32,
        enclosing_size: size,
        // No clock, so that a seed gives the same bytes.
        time_created: 0,
        time_modified: 0,
    };
    // Each version of Litematica reads its own format and the earlier ones.
    let version = if data_version < 2860 { 5 } else { 6 };
    let file = Written {
        version,
        sub_version: 1,
        minecraft_data_version: data_version,
        metadata,
        regions: [(name, region)].into(),
    };
    let failed = |cause: &dyn std::fmt::Display| {
        Error::failure(format!("the schematic cannot be made: {cause}"))
    };
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(&fastnbt::to_bytes(&file).map_err(|cause| failed(&cause))?)
        .and_then(|()| gzip.finish())
        .map_err(|cause| failed(&cause))
}
