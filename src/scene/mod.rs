//! The scene file, its template and its build commands, turned into a world and its conditions.

mod assume;
mod commands;
mod conditions;
mod drain;
pub mod keys;
mod palette;
mod paste;
mod save_as;
mod sources;
pub mod stand;
mod template;
mod terrain;
mod value;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use assume::{Guess, USUAL_HEIGHT};
pub use commands::NETHER_ROOF;
pub use conditions::{Border, Conditions, Difficulty, Farm, Held, Lifetime, Purpose, SlimeChunks};
pub use value::Value;

use crate::error::{Error, Result, shorten};
use crate::game::{Game, Version};
use crate::import::{Save, Schematic};
use crate::world::{Bounds, Cell, World};
use assume::Assumer;
use palette::Palette;
use sources::Sources;

const MOST_BYTES: u64 = 32 << 20;
/// The newest `format` of scene file that can be read.
const FORMAT: i64 = 1;

/// What stands in a world and who is in it, as a scene file says it.
///
/// Reading checks the syntax and the keys. Values and build commands are checked when the scene
/// is simulated, since parameters can change them.
#[derive(Debug, Clone)]
pub struct Scene {
    name: String,
    text: Arc<str>,
    keys: BTreeMap<String, Value>,
    params: BTreeMap<String, Value>,
    sources: Arc<Sources>,
    defaults: Defaults,
}

/// How the keys that nobody has given are filled in.
#[derive(Debug, Clone)]
enum Defaults {
    /// As a scene file has them, in every release: the overworld at midnight.
    Plain,
    /// The input is a schematic or a save by itself, and its setting has yet to be worked out.
    Open,
    /// The same, with what was worked out and what was noticed on the way.
    Settled { guesses: Vec<Guess>, warnings: Vec<String>, clock_runs: bool },
}

/// A scene, built.
#[derive(Debug, Clone)]
pub struct Setup {
    pub world: World,
    pub conditions: Conditions,
    pub notes: Notes,
}

/// What a user should know of how a scene was read.
#[derive(Debug, Clone, Default)]
pub struct Notes {
    pub warnings: Vec<String>,
    /// What a schematic or save does not say, and what was taken for it.
    pub assumptions: Vec<Assumption>,
    /// A digest of each file that blocks came from.
    pub sources: Vec<String>,
    /// The input is a schematic or a save, and not a build that a user described.
    pub imported: bool,
    /// Where the input stands if it is a schematic, and where its own origin then is.
    pub schematic: Option<Bounds>,
    pub schematic_origin: Option<Cell>,
    /// The dispensers whose water the key `drain` took back.
    pub drained: usize,
}

impl Notes {
    /// Whether the input is a save, whose caves and structures nobody built.
    pub fn is_terrain(&self) -> bool {
        self.imported && self.schematic.is_none()
    }

    /// The assumptions, in a form that a scene can be given again.
    pub fn guesses(&self) -> impl Iterator<Item = Guess> {
        let guess = |assumed: &Assumption| Guess {
            key: assumed.key.into(),
            value: assumed.written.clone(),
            reason: assumed.reason.clone(),
        };
        self.assumptions.iter().map(guess)
    }

    pub fn assumes(&self, key: &str) -> bool {
        self.assumptions.iter().any(|assumed| assumed.key == key)
    }
}

#[derive(Debug, Clone, serde::Serialize)]
pub struct Assumption {
    pub key: &'static str,
    pub value: String,
    /// The value as a scene file would have it.
    #[serde(skip)]
    pub written: String,
    pub reason: String,
    /// The flag that changes it.
    pub flag: String,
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

fn key_named(name: &str) -> String {
    match name.to_lowercase().replace('-', "_") {
        alias if alias == "game" => "version".to_owned(),
        alias if alias == "farm_for" => "for".to_owned(),
        key => key,
    }
}

impl Scene {
    /// Reads a scene file, a schematic, or a world's folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if Save::is_named_by(path) {
            Self::of_file("world", path)
        } else if Schematic::is_named_by(path) {
            Self::of_schematic(path)
        } else {
            Self::parse_in(&read_text(path)?, &path.display().to_string(), path.parent().unwrap_or(path))
        }
    }

    pub(crate) fn of_schematic(path: &Path) -> Result<Self> {
        Self::of_file("schematic", path)
    }

    fn of_file(key: &str, path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let mut scene = Self::parse("", &name)?;
        scene.keys.insert(key.into(), Value::word(&name, &name));
        Ok(Self { defaults: Defaults::Open, ..scene })
    }

    /// Reads a scene from its text. Error messages call it `name`, and its paths start from the working folder.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        Self::parse_in(text, name, Path::new(""))
    }

    fn parse_in(text: &str, name: &str, folder: &Path) -> Result<Self> {
        let document = Value::parse_document(text, name)?;
        document.check_format(FORMAT)?;
        let mut keys = document.table(&[&keys::KEYS[..], &["format", "params", "folder"]].concat())?;
        let params =
            keys.remove("params").map(|params| params.entries().cloned()).transpose()?.unwrap_or_default();
        // A line added at the end of a file lands in its last table.
        let is_stray = |name: &str| {
            keys::KEYS.contains(&name) && !keys.values().any(|value| template::mentions(value, name))
        };
        if let Some((name, value)) = params.iter().find(|(name, _)| is_stray(name)) {
            return Err(value
                .error(format!(
                    "`{name}` stands below [params], so it is a parameter, and no template uses it"
                ))
                .fix("move this line above [params]"));
        }
        let elsewhere =
            keys.remove("folder").map(|path| path.text().map(|path| folder.join(path))).transpose()?;
        let sources = Sources::in_folder(elsewhere.as_deref().unwrap_or(folder)).into();
        Ok(Self {
            name: name.to_owned(),
            text: text.into(),
            keys,
            params,
            sources,
            defaults: Defaults::Plain,
        })
    }

    /// Gives a parameter or a scene key another value, written as in the file. Words need no quotes.
    ///
    /// An unknown name fails here. A bad value fails when the scene is simulated.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        self.set_value(name, Value::parse_typed(value, &shorten(&format!("{name}={value}"))))
    }

    pub(crate) fn set_value(&mut self, name: &str, value: Value) -> Result<()> {
        match self.params.get_mut(name) {
            Some(param) => *param = value,
            None => self.set_key(name, value)?,
        }
        Ok(())
    }

    pub(crate) fn set_key(&mut self, name: &str, value: Value) -> Result<()> {
        let key = key_named(name);
        if !keys::KEYS.contains(&key.as_str()) {
            let known = self.params.keys().map(String::as_str).chain(keys::KEYS);
            return Err(Error::unknown("parameter or scene key", name, known));
        }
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
        let schematic = path.map(|path| self.sources.schematic(path.text()?)).transpose()?;
        let version = match (self.given("version")?, schematic) {
            (Some(given), _) => Version::parse(given.text()?)?,
            (None, Some(schematic)) => Version::parse(assume::version_of(&schematic).0)?,
            (None, None) => Version::parse(keys::BASE_VERSION)?,
        };
        Ok(Game::of(version.rules))
    }

    /// The parameter or key that setting a name sets.
    pub(crate) fn meaning_of(&self, name: &str) -> String {
        if self.params.contains_key(name) { name.to_owned() } else { key_named(name) }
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
        self.keys.get(key).map(|value| template::Template::new(&self.params).fill(value)).transpose()
    }

    /// The schematic whose setting is to be worked out, with its path. A scene file asks for that with the key `for`.
    pub(crate) fn schematic_to_settle(&self) -> Result<Option<(Arc<Schematic>, String)>> {
        let is_wanted = match self.defaults {
            Defaults::Plain => self.has_key("for"),
            Defaults::Open => true,
            Defaults::Settled { .. } => false,
        };
        let Some(path) = self.given("schematic")?.filter(|_| is_wanted && !self.has_key("world")) else {
            return Ok(None);
        };
        Ok(Some((self.sources.schematic(path.text()?)?, path.text()?.to_owned())))
    }

    /// The scene with these guesses for the keys that it lacks, and nothing left to work out.
    pub(crate) fn settled(&self, guesses: Vec<Guess>, warnings: Vec<String>) -> Self {
        let mut scene = self.clone();
        // A guess is what `auto` asked for.
        if guesses.iter().any(|guess| guess.key == "for") {
            scene.keys.remove("for");
        }
        Self { defaults: Defaults::Settled { guesses, warnings, clock_runs: self.clock_runs() }, ..scene }
    }

    fn clock_runs(&self) -> bool {
        match self.defaults {
            Defaults::Plain => false,
            Defaults::Open => true,
            Defaults::Settled { clock_runs, .. } => clock_runs,
        }
    }

    pub(crate) fn with_plain_defaults(&self) -> Self {
        Self { defaults: Defaults::Plain, ..self.clone() }
    }

    /// The scene with only some of its keys, and plain defaults for the rest.
    pub(crate) fn with_only(&self, keys: &[&str]) -> Self {
        let mut scene = self.with_plain_defaults();
        scene.keys.retain(|key, _| keys.contains(&key.as_str()));
        scene
    }

    /// Whether a schematic that it has read names a block.
    pub(crate) fn pastes(&self, block: &str) -> bool {
        self.sources.any_schematic_has(block)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The file or save that it was opened from, and those that it has read so far.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let own = self
            .keys
            .get("world")
            .and_then(|path| self.sources.save(path.text().ok()?).ok())
            .map(|save| save.root.clone());
        own.into_iter().chain([self.name.clone().into()]).chain(self.sources.paths()).collect()
    }

    /// The same names to be set, with nothing set.
    pub(crate) fn without_values(&self) -> Self {
        let params = self.params.keys().map(|name| (name.clone(), Value::word("", ""))).collect();
        Self { keys: BTreeMap::new(), params, ..self.clone() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Every value in force, in a form that comments, line ends and the file's name do not change.
    pub(crate) fn contents(&self) -> serde_json::Value {
        // Files are known by their digests, so that a sweep can move to another folder or machine.
        let keys = self.keys.iter().filter(|(key, _)| !["world", "schematic"].contains(&key.as_str()));
        serde_json::json!({ "keys": keys.collect::<BTreeMap<_, _>>(), "params": self.params })
    }

    pub(crate) fn build(&self) -> Result<Setup> {
        self.build_unplaced().map_err(|error| error.at(&self.name))
    }

    fn build_unplaced(&self) -> Result<Setup> {
        let template = template::Template::new(&self.params);
        let filled = self.keys.iter().filter(|(key, _)| *key != "build");
        let mut keys = filled
            .map(|(key, value)| Ok((key.clone(), template.fill(value)?)))
            .collect::<Result<BTreeMap<_, _>>>()?;
        let save = keys.get("world").map(|path| self.sources.save(path.text()?)).transpose()?;
        let schematic = keys.get("schematic").map(|path| self.sources.schematic(path.text()?)).transpose()?;
        let mut notes = Notes { imported: save.is_some() || schematic.is_some(), ..Notes::default() };
        let mut assumer =
            Assumer { keys: &mut keys, notes: &mut notes, source: &self.name, clock_runs: self.clock_runs() };
        if let Defaults::Settled { guesses, warnings, .. } = &self.defaults {
            assumer.take(guesses);
            assumer.notes.warnings.clone_from(warnings);
        }
        match (&save, &schematic) {
            (Some(save), _) => assumer.for_save(save)?,
            (None, Some(schematic)) => assumer.for_schematic(schematic)?,
            (None, None) => {}
        }
        let player_is_open = schematic.is_some() && !keys.contains_key("players");
        let mut setup = keys::read(&keys, notes, player_is_open)?;
        if !setup.notes.imported && !self.keys.contains_key("build") {
            return Err(Error::input("the key `build` is missing")
                .fix("add build = \"\"\"…\"\"\" above any [table], with one fill or setblock on each line"));
        }

        let palette = Palette::new(setup.world.game, keys.get("block_map"), keys.get("biome_map"))?;
        if let Some(save) = save {
            terrain::load(&mut setup, &save, &palette, !keys.contains_key("biome"))?;
        }
        let at = keys.get("at").map(keys::cell).transpose()?;
        let mut builder = commands::Builder::new(&mut setup, &self.sources, &palette);
        let is_on = |key: &str| keys.get(key).map_or(Ok(false), Value::boolean);
        if let Some(schematic) = schematic {
            let placed = builder.paste_input(&schematic, at)?;
            if is_on("drain")? {
                builder.drain(placed)?;
            }
            if is_on("bedrock_ceiling")? {
                builder.add_bedrock_ceiling(placed)?;
            }
        } else if let Some((key, value)) =
            keys.iter().find(|(key, _)| keys::OF_A_SCHEMATIC.contains(&key.as_str()))
        {
            return Err(value
                .error(format!("`{key}` is about a schematic, and this input is none"))
                .fix("leave it out"));
        }
        if let Some(build) = self.keys.get("build") {
            let explained = |error: Error| match !keys.contains_key("version")
                && error.to_string().contains(keys::BASE_VERSION)
            {
                true => error.also("the scene names no version; add a line such as version = \"1.21\""),
                false => error,
            };
            template.for_each_line(build, |line| builder.apply(line)).map_err(explained)?;
        }
        if let Some(placed) = setup.notes.schematic.filter(|_| player_is_open) {
            setup.conditions.players = vec![assume::player(&setup.world, placed, &mut setup.notes)];
        }
        setup.notes.warnings.extend(palette.warnings());
        Ok(setup)
    }
}
