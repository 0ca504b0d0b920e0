//! A scene as its file and its user have it: keys and parameters, not yet built.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::sources::Sources;
use super::{Value, assume, keys, template};
use crate::error::{Error, Result};
use crate::files::{Disk, Files, Memory, Source};
use crate::formats::{Save, Schematic};
use crate::game::{Game, Version};
use crate::notes::{Assumption, Warning};
use crate::words::{half_width, shorten};

/// The table that marks keys as guesses.
pub(super) const GUESSED: &str = "guessed";
const MOST_BYTES: usize = 32 << 20;
/// The newest `format` of scene file that can be read.
pub(super) const FORMAT: i64 = 1;

/// What stands in a world and who is in it, as a scene file says it.
///
/// Reading checks the syntax and the keys. Values and build commands are checked when the scene
/// is simulated, since parameters can change them.
#[derive(Debug, Clone)]
pub struct Scene {
    pub(super) name: String,
    text: Arc<str>,
    pub(super) keys: BTreeMap<String, Value>,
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

/// The text of a file that a user wrote.
pub fn read_text(source: &Source, path: &Path) -> Result<String> {
    as_text(source.read_up_to(path, MOST_BYTES)?).map_err(|error| error.at(path))
}

/// UTF-8, or what the mark says that Windows programs put first.
fn as_text(bytes: Vec<u8>) -> Result<String> {
    if bytes.len() > MOST_BYTES {
        return Err(
            Error::past_limit(format!("is larger than {} MB", MOST_BYTES >> 20))
                .fix("join `setblock` lines into `fill` lines, or use a template loop"),
        );
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::invalid("is not UTF-8 text").fix("save it with the encoding UTF-8")),
    }
}

fn key_named(name: &str) -> String {
    match name.to_lowercase().replace('-', "_") {
        alias if alias == "game" => "version".to_owned(),
        alias if alias == "farm_for" => "for".to_owned(),
        key => key,
    }
}

impl Scene {
    /// Reads a scene file, a schematic, or a world's folder, from the disk.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_in(Disk, path)
    }

    /// The same from any files, which are also where the scene's own paths lead.
    pub fn open_in(files: impl Files + 'static, path: impl AsRef<Path>) -> Result<Self> {
        let source = Source::new(files);
        let path = path.as_ref();
        if Save::is_named_by(&source, path) {
            return Self::of_file("world", source, path);
        }
        if Schematic::is_named_by(path) {
            return Self::of_schematic(source, path);
        }
        let bytes = source.read_up_to(path, MOST_BYTES)?;
        if Schematic::starts(&bytes) {
            return Self::of_schematic(source, path);
        }
        let text = as_text(bytes).map_err(|error| error.at(path))?;
        Self::parse_in(
            &text,
            &path.display().to_string(),
            source,
            path.parent().unwrap_or(path),
        )
    }

    /// Reads a scene file or a schematic from its bytes. A schematic's `name` is one of its clues.
    pub fn from_bytes(name: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Self> {
        let mut files = Memory::default();
        files.insert(name, bytes);
        Self::open_in(files, name)
    }

    pub(crate) fn of_schematic(source: Source, path: &Path) -> Result<Self> {
        Self::of_file("schematic", source, path)
    }

    fn of_file(key: &str, source: Source, path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let mut scene = Self::parse_in("", &name, source, Path::new(""))?;
        scene.set_key(key, Value::word(&name, &name))?;
        Ok(Self {
            defaults: Defaults::Open,
            ..scene
        })
    }

    /// Reads a scene from its text. Error messages call it `name`, and its paths start from the
    /// working folder.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        Self::parse_in(text, name, Source::new(Disk), Path::new(""))
    }

    fn parse_in(text: &str, name: &str, source: Source, folder: &Path) -> Result<Self> {
        let document = Value::parse_document(text, name)?;
        document.check_format(FORMAT)?;
        let mut keys = document
            .table(&[&keys::KEYS[..], &["format", "params", "folder", GUESSED]].concat())?;
        let guessed = keys.remove(GUESSED);
        let params = keys
            .remove("params")
            .map(|params| params.entries().cloned())
            .transpose()?
            .unwrap_or_default();
        // A line added at the end of a file lands in its last table.
        let is_stray = |name: &str| {
            keys::KEYS.contains(&name)
                && !keys.values().any(|value| template::mentions(value, name))
        };
        if let Some((name, value)) = params.iter().find(|(name, _)| is_stray(name)) {
            return Err(value
                .error(format!(
                    "`{name}` stands below [params], so it is a parameter, and no template uses it"
                ))
                .fix("move this line above [params]"));
        }
        let elsewhere = keys
            .remove("folder")
            .map(|path| path.text().map(|path| folder.join(path)))
            .transpose()?;
        let sources = Sources::new(source, elsewhere.as_deref().unwrap_or(folder)).into();
        let mut scene = Self {
            name: name.to_owned(),
            text: text.into(),
            keys,
            params,
            sources,
            defaults: Defaults::Plain,
            guesses: Vec::new(),
        };
        guessed
            .iter()
            .try_for_each(|table| scene.read_guesses(table))?;
        Ok(scene)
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
        let is_free_text =
            keys::PATHS.contains(&key_named(name).as_str()) || key_named(name) == "build";
        let value = if is_free_text {
            value.into()
        } else {
            half_width(value)
        };
        self.set_value(name, Value::parse_typed(&value, place))
    }

    /// The name and value of each parameter, as [`Self::set`] takes them.
    pub fn params(&self) -> Vec<(String, String)> {
        let written = |value: &Value| value.text().map_or_else(|_| value.to_toml(), str::to_owned);
        self.params
            .iter()
            .map(|(name, value)| (name.clone(), written(value)))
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
        let key = key_named(name);
        if !keys::KEYS.contains(&key.as_str()) {
            let known = self.params.keys().map(String::as_str).chain(keys::KEYS);
            return Err(Error::unknown("parameter or scene key", name, known));
        }
        // Only a scene file can make a path a template.
        value.is_literal = keys::PATHS.contains(&key.as_str());
        self.guesses.retain(|guess| guess.key != key);
        self.keys.insert(key, value);
        Ok(())
    }

    /// Sets a key to a value as a file would have it, even if a parameter has the same name.
    pub(crate) fn set_key_text(&mut self, key: &str, text: &str) -> Result<()> {
        self.set_key(key, Value::parse_typed(text, &self.name))
    }

    /// The version of the game that a scene with a schematic is played in.
    pub(crate) fn game(&self) -> Result<&'static Game> {
        let path = self.given("schematic")?;
        let schematic = path
            .map(|path| self.sources.schematic(path.text()?))
            .transpose()?;
        let version = match (self.given("version")?, schematic) {
            (Some(given), _) => Version::parse(given.text()?)?,
            (None, Some(schematic)) => Version::parse(assume::version_of(&schematic).0)?,
            (None, None) => Version::parse(keys::BASE_VERSION)?,
        };
        Ok(Game::of(version.rules))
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
        self.keys.contains_key(key)
    }

    /// The value that the user gave a key, with its template filled in.
    pub(crate) fn given(&self, key: &str) -> Result<Option<Value>> {
        self.keys
            .get(key)
            .map(|value| template::Template::new(&self.params).fill(value))
            .transpose()
    }

    /// The schematic whose setting is to be worked out, with its path. A scene file asks for that
    /// with the key `for` or `flush`.
    pub(crate) fn schematic_to_settle(&self) -> Result<Option<(Arc<Schematic>, String)>> {
        let is_wanted = match self.defaults {
            Defaults::Plain => self.has_key("for") || self.has_key("flush"),
            Defaults::Open => true,
            Defaults::Settled { .. } => false,
        };
        let Some(path) = self
            .given("schematic")?
            .filter(|_| is_wanted && !self.has_key("world"))
        else {
            return Ok(None);
        };
        Ok(Some((
            self.sources.schematic(path.text()?)?,
            path.text()?.to_owned(),
        )))
    }

    /// The scene with these assumptions for the keys that it lacks, and nothing left to work out.
    pub(crate) fn settled(&self, assumptions: Vec<Assumption>, warnings: Vec<Warning>) -> Self {
        let mut scene = self.clone();
        // A guess is what `auto` asked for.
        if assumptions.iter().any(|assumed| assumed.key == "for") {
            scene.keys.remove("for");
        }
        if assumptions.iter().any(|assumed| assumed.key == "timers") {
            scene.keys.remove("flush");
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
    pub(crate) fn with_assumptions_written(&self, assumptions: &[Assumption]) -> Result<Self> {
        let mut scene = self.settled(Vec::new(), Vec::new());
        for assumed in assumptions {
            let value = match assumed.key {
                "version" => Value::word(&assumed.written, &self.name),
                _ => Value::parse_typed(&assumed.written, &self.name),
            };
            scene.set_key(assumed.key, value)?;
            scene
                .guesses
                .extend((!assumed.is_given()).then(|| assumed.clone()));
        }
        Ok(scene)
    }

    /// Adds to the end of `build`, under a comment.
    pub(crate) fn add_commands(&mut self, comment: &str, commands: &[String]) -> Result<()> {
        if commands.is_empty() {
            return Ok(());
        }
        let before = self
            .keys
            .get("build")
            .map_or(Ok(""), Value::text)?
            .trim_end();
        let text = format!("{before}\n# {comment}\n{}\n", commands.join("\n"));
        self.set_key("build", Value::word(&text, &self.name))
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

    /// The scene with only some of its keys, and plain defaults for the rest.
    pub(crate) fn with_only(&self, keys: &[&str]) -> Self {
        let mut scene = self.with_plain_defaults();
        scene.keys.retain(|key, _| keys.contains(&key.as_str()));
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
        let own = self
            .keys
            .get("world")
            .and_then(|path| self.sources.save(path.text().ok()?).ok())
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
            counted.set_key("measure", Value::word(name, "the count"))?;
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
            keys: BTreeMap::new(),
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
        let keys = self
            .keys
            .iter()
            .filter(|(key, _)| !keys::PATHS.contains(&key.as_str()));
        serde_json::json!({ "keys": keys.collect::<BTreeMap<_, _>>(), "params": self.params })
    }
}
