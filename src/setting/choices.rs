//! What the user has said of the setting. It is kept, and the rest is fitted around it.

use super::kinds::Kind;
use crate::error::Result;
use crate::game::{BiomeId, Dimension, Game};
use crate::scene::{Purpose, Scene, Value, keys, places};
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
        fn read<T>(
            scene: &Scene,
            key: &str,
            parse: impl Fn(&Value) -> Result<T>,
        ) -> Result<Option<T>> {
            scene
                .given(key)?
                .map(|value| parse(&value).map_err(|error| error.at(&value.place)))
                .transpose()
        }
        let structure = |value: &Value| {
            let kind = value.require("kind")?;
            Ok((
                game.lists.structure_named(kind.text()?)?,
                places::bounds(value.require("box")?)?,
            ))
        };
        let structures: Option<Vec<_>> = read(scene, "structures", |list| {
            list.list(usize::MAX, "structures")?
                .iter()
                .map(structure)
                .collect()
        })?;
        let biome = read(scene, "biome", |value| {
            game.lists.biome_named(value.text()?)
        })?;
        let of_biome = biome.and_then(|biome| game.lists.biome(biome).dimension);
        let of_structure = structures
            .iter()
            .flatten()
            .next()
            .map(|(kind, _)| kind.dimension);
        Ok(Self {
            purpose: read(scene, "for", |value| keys::purpose(value, game))?.flatten(),
            dimension: read(scene, "dimension", |value| {
                value.choice("dimension", &Dimension::ALL)
            })?
            .or(of_biome)
            .or(of_structure),
            biome,
            structures: structures.map(|all| {
                all.into_iter()
                    .map(|(kind, bounds)| (kind.name, bounds))
                    .collect()
            }),
            corner: read(scene, "at", places::cell)?,
            player: read(scene, "players", keys::positions)?
                .and_then(|players| players.first().copied())
                .map(Cell::holding),
            world_seed: read(scene, "world_seed", |value| {
                value.integer(i64::MIN..=i64::MAX)
            })?,
            drain: read(scene, "drain", Value::boolean)?,
            has_slime_chunks: scene.has_key("slime_chunks"),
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
