//! Writing so that a crash or a full disk never leaves half of a file.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};
use crate::words::msg;

/// A temporary file's name is this and so many letters.
const PREFIX: &str = ".spawnlab";
const RANDOM_LETTERS: usize = 6;

/// Where a path leads once its missing folders have been made: through every link and every `..`.
pub fn real_path(path: &Path) -> PathBuf {
    let full = std::path::absolute(Path::new(".").join(path)).unwrap_or(path.into());
    let mut real = PathBuf::new();
    for part in full.components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            Component::Normal(name) => {
                real.push(name);
                real = real.canonicalize().unwrap_or(real);
            }
            Component::CurDir => {}
            start => real.push(start),
        }
    }
    real
}

/// A path that leads through a missing folder and back seems to be free, until that folder is made.
pub fn without_detours(path: PathBuf) -> PathBuf {
    let has_detour = path
        .ancestors()
        .any(|start| start.ends_with("..") && !start.exists());
    if has_detour { real_path(&path) } else { path }
}

/// Refuses a path that is one of some inputs, or lies inside one that is a save.
pub fn check_spares(path: &Path, inputs: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let real = real_path(path);
    let mut inputs = inputs
        .into_iter()
        .filter_map(|input| input.canonicalize().ok());
    if inputs.any(|input| real.starts_with(input)) {
        return Err(Error::invalid(msg!("command-is-input")).at(path));
    }
    Ok(())
}

/// `report.html` becomes `report.kept-1.html`.
pub fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number| path.with_extension(format!("kept-{number}.{extension}")));
    let free = names
        .find(|name| name.symlink_metadata().is_err())
        .expect("some number is free");
    std::fs::rename(path, &free).map(|()| free)
}

/// Removes the temporary files of runs that were killed. A living run holds a lock on its own.
fn clear_leftovers(folder: &Path) {
    let is_temporary = |name: &str| {
        let rest = name.strip_prefix(PREFIX).unwrap_or_default();
        rest.len() == RANDOM_LETTERS && rest.bytes().all(|letter| letter.is_ascii_alphanumeric())
    };
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let is_free = || {
            File::options()
                .write(true)
                .open(entry.path())
                .is_ok_and(|file| file.try_lock().is_ok())
        };
        if is_temporary(&entry.file_name().to_string_lossy()) && is_free() {
            let _ = std::fs::remove_file(entry.path());
        }
    }
}

fn temporary(folder: &Path) -> std::io::Result<NamedTempFile> {
    std::fs::create_dir_all(folder)?;
    clear_leftovers(folder);
    loop {
        // Made as any other file is, and not for its owner's eyes alone.
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .make_in(folder, |path| {
                File::options()
                    .read(true)
                    .write(true)
                    .create_new(true)
                    .open(path)
            })?;
        let _ = file.as_file().lock();
        // Another run may have cleared it away just before the lock was taken.
        if file.path().exists() {
            return Ok(file);
        }
    }
}

/// Fails at once if it is plain that a folder could not be made or written to later. It makes
/// nothing.
pub fn check_writable(folder: &Path) -> Result<()> {
    match folder.ancestors().find_map(|path| path.metadata().ok()) {
        Some(nearest) if !nearest.is_dir() => {
            Err(Error::unwritable(folder, std::io::ErrorKind::NotADirectory))
        }
        // Windows sets this flag on folders that can be written to.
        Some(nearest) if cfg!(unix) && nearest.permissions().readonly() => Err(Error::unwritable(
            folder,
            std::io::ErrorKind::ReadOnlyFilesystem,
        )),
        _ => Ok(()),
    }
}

/// Opens a file to be locked, and makes it if need be. Network file systems lock only what is open
/// for writing.
pub fn open_for_locking(path: &Path) -> Result<File> {
    let open = || {
        std::fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        File::options()
            .create(true)
            .read(true)
            .write(true)
            .truncate(false)
            .open(path)
    };
    open().map_err(|cause| Error::unwritable(path, cause.kind()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> Result<()> {
    put_in_place(draft(path, fill)?, path)
}

/// A whole file that is to go to a path, but is not there yet.
pub fn draft(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> Result<NamedTempFile> {
    let write = || -> std::io::Result<_> {
        let mut file = BufWriter::new(temporary(path.parent().unwrap_or(Path::new(".")))?);
        fill(&mut file)?;
        Ok(file.into_inner()?)
    };
    write().map_err(|cause| Error::unwritable(path, cause.kind()))
}

pub fn put_in_place(draft: NamedTempFile, path: &Path) -> Result<()> {
    let placed = draft.persist(path).map(drop);
    placed.map_err(|cause| Error::unwritable(path, cause.error.kind()))
}
