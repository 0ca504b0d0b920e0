//! `spawnlab FILE`, which is what Windows runs when a file is dropped on the program.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::output::{Output, stem};
use crate::words::msg;

/// The folder beside an input that gets its report, if the command is that input alone.
pub fn folder_for(words: &[OsString], is_a_command: impl Fn(&OsString) -> bool) -> Option<PathBuf> {
    let [_, input] = words else { return None };
    let path = std::path::absolute(input)
        .ok()
        .filter(|path| path.exists() && !is_a_command(input))?;
    Some(path.with_file_name(format!("{} report", stem(&path))))
}

/// The command that it stands for.
pub fn as_command(words: &[OsString], folder: &Path) -> Vec<OsString> {
    let flags = ["--report".into(), "--out".into(), folder.into()];
    [
        &[words[0].clone(), "simulate".into(), words[1].clone()][..],
        &flags,
    ]
    .concat()
}

/// Windows closes the program's window as soon as it ends, so the answer needs another place.
pub fn show(folder: &Path, has_succeeded: bool, output: &Output) {
    if !cfg!(windows) || !std::io::stdin().is_terminal() {
        return;
    }
    if !has_succeeded || open::that_detached(folder.join("report.html")).is_err() {
        output.say_apart(&msg!("command-press-enter"));
        let _ = std::io::stdin().read_line(&mut String::new());
    }
}
