//! The server that a scene is played on, with its owner's settings.

use std::ops::RangeInclusive;

use glam::DVec3;

use crate::game::range::FARTHEST;
use crate::game::{BlockSet, ServerKind, ServerRules};

/// The highest Y at which the game's slime chunks spawn slimes.
pub const HIGHEST_SLIME: i32 = 39;
/// The heights at which its swamps do.
pub const SWAMP_SLIMES: RangeInclusive<i32> = 51..=69;
/// What it mixes into the seed of a slime chunk.
pub const SLIME_SALT: i64 = 987_234_911;
/// Within this distance of a player, it keeps mobs from despawning.
pub const KEPT_AWAKE: f64 = 32.0;

/// The game rule `maxEntityCramming`, unless it is changed.
pub const CRAMMING: u32 = 24;
/// The share by which its baby zombies are faster than adults.
pub const BABY_ZOMBIE_BONUS: f32 = 0.5;

/// A range around a player, in blocks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Range {
    pub horizontal: f64,
    pub vertical: f64,
    pub is_a_cylinder: bool,
}

impl Range {
    /// About how many blocks inside the range a point is.
    pub fn margin(&self, offset: DVec3) -> f64 {
        let on_map = offset.x.hypot(offset.z);
        if self.is_a_cylinder {
            return (self.horizontal - on_map).min(self.vertical - offset.y.abs());
        }
        let share = (on_map / self.horizontal).hypot(offset.y / self.vertical);
        (1.0 - share) * self.horizontal.min(self.vertical)
    }

    /// Above 0 outside the range, and below 0 inside it.
    #[inline]
    pub fn excess(&self, offset: DVec3) -> f64 {
        let on_map = offset.x * offset.x + offset.z * offset.z - self.horizontal * self.horizontal;
        if self.is_a_cylinder {
            on_map.max(offset.y.abs() - self.vertical)
        } else if self.horizontal == self.vertical {
            offset.length_squared() - self.horizontal * self.horizontal
        } else {
            on_map + (offset.y * self.horizontal / self.vertical).powi(2)
        }
    }
}

/// A mob that has been inactive for `after` ticks is played for `lasts` ticks.
#[derive(Debug, Clone, Copy)]
pub struct WakeUp {
    pub after: u64,
    pub lasts: u32,
}

/// The things that mobs do or do not, by a server's word. Each is named as its key.
#[derive(Debug, Clone, Copy)]
pub struct Switches {
    pub zombies_target_turtle_eggs: bool,
    pub zombies_target_villagers: bool,
    pub only_players_collide: bool,
    /// A mob on a ladder or a wall is pushed and counted as any other is.
    pub climbers_are_crammed: bool,
    /// A mob plans its path anew when blocks change.
    pub paths_follow_blocks: bool,
    pub wither_skeletons_immune: bool,
    pub endermen_despawn_with_blocks: bool,
    pub ocelots_below_sea_level: bool,
}

#[derive(Debug, Clone)]
pub struct Server {
    pub rules: ServerRules,
    /// Mobs move only within so many chunks of a player's.
    pub simulation_distance: i32,
    /// A player's *square* is the chunks within this many of the player's own.
    pub square: i32,
    /// Chunks get a turn within so many chunks of a player's. Those beyond the square are a *ring*, in
    /// which a pack succeeds only in the chunk that it starts in.
    pub active_distance: i32,
    /// Chunks get a turn within so many chunks of a player, as the crow flies.
    pub spawn_range: i32,
    /// Paper's caps: one for each player, over that player's square, and no other.
    pub per_player_cap: bool,
    /// Mobs count for the cap even if the spawn pass did not make them.
    pub counts_all_mobs: bool,
    /// In place of the dimension's own.
    pub most_block_light: Option<u8>,
    pub slime_salt: i64,
    pub highest_slime: i32,
    pub swamp_slimes: RangeInclusive<i32>,
    /// Outside the first a mob may despawn, and outside the second it does so at once.
    pub despawn_soft: Range,
    pub despawn_hard: Range,
    /// For each mob, the age at which it is removed.
    pub despawn_times: Vec<Option<u32>>,
    /// For each mob, how far to the side of a player it is awake. With `None` it always is.
    pub activation_ranges: Vec<Option<f64>>,
    /// The others that a mob pushes in a tick.
    pub most_collisions: Option<u32>,
    /// Whatever is at this Y or above in the Nether dies.
    pub nether_ceiling: Option<i32>,
    /// The floors on which the darkness test fails.
    pub barred_floors: Option<BlockSet>,
    pub switches: Switches,
    /// The share by which a baby zombie is faster than an adult.
    pub baby_zombie_bonus: f32,
    /// In place of each chunk's own.
    pub inhabited_time: Option<i64>,
    /// For each mob, how it is woken when it has long been inactive. With `None` it never is.
    pub wake_ups: Vec<Option<WakeUp>>,
    /// The void begins so far under the world, and deals so much at a time.
    pub void_depth: f64,
    pub void_damage: f32,
    /// A mob that touches so many others is hurt. With 0 none is.
    pub cramming: u32,
}

impl Server {
    pub fn kind(&self) -> ServerKind {
        self.rules.kind
    }

    /// Whether a mob may be removed in the place where it has just spawned.
    pub fn removes_newborns(&self) -> bool {
        self.nether_ceiling.is_some()
            || self.despawn_hard.horizontal.min(self.despawn_hard.vertical) < FARTHEST
    }
}
