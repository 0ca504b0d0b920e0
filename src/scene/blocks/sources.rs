//! The schematics and saves that a scene names. Each is read once, however many variants are built.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::files::Source;
use crate::formats::{Save, Schematic};

type Cache<T> = Mutex<FxHashMap<PathBuf, Arc<T>>>;

#[derive(Debug)]
pub struct Sources {
    source: Source,
    /// What the scene's paths are relative to.
    folder: PathBuf,
    schematics: Cache<Schematic>,
    saves: Cache<Save>,
}

impl Sources {
    pub fn new(source: Source, folder: &Path) -> Self {
        Self {
            source,
            folder: folder.into(),
            schematics: Cache::default(),
            saves: Cache::default(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn get<T>(
        &self,
        cache: &Cache<T>,
        path: &str,
        open: fn(&Source, &Path) -> Result<T>,
    ) -> Result<Arc<T>> {
        // A scene written on Windows should work anywhere.
        let path = self.folder.join(path.trim().replace('\\', "/"));
        let mut cache = cache.lock().expect("no reader panics");
        if !cache.contains_key(&path) {
            cache.insert(path.clone(), open(&self.source, &path)?.into());
        }
        Ok(cache[&path].clone())
    }

    pub fn schematic(&self, path: &str) -> Result<Arc<Schematic>> {
        self.get(&self.schematics, path, Schematic::open)
    }

    /// The schematics read so far.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.schematics
            .lock()
            .expect("no reader panics")
            .keys()
            .cloned()
            .collect()
    }

    pub fn any_schematic_has(&self, block: &str) -> bool {
        let schematics = self.schematics.lock().expect("no reader panics");
        schematics
            .values()
            .flat_map(|schematic| &schematic.palette)
            .any(|name| name.block == block)
    }

    pub fn save(&self, path: &str) -> Result<Arc<Save>> {
        self.get(&self.saves, path, Save::open)
    }
}
