//! Why a rate is less sure than its error bar says.

use crate::words::{Sentence, msg, shown_as_sentence, two_digits};

/// What is wrong with a rate, beyond its error bar.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Doubt {
    /// No mob can stand in the farm's box.
    EmptyFarm,
    /// The server removes every mob where it spawns.
    AllRemoved,
    /// None spawned. The rate is under so many an hour, 19 times in 20.
    NoneSeen(f64),
    /// So few spawned that the error bar is itself unsure.
    FewSeen,
    /// The run gave up before it reached the precision asked for.
    TooRare,
    /// The rate or the mob count was still changing after the longest warm-up.
    NotSettled,
    /// The farm has stopped, since its cap is full of mobs that neither die nor despawn.
    CapFullForGood,
    /// The run was stopped before it was done.
    Stopped,
}

impl Doubt {
    /// What a user is told of it.
    pub fn sentence(&self) -> Sentence {
        match *self {
            Self::EmptyFarm => msg!("warning-empty-farm"),
            Self::AllRemoved => msg!("warning-all-removed"),
            Self::NoneSeen(most) => msg!("warning-none-seen", most = two_digits(most)),
            Self::FewSeen => msg!("warning-few-seen"),
            Self::TooRare => msg!("warning-too-rare"),
            Self::NotSettled => msg!("warning-not-settled"),
            Self::CapFullForGood => msg!("warning-cap-full"),
            Self::Stopped => msg!("warning-stopped"),
        }
    }
}

shown_as_sentence!(Doubt);
