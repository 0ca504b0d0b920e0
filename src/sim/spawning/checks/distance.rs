//! How far an attempt is from the players and from the world spawn.

use glam::DVec3;

use crate::game::ChunkRule;
use crate::game::range::{self, FARTHEST, NEAREST};
use crate::scene::Conditions;
use crate::sim::spawning::pass::chunks::{chunk_of, is_in_view};
use crate::sim::spawning::{Check, Passed};
use crate::world::{Bounds, Cell, ChunkPos};

/// What the rules of distance go by.
#[derive(Clone, Copy)]
pub struct Distances<'a> {
    pub conditions: &'a Conditions,
    /// Set where it keeps mobs away.
    pub world_spawn: Option<Cell>,
    /// The server removes some mobs as soon as they spawn.
    pub removes_newborns: bool,
}

impl Distances<'_> {
    /// The squared distance to the player who decides for this cell.
    #[inline]
    pub fn player_distance2(&self, cell: Cell) -> f64 {
        if self.conditions.ideal_players_for.is_some() {
            // Between the two limits, once they are squared.
            return NEAREST * FARTHEST;
        }
        let [x, y, z] = cell.feet();
        let mut nearest = (f64::INFINITY, f64::INFINITY);
        for player in &self.conditions.players {
            let on_map = (player[0] - x).powi(2) + (player[2] - z).powi(2);
            let in_space = on_map + (player[1] - y).powi(2);
            let rank = if self.conditions.version.rules.nearest_on_map {
                on_map
            } else {
                in_space
            };
            if rank < nearest.0 {
                nearest = (rank, in_space);
            }
        }
        nearest.1
    }

    /// Whether a mob that spawns in a cell is outside the server's hard despawn range.
    pub fn is_beyond_hard_range(&self, cell: Cell) -> bool {
        let feet = DVec3::from(cell.feet());
        let offsets = self
            .conditions
            .players
            .iter()
            .map(|&player| feet - DVec3::from(player));
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        self.conditions.ideal_players_for.is_none()
            && nearest
                .is_some_and(|offset| self.conditions.server.despawn_hard.excess(offset) > 0.0)
    }

    /// Whether the server removes a mob that spawns in a cell before any farm can have it.
    #[inline]
    pub fn loses_mobs_in(&self, cell: Cell) -> bool {
        let server = &self.conditions.server;
        self.removes_newborns
            && (server.nether_ceiling.is_some_and(|y| cell.y >= y)
                || self.is_beyond_hard_range(cell))
    }

    /// The checks that come before a pack draws its mob.
    #[inline]
    pub fn check_not_near(&self, cell: Cell) -> Passed {
        Check::NearPlayer.needs(!range::is_too_near(self.player_distance2(cell)))?;
        if let Some(spawn) = self.world_spawn {
            let centre = <[i32; 3]>::from(spawn)
                .map(|n| f64::from(n) + self.conditions.version.rules.world_spawn_offset);
            let distance2: f64 = cell
                .feet()
                .iter()
                .zip(centre)
                .map(|(a, b)| (a - b).powi(2))
                .sum();
            Check::NearWorldSpawn.needs(distance2 >= NEAREST * NEAREST)?;
        }
        let anywhere = self.conditions.version.rules.chunks == ChunkRule::Square
            || self.conditions.ideal_players_for.is_some();
        Check::Border.needs(self.conditions.border.lets_packs_into(cell.chunk()))?;
        Check::InactiveChunk.needs(anywhere || is_in_view(self.conditions, cell.chunk()))
    }

    /// Paper gives turns to a ring of chunks around those that it simulates. A pack succeeds there only
    /// in the chunk that it started in.
    #[inline]
    pub fn check_ring(&self, cell: Cell, origin: ChunkPos) -> Passed {
        Check::InactiveChunk.needs(!self.is_in_the_ring(cell.chunk()) || cell.chunk() == origin)
    }

    #[inline]
    fn is_in_the_ring(&self, chunk: ChunkPos) -> bool {
        let server = &self.conditions.server;
        let mut homes = self.conditions.players.iter().map(chunk_of);
        server.active_distance > server.square
            && self.conditions.ideal_players_for.is_none()
            && homes.all(|home| home.distance(chunk) > server.square)
    }

    /// Whether it is plain that every cell in a box passes [`Self::check_not_near`] and [`Self::check_ring`].
    pub fn none_near(&self, bounds: Bounds) -> bool {
        let spawn = self.world_spawn.map(Cell::feet);
        let clear_of = |point: &[f64; 3]| {
            let low = bounds.min.feet();
            let high = bounds.max.feet();
            let distance2: f64 = (0..3)
                .map(|i| (point[i] - point[i].clamp(low[i], high[i])).powi(2))
                .sum();
            distance2.sqrt() > NEAREST + 1.0
        };
        self.conditions.players.iter().chain(&spawn).all(clear_of)
            && bounds.by_chunk().all(|(chunk, part)| {
                self.check_not_near(part.min).is_ok() && !self.is_in_the_ring(chunk)
            })
    }
}
