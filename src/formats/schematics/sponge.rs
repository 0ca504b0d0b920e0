//! Sponge schematics (`.schem`), versions 1 to 3.

use std::collections::BTreeMap;

use fastnbt::{ByteArray, IntArray, Value};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::about::{About, OURS};
use super::schematic::{MOST_CELLS, MOST_REGIONS, Region, Schematic};
use crate::error::{Error, Result};
use crate::formats::nbt::{Nbt, at, damaged, ints};
use crate::formats::tags::{self, compound, text};
use crate::game::BlockName;
use crate::words::{msg, plain_name};
use crate::world::{Bounds, Cell, Contents, Tags, WORLD_EDGE, World};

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
    metadata: Option<Value>,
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

/// The most cells that the format has room for along an axis.
const LONGEST_SIDE: usize = u16::MAX as usize;

const PASTE_KEYS: [&str; 3] = ["WEOffsetX", "WEOffsetY", "WEOffsetZ"];

fn cell_of(numbers: &[i32]) -> Option<Cell> {
    <[i32; 3]>::try_from(numbers).ok().map(Cell::from)
}

impl File {
    fn pasted_at(&self) -> Option<Cell> {
        let corner = match (&self.blocks, &self.metadata) {
            (Some(_), _) => cell_of(self.offset.as_ref()?),
            (None, Some(Value::Compound(metadata))) => tags::cell_in(metadata, "", PASTE_KEYS),
            (None, _) => None,
        };
        corner.filter(|own| {
            <[i32; 3]>::from(*own)
                .iter()
                .all(|n| n.unsigned_abs() < WORLD_EDGE as u32)
        })
    }

    /// WorldEdit leaves enough behind to tell where the build stood.
    fn saved_at(&self) -> Option<Cell> {
        let offset = cell_of(self.offset.as_ref()?)?;
        // Our own files say it in their metadata.
        let metadata = self
            .metadata
            .as_ref()
            .filter(|own| at(own, OURS).is_none())?;
        if self.blocks.is_none() {
            return at(metadata, "WEOffsetY").map(|_| offset);
        }
        let origin = cell_of(ints(at(metadata, "WorldEdit/Origin")?)?)?;
        let [origin, offset] = [origin, offset].map(<[i32; 3]>::from);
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
    schematic.about = About::read(file.metadata.as_ref());
    schematic.about.saved_at = file.saved_at().or(schematic.about.saved_at);
    schematic.about.pasted_at = file.pasted_at();
    let bounds = schematic.room_for(
        [0; 3],
        [file.width, file.height, file.length].map(|extent| i64::from(extent as u16)),
    )?;
    let in_blocks = file
        .blocks
        .as_ref()
        .and_then(|blocks| blocks.block_entities.as_ref());
    let block_entities = in_blocks
        .or(file.block_entities.as_ref())
        .or(file.tile_entities.as_ref());
    let mut contents = tags::read_contents(block_entities, file.entities.as_ref());
    let ours = file
        .metadata
        .as_ref()
        .and_then(|metadata| at(metadata, OURS));
    contents.ticks = ours.map(tags::ticks_in).unwrap_or_default();
    let biomes = file
        .biome_palette
        .or(file.biomes.and_then(|biomes| biomes.palette));
    let biomes = biomes.iter().flat_map(Palette::keys);
    schematic
        .about
        .biomes
        .extend(biomes.map(|name| plain_name(name)));
    let offset = file
        .offset
        .and_then(|offset| cell_of(&offset))
        .filter(|_| file.blocks.is_none());
    let blocks = file
        .blocks
        .map(|blocks| (blocks.palette, blocks.data))
        .or(file.palette.zip(file.block_data));
    let (palette, data) = blocks.ok_or_else(|| damaged(msg!("damaged-no-palette")))?;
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
                    .ok_or_else(|| damaged(msg!("damaged-palette-entry", number)))?,
            );
            number = 0;
            shift = 0;
        }
    }
    if cells.len() as u64 != bounds.volume() {
        return Err(damaged(msg!(
            "damaged-cells",
            cells = cells.len(),
            needed = bounds.volume()
        )));
    }
    let mut whole = Region::new(bounds, cells, contents);
    if let Some(corner) = offset.filter(|&corner| World::EVERYWHERE.contains(corner)) {
        whole.make_entities_relative(corner);
    }
    schematic.regions = regions_noted(&whole, ours).unwrap_or_else(|| vec![whole]);
    Ok(())
}

/// The regions that a file of ours was made from. `None` if it notes none, or is no longer as noted.
fn regions_noted(whole: &Region, ours: Option<&Value>) -> Option<Vec<Region>> {
    let mut volume = 0;
    let region = |noted: &Value| {
        let corner =
            |key| cell_of(ints(at(noted, key)?)?).filter(|&cell| whole.bounds.contains(cell));
        let bounds = Bounds::between(corner("From")?, corner("To")?);
        volume += bounds.volume();
        let name = at(noted, "Name")?.as_str()?.to_owned();
        (volume <= MOST_CELLS).then_some((name, bounds))
    };
    let noted = tags::list(at(ours?, "Regions")).iter().take(MOST_REGIONS);
    let boxes: Vec<_> = noted.map(region).collect::<Option<_>>()?;
    let mut regions = boxes
        .into_iter()
        .map(|(name, bounds)| {
            let cells = bounds.cells().filter_map(|cell| whole.at(cell)).collect();
            Region {
                name,
                ..Region::new(bounds, cells, Contents::default())
            }
        })
        .collect_vec();
    Region::share_out(&whole.contents, &mut regions);
    Some(regions).filter(|regions| !regions.is_empty())
}

/// Seven bits to a byte, the lowest first. The high bit says that more follow.
fn varints(indices: Vec<u16>) -> Value {
    let mut bytes = Vec::new();
    for mut index in indices {
        while index >= 0x80 {
            bytes.push((index as u8 | 0x80) as i8);
            index >>= 7;
        }
        bytes.push(index as i8);
    }
    Value::ByteArray(ByteArray::new(bytes))
}

/// A file of version 2. The format has no regions or booked ticks, so those go into its metadata.
pub fn write(schematic: &Schematic) -> Result<Vec<u8>> {
    let bounds = schematic.bounds();
    if bounds.volume() > MOST_CELLS || bounds.size().iter().any(|&side| side > LONGEST_SIDE) {
        return Err(
            Error::past_limit(msg!("file-too-large-for-schem")).fix(msg!("file-use-litematic"))
        );
    }
    let home = |cell: Cell| cell.moved(bounds.min, Cell::default());
    let mut palette = vec!["minecraft:air".to_owned()];
    let mut own_indices = vec![None; schematic.palette.len()];
    let mut cells = vec![0; bounds.volume() as usize];
    schematic.for_blocks(|cell, index| {
        cells[bounds.index(cell)] = *own_indices[usize::from(index)].get_or_insert_with(|| {
            let state = &schematic.palette[usize::from(index)];
            let block = tags::with_namespace(&state.block);
            palette.push(
                BlockName {
                    block,
                    ..state.clone()
                }
                .to_string(),
            );
            palette.len() as u16 - 1
        });
    });

    let contents = schematic.contents();
    let block_entities = contents.block_entities.iter().filter_map(|(&cell, own)| {
        let mut written = Tags::clone(own);
        written.remove("id");
        written.insert("Id".into(), tags::id_of(own, schematic.block_at(cell)?));
        written.insert("Pos".into(), tags::ints(home(cell)));
        Some(Value::Compound(written))
    });
    let entities = contents.entities.iter().filter_map(|entity| {
        let entity = entity.moved_by(home(Cell::default()));
        let mut written = tags::with_position(&entity);
        tags::hang_in(&mut written, entity.cell());
        let id = written.remove("id")?;
        written.insert("Id".into(), id);
        // WorldEdit refuses an entity without one.
        written
            .entry("Rotation".into())
            .or_insert(Value::List(vec![Value::Float(0.0); 2]));
        Some(Value::Compound(written))
    });
    let regions = schematic.regions.iter().map(|region| {
        Value::Compound(compound([
            ("Name", text(&region.name)),
            ("From", tags::ints(home(region.bounds.min))),
            ("To", tags::ints(home(region.bounds.max))),
        ]))
    });
    let mut ours = tags::written_ticks(&contents.ticks, bounds.min);
    ours.insert("Regions".into(), Value::List(regions.collect()));
    let mut metadata = schematic.about.written(ours);
    metadata.insert("Date".into(), schematic.about.made.into());

    let pasted_at = schematic
        .about
        .pasted_at
        .into_iter()
        .flat_map(<[i32; 3]>::from);
    metadata.extend(
        PASTE_KEYS
            .into_iter()
            .zip(pasted_at)
            .map(|(key, n)| (key.into(), n.into())),
    );

    let [width, height, length] = bounds.size().map(|side| Value::Short(side as i16));
    let root = compound([
        ("Version", 2.into()),
        (
            "DataVersion",
            schematic.data_version.unwrap_or_default().into(),
        ),
        ("Metadata", Value::Compound(metadata)),
        ("Width", width),
        ("Height", height),
        ("Length", length),
        // WorldEdit counts entities from here, and the specification from the lowest corner.
        ("Offset", tags::ints(Cell::default())),
        ("PaletteMax", (palette.len() as i32).into()),
        (
            "Palette",
            Value::Compound(palette.into_iter().zip((0..).map(Value::Int)).collect()),
        ),
        ("BlockData", varints(cells)),
        ("BlockEntities", Value::List(block_entities.collect())),
        ("Entities", Value::List(entities.collect())),
    ]);
    tags::packed("Schematic", root)
}
