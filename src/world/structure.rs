//! The structures whose mobs replace those of the biome.

use super::Bounds;
use crate::game::StructureKind;

/// A hut, monument, fortress or other structure, where it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Structure {
    pub kind: StructureKind,
    pub whole: Bounds,
    pub pieces: Vec<Bounds>,
}
