//! A scene: its keys, their text form, and the world and conditions that they build.

mod assumed;
pub mod bait;
mod blocks;
mod build;
mod built;
mod commands;
mod conditions;
mod containers;
mod description;
pub mod keys;
mod open;
mod places;
pub mod starters;
mod template;
mod template_guard;
mod template_scale;
mod text;

pub use assumed::{Assumption, USUAL_HEIGHT, stand};
pub use blocks::terrain::middle_of;
pub use blocks::{
    Fill, NETHER_ROOF, Pasted, Stretch, cut, faced_by, move_by, restock, torches_by_spawners,
    without_flush,
};
pub use built::{BuiltScene, Notes};
pub use commands::{Command, Commands};
pub use conditions::{
    Action, BaitState, Border, Conditions, Difficulty, Held, Killer, Lifetime, Lure, Machine,
    PlayerKills, Purpose, Redstone, SlimeChunks, Sword, Timer, WorldAge, server,
};
pub use containers::slots_of;
pub use description::Scene;
pub use keys::KeyValue;
pub use open::read_text;
pub(crate) use text::value;
pub use text::value::Value;
