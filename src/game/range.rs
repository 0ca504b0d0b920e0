//! The shell around a player in which mobs spawn. It is the same in every version.

/// Nothing spawns this near to a player or the world spawn.
pub const NEAREST: f64 = 24.0;
/// Further than this from the player, mobs do not spawn, and despawn at once.
pub const FARTHEST: f64 = 128.0;

/// `distance2` is the square of the distance to the player, as the game compares it.
#[inline]
pub fn is_too_near(distance2: f64) -> bool {
    distance2 <= NEAREST * NEAREST
}

#[inline]
pub fn is_too_far(distance2: f64) -> bool {
    distance2 > FARTHEST * FARTHEST
}

/// How many blocks inside the shell a distance is. It is negative outside.
#[inline]
pub fn margin(distance: f32) -> f32 {
    (distance - NEAREST as f32).min(FARTHEST as f32 - distance)
}
