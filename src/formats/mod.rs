//! Schematics and saves as blocks by name, a file for each format. Nothing here writes to a save.

mod about;
mod chunk;
mod folders;
mod formats;
pub mod function;
mod inventory;
mod legacy;
mod level;
pub mod litematic;
mod nbt;
mod neighbours;
mod packed;
mod players;
mod region;
mod rotation;
mod save;
mod schematic;
mod server;
mod settings;
pub mod sponge;
mod state;
mod structure;
mod tags;
#[cfg(test)]
mod tests;

pub use about::About;
pub use chunk::{SavedChunk, SavedSection, Start};
pub use inventory::{Counts, Inventory, SavedEntity};
pub use level::{DIFFICULTIES, Level};
pub use players::Player;
pub use rotation::Rotation;
pub use save::Save;
pub use schematic::{MOST_REGIONS, Region, Schematic, VOID};
pub use settings::Setting;

#[cfg(feature = "internals")]
pub use region::inflate;
