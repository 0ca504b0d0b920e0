//! Which chunks get a turn.

use itertools::Itertools;

use super::FARTHEST;
use crate::game::ChunkRule;
use crate::scene::Conditions;
use crate::world::{Cell, ChunkPos};

pub(super) fn chunk_of(position: &[f64; 3]) -> ChunkPos {
    Cell::holding(*position).chunk()
}

/// Whether the chunk's centre is within 128 blocks of the player on the map.
pub(super) fn is_near(chunk: ChunkPos, player: &[f64; 3]) -> bool {
    let along = |chunk: i32, player: f64| (f64::from(16 * chunk + 8) - player).powi(2);
    along(chunk.x, player[0]) + along(chunk.z, player[2]) < FARTHEST * FARTHEST
}

pub(super) fn is_in_view(conditions: &Conditions, chunk: ChunkPos) -> bool {
    let (spectators, distance) = match conditions.version.rules.chunks {
        ChunkRule::Square => (&conditions.spectators[..], conditions.view_distance),
        ChunkRule::Circle { short_by } => (&[][..], conditions.view_distance - short_by),
    };
    conditions.players.iter().chain(spectators).any(|viewer| chunk_of(viewer).distance(chunk) <= distance)
}

/// The chunks that one player makes eligible.
pub(super) fn eligible_for(conditions: &Conditions, player: &[f64; 3]) -> impl Iterator<Item = ChunkPos> {
    let home = chunk_of(player);
    home.around(8).filter(move |&chunk| {
        let (low, high) = (chunk.cell(0, 0), chunk.cell(255, 0));
        let in_range = match conditions.version.rules.chunks {
            ChunkRule::Square => home.distance(chunk) <= 7,
            ChunkRule::Circle { .. } => is_near(chunk, player),
        };
        in_range
            && is_in_view(conditions, chunk)
            && conditions.border.overlaps([low.x, low.z], [high.x, high.z])
    })
}

/// The chunks that get a turn in each pass, in a fixed order.
pub fn eligible_chunks(conditions: &Conditions) -> Vec<ChunkPos> {
    if let Some(floors) = conditions.ideal_players_for {
        return floors.grown(super::wander::MOST_REACH, 0).by_chunk().map(|(chunk, _)| chunk).collect();
    }
    conditions.players.iter().flat_map(|player| eligible_for(conditions, player)).sorted().dedup().collect()
}
