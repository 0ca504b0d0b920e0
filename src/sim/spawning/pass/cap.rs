//! The mob cap: how large it is, and when it lets a pass or a turn run.

use rustc_hash::FxHashSet;

use super::chunks::{chunk_of, eligible_for, is_within};
use crate::game::{CapRule, ChunkRule, ServerKind, SharedCap};
use crate::scene::{Conditions, Difficulty};
use crate::world::ChunkPos;

/// The chunks around one player, for which the cap is `mob_cap`.
const CHUNKS_PER_PLAYER: u32 = (2 * ChunkRule::COUNTED_RADIUS as u32 + 1).pow(2);
/// The game's own cap for each player, which no server's limit changes.
const OWN_PER_PLAYER: u32 = 70;
/// A count that is never reached.
const NO_LIMIT: u32 = u32::MAX;

/// A set of players, a bit for each. Spectators come after the others.
pub type Players = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cap {
    /// On Paper there is none, and this is what all players' own caps come to.
    pub global: u32,
    /// The least count that stops a pass.
    pub stops_pass: u32,
    /// The least count that stops the remaining turns of a pass.
    pub stops_turn: u32,
    /// The least count near a player at which that player's own cap is full.
    pub per_player: Option<u32>,
    /// One player with a full cap stops a chunk. Otherwise one with room is enough for it.
    pub needs_every_player: bool,
    /// A turn ends as soon as it has filled a cap.
    pub ends_turns: bool,
    /// A mob counts twice in the pass that it spawns in.
    pub counts_twice: bool,
    /// Whether the scene's held mobs count at all, and the players whose own caps they count for.
    pub counts_held: bool,
    pub held_near: Players,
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
        let mut cap = Self::of_server(conditions);
        let rules = conditions.version.rules;
        let is_peaceful = conditions.difficulty == Difficulty::Peaceful;
        if !conditions.spawns_monsters || (is_peaceful && rules.on_peaceful.is_empty()) {
            cap.stops_pass = 0;
            cap.stops_turn = 0;
        } else if conditions.ideal_players_for.is_some() {
            cap = Self {
                stops_pass: NO_LIMIT,
                stops_turn: NO_LIMIT,
                per_player: None,
                ends_turns: false,
                ..cap
            };
        }
        if let Some(cell) = conditions.held_at {
            cap.held_near = cap.players_near(conditions, cell.chunk());
        }
        cap
    }

    fn of_server(conditions: &Conditions) -> Self {
        let server = &conditions.server;
        let limit = conditions.mob_cap;
        let release = Self::of_release(conditions);
        if server.per_player_cap {
            return Self {
                global: limit * conditions.players.len() as u32,
                stops_pass: NO_LIMIT,
                stops_turn: NO_LIMIT,
                per_player: Some(limit),
                needs_every_player: true,
                ends_turns: true,
                ..release
            };
        }
        match server.rules.shared_cap {
            SharedCap::Own => release,
            shared => Self {
                stops_pass: release.global,
                stops_turn: release.global,
                per_player: None,
                ends_turns: true,
                counts_twice: shared == SharedCap::CountsTwice,
                ..release
            },
        }
    }

    fn of_release(conditions: &Conditions) -> Self {
        let rules = conditions.version.rules;
        let global = conditions.mob_cap * chunk_count(conditions) / CHUNKS_PER_PLAYER;
        let (stops_pass, stops_turn) = match rules.cap {
            CapRule::AtMostEachTick => (global + 1, NO_LIMIT),
            CapRule::BelowEachTick => (global, NO_LIMIT),
            CapRule::BelowEachTurn => (global, global),
        };
        // Vanilla has no setting for the cap, so there the key asks what another game would do.
        let per_player = match conditions.server.kind() {
            ServerKind::Vanilla => conditions.mob_cap,
            _ => OWN_PER_PLAYER,
        };
        Self {
            global,
            stops_pass,
            stops_turn,
            per_player: rules.per_player_cap.then_some(per_player),
            needs_every_player: false,
            ends_turns: false,
            counts_twice: false,
            counts_held: conditions.held_are_natural || conditions.server.counts_all_mobs,
            held_near: 0,
        }
    }

    /// The fewest held mobs that count for the global cap at any time.
    pub fn held(&self, conditions: &Conditions) -> u32 {
        let counts = self.counts_held && (!self.needs_every_player || self.held_near != 0);
        conditions.held.least() * u32::from(counts)
    }

    /// The mobs that there is room for before a pass is stopped, beside those that are held
    /// elsewhere.
    pub fn room(&self, conditions: &Conditions) -> u32 {
        let held = self.held(conditions);
        let Some(limit) = self.per_player.filter(|_| self.stops_pass == NO_LIMIT) else {
            return self.stops_pass.saturating_sub(held);
        };
        let room_of =
            |player: usize| limit.saturating_sub(held * (self.held_near >> player & 1) as u32);
        (0..conditions.players.len()).map(room_of).sum()
    }

    /// The players whose own caps a mob in this chunk counts for, and that its turn goes by.
    #[inline]
    pub fn players_near(&self, conditions: &Conditions, chunk: ChunkPos) -> Players {
        if self.per_player.is_none() {
            return 0;
        }
        let bits = |(index, is_near): (usize, bool)| Players::from(is_near) << index;
        let players = conditions.players.iter();
        if !self.needs_every_player {
            let near = players.map(|player| is_within(ChunkRule::COUNTED_RADIUS, chunk, player));
            return near.enumerate().map(bits).sum();
        }
        let all = players
            .chain(&conditions.spectators)
            .take(Players::BITS as usize);
        let in_square =
            all.map(|player| chunk_of(player).distance(chunk) <= conditions.server.square);
        in_square.enumerate().map(bits).sum()
    }
}
