//! The dimensions.

use crate::words::{Lang, plain_name};

/// One of the game's three dimensions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Dimension {
    /// `overworld`.
    Overworld,
    /// `nether`.
    Nether,
    /// `end`.
    End,
}

impl Dimension {
    /// By the name that a save has for it, or by its Chinese name.
    pub(crate) fn called(name: &str) -> Option<Self> {
        let name = plain_name(name);
        let is_meant =
            |id| name.trim_start_matches("the_") == id || Lang::Zh.name_of(id) == Some(&name);
        let (_, dimension) = Self::ALL.into_iter().find(|&(id, _)| is_meant(id))?;
        Some(dimension)
    }

    pub(crate) const ALL: [(&str, Self); 3] = [
        ("overworld", Self::Overworld),
        ("nether", Self::Nether),
        ("end", Self::End),
    ];

    /// As the key `dimension` has it.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub(crate) fn default_biome(self) -> &'static str {
        ["plains", "nether_wastes", "the_end"][self as usize]
    }
}

impl std::str::FromStr for Dimension {
    type Err = crate::error::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.map(|(name, _)| name);
        Self::called(name).ok_or_else(|| Self::Err::unknown("dimension", name, known))
    }
}
