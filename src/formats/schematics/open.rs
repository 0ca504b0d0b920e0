//! Telling the formats of schematics apart, by what a file holds and not by its name.

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};

use super::{litematic, mcedit, sponge, structure};
use crate::error::{Error, Result};
use crate::files::{Source, has_extension};
use crate::formats::Schematic;
use crate::formats::nbt::{self, Nbt};

use crate::words::msg;
use crate::world::{Cell, WORLD_EDGE};

const MOST_BYTES: usize = 128 << 20;
/// The last three are only known in order to be refused by name.
const EXTENSIONS: [&str; 7] = [
    "litematic",
    "schem",
    "schematic",
    "nbt",
    "mcstructure",
    "mcworld",
    "zip",
];

/// The keys that tell the formats apart.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Keys {
    regions: Option<IgnoredAny>,
    schematic: Option<IgnoredAny>,
    data: Option<IgnoredAny>,
    width: Option<IgnoredAny>,
    #[serde(rename = "blocks")]
    listed_blocks: Option<IgnoredAny>,
}

impl Schematic {
    pub fn is_named_by(path: &Path) -> bool {
        EXTENSIONS.iter().any(|own| has_extension(path, own))
    }

    /// Whether a file of some other name starts as NBT does, gzipped or not.
    pub fn starts(bytes: &[u8]) -> bool {
        nbt::is_gzip(bytes) || bytes.starts_with(&[10, 0])
    }

    pub fn open(source: &Source, path: &Path) -> Result<Self> {
        Self::from_nbt(&nbt::read_file(source, path, MOST_BYTES)?).map_err(|error| error.at(path))
    }

    pub fn from_nbt(bytes: &[u8]) -> Result<Self> {
        let nbt = Nbt::new(bytes)?;
        let mut schematic = Self::empty();
        match nbt.read()? {
            Keys {
                regions: Some(_), ..
            } => litematic::read(nbt, &mut schematic),
            Keys {
                width: Some(_),
                data: Some(_),
                ..
            } => mcedit::read(nbt, &mut schematic),
            Keys {
                schematic: nested @ Some(_),
                ..
            }
            | Keys {
                width: Some(_),
                schematic: nested,
                ..
            } => sponge::read(nbt, nested.is_some(), &mut schematic),
            Keys {
                listed_blocks: Some(_),
                ..
            } => structure::read(nbt, &mut schematic),
            _ => {
                Err(Error::unsupported(msg!("file-no-schematic"))
                    .fix(msg!("file-no-schematic-fix")))
            }
        }?;
        if schematic.regions.is_empty() {
            return Err(Error::invalid(msg!("file-empty")).fix(msg!("file-empty-fix")));
        }
        let in_world = |corner: &Cell| {
            <[i32; 3]>::from(*corner)
                .iter()
                .all(|n| n.unsigned_abs() < WORLD_EDGE as u32)
        };
        schematic.about.saved_at = schematic.about.saved_at.filter(in_world);
        schematic.names_of = schematic.names_of.or(schematic.data_version);
        schematic.digest = format!("{:x}", Sha256::digest(bytes));
        Ok(schematic)
    }
}
