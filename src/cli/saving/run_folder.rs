//! A folder that holds the files of one run, and whatever else its owner keeps there.
//!
//! A hidden list says which files the last run wrote, each with a digest. Only those are ever
//! replaced or removed, and only while they are as they were written.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::write;
use crate::error::{Error, Result};
use crate::words::{Sentence, msg};

const LIST: &str = ".spawnlab-files";

fn digest(mut file: &File) -> io::Result<String> {
    let mut digest = Sha256::new();
    file.rewind()?;
    io::copy(&mut file, &mut digest)?;
    Ok(format!("{:x}", digest.finalize()))
}

/// A file as a line of the list has it. `None` if it is not there, or is no plain file.
fn line_for(folder: &Path, name: &str) -> Option<String> {
    let path = folder.join(name);
    path.symlink_metadata().ok().filter(|own| own.is_file())?;
    Some(format!("{} {name}", digest(&File::open(path).ok()?).ok()?))
}

/// Puts a run's files in place of the last run's. `spares` says which must stay whatever the list
/// says. Gives where others' files of the same names have been moved to.
pub fn replace_run(
    folder: &Path,
    drafts: Vec<(String, NamedTempFile)>,
    spares: impl Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>> {
    let list_path = folder.join(LIST);
    if drafts.is_empty() && !list_path.exists() {
        return Ok(Vec::new());
    }
    let failure = |cause: io::Error| Error::unwritable(folder, cause.kind());
    let mut list = write::open_for_locking(&list_path)?;
    // Two runs take turns. Where there are no locks, they go on without.
    let _ = list.lock();
    let mut text = Vec::new();
    list.read_to_end(&mut text).map_err(failure)?;
    let text = String::from_utf8_lossy(&text);
    let old: BTreeSet<&str> = text.lines().collect();

    let line = |(name, draft): &(String, NamedTempFile)| {
        Ok(format!("{} {name}", digest(draft.as_file())?))
    };
    let new: Vec<String> = drafts
        .iter()
        .map(line)
        .collect::<io::Result<_>>()
        .map_err(failure)?;
    let new_text = new
        .iter()
        .map(|line| format!("{line}\n"))
        .collect::<String>();
    // Both runs' files are listed for as long as a crash could leave some of each.
    list.write_all(new_text.as_bytes()).map_err(failure)?;

    for (_, name) in old.iter().filter_map(|line| line.split_once(' ')) {
        let path = folder.join(name);
        let is_stale = path.file_name().is_some_and(|own| own == name)
            && drafts.iter().all(|(own, _)| own != name);
        if is_stale
            && !spares(&path)
            && line_for(folder, name).is_some_and(|line| old.contains(&*line))
        {
            std::fs::remove_file(path).map_err(failure)?;
        }
    }
    let mut moved = Vec::new();
    for (name, draft) in drafts {
        let path = folder.join(&name);
        let is_ours = |line: String| old.contains(&*line) || new.contains(&line);
        if path.is_file() && !line_for(folder, &name).is_some_and(is_ours) {
            moved.push(write::set_aside(&path).map_err(failure)?);
        }
        write::put_in_place(draft, &path)?;
    }
    // What was spared is still ours, for a later run to replace.
    let is_spared = |line: &&&str| {
        let name = line.split_once(' ').map_or("", |own| own.1);
        !new.iter().any(|own| own == *line)
            && line_for(folder, name).is_some_and(|own| own == **line)
    };
    let spared = old.iter().filter(is_spared).map(|line| format!("{line}\n"));
    let new_text = new_text.clone() + &spared.collect::<String>();
    let mut rewrite = || {
        list.rewind()?;
        list.write_all(new_text.as_bytes())?;
        list.set_len(new_text.len() as u64)?;
        // A run with no files leaves the folder as it leaves a new one.
        if new_text.is_empty() {
            std::fs::remove_file(&list_path)?;
        }
        io::Result::Ok(())
    };
    rewrite().map_err(failure).map(|()| moved)
}

/// Saves some files by name, and gives its warnings. No input is written over, and no other file is removed.
pub fn save_files(
    folder: &Path,
    files: &[(String, Vec<u8>)],
    inputs: &[PathBuf],
) -> Result<Vec<Sentence>> {
    let spares = |path: &Path| write::check_spares(path, inputs.iter().cloned());
    spares(folder)?;
    write::check_writable(folder)?;
    let draft = |(name, bytes): &(String, Vec<u8>)| {
        let path = folder.join(name);
        spares(&path)?;
        Ok((
            name.clone(),
            write::draft(&path, |file| file.write_all(bytes))?,
        ))
    };
    let drafts = files.iter().map(draft).collect::<Result<_>>()?;
    let moved = replace_run(folder, drafts, |_| true)?;
    Ok(moved
        .iter()
        .map(|path| msg!("command-kept-file", path = path.display()))
        .collect())
}
