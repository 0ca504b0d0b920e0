//! What is taken for the keys that a schematic or a save leaves open.

mod assumer;
mod assumption;
mod of_save;
pub mod of_schematic;
pub mod stand;

pub use assumer::Assumer;
pub use assumption::Assumption;
pub use of_schematic::USUAL_HEIGHT;
