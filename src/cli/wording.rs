//! The library's settings and questions, by their names on the command line.

use std::sync::LazyLock;

use clap::Args;
use itertools::Itertools;
use toml::Value;

use super::scene_flags::SceneFlags;
use crate::scene::keys::KEYS;
use crate::words::Wording;

/// The keys whose flags are not named after them, or take several words: each with its flag, and
/// those words.
const FLAGS: [(&str, &str, &str); 10] = [
    ("flush", "--flush", " PERIOD WET"),
    ("version", "--game", ""),
    ("players", "--player", " X Y Z"),
    ("at", "--at", " X Y Z"),
    ("world_spawn", "--world-spawn", " X Y Z"),
    ("structures", "--structure", " KIND X1 Y1 Z1 X2 Y2 Z2"),
    ("block_map", "--map-block", " FROM=TO"),
    ("biome_map", "--map-biome", " FROM=TO"),
    ("around", "--around", " X1 Z1 X2 Z2"),
    ("most_width", "--max", ""),
];
/// Of the keys that have no flag but `--set`, those with a value that undoes what is assumed.
const UNDONE_BY: [(&str, &str); 13] = [
    ("tps", "20"),
    ("triggers", "[]"),
    ("timers", "[]"),
    ("kill_zones", "[]"),
    ("lures", "[]"),
    ("anger", "false"),
    ("player_kills", "all"),
    ("spawn_monsters", "true"),
    ("mob_drops", "true"),
    ("superflat", "false"),
    ("mob_griefing", "true"),
    ("drain", "false"),
    ("bedrock_ceiling", "false"),
];

/// Whether a scene key has no flag of its own.
fn is_only_by_set(key: &str) -> bool {
    static WITH_FLAGS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let command = SceneFlags::augment_args(clap::Command::new(""));
        let flags = command.get_arguments().filter_map(clap::Arg::get_long);
        flags.map(|flag| flag.replace('-', "_")).collect()
    });
    KEYS.contains(&key)
        && !WITH_FLAGS.iter().any(|own| own == key)
        && FLAGS.iter().all(|own| own.0 != key)
}

pub struct Flags;

/// A list or a table as the words that follow a flag.
fn words_of(value: &Value) -> String {
    match value {
        Value::String(word) => quoted(word),
        Value::Array(items) => items.iter().map(words_of).join(" "),
        Value::Table(table) => match (table.get("kind"), table.get("box")) {
            (Some(kind), Some(corners)) => format!("{} {}", words_of(kind), words_of(corners)),
            _ => table
                .iter()
                .map(|(from, to)| quoted(&format!("{from}={}", to.as_str().unwrap_or_default())))
                .join(" "),
        },
        number => number.to_string(),
    }
}

/// A word as a POSIX shell must be given it, since a file's own text may be in it.
pub fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_=.,:/%+…".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if word
        .chars()
        .all(|letter| is_plain(letter) || "*[] ".contains(letter))
    {
        // Windows knows these quotes too.
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

impl Wording for Flags {
    fn key(&self, key: &str) -> String {
        match FLAGS.iter().find(|(own, ..)| *own == key) {
            Some((_, flag, _)) => (*flag).into(),
            None if is_only_by_set(key) => format!("--set {key}=…"),
            None => format!("--{}", key.replace('_', "-")),
        }
    }

    fn key_with(&self, key: &str, value: &str) -> String {
        if is_only_by_set(key) {
            return format!("--set {}", quoted(&format!("{key}={value}")));
        }
        match value.parse() {
            Ok(several @ (Value::Array(_) | Value::Table(_))) => {
                format!("{} {}", self.key(key), words_of(&several))
            }
            _ => format!("{} {}", self.key(key), quoted(value)),
        }
    }

    fn form_of(&self, key: &str) -> String {
        if is_only_by_set(key) {
            let undoing = UNDONE_BY.iter().find(|(own, _)| *own == key);
            return self.key_with(key, undoing.map_or("…", |own| own.1));
        }
        let form = FLAGS
            .iter()
            .find(|(own, ..)| *own == key)
            .map_or("", |(.., form)| form);
        self.key(key) + form
    }

    fn question(&self, name: &str) -> String {
        format!("`spawnlab {name}`")
    }
}
