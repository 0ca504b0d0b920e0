//! Where a save's parts lie: its world's folder, its server's, and those of its dimensions.

use std::path::{Path, PathBuf};

use super::server::{LOOKED_UP, ServerFolder};
use crate::files::{Source, has_extension};
use crate::game::Dimension;

/// For each dimension: its folder from 26.1, its folder before, and what Spigot adds to the world's
/// name.
pub const FOLDERS: [(&str, &str, &str); 3] = [
    ("overworld", "", ""),
    ("the_nether", "DIM-1", "_nether"),
    ("the_end", "DIM1", "_the_end"),
];

pub fn files_in(source: &Source, folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = source.paths_in(folder);
    files.retain(|path| has_extension(path, extension));
    files
}

pub fn is_world(source: &Source, folder: &Path) -> bool {
    source.is_file(&folder.join("level.dat"))
}

/// The folder with a `level.dat` that another lies in.
pub fn world_around<'a>(source: &Source, folder: &'a Path) -> Option<&'a Path> {
    folder
        .ancestors()
        .take(LOOKED_UP)
        .find(|folder| is_world(source, folder))
}

/// The world's own folder, given a server's folder, the world's, or one inside it.
pub fn root_of(source: &Source, folder: &Path) -> PathBuf {
    if is_world(source, folder) {
        return folder.into();
    }
    let served = ServerFolder::read(source, folder).world();
    if is_world(source, &served) {
        return served;
    }
    world_around(source, folder).unwrap_or(folder).into()
}

/// The folders of region files that a dimension has. A server that splits its dimensions runs the
/// one beside the world, and any other game the one inside it; the one that is run comes first.
pub fn region_folders(
    source: &Source,
    root: &Path,
    dimension: Dimension,
    splits: bool,
) -> Vec<PathBuf> {
    let (new, old, suffix) = FOLDERS[dimension as usize];
    let mut sibling = root.as_os_str().to_owned();
    sibling.push(suffix);
    let mut tops = vec![root, Path::new(&sibling)];
    tops.dedup();
    if splits {
        tops.reverse();
    }
    let inside = |top: &Path| {
        let folders = [top.join("dimensions/minecraft").join(new), top.join(old)];
        let regions = folders.map(|folder| folder.join("region"));
        regions.into_iter().find(|folder| source.is_folder(folder))
    };
    let mut found: Vec<_> = tops.into_iter().filter_map(inside).collect();
    // From 26.1 Paper keeps all dimensions in the world again.
    found.sort_by_key(|folder| !folder.starts_with(root.join("dimensions")) && splits);
    found
}

/// The dimension that a folder of region files belongs to, by the folder that holds it.
pub fn dimension_of(regions: &Path) -> Dimension {
    let parent = regions.parent().unwrap_or(regions);
    let number = FOLDERS
        .iter()
        .rposition(|(new, old, _)| parent.ends_with(new) || parent.ends_with(old));
    Dimension::ALL[number.unwrap_or(0)].1
}

/// The overworld's folder, given that of a dimension which Spigot has split off.
pub fn main_world(source: &Source, root: &Path) -> PathBuf {
    let name = root.file_name().unwrap_or_default().to_string_lossy();
    let overworld = FOLDERS[1..]
        .iter()
        .find_map(|(_, _, suffix)| name.strip_suffix(suffix));
    overworld
        .map(|name| root.with_file_name(name))
        .filter(|world| source.is_folder(world))
        .unwrap_or(root.into())
}
