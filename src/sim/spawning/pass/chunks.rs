//! Which chunks get a turn, and in what order.

use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::game::ChunkRule;
use crate::scene::Conditions;
use crate::world::{Cell, ChunkPos};

pub fn chunk_of(position: &[f64; 3]) -> ChunkPos {
    Cell::holding(*position).chunk()
}

/// Whether the chunk's centre is within so many chunks' width of the player on the map.
pub fn is_within(chunks: i32, chunk: ChunkPos, player: &[f64; 3]) -> bool {
    let along = |chunk: i32, player: f64| (f64::from(16 * chunk + 8) - player).powi(2);
    along(chunk.x, player[0]) + along(chunk.z, player[2]) < f64::from(16 * chunks).powi(2)
}

pub fn is_in_view(conditions: &Conditions, chunk: ChunkPos) -> bool {
    let rule = conditions.version.rules.chunks;
    let distance = conditions.server.active_distance;
    let spectators = if rule == ChunkRule::Square {
        &conditions.spectators[..]
    } else {
        &[]
    };
    conditions
        .players
        .iter()
        .chain(spectators)
        .any(|viewer| chunk_of(viewer).distance(chunk) <= distance)
}

/// The chunks that one player makes eligible.
pub fn eligible_for(conditions: &Conditions, player: &[f64; 3]) -> impl Iterator<Item = ChunkPos> {
    let rule = conditions.version.rules.chunks;
    chunk_of(player)
        .around(rule.radius())
        .filter(move |&chunk| {
            let range = conditions.server.spawn_range;
            let in_range = match rule {
                ChunkRule::Square => chunk_of(player).distance(chunk) <= range,
                ChunkRule::Circle { .. } => is_within(range, chunk, player),
            };
            in_range && is_in_view(conditions, chunk) && conditions.border.gives_a_turn(chunk)
        })
}

/// The chunks that get a turn in each pass, in a fixed order.
pub fn eligible_chunks(conditions: &Conditions) -> Vec<ChunkPos> {
    if let Some(floors) = conditions.ideal_players_for {
        return floors
            .grown(super::wander::MOST_REACH, 0)
            .by_chunk()
            .map(|(chunk, _)| chunk)
            .collect();
    }
    conditions
        .players
        .iter()
        .flat_map(|player| eligible_for(conditions, player))
        .sorted()
        .dedup()
        .collect()
}

/// The order of the turns in a pass. It matters where mobs get in each other's way, or fill the
/// cap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChunkOrder {
    /// That of [`eligible_chunks`].
    Fixed,
    /// Drawn anew for each pass.
    Shuffled,
}

impl ChunkOrder {
    pub fn of(rule: ChunkRule) -> Self {
        match rule {
            ChunkRule::Square => Self::Fixed,
            ChunkRule::Circle { .. } => Self::Shuffled,
        }
    }

    /// Puts some turns in order. `chunk` gives a turn's number among the eligible chunks.
    #[inline]
    pub fn arrange<T>(self, turns: &mut [T], chunk: impl Fn(&T) -> usize, rng: &mut impl Rng) {
        match self {
            _ if turns.len() < 2 => {}
            Self::Fixed => turns.sort_unstable_by_key(chunk),
            Self::Shuffled => turns.shuffle(rng),
        }
    }
}
