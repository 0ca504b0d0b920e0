//! The keys of a scene: each one's name, type, limits and flag.

mod flags;
mod key;
mod machine_values;
mod places;
mod server_values;
mod stated;
mod syntax;
mod table;
mod world_values;

pub use flags::words_of;
pub use key::{Flag, Form, Key};
pub use machine_values::{
    ActEntry, Flush, KillZoneEntry, KilledBy, LureEntry, MOST_ACTS, MOST_BUCKETS, MOST_LURES,
    MOST_PERIOD, TimerEntry, TriggerEntry,
};
pub use places::{MOST_PLAYERS, rounded};
pub use server_values::{DespawnRange, DespawnShape, SpawnsOn, WakeUps};
pub use stated::Stated;
pub use table::{KEY_TABLE, KEYS, KeyValue, Keys};
pub use table::{MOST_RANDOM_TICKS, USUAL_RANDOM_TICKS};
pub use world_values::{Age, AgeInTicks, BorderEntry, Lifetimes, NameMap, StructureEntry, Time};
