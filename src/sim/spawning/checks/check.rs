//! The checks at which a chunk's turn or an attempt can be lost.

use crate::words::{Sentence, message_for};

/// A test of the spawn pass, in the order in which they are made.
///
/// Those up to `SolidOrigin` lose a whole turn, and the rest one attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`sentence` says what each is")]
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
    /// Each check with its name in JSON and CSV.
    pub(crate) const ALL: [(Self, &str); 21] = [
        (Self::Cap, "cap"),
        (Self::OtherHeight, "other_height"),
        (Self::Bottom, "bottom"),
        (Self::SolidOrigin, "solid_origin"),
        (Self::NearPlayer, "near_player"),
        (Self::NearWorldSpawn, "near_world_spawn"),
        (Self::InactiveChunk, "inactive_chunk"),
        (Self::EmptyList, "empty_list"),
        (Self::OtherList, "other_list"),
        (Self::Border, "border"),
        (Self::Floor, "floor"),
        (Self::Room, "room"),
        (Self::TooFar, "too_far"),
        (Self::SkyLight, "sky_light"),
        (Self::Light, "light"),
        (Self::OwnRule, "own_rule"),
        (Self::Blocks, "blocks"),
        (Self::Fluid, "fluid"),
        (Self::SpawnCost, "spawn_cost"),
        (Self::OtherMobs, "other_mobs"),
        (Self::Size, "size"),
    ];

    /// Its name in JSON and CSV.
    pub fn key(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// What it means to fail it.
    pub fn sentence(self) -> Sentence {
        message_for("check", self.key())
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
