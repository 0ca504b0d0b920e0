//! Schematics and saves as blocks by name, a file for each format. Nothing here writes to a save.

mod chunk;
mod contents;
mod legacy;
mod level;
pub mod litematic;
mod nbt;
mod neighbours;
mod packed;
mod region;
mod save;
mod schematic;
mod sponge;
mod state;
mod structure;
#[cfg(test)]
mod tests;
mod turn;

pub use chunk::{SavedChunk, SavedSection, Start};
pub use contents::{Contents, Counts};
pub use level::Level;
pub use save::Save;
pub use schematic::{Schematic, VOID};
pub use turn::Turn;

#[cfg(feature = "internals")]
pub use region::inflate;
