//! Schematics and saves as blocks by name, a file for each format. Nothing here writes to a save.

pub mod function;
mod inventory;
mod nbt;
mod packed;
mod saves;
mod schematics;
pub mod spelling;
mod state;
mod tags;
#[cfg(test)]
mod tests;

pub use inventory::{Counts, Inventory, SavedEntity};
pub use nbt::at;
pub use saves::chunk::{SavedChunk, SavedSection, Start};
pub use saves::level::{DIFFICULTIES, Level};
pub use saves::players::Player;
pub use saves::save::Save;
pub use saves::settings::ServerSetting;
pub use schematics::about::About;
pub use schematics::rotation::Rotation;
pub use schematics::schematic::{MOST_REGIONS, Region, Schematic, VOID};
pub use schematics::{litematic, sponge};
pub use state::state_of;
pub use tags::{Sorted, list};

#[cfg(feature = "internals")]
pub use saves::region::inflate;
pub use tags::with_namespace;
