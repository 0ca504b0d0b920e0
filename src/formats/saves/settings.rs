//! Which of a server's files has the say on each setting. `data/server-settings.tsv` lists the
//! places of each, in the order in which they are asked.

use serde_json::Value;

use super::server::SettingsFile;
use crate::error::Result;
use crate::game::table::{self, Row, items};
use crate::game::{Game, ServerKind};

/// These files have a part for each world, and one for all.
const BY_WORLD: [&str; 3] = ["spigot", "old_paper", "purpur"];
/// Words that leave a setting to the next place.
const UNSET: [&str; 3] = ["default", "disabled", ""];

/// A setting that a server's files give, and that is not the same as none.
#[derive(Debug, Clone, PartialEq)]
pub struct ServerSetting {
    /// The scene key, and the entry of it if it is a table. `None` if it is not simulated.
    pub key: Option<(&'static str, Option<&'static str>)>,
    pub value: Value,
    pub file: String,
    /// As that file has it.
    pub name: String,
}

/// The files that hold for one dimension, each before those that it overrides.
pub struct ServerSettings<'a> {
    files: Vec<(&'a SettingsFile, &'a Value)>,
    /// What those files may call the dimension.
    world_names: Vec<String>,
}

/// `server.properties` has only text, and YAML may have a number in quotes.
fn typed(value: &Value) -> Value {
    let Some(text) = value.as_str().map(|text| text.trim().to_lowercase()) else {
        return value.clone();
    };
    serde_json::from_str(&text).unwrap_or(text.into())
}

impl<'a> ServerSettings<'a> {
    pub fn new(
        files: impl Iterator<Item = &'a SettingsFile>,
        kind: ServerKind,
        world_names: Vec<String>,
    ) -> Result<Self> {
        let read = files.filter(|file| file.read_from <= kind);
        let files = read.map(|file| Ok((file, file.settings.as_ref().map_err(Clone::clone)?)));
        Ok(Self {
            files: files.collect::<Result<_>>()?,
            world_names,
        })
    }

    /// The first value that is present in a kind of file, with that file's name.
    fn first_in(&self, kind: &str, path: &str) -> Option<(Value, &'a str)> {
        let below = |top: &'a Value| path.split('.').try_fold(top, |value, key| value.get(key));
        let mut files = self.files.iter().filter(|(file, _)| file.name == kind);
        files.find_map(|&(file, settings)| {
            let value = if BY_WORLD.contains(&kind) {
                let mut names = self
                    .world_names
                    .iter()
                    .map(String::as_str)
                    .chain(["default"]);
                names.find_map(|name| below(settings.get("world-settings")?.get(name)?))
            } else {
                below(settings)
            };
            Some((typed(value?), file.shown.as_str()))
        })
    }

    /// `mob` stands for the `*` of a row that is one for each mob.
    fn find(&self, row: &Row, mob: Option<&'static str>) -> Option<ServerSetting> {
        let least = row.text("least").parse().unwrap_or(f64::MIN);
        let is_set = |value: &Value| match value {
            Value::Null => false,
            Value::String(word) => !UNSET.contains(&word.as_str()),
            _ => value.as_f64().is_none_or(|number| number >= least),
        };
        let (value, file, name) = items(row.text("places"), ' ').find_map(|place| {
            let (kind, path) = place.split_once(':')?;
            let path = path.replace('*', mob.unwrap_or_default());
            let (value, file) = self
                .first_in(kind, &path)
                .filter(|(value, _)| is_set(value))?;
            Some((value, file, path))
        })?;
        let default = typed(&row.text("default").into());
        let is_default = value == default
            || value
                .as_f64()
                .is_some_and(|own| Some(own) == default.as_f64());
        let key = match row.text("key").split_once('.') {
            Some((key, entry)) => (key, mob.or(Some(entry))),
            None => (row.text("key"), None),
        };
        (!is_default).then(|| ServerSetting {
            key: Some(key).filter(|key| key.0 != "-"),
            value,
            file: file.into(),
            name,
        })
    }

    pub fn all(&self, game: &Game) -> Vec<ServerSetting> {
        let mut all = Vec::new();
        for row in table::rows(include_str!("../../../data/server-settings.tsv")) {
            if row.text("key").ends_with('*') {
                all.extend(
                    game.mobs
                        .iter()
                        .filter_map(|mob| self.find(&row, Some(mob.name))),
                );
            } else {
                all.extend(self.find(&row, None));
            }
        }
        all
    }
}
