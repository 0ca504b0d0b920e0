//! What the user has said of the setting. It is kept, and the rest is fitted around it.

use super::kinds::Kind;
use crate::error::Result;
use crate::game::{BiomeId, Dimension, Game};
use crate::scene::keys::StructureEntry;
use crate::scene::{Purpose, Scene};
use crate::world::{Bounds, Cell};

/// The keys of the setting that the user gave. `None` is left to be worked out.
#[derive(Debug, Clone)]
pub struct UserChoices {
    pub purpose: Option<Purpose>,
    /// As it was given, or as a given biome or structure implies it.
    pub dimension: Option<Dimension>,
    pub biome: Option<BiomeId>,
    pub structures: Option<Vec<(&'static str, Bounds)>>,
    pub corner: Option<Cell>,
    pub player: Option<Cell>,
    pub world_seed: Option<i64>,
    pub has_slime_chunks: bool,
    pub drain: Option<bool>,
}

impl UserChoices {
    /// Fails on a bad value, with no more words than building the scene would have for it.
    pub fn read(scene: &Scene, game: &Game) -> Result<Self> {
        let keys = scene.keys()?;
        let structure = |entry: &StructureEntry| {
            let kind = entry.kind.check(|name| game.lists.structure_named(name))?;
            Ok((kind, *entry.bounds))
        };
        let structures: Option<Vec<_>> = keys
            .structures
            .check(|all| all.iter().map(|entry| structure(entry)).collect())?;
        let biome = keys.biome.check(|name| game.lists.biome_named(name))?;
        let of_biome = biome.and_then(|biome| game.lists.biome(biome).dimension);
        let of_structure = structures
            .iter()
            .flatten()
            .next()
            .map(|(kind, _)| kind.dimension);
        Ok(Self {
            purpose: keys
                .r#for
                .check(|name| Purpose::named(name, game))?
                .flatten(),
            dimension: keys.dimension.cloned().or(of_biome).or(of_structure),
            biome,
            structures: structures.map(|all| {
                all.into_iter()
                    .map(|(kind, bounds)| (kind.name, bounds))
                    .collect()
            }),
            corner: keys.at.cloned(),
            player: keys.players.items().first().copied().map(Cell::holding),
            world_seed: keys.world_seed.cloned(),
            drain: keys.drain.cloned(),
            has_slime_chunks: keys.slime_chunks.is_set(),
        })
    }

    /// Whether a kind of farm could work where the user has put the build.
    pub fn allows(&self, game: &Game, kind: &Kind) -> bool {
        let host = kind.structure.as_ref().map(|host| host.name);
        let in_structure = match self.structures.as_deref() {
            None => true,
            Some([]) => host.is_none(),
            Some(structures) => structures.iter().any(|(name, _)| Some(*name) == host),
        };
        in_structure
            && self
                .dimension
                .is_none_or(|dimension| dimension == kind.dimension)
            && self.biome.is_none_or(|biome| kind.suits(game, biome))
    }
}
