//! The finished points, a line each. Only the place of each line is held, so a long sweep takes little memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::Point;
use crate::error::{Error, Result};
use crate::files;

trait Text: Read + Write + Seek + Send {}
impl<T: Read + Write + Seek + Send> Text for T {}

#[derive(Clone, Copy)]
struct Line {
    start: u64,
    length: u32,
    built: bool,
}

impl Line {
    fn read(self, text: &mut dyn Text) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.length as usize];
        text.seek(SeekFrom::Start(self.start))?;
        text.read_exact(&mut bytes).map(|()| bytes)
    }
}

pub struct Log {
    text: Box<dyn Text>,
    /// `None` if the text is in memory.
    path: Option<PathBuf>,
    /// The latest line of each point.
    lines: BTreeMap<usize, Line>,
    /// Where the last whole line ends.
    end: u64,
}

impl Log {
    pub fn in_memory() -> Self {
        Self { text: Box::new(Cursor::new(Vec::new())), path: None, lines: BTreeMap::new(), end: 0 }
    }

    /// Opens a file to be read, if it is there. A last line that a crash cut short is left out.
    pub fn read(path: &Path, belongs: impl Fn(usize) -> bool) -> Result<Self> {
        let mut log = Self { path: Some(path.into()), ..Self::in_memory() };
        if !path.exists() {
            return Ok(log);
        }
        let unreadable = |cause| Error::unreadable(path, cause);
        let (mut file, mut line) = (BufReader::new(File::open(path).map_err(unreadable)?), Vec::new());
        for number in 1u64.. {
            line.clear();
            file.read_until(b'\n', &mut line).map_err(unreadable)?;
            if !line.ends_with(b"\n") {
                break;
            }
            let point = serde_json::from_slice::<Point>(&line).ok().filter(|point| belongs(point.index));
            let point = point.ok_or_else(|| {
                Error::input("this line is not a point of this sweep")
                    .at(format!("{}:{number}", path.display()))
                    .fix("delete the line, and the sweep will run that point again")
            })?;
            log.note(&point, &line);
        }
        Ok(Self { text: Box::new(file.into_inner()), ..log })
    }

    /// Opens a file to be added to.
    pub fn resume(path: &Path, belongs: impl Fn(usize) -> bool) -> Result<Self> {
        let log = Self::read(path, belongs)?;
        let file = File::options().create(true).read(true).write(true).truncate(false).open(path);
        let file = file.and_then(|file| file.set_len(log.end).map(|()| file));
        Ok(Self { text: Box::new(file.map_err(|cause| Error::unwritable(path, cause))?), ..log })
    }

    fn note(&mut self, point: &Point, line: &[u8]) {
        let (start, length, built) = (self.end, line.len() as u32, point.error.is_none());
        self.lines.insert(point.index, Line { start, length, built });
        self.end += u64::from(length);
    }

    pub fn count(&self) -> usize {
        self.lines.len()
    }

    /// A point that could not be built is tried again, since a file that it lacked may be there now.
    pub fn has(&self, index: usize) -> bool {
        self.lines.get(&index).is_some_and(|line| line.built)
    }

    /// In order.
    pub fn points(&mut self) -> impl Iterator<Item = Result<Point>> {
        self.lines.values().map(|line| {
            let point = line.read(&mut *self.text).and_then(|line| Ok(serde_json::from_slice(&line)?));
            point.map_err(|cause| Error::unreadable(&self.path.clone().unwrap_or_default(), cause))
        })
    }

    pub fn add(&mut self, point: &Point) -> Result<()> {
        let line = (serde_json::json!(point).to_string() + "\n").into_bytes();
        // After a failed write, the next starts where that one did.
        let written = self.text.seek(SeekFrom::Start(self.end)).and_then(|_| self.text.write_all(&line));
        written.map_err(|cause| {
            Error::unwritable(&self.path.clone().unwrap_or_default(), cause)
                .fix("make room, and run the same command again")
        })?;
        self.note(point, &line);
        Ok(())
    }

    /// Puts a file's lines in order, so that its bytes do not tell how the run went.
    pub fn sorted(self) -> Result<Self> {
        let Some(path) = self.path.clone() else { return Ok(self) };
        let (Self { mut text, mut lines, .. }, mut end) = (self, 0);
        files::write_with(&path, |file| {
            for line in lines.values_mut() {
                file.write_all(&line.read(&mut *text)?)?;
                (line.start, end) = (end, end + u64::from(line.length));
            }
            // Windows will not replace a file that is open.
            drop(text);
            Ok(())
        })?;
        let file = File::open(&path).map_err(|cause| Error::unreadable(&path, cause))?;
        Ok(Self { text: Box::new(file), path: Some(path), lines, end })
    }
}
