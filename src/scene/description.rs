//! A scene as its file, its user and our own code have it: keys and parameters, not yet built.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assumed::{Assumption, of_schematic};
use super::blocks::Sources;
use super::commands::Command;
use super::keys::{Form, KEY_TABLE, KEYS, Key, KeyValue, Keys, Stated};
use super::template::Template;
use super::text::value::Value;
use crate::error::{Error, Result};
use crate::files::{Memory, Source};
use crate::formats::Schematic;
use crate::game::{Game, Version};
use crate::notes::Warning;
use crate::words::{half_width, shorten};

/// What stands in a world and who is in it, as a scene file says it.
///
/// Reading checks the syntax and the keys. Values and build commands are checked when the scene
/// is simulated, since parameters can change them.
#[derive(Debug, Clone)]
pub struct Scene {
    pub(super) name: String,
    pub(super) text: Arc<str>,
    /// The file's own line `format`, by which a stored sweep knows its scene too.
    pub(super) format: Option<Value>,
    pub(super) stated: BTreeMap<&'static str, Stated>,
    pub(super) params: BTreeMap<String, Value>,
    pub(super) sources: Arc<Sources>,
    pub(super) defaults: Defaults,
    /// Those of its keys that were assumed when it was saved, and have not been changed since.
    pub(super) guesses: Vec<Assumption>,
}

/// How the keys that nobody has given are filled in.
#[derive(Debug, Clone)]
pub(super) enum Defaults {
    /// As a scene file has them, in every release: the overworld at midnight.
    Plain,
    /// The input is a schematic or a save by itself, and its setting has yet to be worked out.
    Open,
    /// The same, with what was worked out and what was noticed on the way.
    Settled {
        assumptions: Vec<Assumption>,
        warnings: Vec<Warning>,
        is_bare: bool,
    },
}

fn key_named(name: &str) -> String {
    match name.to_lowercase().replace('-', "_") {
        alias if alias == "game" => "version".to_owned(),
        alias if alias == "farm_for" => "for".to_owned(),
        key => key,
    }
}

fn is_a_path(key: &str) -> bool {
    Key::named(key).is_some_and(|key| key.form == Form::Path)
}

impl Scene {
    /// With no key set. Error messages call it `name`.
    pub(super) fn empty(name: &str, sources: Sources) -> Self {
        Self {
            name: name.into(),
            text: "".into(),
            format: None,
            stated: BTreeMap::new(),
            params: BTreeMap::new(),
            sources: sources.into(),
            defaults: Defaults::Plain,
            guesses: Vec::new(),
        }
    }

    /// With no key set, for a question that has keys and no input.
    pub fn blank() -> Self {
        Self::empty(
            "spawnlab",
            Sources::new(Source::new(Memory::default()), Path::new("")),
        )
    }

    /// Sets a key, even if a parameter has the same name.
    pub(crate) fn put(&mut self, value: KeyValue) {
        self.state(value.key().name, Stated::Typed(value));
    }

    fn state(&mut self, key: &'static str, value: Stated) {
        self.guesses.retain(|guess| guess.key != key);
        self.stated.insert(key, value);
    }

    /// Adds to the end of `build`, under a comment.
    pub(crate) fn add_to_build(&mut self, comment: String, commands: Vec<Command>) -> Result<()> {
        if commands.is_empty() {
            return Ok(());
        }
        let mut build = self.keys()?.build.cloned().unwrap_or_default();
        build.add(comment, commands);
        self.put(KeyValue::Build(build));
        Ok(())
    }

    /// The keys that have been given, with their templates filled in.
    pub(crate) fn keys(&self) -> Result<Keys> {
        let template = Template::new(&self.params);
        let mut keys = Keys::default();
        for (key, stated) in self.stated_keys() {
            keys.take(key, stated, Some(&template), &self.name)?;
        }
        Ok(keys)
    }

    /// The same as a file would have them, in the order of the table of keys.
    pub(crate) fn values(&self) -> Result<Vec<(&'static Key, Value)>> {
        let template = Template::new(&self.params);
        let filled = |(key, stated): (&'static Key, &Stated)| match stated {
            Stated::Written(value) => Ok((key, template.fill(value)?)),
            Stated::Typed(_) => Ok((key, stated.to_value(None))),
        };
        self.stated_keys().map(filled).collect()
    }

    /// Takes every key that another scene has been given.
    pub(crate) fn put_all_of(&mut self, other: &Self) {
        self.stated.extend(other.stated.clone());
    }

    /// In the order of the table of keys.
    fn stated_keys(&self) -> impl Iterator<Item = (&'static Key, &Stated)> {
        KEY_TABLE
            .iter()
            .filter_map(|key| Some((key, self.stated.get(key.name)?)))
    }

    /// Gives a parameter or a scene key another value, written as in the file. Words need no
    /// quotes.
    ///
    /// An unknown name fails here. A bad value fails when the scene is simulated.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        self.set_typed(name, value, &shorten(&format!("{name}={value}")))
    }

    /// The same, with what an error is to call the place where it was typed.
    pub(crate) fn set_typed(&mut self, name: &str, value: &str, place: &str) -> Result<()> {
        let is_free_text = is_a_path(&key_named(name)) || key_named(name) == "build";
        let value = if is_free_text {
            value.into()
        } else {
            half_width(value)
        };
        self.set_value(name, Value::parse_typed(&value, place))
    }

    /// The name and value of each parameter, as [`Self::set`] takes them.
    pub fn params(&self) -> Vec<(String, String)> {
        self.params
            .iter()
            .map(|(name, value)| (name.clone(), value.as_typed()))
            .collect()
    }

    pub(crate) fn set_value(&mut self, name: &str, value: Value) -> Result<()> {
        match self.params.get_mut(name) {
            Some(param) => *param = value,
            None => self.set_key(name, value)?,
        }
        Ok(())
    }

    pub(crate) fn set_key(&mut self, name: &str, mut value: Value) -> Result<()> {
        let Some(key) = Key::named(&key_named(name)) else {
            let known = self.params.keys().map(String::as_str).chain(KEYS);
            return Err(Error::unknown("parameter or scene key", name, known));
        };
        // Only a scene file can make a path a template.
        value.is_literal = key.form == Form::Path;
        self.state(key.name, Stated::Written(value));
        Ok(())
    }

    /// The facts of its version.
    pub(crate) fn game(&self) -> Result<&'static Game> {
        Ok(Game::of(self.version()?.rules))
    }

    /// The version of the game that a scene file or a schematic is played in.
    pub(crate) fn version(&self) -> Result<Version> {
        let keys = self.keys()?;
        let schematic = keys
            .schematic
            .get()
            .map(|path| self.sources.schematic(path));
        Ok(
            match (
                keys.version.check(|given| Version::parse(given))?,
                schematic.transpose()?,
            ) {
                (Some(given), _) => given,
                (None, Some(schematic)) => Version::parse(of_schematic::version_of(&schematic).0)?,
                (None, None) => keys.version()?,
            },
        )
    }

    /// The parameter or key that setting a name sets.
    pub(crate) fn meaning_of(&self, name: &str) -> String {
        if self.params.contains_key(name) {
            name.to_owned()
        } else {
            key_named(name)
        }
    }

    /// Whether setting a name sets a key, and not a parameter.
    pub(crate) fn is_key(&self, name: &str) -> bool {
        !self.params.contains_key(name)
    }

    pub(crate) fn has_key(&self, key: &str) -> bool {
        self.stated.contains_key(key)
    }

    /// The schematic whose setting is to be worked out, with its path. A scene file asks for that
    /// with the key `for` or `flush`.
    pub(crate) fn schematic_to_settle(&self) -> Result<Option<(Arc<Schematic>, String)>> {
        let is_wanted = match self.defaults {
            Defaults::Plain => self.has_key("for") || self.has_key("flush"),
            Defaults::Open => true,
            Defaults::Settled { .. } => false,
        };
        if !is_wanted || self.has_key("world") {
            return Ok(None);
        }
        let with_path = |path: String| Ok((self.sources.schematic(&path)?, path));
        self.keys()?.schematic.cloned().map(with_path).transpose()
    }

    /// The scene with these assumptions for the keys that it lacks, and nothing left to work out.
    pub(crate) fn settled(&self, assumptions: Vec<Assumption>, warnings: Vec<Warning>) -> Self {
        let mut scene = self.clone();
        // A guess is what `auto` asked for.
        if assumptions.iter().any(|assumed| assumed.key == "for") {
            scene.stated.remove("for");
        }
        if assumptions.iter().any(|assumed| assumed.key == "timers") {
            scene.stated.remove("flush");
        }
        Self {
            defaults: Defaults::Settled {
                assumptions,
                warnings,
                is_bare: self.is_bare(),
            },
            ..scene
        }
    }

    /// The scene with each assumption as a key of its own.
    pub(crate) fn with_assumptions_written(&self, assumptions: &[Assumption]) -> Self {
        let mut scene = self.settled(Vec::new(), Vec::new());
        for assumed in assumptions {
            scene.state(assumed.key, assumed.stated.clone());
            scene
                .guesses
                .extend((!assumed.is_given()).then(|| assumed.clone()));
        }
        scene
    }

    pub(crate) fn is_settled(&self) -> bool {
        matches!(self.defaults, Defaults::Settled { .. })
    }

    /// The scene without the key that cannot be built until its machine has been read.
    pub(crate) fn with_only_blocks(&self) -> Self {
        self.without(&["flush"])
    }

    /// Whether the input is a schematic or a save by itself, and no scene file.
    pub(crate) fn is_bare(&self) -> bool {
        match self.defaults {
            Defaults::Plain => false,
            Defaults::Open => true,
            Defaults::Settled { is_bare, .. } => is_bare,
        }
    }

    pub(crate) fn with_plain_defaults(&self) -> Self {
        Self {
            defaults: Defaults::Plain,
            ..self.clone()
        }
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
        scene.stated.retain(|key, _| !keys.contains(key));
        scene.guesses.retain(|guess| !keys.contains(&guess.key));
        scene
    }

    /// The scene with only some of its keys, and plain defaults for the rest.
    pub(crate) fn with_only(&self, keys: &[&str]) -> Self {
        let mut scene = self.with_plain_defaults();
        scene.stated.retain(|key, _| keys.contains(key));
        scene.guesses.clear();
        scene
    }

    /// Whether a schematic that it has read names a block.
    pub(crate) fn pastes(&self, block: &str) -> bool {
        self.sources.any_schematic_has(block)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The file or save that it was opened from, and those that it has read so far. A front end
    /// must write to none of them.
    pub fn files(&self) -> Vec<PathBuf> {
        let path = self
            .stated
            .get("world")
            .map(|path| path.to_value(None).as_typed());
        let own = path
            .and_then(|path| self.sources.save(&path).ok())
            .map(|save| save.root.clone());
        std::iter::once(self.name.clone().into())
            .chain(own)
            .chain(self.sources.paths())
            .collect()
    }

    /// The scene for a count from the game, which is of the mob or item `name`. For a count of
    /// what an answer leads with, give the name of its `headline`. With none it is of the scene's own
    /// `measure`, and else of all mobs.
    pub fn counted_as(&self, name: Option<&str>) -> Result<Self> {
        let mut counted = self.clone();
        if let Some(name) = name.or((!self.has_key("measure")).then_some("mobs")) {
            counted.put(KeyValue::Measure(name.into()));
        }
        Ok(counted)
    }

    /// The same names to be set, with nothing set.
    pub(crate) fn without_values(&self) -> Self {
        let params = self
            .params
            .keys()
            .map(|name| (name.clone(), Value::word("", "")))
            .collect();
        Self {
            format: None,
            stated: BTreeMap::new(),
            guesses: Vec::new(),
            params,
            ..self.clone()
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Every value in force, in a form that comments, line ends and the file's name do not change.
    pub(crate) fn contents(&self) -> serde_json::Value {
        // Files are known by their digests, so that a sweep can move to another folder or machine.
        let keys = self.stated.iter().filter(|(key, _)| !is_a_path(key));
        let keys = keys.map(|(key, stated)| (*key, stated.to_value(None)));
        let keys = keys.chain(self.format.clone().map(|format| ("format", format)));
        serde_json::json!({ "keys": keys.collect::<BTreeMap<_, _>>(), "params": self.params })
    }
}
