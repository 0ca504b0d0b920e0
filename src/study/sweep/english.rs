//! A sweep stores its sentences in English, so that its files do not depend on the language of a run.

use std::collections::HashMap;

use super::stored_point::StoredPoint;
use crate::words::{Lang, Sentence, Voice, Wording};

/// A sweep can have a million points, and each can say something else. Those beyond this many
/// different sentences are shown as they were stored.
const MOST_ORIGINALS: usize = 10_000;

/// Runs `write` with every sentence as a sweep stores it.
pub fn in_english<T>(wording: &'static dyn Wording, write: impl FnOnce() -> T) -> T {
    let lang = Lang::En;
    Voice { lang, wording }.speak(write)
}

/// The sentences that this run has stored, by their English, so that it can show them in its own
/// language.
#[derive(Default)]
pub struct Originals(HashMap<String, Sentence>);

impl Originals {
    pub fn remember(&mut self, point: &StoredPoint, wording: &'static dyn Wording) {
        for sentence in point.sentences() {
            if self.0.len() < MOST_ORIGINALS {
                let stored = in_english(wording, || sentence.to_string());
                self.0.entry(stored).or_insert_with(|| sentence.clone());
            }
        }
    }

    /// Gives a point that was read back the sentences that its texts were made from.
    pub fn restore(&self, mut point: StoredPoint) -> StoredPoint {
        for sentence in point.sentences_mut() {
            // What was read from a file is plain text, and the same in any voice.
            if let Some(original) = self.0.get(&sentence.to_string()) {
                sentence.clone_from(original);
            }
        }
        point
    }
}
