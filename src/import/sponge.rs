//! Sponge schematics (`.schem`), versions 1 to 3.

use std::collections::BTreeMap;

use fastnbt::{ByteArray, IntArray, Value};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::nbt::{Nbt, damaged};
use super::schematic::{Region, Schematic};
use crate::error::{Error, Result};
use crate::game::BlockName;
use crate::words::plain_name;
use crate::world::{Bounds, Cell};

type Palette = BTreeMap<String, i32>;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Outer {
    schematic: File,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File {
    version: Option<i32>,
    data_version: Option<i32>,
    width: i16,
    height: i16,
    length: i16,
    offset: Option<IntArray>,
    metadata: Option<Metadata>,
    palette: Option<Palette>,
    block_data: Option<ByteArray>,
    blocks: Option<Blocks>,
    biome_palette: Option<Palette>,
    biomes: Option<Biomes>,
    entities: Option<Value>,
    block_entities: Option<Value>,
    tile_entities: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Blocks {
    palette: Palette,
    data: ByteArray,
    block_entities: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Biomes {
    palette: Option<Palette>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Metadata {
    #[serde(rename = "WEOffsetY")]
    offset_y: Option<i32>,
    name: Option<Value>,
    world_edit: Option<WorldEdit>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct WorldEdit {
    origin: Option<IntArray>,
}

impl File {
    /// WorldEdit leaves enough behind to tell where the build stood.
    fn saved_at(&self) -> Option<Cell> {
        let offset = <[i32; 3]>::try_from(&self.offset.as_ref()?[..]).ok()?;
        let metadata = self.metadata.as_ref()?;
        let origin = match (self.blocks.is_some(), &metadata.world_edit) {
            (
                true,
                Some(WorldEdit {
                    origin: Some(origin),
                }),
            ) => <[i32; 3]>::try_from(&origin[..]).ok()?,
            (false, _) if metadata.offset_y.is_some() => [0; 3],
            _ => return None,
        };
        Some(
            [0, 1, 2]
                .map(|axis| origin[axis].saturating_add(offset[axis]))
                .into(),
        )
    }
}

pub(super) fn read(nbt: Nbt, nested: bool, schematic: &mut Schematic) -> Result<()> {
    let file = if nested {
        nbt.read::<Outer>()?.schematic
    } else {
        nbt.read::<File>()?
    };
    schematic.format = format!("sponge {}", file.version.unwrap_or(1));
    schematic.data_version = file.data_version;
    schematic.saved_at = file.saved_at();
    let bounds = schematic.room_for(
        [0; 3],
        [file.width, file.height, file.length].map(|extent| i64::from(extent as u16)),
    )?;
    let name = file
        .metadata
        .as_ref()
        .and_then(|metadata| metadata.name.as_ref()?.as_str());
    schematic.name = name.map(str::to_owned);
    let in_blocks = file
        .blocks
        .as_ref()
        .and_then(|blocks| blocks.block_entities.as_ref());
    schematic.contents.add_containers(
        in_blocks
            .or(file.block_entities.as_ref())
            .or(file.tile_entities.as_ref()),
        Cell::default(),
    );
    schematic
        .contents
        .add_entities(file.entities.as_ref(), Cell::default());
    let biomes = file
        .biome_palette
        .or(file.biomes.and_then(|biomes| biomes.palette));
    schematic.biomes = biomes
        .unwrap_or_default()
        .keys()
        .map(|name| plain_name(name))
        .collect();
    let blocks = file
        .blocks
        .map(|blocks| (blocks.palette, blocks.data))
        .or(file.palette.zip(file.block_data));
    let (palette, data) = blocks.ok_or_else(|| damaged("it has no palette, or no blocks"))?;
    let mut indices = FxHashMap::default();
    for (state, number) in palette {
        indices.insert(i64::from(number), schematic.index_of(state.parse()?)?);
    }
    let mut cells = Vec::new();
    let mut number = 0;
    let mut shift = 0;
    for &byte in data.iter() {
        number |= i64::from(byte & 0x7f) << shift;
        shift += 7;
        // The top bit says that a number goes on, for five bytes at most.
        if byte >= 0 || shift == 35 {
            cells.push(
                *indices
                    .get(&number)
                    .ok_or_else(|| damaged(format_args!("its palette has no entry {number}")))?,
            );
            number = 0;
            shift = 0;
        }
    }
    if cells.len() as u64 != bounds.volume() {
        return Err(damaged(format_args!(
            "it holds {} cells where its size needs {}",
            cells.len(),
            bounds.volume()
        )));
    }
    schematic.regions.push(Region { bounds, cells });
    Ok(())
}

/// A schematic of version 2 with some blocks, which must not be none.
pub fn write(blocks: &[(Cell, &BlockName)], data_version: i32) -> Result<Vec<u8>> {
    #[derive(serde::Serialize)]
    #[serde(rename_all = "PascalCase")]
    struct Written {
        version: i32,
        data_version: i32,
        width: i16,
        height: i16,
        length: i16,
        offset: IntArray,
        palette_max: i32,
        palette: std::collections::BTreeMap<String, i32>,
        block_data: ByteArray,
    }
    let unwritable =
        |cause: String| Error::failure(format!("the schematic cannot be made: {cause}"));
    let bounds = Bounds::around(blocks.iter().map(|block| block.0))
        .ok_or_else(|| unwritable("it has no block".into()))?;
    let [width, height, length] = bounds
        .size()
        .map(|extent| i16::try_from(extent).map_err(|_| unwritable("it is too long".into())));
    let air = BlockName::bare("air");
    let palette = std::iter::once(&air)
        .chain(blocks.iter().map(|block| block.1))
        .unique()
        .collect_vec();
    let mut indices = vec![0; bounds.volume() as usize];
    for (cell, block) in blocks {
        indices[bounds.index(*cell)] = palette.iter().position(|known| known == block).unwrap_or(0);
    }
    // Seven bits to a byte, the lowest first. The high bit says that more follow.
    let mut data = Vec::new();
    for mut index in indices {
        while index >= 0x80 {
            data.push((index as u8 | 0x80) as i8);
            index >>= 7;
        }
        data.push(index as i8);
    }
    let file = Written {
        version: 2,
        data_version,
        width: width?,
        height: height?,
        length: length?,
        offset: IntArray::new(vec![0; 3]),
        palette_max: palette.len() as i32,
        palette: palette
            .iter()
            .map(|block| format!("minecraft:{block}"))
            .zip(0..)
            .collect(),
        block_data: ByteArray::new(data),
    };
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    let options = fastnbt::SerOpts::new().root_name("Schematic");
    fastnbt::to_writer_with_opts(&mut packed, &file, options)
        .map_err(|cause| unwritable(cause.to_string()))?;
    packed
        .finish()
        .map_err(|cause| unwritable(cause.to_string()))
}
