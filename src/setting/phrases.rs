//! The phrases that several reasons share.

use crate::words::{Sentence, msg, name, percent, plural_name};

/// A mob, block or item as it is called after a number: "ghast" after 1, and else "ghasts".
pub fn name_after(count: u64, id: &str) -> Sentence {
    if count == 1 {
        name(id)
    } else {
        plural_name(id)
    }
}

/// Several reasons as one. `None` if there are none.
pub fn all_reasons(reasons: impl IntoIterator<Item = Sentence>) -> Option<Sentence> {
    let both = |first: Sentence, second: Sentence| msg!("setting-two-reasons", first, second);
    reasons.into_iter().reduce(both)
}

/// Why the player stands at a place, from which this share of the floors is in range.
pub fn afk_reason(place: Sentence, share: f64) -> Sentence {
    msg!("setting-player", place, share = percent(share))
}

/// The first of each, in their order.
pub fn without_repeats<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Vec<Sentence> {
    let mut kept = Vec::new();
    for sentence in sentences {
        if !kept.contains(sentence) {
            kept.push(sentence.clone());
        }
    }
    kept
}
