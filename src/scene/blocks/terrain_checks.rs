//! Where a save's chunks say something other than what their blocks and the rules would give.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use crate::formats::SavedChunk;
use crate::game::Release;
use crate::notes::Warning;
use crate::world::{Cell, ChunkPos, StoredLight, World};

pub type Chunks = BTreeMap<ChunkPos, Arc<SavedChunk>>;

/// The game goes by the heights that it stored, even where they are wrong.
pub fn stale_heights(world: &World, chunks: &Chunks) -> Option<Warning> {
    let in_chunk = |(place, chunk): (&ChunkPos, &Arc<SavedChunk>)| {
        let bottom = if chunk.data_version < Release::DEEPER_WORLD {
            0
        } else {
            world.rules().bottom
        };
        let same_kind = (Release::that_wrote(chunk.data_version)
            .nearest_rules()
            .tables
            .names_of)
            == world.game.rules.tables.names_of;
        let stored = chunk
            .stored_heights()
            .filter(|_| same_kind)
            .unwrap_or_default()
            .into_iter()
            .enumerate();
        let columns = stored.map(|(column, height)| place.cell(column, bottom + i32::from(height)));
        columns
            .filter(|&cell| cell.y != world.heights(cell).highest_origin.max(bottom))
            .collect_vec()
    };
    let stale: Vec<Cell> = chunks.par_iter().flat_map_iter(in_chunk).collect();
    let worst = stale
        .iter()
        .max_by_key(|&&cell| cell.y.abs_diff(world.heights(cell).highest_origin))?;
    Some(Warning::StaleHeights {
        columns: stale.len(),
        stored: *worst,
        by_blocks: world.heights(*worst).highest_origin,
    })
}

/// The light of the chunks whose neighbours are all there, so that ours should be the same.
pub fn stored_light(chunks: &Chunks) -> StoredLight {
    let mut light = StoredLight::default();
    let is_surrounded = |place: ChunkPos| place.around(1).all(|other| chunks.contains_key(&other));
    for (place, chunk) in chunks.iter().filter(|(place, _)| is_surrounded(**place)) {
        for (y, levels) in &chunk.block_light {
            light.insert(place.cell(0, *y), levels.clone());
        }
    }
    light
}

pub fn shallow_chunks(world: &World, chunks: &Chunks) -> Option<Warning> {
    let bottom = world.rules().bottom;
    let is_shallow = |chunk: &&Arc<SavedChunk>| {
        let lowest = chunk.sections.first().map_or(bottom, |section| section.y);
        chunk.data_version < Release::DEEPER_WORLD && lowest > bottom && bottom < 0
    };
    let chunks = chunks.values().filter(is_shallow).count();
    (chunks > 0).then_some(Warning::ShallowChunks { chunks })
}
