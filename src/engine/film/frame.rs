//! One tick of a replay.

use itertools::Itertools;
use serde::Serialize;

use crate::world::Cell;

/// One tick of a replay. The first has all that has changed since the farm was built.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Frame {
    /// Those of the farm.
    pub mobs: Vec<Seen>,
    /// The cells whose water has changed since the frame before, each with how much of it is full.
    pub water: Vec<(Cell, f32)>,
    /// The cells whose block has, each with its index in the replay's palette. Water counts as air.
    pub blocks: Vec<(Cell, u16)>,
    /// The blocks that pistons are moving, each with its lowest corner and that index.
    pub moving: Vec<([f64; 3], u16)>,
    /// Those that have come or moved since the frame before.
    pub things: Vec<SeenThing>,
    /// The numbers of those that have gone.
    pub gone: Vec<u32>,
    /// The drops that have fallen, or passed to another holder.
    pub parcels: Vec<Parcel>,
}

/// A mob in a replay.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Seen {
    /// It tells it from all other mobs of the replay.
    pub number: u64,
    /// The game's name for it.
    pub mob: &'static str,
    /// Where its feet are.
    pub at: [f32; 3],
    /// Its width and height.
    pub size: [f32; 2],
    /// It is dead, and its body has yet to go.
    pub is_dying: bool,
}

/// A minecart, a boat, an item, a villager or a piece of bait in a replay.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeenThing {
    /// It tells it from all other things of the replay.
    pub number: u32,
    /// The game's name for it, or for what it is if it is an item.
    pub name: String,
    /// Whether it is one.
    pub is_an_item: bool,
    /// The middle of its underside.
    pub at: [f64; 3],
    /// Its width and height.
    pub size: [f32; 2],
}

/// Where the main drop of one mob now is.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Parcel {
    /// That mob's number.
    pub of_mob: u64,
    /// The game's name for the drop.
    pub item: String,
    /// Set if it is in a hopper, a chest or the like.
    pub in_block: Option<Cell>,
    /// Otherwise, the number of the item or the minecart.
    pub in_thing: Option<u32>,
}

/// Of all that are alike, the last.
fn latest<T, K: Eq + std::hash::Hash>(earlier: Vec<T>, later: &mut Vec<T>, key: fn(&T) -> K) {
    let newest_first = later.drain(..).rev().chain(earlier.into_iter().rev());
    *later = newest_first.unique_by(key).collect();
    later.reverse();
}

impl Frame {
    /// Takes on the changes of the frame before, which is left out.
    pub(super) fn begin_with(&mut self, earlier: Self) {
        latest(earlier.water, &mut self.water, |own| own.0);
        latest(earlier.blocks, &mut self.blocks, |own| own.0);
        latest(earlier.things, &mut self.things, |own| own.number);
        let gone = std::mem::take(&mut self.gone);
        self.things.retain(|thing| !gone.contains(&thing.number));
    }
}
