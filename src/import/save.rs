//! A saved world: which of its folders holds a dimension, and its chunks as they are asked for.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::chunk::add_contents;
use super::{Contents, Level, SavedChunk, nbt, region};
use crate::error::{Error, Place, Result};
use crate::files::{Source, has_extension};
use crate::game::Dimension;
use crate::world::ChunkPos;

/// For each dimension: its folder from 26.1, its folder before, and what Spigot adds to the world's
/// name.
const FOLDERS: [(&str, &str, &str); 3] = [
    ("overworld", "", ""),
    ("the_nether", "DIM-1", "_nether"),
    ("the_end", "DIM1", "_the_end"),
];

type Cached = Option<(Arc<SavedChunk>, u32)>;

#[derive(Debug)]
pub struct Save {
    source: Source,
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

fn region_files(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let mut files = source.paths_in(folder);
    files.retain(|path| has_extension(path, "mca"));
    files
}

fn is_world(source: &Source, folder: &Path) -> bool {
    source.is_file(&folder.join("level.dat"))
}

fn server_setting(source: &Source, folder: &Path, key: &str) -> Option<String> {
    const MOST_BYTES: usize = 1 << 20;
    let settings = source
        .read_up_to(&folder.join("server.properties"), MOST_BYTES)
        .ok()?;
    String::from_utf8_lossy(&settings)
        .lines()
        .find_map(|line| Some(line.strip_prefix(key)?.strip_prefix('=')?.trim().into()))
}

/// The world's own folder, given a server's folder, the world's, or one inside it.
fn root_of(source: &Source, folder: &Path) -> PathBuf {
    let level_name = server_setting(source, folder, "level-name");
    let served = folder.join(level_name.as_deref().unwrap_or("world"));
    if !is_world(source, folder) && is_world(source, &served) {
        return served;
    }
    let mut above = folder.ancestors().take(5);
    above
        .find(|folder| is_world(source, folder))
        .unwrap_or(folder)
        .into()
}

/// For each dimension, its folder of region files, in whichever layout the save has.
fn region_folders(source: &Source, root: &Path) -> [Option<PathBuf>; 3] {
    FOLDERS.map(|(new, old, suffix)| {
        let mut sibling = root.as_os_str().to_owned();
        sibling.push(suffix);
        let folders = [
            root.join("dimensions/minecraft").join(new),
            root.join(old),
            Path::new(&sibling).join(old),
        ];
        folders
            .into_iter()
            .map(|folder| folder.join("region"))
            .find(|folder| source.is_folder(folder))
    })
}

/// The dimension that a folder of region files belongs to, by the folder that holds it.
fn dimension_of(regions: &Path) -> Dimension {
    let parent = regions.parent().unwrap_or(regions);
    let number = FOLDERS
        .iter()
        .rposition(|(new, old, _)| parent.ends_with(new) || parent.ends_with(old));
    Dimension::ALL[number.unwrap_or(0)].1
}

/// Spigot keeps the players of all dimensions with the overworld.
fn home_of_players(source: &Source, root: &Path) -> PathBuf {
    let name = root.file_name().unwrap_or_default().to_string_lossy();
    let overworld = FOLDERS[1..]
        .iter()
        .find_map(|(_, _, suffix)| name.strip_suffix(suffix));
    overworld
        .map(|name| root.with_file_name(name))
        .filter(|world| source.is_folder(world))
        .unwrap_or(root.into())
}

impl Save {
    /// Whether a path names a save or a part of one, and not a schematic or a scene.
    pub fn is_named_by(source: &Source, path: &Path) -> bool {
        source.is_folder(path) || has_extension(path, "mca") || has_extension(path, "dat")
    }

    pub fn open(source: &Source, path: &Path) -> Result<Self> {
        let full = source
            .full_path(path)
            .map_err(|cause| Error::unreadable(path, cause))?;
        // Without a closing slash, which the names of Spigot's other folders must not have.
        let full: PathBuf = full.components().collect();
        let folder = if source.is_folder(&full) {
            full.as_path()
        } else {
            full.parent().unwrap_or(&full)
        };
        let root = root_of(source, folder);
        if source.is_folder(&root.join("db")) {
            return Err(nbt::bedrock().at(path));
        }
        let namespace = folder
            .strip_prefix(root.join("dimensions"))
            .ok()
            .and_then(|rest| rest.iter().next());
        if namespace.is_some_and(|namespace| namespace != "minecraft") {
            return Err(Error::unsupported(
                "is a data pack's dimension, whose rules are not known",
            )
            .at(path)
            .fix("name the world's own folder"));
        }

        let mut regions = region_folders(source, &root);
        let named_regions = [folder.to_owned(), folder.join("region")]
            .into_iter()
            .find(|inner| {
                (*inner == root || folder != root) && !region_files(source, inner).is_empty()
            });
        let named = named_regions.as_deref().map(dimension_of);
        if let Some(dimension) = named {
            regions[dimension as usize] = named_regions;
        }
        if !is_world(source, &root) && regions.iter().all(Option::is_none) {
            return Err(
                Error::invalid("is no world: it has neither a level.dat nor region files")
                    .at(path)
                    .fix("name the world's own folder, such as saves/MyWorld"),
            );
        }

        let view_distance = root
            .parent()
            .and_then(|server| server_setting(source, server, "view-distance"));
        Ok(Self {
            source: source.clone(),
            level: Level::read(source, &root, &home_of_players(source, &root))?,
            view_distance: view_distance.and_then(|chunks| chunks.parse().ok()),
            root,
            named,
            only: has_extension(path, "mca").then_some(full),
            regions,
            chunks: Mutex::default(),
        })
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
        let files = match (&self.only, &self.regions[dimension as usize]) {
            (Some(only), _) => vec![only.clone()],
            (None, Some(folder)) => region_files(&self.source, folder),
            (None, None) => Vec::new(),
        };
        files
            .into_iter()
            .map(|file| region::stored_in(&self.source, &file))
    }

    /// A chunk as it is on the disk now, with a checksum of it.
    pub fn read(&self, dimension: Dimension, chunk: ChunkPos) -> Result<Option<(SavedChunk, u32)>> {
        let Some(folder) = &self.regions[dimension as usize] else {
            return Ok(None);
        };
        let parse = |bytes: Vec<u8>| {
            Ok::<_, Error>((
                SavedChunk::from_nbt(&bytes)?,
                xxhash_rust::xxh32::xxh32(&bytes, 0),
            ))
        };
        let read = || {
            region::read(&self.source, folder, chunk)?
                .map(parse)
                .transpose()
        };
        // A running game may have been writing it.
        read()
            .or_else(|_| read())
            .map_err(|error| error.at(self.place(dimension, chunk)))
    }

    /// The mobs and containers in a chunk. What cannot be read is left out.
    pub fn contents(&self, dimension: Dimension, chunk: ChunkPos) -> Contents {
        let mut contents = Contents::default();
        let blocks = self.regions[dimension as usize].iter();
        for folder in blocks.flat_map(|blocks| [blocks.clone(), blocks.with_file_name("entities")])
        {
            if let Ok(Some(bytes)) = region::read(&self.source, &folder, chunk) {
                add_contents(&mut contents, &bytes).ok();
            }
        }
        contents
    }

    /// Names a chunk in a message.
    pub fn place(&self, dimension: Dimension, chunk: ChunkPos) -> Place {
        let folder = self.regions[dimension as usize]
            .as_ref()
            .unwrap_or(&self.root);
        format!(
            "{}, chunk {} {}",
            region::file_of(folder, chunk).display(),
            chunk.x,
            chunk.z
        )
        .as_str()
        .into()
    }

    /// The same, but kept, so that every variant of a study sees one world.
    pub fn chunk(&self, dimension: Dimension, chunk: ChunkPos) -> Result<Cached> {
        let key = (dimension as usize, chunk);
        let chunks = || {
            self.chunks
                .lock()
                .expect("no thread panics while it holds the chunks")
        };
        if let Some(known) = chunks().get(&key) {
            return Ok(known.clone());
        }
        let read = self
            .read(dimension, chunk)?
            .map(|(chunk, checksum)| (Arc::new(chunk), checksum));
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
