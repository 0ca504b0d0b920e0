//! MCEdit's `.schematic`, with the numeric block ids of the game before 1.13.

use std::collections::BTreeMap;
use std::sync::Arc;

use fastnbt::{ByteArray, Value};
use itertools::Itertools;
use serde::Deserialize;

use super::neighbours;
use super::schematic::{Region, Schematic};
use crate::error::Result;
use crate::formats::nbt::{Nbt, bedrock, damaged};
use crate::formats::tags;
use crate::game::{BlockName, Release, is_among, legacy_state, table};
use crate::notes::Warning;
use crate::words::{msg, plain_name};
use crate::world::{Cell, Entity, World};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File {
    width: i16,
    height: i16,
    length: i16,
    blocks: ByteArray,
    data: ByteArray,
    materials: Option<String>,
    #[serde(rename = "WEOriginX")]
    origin_x: Option<i32>,
    #[serde(rename = "WEOriginY")]
    origin_y: Option<i32>,
    #[serde(rename = "WEOriginZ")]
    origin_z: Option<i32>,
    entities: Option<Value>,
    tile_entities: Option<Value>,
    tile_ticks: Option<Value>,
    add_blocks: Option<ByteArray>,
    schematica_mapping: Option<BTreeMap<String, i32>>,
    #[serde(rename = "BlockIDs")]
    block_ids: Option<BTreeMap<String, String>>,
}

impl File {
    fn id(&self, cell: usize) -> u16 {
        let added = self
            .add_blocks
            .as_ref()
            .and_then(|added| added.get(cell / 2))
            .map_or(0, |&byte| byte as u8);
        // Schematica puts the even cell in the high half of a byte, and WorldEdit in the low.
        let high = cell.is_multiple_of(2) == self.schematica_mapping.is_some();
        u16::from(if high { added >> 4 } else { added & 15 }) << 8
            | u16::from(self.blocks[cell] as u8)
    }

    /// What the file calls an id that a mod added.
    fn mod_name(&self, id: u16) -> Option<&String> {
        let mapped = self
            .schematica_mapping
            .iter()
            .flatten()
            .find(|(_, own)| **own == i32::from(id))
            .map(|(name, _)| name);
        let name = mapped.or_else(|| self.block_ids.as_ref()?.get(&id.to_string()));
        name.filter(|name| name.contains(':') && !name.starts_with("minecraft:"))
    }
}

/// Gives an entity the id that it has from 1.13 on.
fn rename(entity: &mut Entity) {
    let Some(old) = entity
        .tags
        .get("id")
        .and_then(Value::as_str)
        .map(plain_name)
    else {
        return;
    };
    let mut rows = table::rows(include_str!("../../../data/legacy-entities.tsv"));
    let row = rows.find(|row| is_among(&old, row.text("old")));
    let id = tags::with_namespace(row.map_or(&old, |row| row.text("new")));
    Arc::make_mut(&mut entity.tags).insert("id".into(), tags::text(id));
}

pub(super) fn read(nbt: Nbt, schematic: &mut Schematic) -> Result<()> {
    let file: File = nbt.read()?;
    if file.materials.as_deref() == Some("Pocket") {
        return Err(bedrock());
    }
    schematic.about.saved_at = [file.origin_x, file.origin_y, file.origin_z]
        .into_iter()
        .flatten()
        .collect_array::<3>()
        .map(Cell::from);
    schematic.format = "schematic".into();
    schematic.names_of = Some(Release::data_version_of("1.13.2"));
    let bounds = schematic.room_for(
        [0; 3],
        [file.width, file.height, file.length].map(|extent| i64::from(extent as u16)),
    )?;
    if [&file.blocks, &file.data]
        .iter()
        .any(|array| array.len() as u64 != bounds.volume())
    {
        return Err(damaged(msg!(
            "damaged-cells",
            cells = file.blocks.len().min(file.data.len()),
            needed = bounds.volume()
        )));
    }
    let mut indices = vec![None; 1 << 16];
    let mut inexact = Vec::new();
    let mut cells = Vec::with_capacity(file.blocks.len());
    for (cell, &data) in file.data.iter().enumerate() {
        let id = file.id(cell);
        let data = data as u8 & 15;
        let known = &mut indices[usize::from(id) << 4 | usize::from(data)];
        if known.is_none() {
            let state = match (file.mod_name(id), legacy_state(id, data)) {
                (Some(name), _) => BlockName::bare(&name.to_lowercase()),
                (None, None) => BlockName::bare(&format!("id:{id}")),
                (None, Some((state, exact))) => {
                    inexact.extend((!exact).then(|| format!("{id}:{data}")));
                    state.parse()?
                }
            };
            *known = Some(schematic.index_of(state)?);
        }
        cells.extend(*known);
    }
    if !inexact.is_empty() {
        schematic
            .warnings
            .push(Warning::UnknownOldIds { ids: inexact });
    }
    let mut contents = tags::read_contents(file.tile_entities.as_ref(), file.entities.as_ref());
    contents.ticks = tags::read_ticks([file.tile_ticks.as_ref(), None]);
    contents.entities.iter_mut().for_each(rename);
    let mut region = neighbours::update_shapes(Region::new(bounds, cells, contents), schematic)?;
    if let Some(corner) = schematic
        .about
        .saved_at
        .filter(|&own| World::EVERYWHERE.contains(own))
    {
        region.make_entities_relative(corner);
    }
    schematic.regions.push(region);
    Ok(())
}
