//! The schematics and saves that a scene names. Each is read once, however many variants are built.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::import::{Save, Schematic};

type Shelf<T> = Mutex<FxHashMap<PathBuf, Arc<T>>>;

#[derive(Debug, Default)]
pub struct Sources {
    /// What the scene's paths are relative to.
    folder: PathBuf,
    schematics: Shelf<Schematic>,
    saves: Shelf<Save>,
}

impl Sources {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.into(), ..Self::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn get<T>(&self, shelf: &Shelf<T>, path: &str, open: fn(&Path) -> Result<T>) -> Result<Arc<T>> {
        // A scene written on Windows should work anywhere.
        let path = self.folder.join(path.trim().replace('\\', "/"));
        let mut shelf = shelf.lock().expect("no reader panics");
        if !shelf.contains_key(&path) {
            shelf.insert(path.clone(), open(&path)?.into());
        }
        Ok(shelf[&path].clone())
    }

    pub fn schematic(&self, path: &str) -> Result<Arc<Schematic>> {
        self.get(&self.schematics, path, Schematic::open)
    }

    /// The schematics read so far.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.schematics.lock().expect("no reader panics").keys().cloned().collect()
    }

    pub fn any_schematic_has(&self, block: &str) -> bool {
        let schematics = self.schematics.lock().expect("no reader panics");
        schematics.values().flat_map(|schematic| &schematic.palette).any(|name| name.block == block)
    }

    pub fn save(&self, path: &str) -> Result<Arc<Save>> {
        self.get(&self.saves, path, Save::open)
    }
}
