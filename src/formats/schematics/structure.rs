//! The files of the game's structure block (`.nbt`).

use fastnbt::Value;
use itertools::Itertools;
use serde::Deserialize;

use super::schematic::{Region, Schematic, VOID};
use crate::error::{Error, Result};
use crate::formats::nbt::{Nbt, damaged};
use crate::formats::state::SavedState;
use crate::formats::tags;
use crate::game::Release;
use crate::words::msg;
use crate::world::{Cell, Tags};

#[derive(Deserialize)]
struct File {
    #[serde(rename = "DataVersion")]
    data_version: Option<i32>,
    size: Vec<i32>,
    palette: Option<Vec<SavedState>>,
    palettes: Option<Vec<Vec<SavedState>>>,
    blocks: Vec<Block>,
    entities: Option<Value>,
    author: Option<String>,
}

#[derive(Deserialize)]
struct Block {
    pos: Vec<i32>,
    state: i32,
    nbt: Option<Tags>,
}

fn triple(numbers: Vec<i32>) -> Result<[i32; 3]> {
    numbers
        .try_into()
        .map_err(|_| damaged(msg!("damaged-triple")))
}

pub(super) fn read(nbt: Nbt, schematic: &mut Schematic) -> Result<()> {
    let file: File = nbt.read()?;
    if file
        .data_version
        .is_some_and(|version| version < Release::FLATTENING)
    {
        return Err(
            Error::unsupported(msg!("file-old-structure")).fix(msg!("file-old-structure-fix"))
        );
    }
    schematic.format = "structure".into();
    schematic.data_version = file.data_version;
    let bounds = schematic.room_for([0; 3], triple(file.size)?.map(i64::from))?;
    let palette = file
        .palette
        .or_else(|| file.palettes?.into_iter().next())
        .unwrap_or_default();
    let indices: Vec<u16> = palette
        .into_iter()
        .map(|state| schematic.index_of(state.0))
        .try_collect()?;
    let mut cells = vec![VOID; bounds.volume() as usize];
    let mut contents = tags::read_contents(None, file.entities.as_ref());
    for block in file.blocks {
        let cell = Cell::from(triple(block.pos)?);
        let index = indices
            .get(block.state as usize)
            .filter(|_| bounds.contains(cell));
        let index = index.ok_or_else(|| damaged(msg!("damaged-block", cell)))?;
        cells[bounds.index(cell)] = *index;
        contents
            .block_entities
            .extend(block.nbt.map(|own| (cell, tags::own_tags(&own))));
    }
    schematic.about.author = file.author;
    schematic.regions.push(Region::new(bounds, cells, contents));
    Ok(())
}
