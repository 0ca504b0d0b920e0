//! Blocks in sparse sections, with their heightmaps, light, biomes and structures.

mod biomes;
mod blocks;
mod geometry;
mod light;

pub use biomes::Biomes;
pub use blocks::{Chunk, MOST_SECTIONS, Section, World};
pub use geometry::{Bounds, Cell, ChunkPos, Columns16, WORLD_EDGE, columns_where};
pub use light::{Levels, Light};

use crate::game::StructureKind;

/// A hut, monument, fortress or other structure that replaces the biome's list.
#[derive(Debug, Clone, PartialEq)]
pub struct Structure {
    pub kind: StructureKind,
    pub whole: Bounds,
    pub pieces: Vec<Bounds>,
}
