//! The scene file, its template and its build commands, turned into a world and its conditions.

mod commands;
mod conditions;
mod keys;
mod template;
mod value;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

pub use conditions::{Border, Conditions, Difficulty, Farm, Held, Lifetime};
pub use value::Value;

use crate::error::{Error, Result};
use crate::world::World;

const MOST_BYTES: u64 = 32 << 20;
/// The newest `format` of scene file that can be read.
const FORMAT: i64 = 1;

/// What stands in a world and who is in it, as a scene file says it.
///
/// Reading checks the syntax and the keys. Values and build commands are checked when a study
/// builds the scene, since parameters can change them.
#[derive(Debug, Clone)]
pub struct Scene {
    name: String,
    text: std::sync::Arc<str>,
    keys: BTreeMap<String, Value>,
    params: BTreeMap<String, Value>,
}

/// A scene, built.
#[derive(Debug, Clone)]
pub struct Setup {
    pub world: World,
    pub conditions: Conditions,
    pub warnings: Vec<String>,
}

/// The text of a file that a user wrote, without the mark that Windows editors put first.
pub fn read_text(path: &Path) -> Result<String> {
    let mut text = String::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_string(&mut text));
    match read {
        Ok(bytes) if bytes as u64 > MOST_BYTES => {
            Err(Error::input(format!("is larger than {} MB", MOST_BYTES >> 20))
                .at(path.display())
                .fix("join `setblock` lines into `fill` lines, or use a template loop"))
        }
        Ok(_) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
        Err(cause) if cause.kind() == std::io::ErrorKind::InvalidData => {
            Err(Error::input("is not UTF-8 text").at(path.display()).fix("save it with the encoding UTF-8"))
        }
        Err(cause) => Err(Error::unreadable(path, cause)),
    }
}

impl Scene {
    /// Reads a scene file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::parse(&read_text(path.as_ref())?, &path.as_ref().display().to_string())
    }

    /// Reads a scene from its text. Error messages call it `name`.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        let document = Value::parse_document(text, name)?;
        if let Some(format) = document.get("format")? {
            format.integer(1..=FORMAT).map_err(|error| error.fix("a later spawnlab wrote this file: update"))?;
        }
        let mut keys = document.table(&[&keys::KEYS[..], &["format", "params"]].concat())?;
        let params = keys.remove("params").map(|params| params.entries().cloned()).transpose()?;
        Ok(Self { name: name.to_owned(), text: text.into(), keys, params: params.unwrap_or_default() })
    }

    /// Gives a parameter or a scene key another value, written as in the file. Words need no quotes.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let value = Value::parse_typed(value, &format!("{name}={value}"));
        match self.params.get_mut(name) {
            Some(param) => *param = value,
            None => self.set_key(name, value)?,
        }
        Ok(())
    }

    pub(crate) fn set_key(&mut self, name: &str, value: Value) -> Result<()> {
        let key = match name.to_lowercase().replace('-', "_") {
            alias if alias == "game" => "version".to_owned(),
            key => key,
        };
        if !keys::KEYS.contains(&key.as_str()) {
            let known = self.params.keys().map(String::as_str).chain(keys::KEYS);
            return Err(Error::unknown("parameter or scene key", name, known));
        }
        self.keys.insert(key, value);
        Ok(())
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Every value in force, in a form that comments, line ends and the file's name do not change.
    pub(crate) fn contents(&self) -> serde_json::Value {
        serde_json::json!({ "keys": self.keys, "params": self.params })
    }

    pub(crate) fn build(&self) -> Result<Setup> {
        let template = template::Template::new(&self.params);
        let mut setup = keys::read(&self.keys, &template).map_err(|error| error.at(&self.name))?;
        if let Some(build) = self.keys.get("build") {
            let mut builder = commands::Builder::new(&mut setup.world);
            template.for_each_line(build, |line| builder.apply(line))?;
        }
        Ok(setup)
    }
}
