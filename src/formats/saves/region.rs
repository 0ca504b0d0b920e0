//! Region files: where each chunk's bytes are, and how they are compressed.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::files::Source;
use crate::formats::nbt::{at_most, bounded, damaged};
use crate::words::msg;
use crate::world::{ChunkPos, WORLD_EDGE};

const SECTOR: usize = 4096;
/// Chunks full of books come to a few MB.
const MOST_BYTES: usize = 64 << 20;
/// Added to the compression byte when the data is in a file of its own.
const EXTERNAL: u8 = 128;

pub fn file_of(folder: &Path, chunk: ChunkPos) -> PathBuf {
    folder.join(format!("r.{}.{}.mca", chunk.x >> 5, chunk.z >> 5))
}

/// A chunk's NBT, if it is stored. The header is read anew each time, as a running game may have
/// changed it.
pub fn read(source: &Source, folder: &Path, chunk: ChunkPos) -> Result<Option<Vec<u8>>> {
    let path = file_of(folder, chunk);
    match source.read(&path, 0..1) {
        Ok(start) if start.is_empty() => return Ok(None),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
        Err(cause) => return Err(Error::unreadable(&path, cause)),
        Ok(_) => {}
    }
    let read_at = |offset: u64, length: usize| {
        let bytes = source.read(&path, offset..offset + length as u64).ok();
        bytes
            .filter(|bytes| bytes.len() == length)
            .ok_or_else(|| damaged(msg!("damaged-cut-off")))
    };
    let number = |bytes: &[u8]| {
        bytes
            .iter()
            .fold(0, |sum, &byte| sum << 8 | usize::from(byte))
    };
    let entry = read_at(4 * ((chunk.x & 31) + 32 * (chunk.z & 31)) as u64, 4)?;
    let start = match number(&entry[..3]) {
        0 => return Ok(None),
        sector => sector as u64 * SECTOR as u64,
    };
    let head = read_at(start, 5)?;
    let length = number(&head[..4]);
    let compression = head[4];
    let data = if compression & EXTERNAL != 0 {
        let path = folder.join(format!("c.{}.{}.mcc", chunk.x, chunk.z));
        at_most(source.read_up_to(&path, MOST_BYTES)?, MOST_BYTES)?
    } else if (1..=256 * SECTOR).contains(&length) {
        read_at(start + 5, length - 1)?
    } else {
        return Err(damaged(msg!("damaged-chunk-length", length)));
    };
    inflate(compression & !EXTERNAL, data).map(Some)
}

pub fn inflate(compression: u8, data: Vec<u8>) -> Result<Vec<u8>> {
    match compression {
        1 => bounded(flate2::read::GzDecoder::new(&data[..]), MOST_BYTES),
        2 => bounded(flate2::read::ZlibDecoder::new(&data[..]), MOST_BYTES),
        3 => Ok(data),
        4 => lz4_blocks(&data).ok_or_else(|| damaged(msg!("damaged-lz4"))),
        other => Err(Error::unsupported(msg!("save-compression", kind = other))
            .fix(msg!("save-compression-fix"))),
    }
}

/// The block stream of lz4-java, which is not the LZ4 frame format.
fn lz4_blocks(mut data: &[u8]) -> Option<Vec<u8>> {
    let mut plain = Vec::new();
    loop {
        let (token, numbers) = data
            .split_off(..21)?
            .strip_prefix(b"LZ4Block")?
            .split_first()?;
        let (stored, length, checksum) = numbers
            .as_chunks()
            .0
            .iter()
            .map(|bytes| u32::from_le_bytes(*bytes) as usize)
            .collect_tuple()?;
        if (stored, length) == (0, 0) {
            return Some(plain);
        } else if length > 1 << (10 + (token & 15)) || plain.len() + length > MOST_BYTES {
            return None;
        }
        let block = match (token >> 4, data.split_off(..stored)?) {
            (1, block) => block.to_vec(),
            (2, block) => lz4_flex::block::decompress(block, length).ok()?,
            _ => return None,
        };
        if block.len() != length
            || xxhash_rust::xxh32::xxh32(&block, 0x9747_b28c) as usize & 0xfff_ffff != checksum
        {
            return None;
        }
        plain.extend(block);
    }
}

/// The chunks that a region file's header lists. None if its name is not a region's.
pub fn stored_in(source: &Source, path: &Path) -> Result<Vec<ChunkPos>> {
    let position = || {
        let (x, z) = path
            .file_name()?
            .to_str()?
            .strip_prefix("r.")?
            .strip_suffix(".mca")?
            .split_once('.')?;
        let number = |text: &str| {
            text.parse::<i32>()
                .ok()
                .filter(|n| n.unsigned_abs() <= WORLD_EDGE as u32 / 512)
        };
        Some((number(x)?, number(z)?))
    };
    let Some((x, z)) = position() else {
        return Ok(Vec::new());
    };
    let header = source
        .read(path, 0..SECTOR as u64)
        .map_err(|cause| Error::unreadable(path, cause))?;
    if (1..SECTOR).contains(&header.len()) {
        return Err(damaged(msg!("damaged-cut-off")).at(path));
    }
    let stored = (0..)
        .zip(header.chunks(4))
        .filter(|(_, entry)| entry[..3] != [0; 3]);
    Ok(stored
        .map(|(index, _)| ChunkPos {
            x: 32 * x + index % 32,
            z: 32 * z + index / 32,
        })
        .collect())
}
