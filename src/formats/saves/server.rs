//! A server's folder: which kind of server it is of, and its files of settings.

use std::path::{Path, PathBuf};

use java_properties::PropertiesIter;
use serde_json::Value;

use crate::error::{Error, Place, Result};
use crate::files::Source;
use crate::game::ServerKind;
use crate::notes::Warning;
use crate::words::{Sentence, msg, shorten};

/// How many folders up a world, or its server, is looked for.
pub const LOOKED_UP: usize = 5;
const MOST_BYTES: usize = 4 << 20;
const PROPERTIES: &str = "server.properties";
/// Each file of settings: the name that `data/server-settings.tsv` has for it, its path, and the
/// first kind of server that reads it.
const FILES: [(&str, &str, ServerKind); 7] = [
    ("properties", PROPERTIES, ServerKind::Vanilla),
    ("bukkit", "bukkit.yml", ServerKind::CraftBukkit),
    ("spigot", "spigot.yml", ServerKind::Spigot),
    (
        "paper",
        "config/paper-world-defaults.yml",
        ServerKind::Paper,
    ),
    ("old_paper", "paper.yml", ServerKind::Paper),
    ("pufferfish", "pufferfish.yml", ServerKind::Paper),
    ("purpur", "purpur.yml", ServerKind::Purpur),
];

#[derive(Debug, Clone)]
pub struct SettingsFile {
    /// As `data/server-settings.tsv` has it.
    pub name: &'static str,
    /// As a user knows it.
    pub shown: String,
    pub read_from: ServerKind,
    /// A file that cannot be read is an error only for a server that would read it.
    pub settings: Result<Value>,
}

#[derive(Debug, Clone, Default)]
pub struct ServerFolder {
    path: PathBuf,
    pub files: Vec<SettingsFile>,
}

fn parse_properties(text: &str, path: &Path) -> Result<Value> {
    let mut entries = serde_json::Map::new();
    let mut lines = PropertiesIter::new_with_encoding(text.as_bytes(), encoding_rs::UTF_8);
    let read = lines.read_into(|key, value| drop(entries.insert(key, value.trim().into())));
    read.map(|()| entries.into()).map_err(|cause| {
        Error::invalid(msg!(
            "save-bad-property",
            cause = shorten(&cause.to_string())
        ))
        .at(Place {
            line: cause.line_number(),
            ..path.into()
        })
        .fix(msg!("save-bad-property-fix"))
    })
}

pub fn read_settings(source: &Source, path: &Path) -> Result<Value> {
    let bytes = source.read_up_to(path, MOST_BYTES)?;
    if bytes.len() > MOST_BYTES {
        return Err(Error::past_limit(msg!("file-too-large", most = MOST_BYTES >> 20)).at(path));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if path.ends_with(PROPERTIES) {
        return parse_properties(&text, path);
    }
    let mut options = serde_saphyr::Options::default();
    options.duplicate_keys = serde_saphyr::DuplicateKeyPolicy::LastWins;
    options.with_snippet = false;
    serde_saphyr::from_str_with_options(&text, options).map_err(|cause| {
        let line = cause.location().map(|place| place.line() as usize);
        Error::invalid(msg!("save-bad-yaml", cause = shorten(&cause.to_string())))
            .at(Place {
                line,
                ..path.into()
            })
            .fix(msg!("save-bad-yaml-fix"))
    })
}

impl ServerFolder {
    pub fn read(source: &Source, folder: &Path) -> Self {
        let present = FILES
            .into_iter()
            .filter(|(_, path, _)| source.is_file(&folder.join(path)));
        let file = |(name, path, read_from): (_, &str, _)| SettingsFile {
            name,
            shown: path.into(),
            read_from,
            settings: read_settings(source, &folder.join(path)),
        };
        let mut files: Vec<_> = present.map(file).collect();
        if files.iter().any(|file| file.name == "paper") {
            files.retain(|file| file.name != "old_paper");
        }
        Self {
            path: folder.into(),
            files,
        }
    }

    /// The folder of the server that runs a world. It has no files if there is none.
    pub fn around(source: &Source, world: &Path) -> Self {
        let above = world.ancestors().skip(1).take(LOOKED_UP);
        let servers = above.map(|folder| Self::read(source, folder));
        let is_its_own =
            |server: &Self| world.parent() == Some(&server.path) || server.world() == world;
        servers
            .filter(|server| !server.files.is_empty())
            .find(is_its_own)
            .unwrap_or_default()
    }

    fn text(&self, file: &str, pointer: &str) -> Option<&str> {
        let file = self.files.iter().find(|own| own.name == file)?;
        let text = file.settings.as_ref().ok()?.pointer(pointer)?.as_str();
        text.filter(|text| !text.is_empty())
    }

    /// An entry of `server.properties`.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.text("properties", &format!("/{key}"))
    }

    /// Whether the world is run by a dedicated server, and not by a player's own game.
    pub fn is_dedicated(&self) -> bool {
        self.files.iter().any(|file| file.name == "properties")
    }

    /// The folder of the world that it runs.
    pub fn world(&self) -> PathBuf {
        let container = self
            .text("bukkit", "/settings/world-container")
            .unwrap_or(".");
        let name = self.property("level-name").unwrap_or("world");
        let path = self
            .path
            .join(container.replace('\\', "/"))
            .join(name.replace('\\', "/"));
        path.components().collect()
    }

    /// `saved_by` is what `level.dat` says of the server that saved it last, and `has_paper_signs`
    /// whether the world has other marks of Paper's.
    pub fn recognise(&self, saved_by: Option<&str>, has_paper_signs: bool) -> RecognisedServer {
        let telling = self.files.iter().filter(|file| file.name != "pufferfish");
        let by_file = telling.max_by_key(|file| file.read_from);
        let (by_files, sign) = match by_file.filter(|file| file.read_from > ServerKind::Vanilla) {
            Some(file) if file.read_from >= ServerKind::Paper || !has_paper_signs => (
                file.read_from,
                msg!("save-server-by-file", file = file.shown),
            ),
            _ if has_paper_signs => (ServerKind::Paper, msg!("save-server-by-paper")),
            _ => (ServerKind::Vanilla, msg!("save-server-by-default")),
        };
        let Some(saved_by) = saved_by else {
            return RecognisedServer {
                kind: by_files,
                sign,
                warning: None,
            };
        };
        let is_named = |kind: &ServerKind| saved_by.to_lowercase().contains(kind.name());
        let named = ServerKind::ALL
            .map(|(_, kind)| kind)
            .into_iter()
            .rfind(is_named);
        let kind = named.unwrap_or(by_files.max(ServerKind::CraftBukkit));
        let warning = match named {
            None => Some(Warning::UnknownServer {
                name: shorten(saved_by.split('/').next().unwrap_or_default()),
                taken_for: kind.title(),
            }),
            Some(_) if by_files > kind => Some(Warning::LeftoverServerFiles {
                saved_by: kind.title(),
                files_of: by_files.title(),
            }),
            Some(_) => None,
        };
        RecognisedServer {
            kind,
            sign: msg!("save-server-by-level"),
            warning,
        }
    }
}

#[derive(Debug, Clone)]
pub struct RecognisedServer {
    pub kind: ServerKind,
    /// What in the save shows it.
    pub sign: Sentence,
    pub warning: Option<Warning>,
}
