//! Builds that were saved to be pasted: Litematica's, Sponge's, MCEdit's and the structure block's.

pub mod about;
pub mod litematic;
mod mcedit;
mod neighbours;
mod open;
pub mod rotation;
pub mod schematic;
pub mod sponge;
mod structure;
