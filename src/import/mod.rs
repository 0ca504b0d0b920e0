//! Schematics and saves as blocks by name, a file for each format. Nothing here writes to a save.

mod chunk;
mod contents;
mod folders;
mod formats;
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
#[cfg(test)]
mod tests;

pub use chunk::{SavedChunk, SavedSection, Start};
pub use contents::{Contents, Counts, SavedEntity};
pub use level::{DIFFICULTIES, Level};
pub use players::Player;
pub use rotation::Rotation;
pub use save::Save;
pub use schematic::{Schematic, VOID};
pub use settings::Setting;

#[cfg(feature = "internals")]
pub use region::inflate;
