//! The finished points, a line each. Only the place of each line is held, so a long sweep takes
//! little memory.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::english::{Originals, in_english};
use super::stored_point::StoredPoint;
use crate::error::{Error, ErrorKind, Place, Result};
use crate::words::{Wording, msg};

/// An open file, or its stand-in in memory.
pub trait Appendable: Read + Write + Seek + Send {}
impl<T: Read + Write + Seek + Send> Appendable for T {}

#[derive(Clone, Copy)]
struct Line {
    start: u64,
    length: u32,
    is_built: bool,
}

impl Line {
    fn read(self, text: &mut dyn Appendable) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.length as usize];
        text.seek(SeekFrom::Start(self.start))?;
        text.read_exact(&mut bytes).map(|()| bytes)
    }
}

/// Calls `visit` with each point of a file, and the length of its line. A last line that a crash
/// cut short is left out.
pub fn scan(
    file: impl Read,
    path: &Path,
    belongs: impl Fn(usize) -> bool,
    mut visit: impl FnMut(StoredPoint, usize) -> Result<()>,
) -> Result<()> {
    let mut file = BufReader::with_capacity(1 << 16, file);
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        file.read_until(b'\n', &mut line)
            .map_err(|cause| Error::unreadable(path, cause))?;
        if !line.ends_with(b"\n") {
            break;
        }
        match serde_json::from_slice::<StoredPoint>(&line) {
            Ok(point) if belongs(point.index) => visit(point, line.len())?,
            _ => {
                return Err(Error::new(ErrorKind::Damaged, msg!("sweep-bad-line"))
                    .at(Place {
                        line: Some(number),
                        ..path.into()
                    })
                    .fix(msg!("sweep-bad-line-fix")));
            }
        }
    }
    Ok(())
}

pub struct Log {
    text: Box<dyn Appendable>,
    /// For messages.
    path: PathBuf,
    /// The latest line of each point.
    lines: BTreeMap<usize, Line>,
    /// Where the last whole line ends.
    end: u64,
    pub originals: Originals,
}

impl Log {
    pub fn in_memory() -> Self {
        Self {
            text: Box::new(Cursor::new(Vec::new())),
            path: PathBuf::new(),
            lines: BTreeMap::new(),
            end: 0,
            originals: Originals::default(),
        }
    }

    /// Goes on with a file. What is added goes over a last line that a crash cut short.
    pub fn resume(
        mut text: Box<dyn Appendable>,
        path: &Path,
        belongs: impl Fn(usize) -> bool,
    ) -> Result<Self> {
        let mut log = Self {
            path: path.into(),
            ..Self::in_memory()
        };
        scan(&mut text, path, belongs, |point, length| {
            log.note(&point, length);
            Ok(())
        })?;
        Ok(Self { text, ..log })
    }

    fn note(&mut self, point: &StoredPoint, length: usize) {
        let line = Line {
            start: self.end,
            length: length as u32,
            is_built: point.error.is_none(),
        };
        self.lines.insert(point.index, line);
        self.end += length as u64;
    }

    /// A point that could not be built is tried again, since a file that it lacked may be there
    /// now.
    pub fn has(&self, index: usize) -> bool {
        self.lines.get(&index).is_some_and(|line| line.is_built)
    }

    /// In order.
    pub fn points(&mut self) -> impl Iterator<Item = Result<StoredPoint>> {
        self.lines.values().map(|line| {
            let point = line
                .read(&mut *self.text)
                .and_then(|line| Ok(serde_json::from_slice(&line)?));
            point
                .map(|point| self.originals.restore(point))
                .map_err(|cause| Error::unreadable(&self.path, cause))
        })
    }

    pub fn add(&mut self, point: &StoredPoint, wording: &'static dyn Wording) -> Result<()> {
        let line = in_english(wording, || serde_json::json!(point).to_string()) + "\n";
        // After a failed write, the next starts where that one did.
        let written = self
            .text
            .seek(SeekFrom::Start(self.end))
            .and_then(|_| self.text.write_all(line.as_bytes()));
        written.map_err(|cause| {
            Error::unwritable(&self.path, cause).fix(msg!("sweep-unwritable-fix"))
        })?;
        self.note(point, line.len());
        self.originals.remember(point, wording);
        Ok(())
    }

    /// Writes the lines in the order of their points, so that a file's bytes do not tell how the
    /// run went.
    pub fn write_sorted(mut self, to: &mut dyn Write) -> io::Result<()> {
        self.lines
            .values()
            .try_for_each(|line| to.write_all(&line.read(&mut *self.text)?))
    }
}
