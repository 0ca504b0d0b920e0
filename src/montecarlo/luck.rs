//! Two runs on one seed share much of their luck, so their difference is surer than either.

use serde::{Deserialize, Serialize};

use super::Estimate;

/// A run's batches are dealt into so many groups, by their numbers.
pub const GROUPS: usize = 32;

/// How far each group of batches pulled an estimate, in hundredths of its standard error. It is
/// empty where that is not known.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Luck(Vec<i8>);

impl Luck {
    /// Only the proportions between the pulls matter.
    pub(super) fn of(pulls: [f64; GROUPS]) -> Self {
        let length = pulls.iter().map(|pull| pull * pull).sum::<f64>().sqrt();
        if length > 0.0 {
            Self(
                pulls
                    .map(|pull| (100.0 * pull / length).round() as i8)
                    .into(),
            )
        } else {
            Self::default()
        }
    }

    pub fn is_unknown(&self) -> bool {
        self.0.len() != GROUPS
    }

    /// The first estimate less the second. The error comes from the two runs' groups, pair by
    /// pair, so it follows how much luck they share. What part of an error is no luck, such as the
    /// allowance for a short warm-up, is taken to be shared as much.
    pub fn difference(
        (own, own_luck): (Estimate, &Self),
        (other, other_luck): (Estimate, &Self),
    ) -> Estimate {
        let unpaired = own.minus(other);
        if own_luck.is_unknown() || other_luck.is_unknown() {
            return unpaired;
        }
        let pull = |hundredths: i8, of: Estimate| f64::from(hundredths) / 100.0 * of.stderr;
        let gaps = std::iter::zip(&own_luck.0, &other_luck.0)
            .map(|(&first, &second)| pull(first, own) - pull(second, other));
        Estimate {
            stderr: gaps.map(|gap| gap * gap).sum::<f64>().sqrt(),
            ..unpaired
        }
    }
}
