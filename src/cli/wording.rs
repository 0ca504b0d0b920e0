//! The library's settings and questions, by their names on the command line.

use itertools::Itertools;
use toml::Value;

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
/// The keys that have no flag but `--set`, each with the value that undoes what is assumed.
const ONLY_BY_SET: [(&str, &str); 11] = [
    ("move_by", "…"),
    ("tps", "20"),
    ("triggers", "[]"),
    ("timers", "[]"),
    ("kill_zones", "[]"),
    ("lures", "[]"),
    ("anger", "false"),
    ("mob_griefing", "true"),
    ("world_border", "…"),
    ("drain", "false"),
    ("bedrock_ceiling", "false"),
];

pub struct Flags;

/// A list or a table as the words that follow a flag.
fn words_of(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        Value::Array(items) => items.iter().map(words_of).join(" "),
        Value::Table(table) => match (table.get("kind"), table.get("box")) {
            (Some(kind), Some(corners)) => format!("{} {}", words_of(kind), words_of(corners)),
            _ => table
                .iter()
                .map(|(from, to)| mapping(from, &words_of(to)))
                .join(" "),
        },
        number => number.to_string(),
    }
}

/// A shell would expand a bare `*`.
fn mapping(from: &str, to: &str) -> String {
    if from == "*" {
        format!("\"{from}={to}\"")
    } else {
        format!("{from}={to}")
    }
}

impl Wording for Flags {
    fn key(&self, key: &str) -> String {
        match FLAGS.iter().find(|(own, ..)| *own == key) {
            Some((_, flag, _)) => (*flag).into(),
            None => format!("--{}", key.replace('_', "-")),
        }
    }

    fn key_with(&self, key: &str, value: &str) -> String {
        if ONLY_BY_SET.iter().any(|(own, _)| *own == key) {
            return format!("--set {key}={value}");
        }
        match value.parse() {
            Ok(several @ (Value::Array(_) | Value::Table(_))) => {
                format!("{} {}", self.key(key), words_of(&several))
            }
            _ => format!("{} {value}", self.key(key)),
        }
    }

    fn form_of(&self, key: &str) -> String {
        if let Some((_, value)) = ONLY_BY_SET.iter().find(|(own, _)| *own == key) {
            return self.key_with(key, value);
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
