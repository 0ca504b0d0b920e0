//! The world that a scene's keys describe, before any block is in it.

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::game::{Dimension, DimensionRules, Game, Version};
use crate::scene::keys::{Keys, StructureEntry};
use crate::words::msg;
use crate::world::{Bounds, Structure, World};

pub fn without_blocks(keys: &Keys, version: &Version) -> Result<World> {
    let game = Game::of(version.rules);
    let dimension = keys.dimension.or(Dimension::Overworld);
    let biome = keys
        .biome
        .check(|name| game.lists.biome_in(name, dimension))?;
    let biome = biome.map_or_else(|| game.lists.biome_named(dimension.default_biome()), Ok)?;
    let rules = dimension_rules(keys, version, dimension);
    let mut world = World::void(game, dimension, rules, biome, keys.world_seed.or(0));
    let structures = keys.structures.items().iter();
    world.structures = structures
        .map(|entry| structure(entry, &world))
        .try_collect()?;
    Ok(world)
}

/// The dimension's own, but for what a data pack or the superflat generator changes.
fn dimension_rules(keys: &Keys, version: &Version, dimension: Dimension) -> DimensionRules {
    let mut rules = *version.rules.dimension(dimension);
    if let Some(&heights) = keys.world_heights.get() {
        [rules.bottom, rules.top] = heights;
    }
    if keys.superflat.or(false) && dimension == Dimension::Overworld {
        rules.sea_level = version.rules.superflat_sea_level;
    }
    rules
}

fn structure(entry: &StructureEntry, world: &World) -> Result<Structure> {
    // The box of an outpost or a city may stick out of the world, but no box lies wholly outside.
    let in_world = |&bounds: &Bounds| {
        let nearest = world.rules().bottom.clamp(bounds.min.y, bounds.max.y);
        world
            .check_heights(bounds.with_ys(nearest..=nearest))
            .map(|()| bounds)
    };
    let kind = entry
        .kind
        .check(|name| world.game.lists.structure_in(name, world.dimension))?;
    let whole = entry.bounds.check(in_world)?;
    let in_box = |piece: &Bounds| match in_world(piece)? {
        piece if whole.union(piece) == whole => Ok(piece),
        _ => Err(Error::invalid(msg!("scene-piece-outside")).fix(msg!("scene-piece-outside-fix"))),
    };
    let pieces = match &entry.pieces {
        Some(pieces) => pieces
            .iter()
            .map(|piece| piece.check(in_box))
            .try_collect()?,
        None => vec![whole],
    };
    Ok(Structure {
        kind,
        whole,
        pieces,
    })
}
