//! Opening a scene from a scene file, a schematic or a save.

use std::path::Path;
use std::sync::Arc;

use super::blocks::Sources;
use super::description::{Defaults, Scene};
use super::text::value::Value;
use crate::error::{Error, Result};
use crate::files::{Disk, Files, Memory, Source};
use crate::formats::{Save, Schematic};
use crate::words::msg;

const MOST_BYTES: usize = 32 << 20;

/// The text of a file that a user wrote.
pub fn read_text(source: &Source, path: &Path) -> Result<String> {
    as_text(source.read_up_to(path, MOST_BYTES)?).map_err(|error| error.at(path))
}

/// UTF-8, or what the mark says that Windows programs put first.
fn as_text(bytes: Vec<u8>) -> Result<String> {
    if bytes.len() > MOST_BYTES {
        let message = msg!("scene-file-too-large", megabytes = MOST_BYTES >> 20);
        return Err(Error::past_limit(message).fix(msg!("scene-file-too-large-fix")));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::invalid(msg!("scene-not-utf8")).fix(msg!("scene-not-utf8-fix"))),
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
        let mut scene = Self::empty(&name, Sources::new(source, Path::new("")));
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
}
