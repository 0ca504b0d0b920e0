//! Writes the parts of schematics and saves.

use std::io::Write;

use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use flate2::write::{GzEncoder, ZlibEncoder};

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .unwrap()
}

pub fn file(root: Value) -> Vec<u8> {
    gzip(&fastnbt::to_bytes(&root).unwrap())
}

pub fn longs(entries: &[usize], bits: usize) -> LongArray {
    assert_eq!(64 % bits, 0, "both of the game's packings agree for these");
    let long = |entries: &[usize]| {
        entries
            .iter()
            .rev()
            .fold(0, |long, &entry| long << bits | entry as i64)
    };
    LongArray::new(entries.chunks(64 / bits).map(long).collect())
}

pub fn bytes(entries: impl IntoIterator<Item = usize>) -> ByteArray {
    ByteArray::new(entries.into_iter().map(|entry| entry as i8).collect())
}

pub fn palette(block: &str) -> Value {
    nbt!([{ "Name": "minecraft:air" }, { "Name": block }, { "Name": "minecraft:oak_stairs", "Properties": { "facing": "east" } }])
}

/// A swamp chunk with a stone floor at Y 0, as a release stores it.
pub fn chunk(data_version: i32, structures: Value, stored_height: i64) -> Vec<u8> {
    let cells = longs(
        &(0..4096)
            .map(|cell| usize::from(cell < 256))
            .collect::<Vec<_>>(),
        4,
    );
    let root = if data_version < 2842 {
        let section = nbt!({ "Y": 0i8, "Palette": palette("stone"), "BlockStates": cells });
        nbt!({ "DataVersion": data_version, "Level": { "Status": "postprocessed", "Sections": [section], "Biomes": IntArray::new(vec![6; 256]), "Structures": structures } })
    } else {
        let names = if data_version >= 5006 {
            nbt!([{ "": "minecraft:air" }, { "id": "minecraft:stone" }])
        } else {
            palette("stone")
        };
        let section = nbt!({ "Y": 0i8, "block_states": { "palette": names, "data": cells }, "biomes": { "palette": ["minecraft:swamp"] } });
        let heights = LongArray::new(vec![
            (0..7).map(|entry| stored_height << (9 * entry)).sum();
            37
        ]);
        nbt!({ "DataVersion": data_version, "Status": "minecraft:full", "sections": [section], "structures": structures, "Heightmaps": { "WORLD_SURFACE": heights } })
    };
    fastnbt::to_bytes(&root).unwrap()
}

pub fn plain_chunk(data_version: i32) -> Vec<u8> {
    chunk(data_version, nbt!({}), 65)
}

pub fn compressed(compression: u8, plain: &[u8]) -> Vec<u8> {
    let lz4_block = |stored: &[u8], plain: &[u8]| {
        let checksum = if plain.is_empty() {
            0
        } else {
            xxhash_rust::xxh32::xxh32(plain, 0x9747_b28c) & 0xfff_ffff
        };
        let numbers = [stored.len() as u32, plain.len() as u32, checksum]
            .map(u32::to_le_bytes)
            .concat();
        [b"LZ4Block\x26", &numbers[..], stored].concat()
    };
    match compression {
        1 => gzip(plain),
        2 => {
            let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
            encoder
                .write_all(plain)
                .and_then(|()| encoder.finish())
                .unwrap()
        }
        4 => [
            lz4_block(&lz4_flex::block::compress(plain), plain),
            lz4_block(&[], &[]),
        ]
        .concat(),
        _ => plain.to_vec(),
    }
}

/// Region 0 0, with each chunk's place in its header, its compression and its data.
pub fn region(chunks: &[(usize, u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for (index, compression, data) in chunks {
        file.resize(file.len().next_multiple_of(4096), 0);
        let entry = ((file.len() / 4096) << 8 | (data.len() + 5).div_ceil(4096)) as u32;
        file[4 * index..][..4].copy_from_slice(&entry.to_be_bytes());
        file.extend(
            (data.len() as u32 + 1)
                .to_be_bytes()
                .iter()
                .chain([compression])
                .chain(data),
        );
    }
    file
}

pub fn level(data_version: i32) -> Vec<u8> {
    let player = nbt!({ "Pos": [8.5, 40.0, 8.5], "Dimension": "minecraft:overworld" });
    file(
        nbt!({ "Data": { "DataVersion": data_version, "RandomSeed": 77i64, "DayTime": 18_000i64, "Player": player } }),
    )
}

/// The root of a file that is packed with gzip.
pub fn read(file: &[u8]) -> Value {
    fastnbt::from_reader(flate2::read::GzDecoder::new(file)).unwrap()
}

/// The tag at a path such as `Metadata/Name`.
#[track_caller]
pub fn tag<'a>(root: &'a Value, path: &str) -> &'a Value {
    path.split('/').fold(root, |parent, name| match parent {
        Value::Compound(tags) if tags.contains_key(name) => &tags[name],
        _ => panic!("there is no {name} on the way to {path}"),
    })
}
