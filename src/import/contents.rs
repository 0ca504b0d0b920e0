//! What a file holds beside its blocks: saved mobs, the items in its containers, and where item
//! frames hung.
//!
//! These are only clues, and an answer names each one that it rests on. So whatever is odd or missing
//! here is passed over, and never refused.

use std::collections::BTreeMap;

use fastnbt::Value;
use itertools::Itertools;

use super::nbt::at;
use crate::words::plain_name;
use crate::world::{Cell, WORLD_EDGE};

/// The lists that a container keeps its items in: placed, and as an item before and after 1.20.5.
const ITEM_LISTS: [&str; 3] = [
    "Items",
    "tag/BlockEntityTag/Items",
    "components/minecraft:container",
];
/// Deeper than shulker boxes in chests, or riders on mounts, ever go.
const MOST_NESTING: usize = 8;
const DISPENSER_SLOTS: usize = 9;

/// How many there are of each name.
pub type Counts = BTreeMap<String, u64>;

/// A mob, minecart or the like, in the file's own coordinates.
#[derive(Debug, Clone)]
pub struct SavedEntity {
    pub name: String,
    pub at: [f64; 3],
    pub rider: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub placed: Vec<SavedEntity>,
    /// The items in each hopper and dispenser that has any.
    pub containers: BTreeMap<Cell, Counts>,
    pub entities: Counts,
    /// The items in chests, hoppers and other containers.
    pub items: Counts,
    /// The items in frames and minecarts, and those that lie on the ground.
    pub loose_items: Counts,
    /// For each item frame that tells, where the file's own origin was in the world.
    origins: Vec<Cell>,
}

fn list(value: Option<&Value>) -> &[Value] {
    match value {
        Some(Value::List(items)) => items,
        _ => &[],
    }
}

/// Sponge 3 and structure files keep the game's own tags one level down.
fn tags(entry: &Value) -> &Value {
    at(entry, "Data")
        .or(at(entry, "nbt"))
        .filter(|inner| matches!(inner, Value::Compound(_)))
        .unwrap_or(entry)
}

fn name(entry: &Value) -> Option<String> {
    let id = at(entry, "Id").or(at(tags(entry), "id"))?;
    Some(plain_name(id.as_str()?))
}

fn add_item(counts: &mut Counts, item: &Value, depth: usize) {
    let item = at(item, "item").unwrap_or(item);
    let count = at(item, "Count")
        .or(at(item, "count"))
        .and_then(Value::as_i64)
        .unwrap_or(1);
    if let Some(name) = name(item) {
        *counts.entry(name).or_default() += count.clamp(0, i32::MAX.into()) as u64;
    }
    add_items_in(counts, item, depth + 1);
}

fn add_items_in(counts: &mut Counts, container: &Value, depth: usize) {
    if depth < MOST_NESTING {
        let items = ITEM_LISTS.iter().flat_map(|keys| list(at(container, keys)));
        items.for_each(|item| add_item(counts, item, depth));
    }
}

/// The block that an item frame hangs in, in the coordinates of the world that it was saved from.
fn block_in_world(frame: &Value) -> Option<Cell> {
    let numbers: [i64; 3] = match at(frame, "block_pos") {
        Some(Value::IntArray(numbers)) => numbers.iter().map(|&n| n.into()).collect_array()?,
        _ => ["TileX", "TileY", "TileZ"]
            .iter()
            .filter_map(|key| at(frame, key)?.as_i64())
            .collect_array()?,
    };
    within_the_world(numbers)
}

fn point(entry: &Value) -> Option<[f64; 3]> {
    let numbers = list(at(entry, "pos").or(at(entry, "Pos")))
        .iter()
        .filter_map(Value::as_f64);
    numbers
        .filter(|n| n.abs() < WORLD_EDGE.into())
        .collect_array()
}

fn cell_of(container: &Value) -> Option<Cell> {
    let numbers: [i64; 3] = match at(container, "Pos") {
        Some(Value::IntArray(numbers)) => numbers.iter().map(|&n| n.into()).collect_array()?,
        _ => ["x", "y", "z"]
            .iter()
            .filter_map(|key| at(container, key)?.as_i64())
            .collect_array()?,
    };
    within_the_world(numbers)
}

fn within_the_world(numbers: [i64; 3]) -> Option<Cell> {
    let is_in_world = numbers.iter().all(|n| n.unsigned_abs() < WORLD_EDGE as u64);
    is_in_world.then(|| numbers.map(|n| n as i32).into())
}

impl Contents {
    /// `block_entities` is a list of chests, hoppers and the like, whose places count from the cell
    /// `start` of the file.
    pub(super) fn add_containers(&mut self, block_entities: Option<&Value>, start: Cell) {
        for container in list(block_entities) {
            let place = cell_of(container).map(|cell| cell.moved(Cell::default(), start));
            self.add_container(container, place);
        }
    }

    pub(super) fn add_container(&mut self, container: &Value, place: Option<Cell>) {
        add_items_in(&mut self.items, tags(container), 0);
        let items = list(at(tags(container), "Items"));
        if let Some(place) = place.filter(|_| (1..=DISPENSER_SLOTS).contains(&items.len())) {
            let own = self.containers.entry(place).or_default();
            // What a shulker box holds takes no slot here.
            items
                .iter()
                .for_each(|item| add_item(own, item, MOST_NESTING));
        }
    }

    /// Adds a list of entities, whose positions count from the cell `start` of the file.
    pub(super) fn add_entities(&mut self, entities: Option<&Value>, start: Cell) {
        list(entities)
            .iter()
            .for_each(|entry| self.add_entity(entry, start, 0));
    }

    fn add_entity(&mut self, entry: &Value, start: Cell, depth: usize) {
        let Some(name) = name(entry).filter(|_| depth < MOST_NESTING) else {
            return;
        };
        let entity = tags(entry);
        add_items_in(&mut self.loose_items, entity, 0);
        if let Some(item) = at(entity, "Item") {
            add_item(&mut self.loose_items, item, 0);
        }
        if name.ends_with("item_frame") {
            // Some writers put the frame's place in the file there, which says nothing of the
            // world.
            let places = point(entry)
                .map(Cell::holding)
                .zip(block_in_world(entity))
                .filter(|(own, in_world)| own != in_world);
            self.origins.extend(places.map(|(own, in_world)| {
                in_world.moved(own.offset(start.x, start.y, start.z), Cell::default())
            }));
        }
        if let Some([x, y, z]) = point(entry).filter(|_| depth == 0) {
            self.placed.push(SavedEntity {
                name: name.clone(),
                at: [
                    x + f64::from(start.x),
                    y + f64::from(start.y),
                    z + f64::from(start.z),
                ],
                rider: list(at(entity, "Passengers")).first().and_then(self::name),
            });
        }
        *self.entities.entry(name).or_default() += 1;
        list(at(entity, "Passengers"))
            .iter()
            .for_each(|rider| self.add_entity(rider, start, depth + 1));
    }

    pub fn merge(&mut self, other: Self) {
        for (own, others) in [
            (&mut self.entities, other.entities),
            (&mut self.items, other.items),
        ] {
            others
                .into_iter()
                .for_each(|(name, count)| *own.entry(name).or_default() += count);
        }
    }

    /// Where the file's own origin was in the world, if most of its item frames agree.
    pub fn origin_in_world(&self) -> Option<Cell> {
        let agreed = self
            .origins
            .iter()
            .counts()
            .into_iter()
            .find(|(_, frames)| 2 * frames > self.origins.len());
        agreed.map(|(&origin, _)| origin)
    }
}
