//! Files that are held in memory, as a browser has them after a drop.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use super::Files;

/// Files in memory. A folder exists if a file's path leads through it.
///
/// ```
/// let mut files = spawnlab::Memory::default();
/// let farm = include_bytes!("../../examples/farm.litematic");
/// files.insert("farms/farm.litematic", farm.as_slice());
/// let scene = "schematic = '../farms/farm.litematic'\nat = [0, 0, 0]";
/// files.insert("scenes/low.toml", scene.as_bytes());
///
/// let scene = spawnlab::Scene::open_in(files, "scenes/low.toml")?;
/// assert!(spawnlab::simulate(&scene, &Default::default())?.spawns_per_hour.mean > 0.0);
/// # Ok::<(), spawnlab::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Memory(BTreeMap<PathBuf, Arc<[u8]>>);

/// The path without its `.` and `..`, and without a leading `/`.
fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => tidy.push(name),
            Component::ParentDir => _ = tidy.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    tidy
}

impl Memory {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Arc<[u8]>>) {
        self.0.insert(tidied(path.as_ref()), bytes.into());
    }
}

impl Files for Memory {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let folder = tidied(folder);
        let name_in_folder = |path: &PathBuf| {
            Some(PathBuf::from(
                path.strip_prefix(&folder).ok()?.iter().next()?,
            ))
        };
        let names = self
            .0
            .keys()
            .filter_map(name_in_folder)
            .dedup()
            .collect_vec();
        if names.is_empty() {
            Err(io::ErrorKind::NotFound.into())
        } else {
            Ok(names)
        }
    }

    fn read(&self, file: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        let bytes = self.0.get(&tidied(file)).ok_or(io::ErrorKind::NotFound)?;
        let end = range.end.min(bytes.len() as u64);
        Ok(bytes[range.start.min(end) as usize..end as usize].to_vec())
    }

    fn full_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(tidied(path))
    }
}
