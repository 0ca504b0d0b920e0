//! The drops that no hopper collects.

use std::fmt;

use serde::Serialize;

use crate::montecarlo::Estimate;
use crate::words::{Sentence, msg, percent};
use crate::world::Cell;

/// What becomes of a drop that no hopper collects.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DropFate {
    /// It lies still until it despawns.
    Lies,
    /// It stays in the water until it despawns.
    Floats,
    /// Lava or fire destroys it.
    Burns,
    /// A cactus destroys it.
    Cactus,
    /// It falls below the build's lowest block.
    FallsOut,
    /// Its hoppers have more than they can carry.
    Overflows,
    /// It comes within a player's reach, and is not lost.
    PickedUp,
    /// It or its mob goes through a portal, and is not followed.
    BeyondPortal,
    /// Its mob dies in a kill zone that stands for a part which the file lacks.
    KillerMissing,
}

impl DropFate {
    /// Whether the rest of its way is not in the build.
    pub(super) fn is_unknown(self) -> bool {
        matches!(self, Self::BeyondPortal | Self::KillerMissing)
    }

    pub(crate) fn is_a_loss(self) -> bool {
        !self.is_unknown() && self != Self::PickedUp
    }
}

/// The drops that have one fate.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leftover {
    /// That fate.
    pub fate: DropFate,
    /// The cell in which most of them meet it.
    pub at: Cell,
    /// How many they are.
    pub per_hour: Estimate,
    /// The same as a share of what drops.
    pub share: Estimate,
}

impl Leftover {
    /// It in words.
    pub fn sentence(&self) -> Sentence {
        let at = self.at;
        let count = msg!(
            "leftover-count",
            per_hour = self.per_hour,
            share = percent(self.share.mean)
        );
        match self.fate {
            DropFate::Lies => msg!("leftover-lies", count, at),
            DropFate::Floats => msg!("leftover-floats", count, at),
            DropFate::Burns => msg!("leftover-burns", count, at),
            DropFate::Cactus => msg!("leftover-cactus", count, at),
            DropFate::FallsOut => msg!("leftover-falls-out", count, at),
            DropFate::Overflows => msg!("leftover-overflows", count, at),
            DropFate::PickedUp => msg!("leftover-picked-up", count, at),
            DropFate::BeyondPortal => msg!("leftover-beyond-portal", count, at),
            DropFate::KillerMissing => msg!("leftover-killer-missing", count, at),
        }
    }
}

impl fmt::Display for Leftover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(f)
    }
}
