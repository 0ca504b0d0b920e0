//! The table `guessed` of a saved scene, which keeps its assumed keys marked as guesses.
//!
//! Each entry has a checksum of its key's value. So a key that the user has changed is his own from
//! then on, and he has only one line to edit.

use super::file::GUESSED;
use super::keys::KEYS;
use super::value::Data;
use super::{Scene, Value};
use crate::error::Result;
use crate::notes::Assumption;

fn checksum(value: &Value) -> String {
    let plain = serde_json::json!(value).to_string();
    format!("{:08x}", xxhash_rust::xxh32::xxh32(plain.as_bytes(), 0))
}

/// The line that marks a key with some value as a guess.
pub(super) fn line(assumed: &Assumption, value: &Value, reason: &str) -> String {
    let quoted = |text: &str| serde_json::json!(text);
    let shown = assumed
        .is_in_words()
        .then(|| format!(", shown = {}", quoted(&assumed.value)));
    format!(
        "{GUESSED}.{} = {{ check = \"{}\", why = {}{} }}",
        assumed.key,
        checksum(value),
        quoted(reason),
        shown.unwrap_or_default()
    )
}

impl Scene {
    /// Notes those guesses of the table whose keys are still as they were saved.
    pub(super) fn read_guesses(&mut self, table: &Value) -> Result<()> {
        let entries = table.table(&KEYS)?;
        for key in KEYS {
            let Some((entry, value)) = entries.get(key).zip(self.keys.get(key)) else {
                continue;
            };
            entry.table(&["check", "why", "shown"])?;
            if entry.require("check")?.text()? != checksum(value) {
                continue;
            }
            let written = match &value.data {
                Data::Text(word) => word.to_string(),
                _ => value.to_toml(),
            };
            let guess = Assumption::new(key, written, entry.require("why")?.text()?);
            self.guesses.push(match entry.get("shown")? {
                Some(shown) => guess.shown_as(crate::words::verbatim(shown.text()?)),
                None => guess,
            });
        }
        Ok(())
    }

    pub(crate) fn is_a_guess(&self, key: &str) -> bool {
        self.guesses.iter().any(|guess| guess.key == key)
    }

    /// The scene with only the keys that its user has settled.
    pub(crate) fn without_guesses(&self) -> Self {
        let guessed: Vec<_> = self.guesses.iter().map(|guess| guess.key).collect();
        self.without(&guessed)
    }

    pub(crate) fn without(&self, keys: &[&str]) -> Self {
        let mut scene = self.clone();
        scene.keys.retain(|key, _| !keys.contains(&key.as_str()));
        scene.guesses.retain(|guess| !keys.contains(&guess.key));
        scene
    }
}
