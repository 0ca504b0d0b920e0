//! Facts per version: blocks, mobs, biomes, spawn lists, and the few steps in which versions
//! differ.

mod blocks;
mod body;
mod dimension;
mod facts;
mod life_rules;
mod lists;
mod loaded;
mod lures;
mod mob_set;
mod mobs;
mod names;
pub mod range;
mod releases;
mod rides;
mod rule_sets;
mod servers;
mod sky;
pub mod table;

pub use blocks::{BlockSet, Blocks, State};
pub use body::{Body, TOUCHING};
pub use dimension::Dimension;
pub use facts::{Facts, Fluid, Side, Traits};
pub use life_rules::LifeRules;
pub use lists::{BiomeId, Cost, Entry, List, ListId, Lists, StructureKind};
pub use loaded::Game;
pub use lures::LureKind;
pub use mob_set::{MOST_MOBS, MobId};
pub use mobs::{Growth, Mob, MobRule, Placement};
pub use names::{
    BlockName, biome_of_id, block_entity_of, chinese_name, is_among, known_one_like, legacy_state,
    name_meant, spellings,
};
pub use releases::{Release, Version, releases};
pub use rides::Ride;
pub use rule_sets::{
    BiomeLayout, BorderRule, CapRule, ChunkRule, DimensionRules, RULE_SETS, RuleSet, Tables,
    Threshold,
};
pub use servers::{ServerKind, ServerRules, SharedCap, Ticking};
pub use sky::{DAY, MIDNIGHT, MOON_CYCLE, MOON_DAYS, Sky, TICKS_PER_HOUR, Weather, moon};
