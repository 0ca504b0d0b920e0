//! NBT from untrusted bytes: inflated within a limit, and measured before it is parsed.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use fastnbt::Value;
use serde::de::DeserializeOwned;

use crate::error::{Error, ErrorKind, Result};
use crate::files::Source;
use crate::words::{Sentence, msg, shorten};

/// The game's own limit.
const MOST_DEPTH: usize = 512;
/// Tags, with those that own memory counted four times. A structure file of a million blocks has
/// this many.
const MOST_TAGS: u64 = 12_000_000;
const COMPOUND: u8 = 10;

pub fn damaged(what: Sentence) -> Error {
    Error::new(ErrorKind::Damaged, msg!("damaged", what)).fix(msg!("damaged-fix"))
}

/// All that a reader gives, if that is at most `most` bytes.
pub fn bounded(reader: impl Read, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader
        .take(most as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| damaged(msg!("damaged-stream", cause = cause.to_string())))?;
    at_most(bytes, most)
}

pub fn at_most(bytes: Vec<u8>, most: usize) -> Result<Vec<u8>> {
    if bytes.len() > most {
        return Err(
            Error::past_limit(msg!("file-unpacks-too-large", most = most >> 20))
                .fix(msg!("file-too-large-fix")),
        );
    }
    Ok(bytes)
}

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// The NBT in a file's bytes, gzipped or not.
pub fn unpack(bytes: Vec<u8>, most: usize) -> Result<Vec<u8>> {
    match bytes[..] {
        _ if is_gzip(&bytes) => bounded(flate2::read::MultiGzDecoder::new(&bytes[..]), most),
        // A name's length with its low byte first, or the header of a Bedrock level.dat.
        [COMPOUND, 0, 0, 1..=12, 1..=255, 0, ..] | [_, 0, 0, 0, _, _, _, 0, COMPOUND, 0, 0, ..] => {
            Err(bedrock())
        }
        [COMPOUND, ..] => Ok(bytes),
        [b'P', b'K', ..] => Err(Error::unsupported(msg!("file-zip")).fix(msg!("file-zip-fix"))),
        _ => Err(Error::unsupported(msg!("file-other-kind")).fix(msg!("file-other-kind-fix"))),
    }
}

pub fn bedrock() -> Error {
    Error::unsupported(msg!("file-bedrock")).fix(msg!("file-bedrock-fix"))
}

pub fn read_file(source: &Source, path: &Path, most: usize) -> Result<Vec<u8>> {
    let bytes = source.read_up_to(path, most)?;
    at_most(bytes, most)
        .and_then(|bytes| unpack(bytes, most))
        .map_err(|error| error.at(path))
}

/// A small file's NBT, or an empty one if there is no such file.
pub fn read_if_there(source: &Source, path: &Path) -> Result<Value> {
    const MOST_BYTES: usize = 8 << 20;
    if !source.is_file(path) {
        return Ok(Value::Byte(0));
    }
    let bytes = read_file(source, path, MOST_BYTES)?;
    Nbt::new(&bytes)
        .and_then(Nbt::read)
        .map_err(|error| error.at(path))
}

pub fn ints(value: &Value) -> Option<&[i32]> {
    match value {
        Value::IntArray(ints) => Some(ints),
        _ => None,
    }
}

/// The value at the end of keys joined by `/`.
pub fn at<'a>(value: &'a Value, keys: &str) -> Option<&'a Value> {
    keys.split('/').try_fold(value, |value, key| match value {
        Value::Compound(entries) => entries.get(key),
        _ => None,
    })
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, bytes: usize) -> Result<&'a [u8]> {
        self.0
            .split_off(..bytes)
            .ok_or_else(|| damaged(msg!("damaged-length")))
    }

    /// An unsigned number of so many bytes. A negative length reads as one too large to be there.
    fn number(&mut self, bytes: usize) -> Result<usize> {
        Ok(self
            .take(bytes)?
            .iter()
            .fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
    }

    fn skip_counted(&mut self, length_bytes: usize, each: usize) -> Result<()> {
        let length = self.number(length_bytes)?;
        self.take(length.saturating_mul(each)).map(drop)
    }
}

/// Walks the tags without recursion, so that no depth or length can surprise the parser. `on_text`
/// is given the byte range of each name and string.
fn check(bytes: &[u8], mut on_text: impl FnMut(Range<usize>)) -> Result<()> {
    enum Open {
        Compound,
        List { tag: u8, left: usize },
    }
    if bytes.first() != Some(&COMPOUND) {
        return Err(Error::unsupported(msg!("file-no-nbt")).fix(msg!("file-no-nbt-fix")));
    }
    let mut cursor = Cursor(&bytes[1..]);
    let mut open = vec![Open::Compound];
    let mut tags = 0;
    let mut skip_text = |cursor: &mut Cursor| {
        let length = cursor.number(2)?;
        let start = bytes.len() - cursor.0.len();
        cursor.take(length).map(|_| on_text(start..start + length))
    };
    skip_text(&mut cursor)?;
    while let Some(innermost) = open.last_mut() {
        let tag = match innermost {
            Open::List { left: 0, .. } => 0,
            Open::List { tag, left } => {
                *left -= 1;
                *tag
            }
            Open::Compound => match cursor.number(1)? as u8 {
                0 => 0,
                tag => skip_text(&mut cursor).map(|()| tag)?,
            },
        };
        match tag {
            0 => drop(open.pop()),
            1..=6 => drop(cursor.take([1, 2, 4, 8, 4, 8][usize::from(tag) - 1])?),
            7 => cursor.skip_counted(4, 1)?,
            8 => skip_text(&mut cursor)?,
            9 => match (cursor.number(1)? as u8, cursor.number(4)?) {
                (0, 1..) => return Err(damaged(msg!("damaged-list"))),
                (tag, left) => open.push(Open::List { tag, left }),
            },
            COMPOUND => open.push(Open::Compound),
            11 => cursor.skip_counted(4, 4)?,
            12 => cursor.skip_counted(4, 8)?,
            _ => return Err(damaged(msg!("damaged-tag", tag))),
        }
        tags += [0, 1, 1, 1, 1, 1, 1, 4, 4, 4, 4, 4, 4][usize::from(tag)];
        if open.len() > MOST_DEPTH {
            return Err(damaged(msg!("damaged-depth", most = MOST_DEPTH)));
        } else if tags > MOST_TAGS {
            return Err(
                Error::past_limit(msg!("file-too-many-tags", most = MOST_TAGS))
                    .fix(msg!("file-too-large-fix")),
            );
        }
    }
    Ok(())
}

/// NBT that has passed the check, and can be read as one shape after another.
#[derive(Clone, Copy)]
pub struct Nbt<'a>(&'a [u8]);

impl<'a> Nbt<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        check(bytes, |_| ()).map(|()| Self(bytes))
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T> {
        fastnbt::from_bytes(self.0)
            .or_else(|_| fastnbt::from_bytes(&self.with_sound_text()))
            .map_err(|cause| damaged(msg!("damaged-shape", cause = shorten(&cause.to_string()))))
    }

    /// The game keeps a name that was cut in the middle of an emoji, which is no text to Rust.
    fn with_sound_text(self) -> Vec<u8> {
        let mut mended = self.0.to_vec();
        let mend = |text: Range<usize>| {
            if cesu8::from_java_cesu8(&self.0[text.clone()]).is_err() {
                let others = mended[text].iter_mut().filter(|byte| !byte.is_ascii());
                others.for_each(|byte| *byte = b'?');
            }
        };
        check(self.0, mend).expect("it has passed before");
        mended
    }
}
