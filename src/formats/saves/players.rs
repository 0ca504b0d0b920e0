//! The players whom a save remembers.

use std::path::Path;

use fastnbt::Value;
use itertools::Itertools;
use serde::Serialize;

use crate::files::Source;
use crate::formats::nbt::{self, at, ints};
use crate::game::Dimension;

const MOST_PLAYER_FILES: usize = 256;
/// A few in each dimension are enough to show that there is a choice to make.
const PLAYERS_KEPT: usize = 4;

/// A player whom a save remembers.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Player {
    /// Where the feet are.
    pub position: [f64; 3],
    /// `None` in a data pack's dimension.
    pub dimension: Option<&'static str>,
}

#[derive(Debug, Clone, Default)]
pub struct Players {
    pub kept: Vec<Player>,
    pub damaged_files: usize,
}

fn player(data: &Value) -> Option<Player> {
    let Value::List(position) = at(data, "Pos")? else {
        return None;
    };
    let dimension = match at(data, "Dimension") {
        Some(Value::String(name)) => Dimension::called(name),
        Some(Value::Int(-1)) => Some(Dimension::Nether),
        Some(Value::Int(1)) => Some(Dimension::End),
        _ => Some(Dimension::Overworld),
    };
    Some(Player {
        position: position.iter().filter_map(Value::as_f64).collect_array()?,
        dimension: dimension.map(Dimension::name),
    })
}

impl Players {
    /// A dedicated server pays no heed to the single player that `level` names, so there that one
    /// counts only if nobody else is known.
    pub fn read(source: &Source, world: &Path, level: &Value, is_dedicated: bool) -> Self {
        let single = at(level, "Data/Player").and_then(player);
        let uuid = at(level, "Data/singleplayer_uuid")
            .and_then(ints)
            .filter(|_| !is_dedicated);
        let uuid = uuid.map(|ints| ints.iter().map(|int| format!("{int:08x}")).join(""));
        let mut players = Self::default();
        if is_dedicated || single.is_none() {
            players = Self::from_files(source, world, &uuid.unwrap_or_default());
        }
        if players.kept.is_empty() {
            players.kept.extend(single);
        }
        players
    }

    /// Those whose UUID starts with some digits.
    fn from_files(source: &Source, world: &Path, uuid: &str) -> Self {
        let folders = ["playerdata", "players/data"].into_iter();
        let files = folders.flat_map(|folder| source.paths_in(&world.join(folder)));
        let wanted = files.filter(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            name.ends_with(".dat") && name.replace('-', "").starts_with(uuid)
        });
        let mut players = Self::default();
        for path in wanted.take(MOST_PLAYER_FILES) {
            let data = nbt::read_if_there(source, &path);
            players.damaged_files += usize::from(data.is_err());
            let has_room = |new: &Player| {
                let alike = players
                    .kept
                    .iter()
                    .filter(|old| old.dimension == new.dimension);
                alike.count() < PLAYERS_KEPT
            };
            let player = data.ok().and_then(|data| player(&data)).filter(has_room);
            players.kept.extend(player);
        }
        players
    }
}
