//! The values of the keys that are a server's settings.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::syntax::MOST_TICKS;
use crate::error::Result;
use crate::scene::conditions::server::SWAMP_SLIMES;
use crate::scene::text::reader::{self, field_readers};
use crate::scene::text::value::Value;
use crate::words::plain_name;

/// No height or range that a server sets means anything beyond this many blocks.
pub const MOST_BLOCKS: i64 = 1_000_000;
const ACTIVATION_GROUPS: [&str; 4] = ["monsters", "raiders", "flying_monsters", "animals"];

field_readers! {
    number: f64 = blocks;
    ticks: u32 = |value| value.whole(0..=MOST_TICKS);
    distance: Distance = Distance::read;
}

pub fn blocks(value: &Value) -> Result<f64> {
    value.number(MOST_BLOCKS as f64)
}

/// Neither of the two heights is itself included.
#[derive(Debug, Clone, Copy, Deserialize, Serialize)]
#[serde(default)]
pub struct SwampHeights {
    #[serde(deserialize_with = "number")]
    pub minimum: f64,
    #[serde(deserialize_with = "number")]
    pub maximum: f64,
}

impl Default for SwampHeights {
    fn default() -> Self {
        Self {
            minimum: (SWAMP_SLIMES.start() - 1).into(),
            maximum: (SWAMP_SLIMES.end() + 1).into(),
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize, Serialize)]
#[serde(default)]
pub struct Void {
    /// From the world's lowest Y.
    #[serde(deserialize_with = "number")]
    pub offset: f64,
    #[serde(deserialize_with = "number")]
    pub damage: f64,
}

impl Default for Void {
    fn default() -> Self {
        Self {
            offset: -64.0,
            damage: 4.0,
        }
    }
}

/// Paper's `wake-up-inactive`, for most monsters and for those that fly. One more mob may be woken in
/// each tick, which a capful never needs, so only a `most` of 0 matters.
#[derive(Debug, Clone, Copy, Deserialize, Serialize)]
#[serde(default)]
pub struct WakeUps {
    #[serde(deserialize_with = "ticks")]
    pub every: u32,
    #[serde(deserialize_with = "ticks")]
    pub r#for: u32,
    #[serde(deserialize_with = "ticks")]
    pub most: u32,
    #[serde(deserialize_with = "ticks")]
    pub flying_every: u32,
    #[serde(deserialize_with = "ticks")]
    pub flying_for: u32,
    #[serde(deserialize_with = "ticks")]
    pub flying_most: u32,
}

impl Default for WakeUps {
    fn default() -> Self {
        Self {
            every: 400,
            r#for: 100,
            most: 8,
            flying_every: 200,
            flying_for: 100,
            flying_most: 8,
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize, Serialize)]
#[serde(default)]
pub struct SpawnsOn {
    pub packed_ice: bool,
    pub blue_ice: bool,
}

impl Default for SpawnsOn {
    fn default() -> Self {
        Self {
            packed_ice: true,
            blue_ice: true,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DespawnShape {
    Ellipsoid,
    Cylinder,
}

impl DespawnShape {
    pub const ALL: [(&str, Self); 2] =
        [("ellipsoid", Self::Ellipsoid), ("cylinder", Self::Cylinder)];
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Distance {
    /// The game's own.
    #[default]
    Default,
    #[serde(untagged)]
    Blocks(u32),
}

impl Distance {
    fn read(value: &Value) -> Result<Self> {
        match value.text() {
            Ok(word) if plain_name(word) == "default" => Ok(Self::Default),
            _ => value.whole(1..=MOST_BLOCKS).map(Self::Blocks),
        }
    }

    pub fn or(self, default: f64) -> f64 {
        match self {
            Self::Default => default,
            Self::Blocks(blocks) => blocks.into(),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, Deserialize, Serialize)]
pub struct DespawnRange {
    #[serde(deserialize_with = "distance")]
    pub horizontal: Distance,
    #[serde(deserialize_with = "distance")]
    pub vertical: Distance,
}

impl DespawnRange {
    /// One number stands for both.
    pub(super) fn read(value: &Value) -> Result<Self> {
        if value.is_table() {
            return reader::table(value);
        }
        Distance::read(value).map(|both| Self {
            horizontal: both,
            vertical: both,
        })
    }
}

/// Blocks, by the server's group of mobs. One number stands for all groups.
pub fn activation_ranges(value: &Value) -> Result<BTreeMap<String, i32>> {
    let by_group = if value.is_table() {
        value.table(&ACTIVATION_GROUPS)?
    } else {
        ACTIVATION_GROUPS
            .map(|group| (group.into(), value.clone()))
            .into()
    };
    let range = |(group, blocks): (String, Value)| Ok((group, blocks.whole(0..=MOST_BLOCKS)?));
    by_group.into_iter().map(range).try_collect()
}
