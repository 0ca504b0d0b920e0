//! A key's value as the words of a command line.

use toml::Value;

use super::key::Key;

/// A list or a table as the words that follow a flag.
pub fn words_of(value: &Value) -> Vec<String> {
    match value {
        Value::String(word) => vec![word.clone()],
        Value::Array(items) => items.iter().flat_map(words_of).collect(),
        Value::Table(table) => match (table.get("kind"), table.get("box")) {
            (Some(kind), Some(corners)) => [words_of(kind), words_of(corners)].concat(),
            _ => table
                .iter()
                .map(|(from, to)| format!("{from}={}", to.as_str().unwrap_or_default()))
                .collect(),
        },
        number => vec![number.to_string()],
    }
}

impl Key {
    /// The words that give it a value, which is written as [`Scene::set`](crate::Scene::set) takes it.
    pub(crate) fn flag_words(&self, value: &str) -> Vec<String> {
        let by_name = || vec!["--set".into(), format!("{}={value}", self.name)];
        let Some(flag) = self.flag else {
            return by_name();
        };
        // No flag has words for a structure's pieces, or for an empty list.
        let uses = match value.parse() {
            _ if value.contains("pieces") => Vec::new(),
            Ok(Value::Array(items)) if flag.repeats => items.iter().map(words_of).collect(),
            Ok(list @ Value::Array(_)) if flag.words.len() > 1 => vec![words_of(&list)],
            _ if flag.repeats => Vec::new(),
            _ => vec![vec![value.to_owned()]],
        };
        if uses.is_empty() {
            return by_name();
        }
        let with_flag = |words| [vec![format!("--{}", flag.long)], words].concat();
        uses.into_iter().flat_map(with_flag).collect()
    }
}
