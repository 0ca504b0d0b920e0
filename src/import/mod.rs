//! Schematics and saves as blocks by name, a file for each format. Nothing here writes to a save.

mod chunk;
mod contents;
mod formats;
mod legacy;
mod level;
pub mod litematic;
mod nbt;
mod neighbours;
mod packed;
mod region;
mod rotation;
mod save;
mod schematic;
pub mod sponge;
mod state;
mod structure;
#[cfg(test)]
mod tests;

pub use chunk::{SavedChunk, SavedSection, Start};
pub use contents::{Contents, Counts, SavedEntity};
pub use level::{Level, Player};
pub use rotation::Rotation;
pub use save::Save;
pub use schematic::{Schematic, VOID};

#[cfg(feature = "internals")]
pub use region::inflate;
