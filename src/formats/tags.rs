//! Block entities, entities and booked ticks as each format spells them, read and written.
//!
//! An entry without a sound position belongs nowhere, and is passed over as the game does.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use fastnbt::{IntArray, Value};
use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::nbt::at;
use crate::error::{Error, Result};
use crate::game::{BlockName, block_entity_of};
use crate::words::msg;
use crate::world::{BookedTick, Cell, Contents, Entity, Tags, WORLD_EDGE};

/// The keys under which a painting or an item frame keeps its block, before 1.21.5.
const TILE_KEYS: [&str; 3] = ["TileX", "TileY", "TileZ"];

pub fn list(value: Option<&Value>) -> &[Value] {
    match value {
        Some(Value::List(items)) => items,
        _ => &[],
    }
}

pub fn compound<const N: usize>(entries: [(&str, Value); N]) -> Tags {
    entries.map(|(key, value)| (key.to_owned(), value)).into()
}

pub fn text(text: impl Into<String>) -> Value {
    Value::String(text.into())
}

pub fn ints(cell: Cell) -> Value {
    Value::IntArray(IntArray::new(<[i32; 3]>::from(cell).into()))
}

/// A cell as three keys.
pub fn xyz(cell: Cell) -> Tags {
    compound([
        ("x", cell.x.into()),
        ("y", cell.y.into()),
        ("z", cell.z.into()),
    ])
}

/// A cell that is an array under one key, or else a number under each of three.
pub fn cell_in(tags: &Tags, array: &str, keys: [&str; 3]) -> Option<Cell> {
    let numbers: [i64; 3] = match tags.get(array) {
        Some(Value::IntArray(numbers)) => numbers.iter().map(|&n| n.into()).collect_array()?,
        _ => (keys.iter().filter_map(|key| tags.get(*key)?.as_i64())).collect_array()?,
    };
    let is_in_world = numbers.iter().all(|n| n.unsigned_abs() < WORLD_EDGE as u64);
    is_in_world.then(|| numbers.map(|n| n as i32).into())
}

/// The block that a painting or an item frame says that it hangs in.
pub fn hangs_in(tags: &Tags) -> Option<Cell> {
    cell_in(tags, "block_pos", TILE_KEYS)
}

fn entries(value: Option<&Value>) -> impl Iterator<Item = &Tags> {
    list(value).iter().filter_map(|entry| match entry {
        Value::Compound(tags) => Some(tags),
        _ => None,
    })
}

/// The game's own tags. Sponge 3 and structure files keep them one level down, and Sponge writes
/// `Id` for `id`.
pub fn own_tags(entry: &Tags) -> Arc<Tags> {
    let mut tags = match entry.get("Data").or(entry.get("nbt")) {
        Some(Value::Compound(inner)) => inner.clone(),
        _ => entry.clone(),
    };
    tags.extend(entry.get("Id").map(|id| ("id".into(), id.clone())));
    for key in ["Id", "Pos", "x", "y", "z", "ContentVersion"] {
        tags.remove(key);
    }
    tags.into()
}

/// From three lists, with their positions as they are written.
pub fn read_contents(block_entities: Option<&Value>, entities: Option<&Value>) -> Contents {
    let block_entity = |entry| Some((cell_in(entry, "Pos", ["x", "y", "z"])?, own_tags(entry)));
    let entity = |entry: &Tags| {
        let numbers = list(entry.get("pos").or(entry.get("Pos"))).iter();
        let numbers = numbers.filter_map(Value::as_f64);
        Some(Entity {
            at: numbers
                .filter(|n| n.abs() < WORLD_EDGE.into())
                .collect_array()?,
            tags: own_tags(entry),
        })
    };
    Contents {
        block_entities: entries(block_entities).filter_map(block_entity).collect(),
        entities: entries(entities).filter_map(entity).collect(),
        ..Contents::default()
    }
}

/// From the lists for blocks and for fluids, in Litematica's spelling or in that of a chunk.
pub fn read_ticks(lists: [Option<&Value>; 2]) -> Vec<BookedTick> {
    let mut ticks = Vec::new();
    for (list, is_for_a_fluid) in lists.into_iter().zip([false, true]) {
        let tick = |(index, entry): (usize, &Tags)| {
            let first_of = |keys: &[&str]| keys.iter().find_map(|key| entry.get(*key));
            let number = |keys: &[&str]| first_of(keys).and_then(Value::as_i64);
            Some(BookedTick {
                at: cell_in(entry, "Pos", ["x", "y", "z"])?,
                name: first_of(&["Block", "Fluid", "i"])?.as_str()?.into(),
                is_for_a_fluid,
                delay: number(&["Time", "t"])? as i32,
                priority: number(&["Priority", "p"]).unwrap_or(0) as i32,
                order: number(&["SubTick"]).unwrap_or(index as i64),
            })
        };
        ticks.extend(entries(list).enumerate().filter_map(tick));
    }
    ticks
}

/// Litematica's two lists. Positions count from `corner`.
pub fn written_ticks(ticks: &[BookedTick], corner: Cell) -> Tags {
    let list = |is_for_a_fluid, key| {
        let own = ticks
            .iter()
            .filter(|tick| tick.is_for_a_fluid == is_for_a_fluid);
        let written = own.map(|tick| {
            let mut tags = xyz(tick.at.moved(corner, Cell::default()));
            tags.extend(compound([
                (key, text(&tick.name)),
                ("Time", tick.delay.into()),
                ("Priority", tick.priority.into()),
                ("SubTick", tick.order.into()),
            ]));
            Value::Compound(tags)
        });
        Value::List(written.collect())
    };
    compound([
        ("PendingBlockTicks", list(false, "Block")),
        ("PendingFluidTicks", list(true, "Fluid")),
    ])
}

pub fn ticks_in(holder: &Value) -> Vec<BookedTick> {
    read_ticks(["PendingBlockTicks", "PendingFluidTicks"].map(|key| at(holder, key)))
}

/// A block entity's id. Litematica often leaves it out, and files before 1.11 have others.
pub fn id_of(tags: &Tags, block: &BlockName) -> Value {
    let own = tags
        .get("id")
        .and_then(Value::as_str)
        .filter(|id| id.contains(':'));
    match (own, block_entity_of(&block.block)) {
        (Some(id), _) => text(id),
        (None, id) => text(with_namespace(id)),
    }
}

pub fn with_namespace(name: &str) -> String {
    if name.contains(':') {
        name.into()
    } else {
        format!("minecraft:{name}")
    }
}

/// An entity's tags with its position.
pub fn with_position(entity: &Entity) -> Tags {
    let mut tags = Tags::clone(&entity.tags);
    tags.insert(
        "Pos".into(),
        Value::List(entity.at.map(Value::Double).into()),
    );
    tags
}

/// The game drops a painting or an item frame that names a block far from it.
pub fn hang_in(tags: &mut Tags, cell: Cell) {
    if hangs_in(tags).is_some() {
        let numbers = <[i32; 3]>::from(cell).map(Value::Int);
        tags.extend(TILE_KEYS.map(String::from).into_iter().zip(numbers));
        tags.insert("block_pos".into(), ints(cell));
    }
}

/// Writes keys in order, so that the same build gives the same bytes.
pub struct Sorted<'a>(pub &'a Value);

impl Serialize for Sorted<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Compound(tags) => {
                let sorted: BTreeMap<_, _> = tags.iter().collect();
                to.collect_map(sorted.into_iter().map(|(key, value)| (key, Sorted(value))))
            }
            Value::List(items) => to.collect_seq(items.iter().map(Sorted)),
            other => other.serialize(to),
        }
    }
}

/// The bytes of a schematic file.
pub fn packed(root_name: &str, root: Tags) -> Result<Vec<u8>> {
    let failed = |cause: &dyn std::fmt::Display| {
        Error::failure(msg!("file-schematic-failed", cause = cause.to_string()))
    };
    let options = fastnbt::SerOpts::new().root_name(root_name);
    let bytes = fastnbt::to_bytes_with_opts(&Sorted(&Value::Compound(root)), options)
        .map_err(|cause| failed(&cause))?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(&bytes)
        .and_then(|()| gzip.finish())
        .map_err(|cause| failed(&cause))
}
