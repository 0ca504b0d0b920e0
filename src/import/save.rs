//! A saved world: which of its folders holds a dimension, and its chunks as they are asked for.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::chunk::add_contents;
use super::{Contents, Level, SavedChunk, nbt, region};
use crate::error::{Error, Result};
use crate::files::has_extension;
use crate::game::Dimension;
use crate::world::ChunkPos;

/// For each dimension: its folder from 26.1, its folder before, and what Spigot adds to the world's name.
const FOLDERS: [(&str, &str, &str); 3] =
    [("overworld", "", ""), ("the_nether", "DIM-1", "_nether"), ("the_end", "DIM1", "_the_end")];

type Cached = Option<(Arc<SavedChunk>, u32)>;

#[derive(Debug)]
pub struct Save {
    pub root: PathBuf,
    pub level: Level,
    /// That of the server whose folder it is in.
    pub view_distance: Option<i32>,
    /// The dimension whose folder or region file was named, if one was.
    pub named: Option<Dimension>,
    /// The region file that was named, if one was.
    only: Option<PathBuf>,
    regions: [Option<PathBuf>; 3],
    chunks: Mutex<FxHashMap<(usize, ChunkPos), Cached>>,
}

fn region_files(folder: &Path) -> Vec<PathBuf> {
    let files = folder.read_dir().into_iter().flatten().flatten().map(|file| file.path());
    files.filter(|path| has_extension(path, "mca")).sorted().collect()
}

fn server_setting(folder: &Path, key: &str) -> Option<String> {
    let settings = std::fs::read(folder.join("server.properties")).ok()?;
    String::from_utf8_lossy(&settings)
        .lines()
        .find_map(|line| Some(line.strip_prefix(key)?.strip_prefix('=')?.trim().into()))
}

/// A server's folder holds its world under the name that its settings give.
fn world_of_server(folder: &Path) -> PathBuf {
    folder.join(server_setting(folder, "level-name").as_deref().unwrap_or("world"))
}

/// Spigot keeps the players of all dimensions with the overworld.
fn home_of_players(root: &Path) -> PathBuf {
    let name = root.file_name().unwrap_or_default().to_string_lossy();
    let overworld = FOLDERS[1..].iter().find_map(|(_, _, suffix)| name.strip_suffix(suffix));
    overworld.map(|name| root.with_file_name(name)).filter(|world| world.is_dir()).unwrap_or(root.into())
}

impl Save {
    /// Whether a path names a save or a part of one, and not a schematic or a scene.
    pub fn is_named_by(path: &Path) -> bool {
        path.is_dir() || has_extension(path, "mca") || has_extension(path, "dat")
    }

    pub fn open(path: &Path) -> Result<Self> {
        let full = std::path::absolute(path)
            // Without a closing slash, which the names of Spigot's other folders must not have.
            .and_then(|full| full.metadata().map(|_| full.components().collect::<PathBuf>()))
            .map_err(|cause| Error::unreadable(path, cause))?;
        let folder = if full.is_dir() { full.as_path() } else { full.parent().unwrap_or(&full) };
        let is_world = |folder: &Path| folder.join("level.dat").is_file();
        let served = Some(world_of_server(folder)).filter(|world| !is_world(folder) && is_world(world));
        let root = served
            .or_else(|| folder.ancestors().take(5).find(|folder| is_world(folder)).map(Path::to_owned))
            .unwrap_or(folder.into());
        if root.join("db").is_dir() {
            return Err(nbt::bedrock().at(path.display()));
        }
        let namespace = folder.strip_prefix(root.join("dimensions")).ok().and_then(|rest| rest.iter().next());
        if namespace.is_some_and(|namespace| namespace != "minecraft") {
            return Err(Error::input("is a data pack's dimension, whose rules are not known")
                .at(path.display())
                .fix("name the world's own folder"));
        }
        let mut regions = FOLDERS.map(|(new, old, suffix)| {
            let mut sibling = root.clone().into_os_string();
            sibling.push(suffix);
            let folders =
                [root.join("dimensions/minecraft").join(new), root.join(old), Path::new(&sibling).join(old)];
            folders.into_iter().map(|folder| folder.join("region")).find(|folder| folder.is_dir())
        });
        let inner = [folder.to_owned(), folder.join("region")]
            .into_iter()
            .find(|inner| (*inner == root || folder != root) && !region_files(inner).is_empty());
        let named = inner.map(|inner| {
            let parent = inner.parent().unwrap_or(&inner);
            let index = FOLDERS
                .iter()
                .rposition(|(new, old, _)| parent.ends_with(new) || parent.ends_with(old))
                .unwrap_or(0);
            regions[index] = Some(inner);
            Dimension::ALL[index].1
        });
        if !is_world(&root) && regions.iter().all(Option::is_none) {
            return Err(Error::input("is no world: it has neither a level.dat nor region files")
                .at(path.display())
                .fix("name the world's own folder, such as saves/MyWorld"));
        }
        let only = has_extension(path, "mca").then(|| full.clone());
        let level = Level::read(&root, &home_of_players(&root))?;
        let view_distance =
            root.parent().and_then(|server| server_setting(server, "view-distance")?.parse().ok());
        Ok(Self { level, view_distance, root, named, only, regions, chunks: Mutex::default() })
    }

    /// The dimensions that have a folder of regions.
    pub fn dimensions(&self) -> impl Iterator<Item = Dimension> {
        Dimension::ALL
            .into_iter()
            .map(|(_, dimension)| dimension)
            .filter(|&dimension| self.regions[dimension as usize].is_some())
    }

    /// The chunks that a dimension's region files list, a file at a time.
    pub fn stored(&self, dimension: Dimension) -> impl Iterator<Item = Result<Vec<ChunkPos>>> {
        let all = || self.regions[dimension as usize].as_deref().map(region_files).unwrap_or_default();
        self.only.clone().map_or_else(all, |only| vec![only]).into_iter().map(|file| region::stored_in(&file))
    }

    /// A chunk as it is on the disk now, with a checksum of it.
    pub fn read(&self, dimension: Dimension, chunk: ChunkPos) -> Result<Option<(SavedChunk, u32)>> {
        let Some(folder) = &self.regions[dimension as usize] else { return Ok(None) };
        let parse = |bytes: Vec<u8>| {
            Ok::<_, Error>((SavedChunk::from_nbt(&bytes)?, xxhash_rust::xxh32::xxh32(&bytes, 0)))
        };
        let read = || region::read(folder, chunk)?.map(parse).transpose();
        // A running game may have been writing it.
        read().or_else(|_| read()).map_err(|error| error.at(self.place(dimension, chunk)))
    }

    /// The mobs and containers in a chunk. What cannot be read is left out.
    pub fn contents(&self, dimension: Dimension, chunk: ChunkPos) -> Contents {
        let mut contents = Contents::default();
        let blocks = self.regions[dimension as usize].iter();
        for folder in blocks.flat_map(|blocks| [blocks.clone(), blocks.with_file_name("entities")]) {
            if let Ok(Some(bytes)) = region::read(&folder, chunk) {
                add_contents(&mut contents, &bytes).ok();
            }
        }
        contents
    }

    /// Names a chunk in a message.
    pub fn place(&self, dimension: Dimension, chunk: ChunkPos) -> String {
        let folder = self.regions[dimension as usize].as_ref().unwrap_or(&self.root);
        format!("{}, chunk {} {}", region::file_of(folder, chunk).display(), chunk.x, chunk.z)
    }

    /// The same, but kept, so that every variant of a study sees one world.
    pub fn chunk(&self, dimension: Dimension, chunk: ChunkPos) -> Result<Cached> {
        let (key, chunks) = ((dimension as usize, chunk), || {
            self.chunks.lock().expect("no thread panics while it holds the chunks")
        });
        if let Some(known) = chunks().get(&key) {
            return Ok(known.clone());
        }
        let read = self.read(dimension, chunk)?.map(|(chunk, checksum)| (Arc::new(chunk), checksum));
        Ok(chunks().entry(key).or_insert(read).clone())
    }

    /// The data version of the save, or else of one of its chunks.
    pub fn data_version(&self, dimension: Dimension) -> Result<Option<i32>> {
        if self.level.data_version.is_some() {
            return Ok(self.level.data_version);
        }
        let first = self.stored(dimension).flatten_ok().next().transpose()?;
        Ok(first
            .map(|chunk| self.read(dimension, chunk))
            .transpose()?
            .flatten()
            .map(|(chunk, _)| chunk.data_version))
    }
}
