//! The table `guessed` of a saved scene, which keeps its assumed keys marked as guesses.
//!
//! Each entry has a checksum of its key's value. So a key that the user has changed is his own from
//! then on, and he has only one line to edit.

use serde::{Deserialize, Serialize};

use super::reader;
use super::value::{Span, Value};
use crate::error::Result;
use crate::scene::assumed::Assumption;
use crate::scene::description::Scene;
use crate::scene::keys::KEYS;
use crate::words::verbatim;

#[derive(Deserialize, Serialize)]
struct Guess {
    check: String,
    why: String,
    /// The value in words, if it is too long for a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    shown: Option<String>,
}

fn checksum(value: &Value) -> String {
    let plain = serde_json::json!(value).to_string();
    format!("{:08x}", xxhash_rust::xxh32::xxh32(plain.as_bytes(), 0))
}

/// The entry that marks an assumed key as a guess.
pub fn entry(assumed: &Assumption, reason: &str) -> Value {
    let guess = Guess {
        check: checksum(&assumed.to_value()),
        why: reason.into(),
        shown: assumed.is_in_words().then(|| assumed.value.clone()),
    };
    Value::of_json(&serde_json::json!(guess), None, &Span::of(""))
}

impl Scene {
    /// Notes those guesses of the table whose keys are still as they were saved.
    pub(super) fn read_guesses(&mut self, table: &Value) -> Result<()> {
        let entries = table.table(&KEYS)?;
        for key in KEYS {
            let Some((entry, stated)) = entries.get(key).zip(self.stated.get(key)) else {
                continue;
            };
            let Guess { check, why, shown } = reader::table(entry)?;
            let value = stated.to_value(None);
            if check != checksum(&value) {
                continue;
            }
            let guess = Assumption::from_file(key, value, verbatim(why));
            self.guesses.push(match shown {
                Some(shown) => guess.shown_as(verbatim(shown)),
                None => guess,
            });
        }
        Ok(())
    }
}
