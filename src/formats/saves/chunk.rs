//! A chunk as any release from 1.13 on stores it.

use std::collections::BTreeMap;

use fastnbt::{ByteArray, IntArray, LongArray};
use itertools::Itertools;
use serde::Deserialize;

use crate::error::Result;
use crate::formats::nbt::{Nbt, damaged};
use crate::formats::packed::{PADDED_SINCE, Packed, bits_for};
use crate::formats::state::SavedState;
use crate::formats::tags;
use crate::game::{BlockName, Release, biome_of_id};
use crate::words::{msg, plain_name};
use crate::world::{Bounds, Cell, ChunkPos, Contents, Nibbles, WORLD_EDGE};

/// From this data version on, a section has a biome for each block.
const BIOMES_BY_BLOCK: i32 = 5119;

/// Before 1.18 these fields are inside `Level`, and some have other names.
#[derive(Deserialize)]
struct Fields {
    #[serde(rename = "DataVersion")]
    data_version: Option<i32>,
    #[serde(rename = "Level")]
    level: Option<Box<Fields>>,
    #[serde(alias = "Status")]
    status: Option<String>,
    retrogen: Option<Retrogen>,
    #[serde(rename = "yPos")]
    lowest_section: Option<i32>,
    #[serde(rename = "InhabitedTime")]
    inhabited: Option<i64>,
    #[serde(rename = "isLightOn")]
    is_lit: Option<i8>,
    #[serde(alias = "Sections")]
    sections: Option<Vec<SectionFields>>,
    #[serde(rename = "Biomes")]
    biomes: Option<fastnbt::Value>,
    #[serde(rename = "Heightmaps")]
    heightmaps: Option<BTreeMap<String, LongArray>>,
    #[serde(alias = "Structures")]
    structures: Option<Structures>,
}

#[derive(Deserialize)]
struct SectionFields {
    #[serde(rename = "Y")]
    y: i32,
    #[serde(rename = "Palette")]
    palette: Option<Vec<SavedState>>,
    #[serde(rename = "BlockStates")]
    data: Option<LongArray>,
    block_states: Option<Paletted<SavedState>>,
    biomes: Option<Paletted<String>>,
    noise_biomes: Option<Paletted<String>>,
    #[serde(rename = "BlockLight")]
    block_light: Option<ByteArray>,
}

/// What an upgrade has left for the game to do.
#[derive(Deserialize)]
struct Retrogen {
    target_status: Option<String>,
    #[serde(default)]
    statuses_to_rerun: Vec<String>,
}

impl Retrogen {
    fn lacks_only_biomes(&self) -> bool {
        let rerun = self
            .statuses_to_rerun
            .iter()
            .map(|status| plain_name(status));
        self.target_status.as_deref().map(plain_name).as_deref() == Some("full")
            && rerun.eq(["biomes"])
    }
}

#[derive(Deserialize)]
struct Paletted<T> {
    palette: Vec<T>,
    data: Option<LongArray>,
}

#[derive(Deserialize, Default)]
struct Structures {
    #[serde(alias = "Starts", default)]
    starts: BTreeMap<String, Piece>,
    #[serde(rename = "References", default)]
    references: BTreeMap<String, LongArray>,
}

#[derive(Deserialize)]
struct Piece {
    #[serde(rename = "BB")]
    bounds: Option<IntArray>,
    #[serde(rename = "Children", default)]
    children: Vec<Piece>,
}

#[derive(Debug)]
pub struct SavedSection {
    /// Of its lowest layer.
    pub y: i32,
    pub palette: Vec<BlockName>,
    pub cells: Packed,
}

/// Where a structure is recorded, with all of its pieces.
#[derive(Debug, Clone)]
pub struct Start {
    pub name: String,
    /// Later releases leave it to be worked out.
    whole: Option<Bounds>,
    pub pieces: Vec<Bounds>,
}

#[derive(Debug, Default)]
pub struct SavedChunk {
    pub data_version: i32,
    /// Only a finished chunk has its blocks, biomes and heights read.
    pub finished: bool,
    pub sections: Vec<SavedSection>,
    pub biome_names: Vec<String>,
    /// Indices into those: one for each column, or else one for each 4×4×4 cells from `lowest_biome`
    /// up.
    biomes: Vec<u16>,
    biomes_by_column: bool,
    lowest_biome: i32,
    /// Where it has a biome for each block: those of each section, by its lowest Y.
    biomes_by_block: BTreeMap<i32, Vec<u16>>,
    /// The Y at which its world begins, if it says so.
    pub bottom: Option<i32>,
    /// The ticks that players have spent near it.
    pub inhabited: i64,
    /// By the lowest Y of each section that has any. It is empty if the game will light it anew.
    pub block_light: Vec<(i32, Nibbles)>,
    heightmaps: BTreeMap<String, LongArray>,
    pub starts: Vec<Start>,
    /// The structures that reach into it, each with the chunk that holds its start.
    pub references: Vec<(String, ChunkPos)>,
}

impl Start {
    /// The box that the game tests. `margin` is how far that of this kind of structure reaches
    /// beyond its pieces.
    pub fn whole(&self, margin: i32) -> Option<Bounds> {
        let around = self.pieces.iter().copied().reduce(Bounds::union)?;
        Some(self.whole.unwrap_or(around.grown(margin, margin)))
    }
}

/// The contents of a chunk, or of its twin in the folder `entities`. Spawning needs neither.
pub(super) fn contents_of(bytes: &[u8]) -> Result<Contents> {
    #[derive(Deserialize)]
    struct Lists {
        #[serde(rename = "DataVersion")]
        data_version: Option<i32>,
        #[serde(rename = "Level")]
        level: Option<Box<Lists>>,
        #[serde(alias = "Entities")]
        entities: Option<fastnbt::Value>,
        #[serde(alias = "TileEntities")]
        block_entities: Option<fastnbt::Value>,
        #[serde(alias = "TileTicks")]
        block_ticks: Option<fastnbt::Value>,
        #[serde(alias = "LiquidTicks")]
        fluid_ticks: Option<fastnbt::Value>,
    }
    let root: Lists = Nbt::new(bytes)?.read()?;
    let lists = root.level.as_deref().unwrap_or(&root);
    let mut contents = tags::read_contents(lists.block_entities.as_ref(), lists.entities.as_ref());
    contents.ticks = tags::read_ticks([lists.block_ticks.as_ref(), lists.fluid_ticks.as_ref()]);
    let data_version = root.data_version.filter(|_| contents.has_tags());
    contents.data_versions.extend(data_version);
    Ok(contents)
}

impl Piece {
    fn bounds(&self) -> Option<Bounds> {
        let [x1, y1, z1, x2, y2, z2] = <[i32; 6]>::try_from(&self.bounds.as_ref()?[..])
            .ok()?
            .map(|n| n.clamp(-WORLD_EDGE, WORLD_EDGE));
        Some(Bounds::between(
            Cell::new(x1, y1, z1),
            Cell::new(x2, y2, z2),
        ))
    }
}

impl SavedChunk {
    pub fn from_nbt(bytes: &[u8]) -> Result<Self> {
        let mut root: Fields = Nbt::new(bytes)?.read()?;
        let data_version = root.data_version.unwrap_or(0);
        let fields = root.level.take().map_or(root, |level| *level);
        let status = plain_name(&fields.status.unwrap_or_default());
        let finished = data_version >= Release::FLATTENING
            && (["full", "fullchunk", "postprocessed"].contains(&status.as_str())
                || fields.retrogen.is_some_and(|left| left.lacks_only_biomes()));
        let mut chunk = Self {
            data_version,
            finished,
            inhabited: fields.inhabited.unwrap_or(0),
            bottom: fields
                .lowest_section
                .map(|section| section.saturating_mul(16)),
            ..Self::default()
        };
        let structures = fields.structures.unwrap_or_default();
        for (name, start) in structures
            .starts
            .into_iter()
            .filter(|(_, start)| !start.children.is_empty())
        {
            chunk.starts.push(Start {
                name: plain_name(&name),
                whole: start.bounds(),
                pieces: start.children.iter().filter_map(Piece::bounds).collect(),
            });
        }
        for (name, chunks) in structures.references {
            chunk.references.extend(chunks.iter().map(|&long| {
                (
                    plain_name(&name),
                    ChunkPos {
                        x: long as i32,
                        z: (long >> 32) as i32,
                    },
                )
            }));
        }
        if finished {
            chunk.heightmaps = fields.heightmaps.unwrap_or_default();
            if let Some(fastnbt::Value::IntArray(ids)) = fields.biomes {
                chunk.biomes_by_column = ids.len() == 256;
                let name =
                    |id: i32| biome_of_id(id).map_or_else(|| format!("id:{id}"), str::to_owned);
                let biome_indices = ids
                    .iter()
                    .unique()
                    .take(256)
                    .map(|&id| (id, chunk.biome_place(name(id))))
                    .collect::<BTreeMap<_, _>>();
                chunk.biomes = ids
                    .iter()
                    .map(|id| biome_indices.get(id).copied().unwrap_or(0))
                    .collect();
            }
            let sections = fields
                .sections
                .unwrap_or_default()
                .into_iter()
                .sorted_by_key(|section| section.y);
            sections
                .dedup_by(|a, b| a.y == b.y)
                .try_for_each(|section| chunk.add(section))?;
            if fields.is_lit == Some(0) {
                chunk.block_light.clear();
            }
        }
        Ok(chunk)
    }

    fn biome_place(&mut self, name: String) -> u16 {
        let index = self
            .biome_names
            .iter()
            .position(|known| *known == name)
            .unwrap_or_else(|| {
                self.biome_names.push(name);
                self.biome_names.len() - 1
            });
        index as u16
    }

    fn add(&mut self, section: SectionFields) -> Result<()> {
        let y = i32::from(
            i8::try_from(section.y).map_err(|_| damaged(msg!("damaged-section-outside")))?,
        ) * 16;
        let spanning = self.data_version < PADDED_SINCE;
        let packed = |palette: usize, data: Option<LongArray>, least_bits, count| match data {
            None if palette == 1 => Packed::new(Vec::new(), 0, false, count),
            data => Packed::new(
                data.map(LongArray::into_inner).unwrap_or_default(),
                bits_for(palette, least_bits),
                spanning,
                count,
            ),
        };
        if let Some(Paletted { palette, data }) =
            section
                .block_states
                .or(section.palette.map(|palette| Paletted {
                    palette,
                    data: section.data,
                }))
        {
            let cells = packed(palette.len(), data, 4, 4096)?;
            self.sections.push(SavedSection {
                y,
                palette: palette.into_iter().map(|state| state.0).collect(),
                cells,
            });
        }
        let levels = section
            .block_light
            .and_then(|bytes| bytemuck::cast_slice::<i8, u8>(&bytes).try_into().ok());
        self.block_light
            .extend(levels.map(|levels: [u8; 2048]| (y, levels.into())));
        let (by_block, by_cell) = if self.data_version >= BIOMES_BY_BLOCK {
            (section.biomes, section.noise_biomes)
        } else {
            (None, section.biomes)
        };
        if let Some(Paletted { palette, data }) =
            by_block.filter(|biomes| biomes.palette.len() <= 256)
        {
            let biome_indices = palette
                .iter()
                .map(|name| self.biome_place(plain_name(name)))
                .collect_vec();
            let indices =
                packed(biome_indices.len(), data, 0, 4096)?.indices(biome_indices.len())?;
            let biomes = indices
                .into_iter()
                .map(|index| biome_indices[usize::from(index)]);
            self.biomes_by_block.insert(y, biomes.collect());
        }
        if let Some(Paletted { palette, data }) =
            by_cell.filter(|biomes| biomes.palette.len() <= 64)
        {
            let biome_indices = palette
                .iter()
                .map(|name| self.biome_place(plain_name(name)))
                .collect_vec();
            if self.biomes.is_empty() {
                self.lowest_biome = y;
            }
            self.biomes
                .resize(4 * (y - self.lowest_biome).max(0) as usize, 0);
            self.biomes.extend(
                packed(biome_indices.len(), data, 0, 64)?
                    .indices(biome_indices.len())?
                    .into_iter()
                    .map(|index| biome_indices[usize::from(index)]),
            );
        }
        Ok(())
    }

    pub fn has_biomes_by_block(&self) -> bool {
        !self.biomes_by_block.is_empty()
    }

    /// The index in `biome_names` of the biome stored for a cell, if the chunk has any.
    pub fn biome(&self, cell: Cell) -> Option<usize> {
        if let Some(section) = self.biomes_by_block.get(&(cell.y & !15)) {
            return Some(section[256 * (cell.y & 15) as usize + cell.column()].into());
        }
        let layer = ((cell.y - self.lowest_biome) / 4)
            .clamp(0, (self.biomes.len() as i32 / 16 - 1).max(0)) as usize;
        let slot = if self.biomes_by_column {
            cell.column()
        } else {
            16 * layer + ((cell.z & 12) + (cell.x & 15) / 4) as usize
        };
        self.biomes.get(slot).map(|&index| usize::from(index))
    }

    /// For each column, the height above the world's bottom that spawning goes by in the game, if
    /// it is stored.
    pub fn stored_heights(&self) -> Option<Vec<u16>> {
        let longs = self
            .heightmaps
            .get("LIGHT_BLOCKING")
            .or(self.heightmaps.get("WORLD_SURFACE"))?;
        Some(
            Packed::new(longs.to_vec(), 9, self.data_version < PADDED_SINCE, 256)
                .ok()?
                .unpack(),
        )
    }
}
