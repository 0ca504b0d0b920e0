//! The checks at which a chunk's turn or an attempt can be lost.

/// A test of the spawn pass, in the order in which they are made.
///
/// Those up to `SolidOrigin` lose a whole turn, and the rest one attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`meaning` says what each is")]
pub enum Check {
    Cap,
    /// No test of the game's: a pack that starts at a height without floors fails at every attempt.
    OtherHeight,
    Bottom,
    SolidOrigin,
    NearPlayer,
    NearWorldSpawn,
    InactiveChunk,
    EmptyList,
    OtherList,
    Border,
    Floor,
    Room,
    TooFar,
    SkyLight,
    Light,
    OwnRule,
    Blocks,
    Fluid,
    SpawnCost,
    OtherMobs,
    Size,
}

pub type Passed = Result<(), Check>;

impl Check {
    /// Each check with its name in JSON and CSV, and what it means to fail it.
    pub(crate) const ALL: [(Self, &str, &str); 21] = [
        (Self::Cap, "cap", "the mob cap is full"),
        (
            Self::OtherHeight,
            "other_height",
            "the origin is above or below the floors",
        ),
        (
            Self::Bottom,
            "bottom",
            "the origin is in the world's lowest layer",
        ),
        (
            Self::SolidOrigin,
            "solid_origin",
            "the origin is in a solid block",
        ),
        (
            Self::NearPlayer,
            "near_player",
            "within 24 blocks of the player",
        ),
        (
            Self::NearWorldSpawn,
            "near_world_spawn",
            "within 24 blocks of the world spawn",
        ),
        (
            Self::InactiveChunk,
            "inactive_chunk",
            "beyond the view distance",
        ),
        (
            Self::EmptyList,
            "empty_list",
            "no hostile mob is on the list here",
        ),
        (
            Self::OtherList,
            "other_list",
            "the pack is of another biome or structure",
        ),
        (Self::Border, "border", "outside the world border"),
        (
            Self::Floor,
            "floor",
            "no floor, or no water for a water mob",
        ),
        (Self::Room, "room", "no room for the feet or head"),
        (Self::TooFar, "too_far", "over 128 blocks from the player"),
        (Self::SkyLight, "sky_light", "too much sky light"),
        (Self::Light, "light", "the light level is wrong for the mob"),
        (
            Self::OwnRule,
            "own_rule",
            "a need of that mob alone, such as a slime chunk",
        ),
        (Self::Blocks, "blocks", "a block is in the way"),
        (Self::Fluid, "fluid", "water or lava is in the way"),
        (
            Self::SpawnCost,
            "spawn_cost",
            "the biome's spawn cost is too high",
        ),
        (Self::OtherMobs, "other_mobs", "another mob is in the way"),
        (Self::Size, "size", "its final size does not fit"),
    ];

    /// Its name in JSON and CSV.
    pub fn key(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// What it means to fail it.
    pub fn meaning(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    pub(crate) fn loses_turn(self) -> bool {
        self <= Self::SolidOrigin
    }

    /// Fails this check unless the condition holds.
    #[inline]
    pub(crate) fn needs(self, condition: bool) -> Passed {
        if condition { Ok(()) } else { Err(self) }
    }
}
