//! The mob cap: how large it is, and when it lets a pass or a turn run.

use rustc_hash::FxHashSet;

use super::chunks::{chunk_of, eligible_for, is_near};
use crate::game::{CapRule, ChunkRule};
use crate::scene::{Conditions, Difficulty};
use crate::world::ChunkPos;

/// The chunks around one player, for which the cap is `mob_cap`.
const CHUNKS_PER_PLAYER: u32 = (2 * ChunkRule::COUNTED_RADIUS as u32 + 1).pow(2);

/// A set of players, a bit for each.
pub type Players = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cap {
    pub global: u32,
    /// The least count that stops a pass.
    pub stops_pass: u32,
    /// The least count that stops the remaining turns of a pass.
    pub stops_turn: u32,
    /// The least count near a player that stops the turns which only that player gives.
    pub per_player: Option<u32>,
}

fn chunk_count(conditions: &Conditions) -> u32 {
    let mut count = 0;
    let mut spared = FxHashSet::default();
    for player in &conditions.players {
        let square = || chunk_of(player).around(ChunkRule::COUNTED_RADIUS);
        count += square().filter(|chunk| !spared.contains(chunk)).count() as u32;
        match conditions.version.rules.chunks {
            ChunkRule::Square => spared.extend(eligible_for(conditions, player)),
            ChunkRule::Circle { .. } => spared.extend(square()),
        }
    }
    count
}

impl Cap {
    pub fn new(conditions: &Conditions) -> Self {
        let rules = conditions.version.rules;
        let global = conditions.mob_cap * chunk_count(conditions) / CHUNKS_PER_PLAYER;
        let (stops_pass, stops_turn) = match rules.cap {
            _ if conditions.difficulty == Difficulty::Peaceful => (0, 0),
            _ if conditions.ideal_players_for.is_some() => (u32::MAX, u32::MAX),
            CapRule::AtMostEachTick => (global + 1, u32::MAX),
            CapRule::BelowEachTick => (global, u32::MAX),
            CapRule::BelowEachTurn => (global, global),
        };
        let per_player = rules.per_player_cap && conditions.ideal_players_for.is_none();
        Self {
            global,
            stops_pass,
            stops_turn,
            per_player: per_player.then_some(conditions.mob_cap),
        }
    }

    /// The mobs that there is room for before a pass is stopped, beside those that are held
    /// elsewhere.
    pub fn room(&self, conditions: &Conditions) -> u32 {
        self.stops_pass.saturating_sub(conditions.held.least())
    }

    /// The players whose own caps a mob in this chunk counts for, and who can give it a turn.
    #[inline]
    pub fn players_near(&self, conditions: &Conditions, chunk: ChunkPos) -> Players {
        let near = conditions
            .players
            .iter()
            .enumerate()
            .filter(|(_, player)| is_near(chunk, player));
        self.per_player
            .map_or(0, |_| near.map(|(index, _)| 1 << index).sum())
    }
}
