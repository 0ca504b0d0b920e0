//! Blocks in sparse sections, with their heightmaps, light, biomes and structures.

mod biomes;
mod blocks;
mod contents;
mod geometry;
mod light;
mod stored_light;
mod structure;

pub use biomes::Biomes;
pub use blocks::{Chunk, Section, World};
pub use contents::{BookedTick, Contents, Entity, Tags};
pub use geometry::{
    Bounds, COLUMNS, Cell, ChunkPos, Columns16, SIDES, WORLD_EDGE, columns_in, columns_where,
    has_column,
};
pub use light::{Levels, Light};
pub use stored_light::{Nibbles, StoredLight};
pub use structure::Structure;
