//! The packs of one turn: how each comes by its mob, and when the turn ends. Both engines play this
//! loop.

use rand::Rng;

use crate::game::{Entry, Game, ListId, MobId};
use crate::sim::spawning::{Check, Site};
use crate::world::{Cell, ChunkPos};

/// The packs that start from each origin.
pub const PACKS: u32 = 3;
/// A pack that has no mob yet makes from 1 to this many attempts.
pub const MOST_BLIND_ATTEMPTS: u32 = 4;

/// A pack that has drawn its mob.
pub struct Pack {
    pub entry: Entry,
    /// The list that the entry came from.
    pub list: ListId,
    pub origin: ChunkPos,
    /// The size of its first mob, once there is one.
    pub first_size: Option<usize>,
}

/// The attempt at which a pack draws its mob.
#[derive(Clone, Copy)]
pub struct Draw {
    /// Counted from 0.
    pub attempt: usize,
    /// The list in force there.
    pub list: ListId,
}

impl Draw {
    /// Walks a new pack to its first attempt that is not too near. `None` if it gives up before.
    ///
    /// `step` moves the pack and gives its cell. `too_near` is told of each attempt on the way.
    #[inline]
    pub fn find<R: Rng>(
        site: &Site,
        origin: ChunkPos,
        rng: &mut R,
        mut step: impl FnMut(usize, &mut R) -> Cell,
        mut too_near: impl FnMut(Cell, Check),
    ) -> Option<Self> {
        let blind_attempts = rng.random_range(1..=MOST_BLIND_ATTEMPTS) as usize;
        for attempt in 0..blind_attempts {
            let cell = step(attempt, rng);
            match site
                .distances()
                .check_not_near(cell)
                .and_then(|()| site.distances().check_ring(cell, origin))
            {
                Ok(()) => {
                    return Some(Self {
                        attempt,
                        list: site.list_at(cell),
                    });
                }
                Err(check) => too_near(cell, check),
            }
        }
        None
    }

    /// The attempts of a pack of some size. Those that it has made count, but the one in hand is
    /// always finished.
    #[inline]
    pub fn attempts_in_all(self, size: usize) -> usize {
        size.max(self.attempt + 1)
    }
}

/// An engine's way of going through the packs and attempts of one turn.
pub trait Turn {
    /// What the engine keeps of a pack while it makes its attempts.
    type Wandering;

    /// Moves on to the next pack that draws a mob.
    fn next_pack(&mut self) -> Option<(MobId, Self::Wandering)>;

    /// Makes a pack's next attempt, and says whether a mob spawned. `None` if it has none left.
    fn next_attempt(&mut self, pack: &mut Self::Wandering) -> Option<bool>;
}

/// Gives the number of mobs that a turn spawns. It ends early once that reaches the limit of the
/// latest mob, or the `room` that the caps leave it.
#[inline]
pub fn play_turn(game: &Game, room: u32, mut turn: impl Turn) -> u32 {
    let mut spawned = 0;
    while let Some((mob, mut pack)) = turn.next_pack() {
        while let Some(has_spawned) = turn.next_attempt(&mut pack) {
            if has_spawned {
                spawned += 1;
                if spawned >= game.mob(mob).max_per_chunk.min(room) {
                    return spawned;
                }
            }
        }
    }
    spawned
}
