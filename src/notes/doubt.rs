//! Why a rate is less sure than its error bar says.

use crate::words::{Sentence, shown_as_sentence, two_digits};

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
    /// It in English.
    pub fn sentence(&self) -> Sentence {
        match *self {
            Self::EmptyFarm => "no mob can spawn in the farm's box; it must hold the cells of \
                                their feet, above the floor"
                .into(),
            Self::AllRemoved => {
                "as it stands this farm cannot work on this server, which removes its mobs where they spawn"
                    .into()
            }
            Self::NoneSeen(most) => format!(
                "none were seen in so short a run, so the rate is below {} an hour (95% sure)",
                two_digits(most)
            )
            .into(),
            Self::FewSeen => {
                "the run was so short that its error bar is itself unsure; run more hours".into()
            }
            Self::NotSettled => "the farm had not settled after the longest warm-up, so its rate \
                                 is still changing"
                .into(),
            Self::CapFullForGood => {
                "the farm stops for good: its cap fills with mobs that neither die \
                nor despawn"
                    .into()
            }
            Self::Stopped => {
                "the run was stopped early, so this is only what was known by then".into()
            }
            Self::TooRare => "spawns are too rare or too uneven to reach the precision within the \
                              limit of work; ask for hours instead"
                .into(),
        }
    }
}

shown_as_sentence!(Doubt);
