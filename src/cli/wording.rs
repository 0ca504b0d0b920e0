//! The library's settings and questions, by their names on the command line.

use itertools::Itertools;
use toml::Value;

use crate::scene::keys::{Key, words_of};
use crate::words::{Wording, quoted};

/// The questions' own options whose flags are not named after them, or take several words: each
/// with its flag, and those words.
const OPTIONS: [(&str, &str, &[&str]); 3] = [
    ("box", "box", &["X1", "Y1", "Z1", "X2", "Y2", "Z2"]),
    ("around", "around", &["X1", "Z1", "X2", "Z2"]),
    ("most_width", "max", &[]),
];

/// The flag for a key or an option, and the words that follow it. `None` if only `--set` sets it.
fn flag_of(name: &str) -> Option<(String, &'static [&'static str])> {
    let option = OPTIONS.iter().find(|own| own.0 == name);
    match (Key::named(name), option) {
        (Some(key), _) => key
            .flag
            .map(|flag| (format!("--{}", flag.long), flag.words)),
        (None, Some((_, long, words))) => Some((format!("--{long}"), words)),
        (None, None) => Some((format!("--{}", name.replace('_', "-")), &[])),
    }
}

pub struct Flags;

impl Wording for Flags {
    fn key(&self, key: &str) -> String {
        flag_of(key).map_or_else(|| format!("--set {key}=…"), |(flag, _)| flag)
    }

    fn key_with(&self, key: &str, value: &str) -> String {
        if flag_of(key).is_none() {
            return format!("--set {}", quoted(&format!("{key}={value}")));
        }
        match value.parse() {
            Ok(several @ (Value::Array(_) | Value::Table(_))) => {
                let words = words_of(&several).iter().map(|word| quoted(word)).join(" ");
                format!("{} {words}", self.key(key))
            }
            _ => format!("{} {}", self.key(key), quoted(value)),
        }
    }

    fn form_of(&self, key: &str) -> String {
        match flag_of(key) {
            // One plain word needs no explaining.
            Some((flag, words)) if words.len() < 2 && !words.concat().contains('=') => flag,
            Some((flag, words)) => format!("{flag} {}", words.join(" ")),
            None => self.key_with(
                key,
                Key::named(key).and_then(|own| own.undone_by).unwrap_or("…"),
            ),
        }
    }

    fn question(&self, name: &str) -> String {
        format!("`spawnlab {name}`")
    }
}
