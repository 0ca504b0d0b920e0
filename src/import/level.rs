//! What a save says of its world, from `level.dat` and the files that took over parts of it in
//! 26.1.

use std::path::Path;

use fastnbt::Value;
use itertools::Itertools;
use serde::Serialize;

use super::nbt::{self, Nbt, at};
use crate::error::Result;
use crate::files::Source;
use crate::game::Dimension;
use crate::words::plain_name;

const MOST_BYTES: usize = 8 << 20;
const MOST_PLAYER_FILES: usize = 256;
/// A few in each dimension are enough to show that there is a choice to make.
const PLAYERS_KEPT: usize = 4;
/// A border this wide is one that nobody has set.
const UNSET_BORDER: f64 = 59_000_000.0;

/// What a save says of its world. A field is `None` if it does not say.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "most are named as the scene keys that they fill in"
)]
pub struct Level {
    pub data_version: Option<i32>,
    pub world_seed: Option<i64>,
    pub world_spawn: Option<[i64; 3]>,
    /// Its centre's X and Z, and its size.
    pub world_border: Option<[f64; 3]>,
    pub time: Option<i64>,
    pub weather: Option<&'static str>,
    pub difficulty: Option<String>,
    /// The single player, or else each one that a server remembers.
    pub players: Vec<Player>,
    pub damaged_player_files: usize,
    pub clock_stopped: bool,
    pub spawning_off: bool,
    pub superflat: bool,
}

/// A player whom a save remembers.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Player {
    /// Where the feet are.
    pub position: [f64; 3],
    /// `None` in a data pack's dimension.
    pub dimension: Option<&'static str>,
}

/// A file's NBT, or an empty one if there is no such file.
fn read(source: &Source, path: &Path) -> Result<Value> {
    if !source.is_file(path) {
        return Ok(Value::Byte(0));
    }
    Nbt::new(&nbt::read_file(source, path, MOST_BYTES)?)
        .and_then(Nbt::read)
        .map_err(|error| error.at(path))
}

fn ints(value: &Value) -> Option<&[i32]> {
    if let Value::IntArray(ints) = value {
        Some(ints)
    } else {
        None
    }
}

fn player(data: &Value) -> Option<Player> {
    let Value::List(position) = at(data, "Pos")? else {
        return None;
    };
    let dimension = match at(data, "Dimension") {
        Some(Value::String(name)) => Dimension::ALL
            .into_iter()
            .find(|(own, _)| plain_name(name).trim_start_matches("the_") == *own)
            .map(|found| found.1),
        Some(Value::Int(-1)) => Some(Dimension::Nether),
        Some(Value::Int(1)) => Some(Dimension::End),
        _ => Some(Dimension::Overworld),
    };
    Some(Player {
        position: position.iter().filter_map(Value::as_f64).collect_array()?,
        dimension: dimension.map(Dimension::name),
    })
}

/// Also gives the number of files that cannot be read.
fn players(source: &Source, root: &Path, level: &Value) -> (Vec<Player>, usize) {
    if let Some(player) = at(level, "Data/Player").and_then(player) {
        return (vec![player], 0);
    }
    let single = at(level, "Data/singleplayer_uuid")
        .and_then(ints)
        .map(|ints| ints.iter().map(|int| format!("{int:08x}")).join(""));
    let files = ["playerdata", "players/data"]
        .into_iter()
        .flat_map(|folder| source.paths_in(&root.join(folder)));
    let is_wanted = |name: &str| {
        name.ends_with(".dat")
            && single
                .as_ref()
                .is_none_or(|uuid| name.replace('-', "").starts_with(uuid))
    };
    let paths =
        files.filter(|file| is_wanted(&file.file_name().unwrap_or_default().to_string_lossy()));
    let mut kept = Vec::<Player>::new();
    let mut damaged = 0;
    for data in paths
        .take(MOST_PLAYER_FILES)
        .map(|path| read(source, &path))
    {
        damaged += usize::from(data.is_err());
        let has_room = |new: &Player| {
            kept.iter()
                .filter(|old| old.dimension == new.dimension)
                .count()
                < PLAYERS_KEPT
        };
        let player = data.ok().and_then(|data| player(&data)).filter(has_room);
        kept.extend(player);
    }
    (kept, damaged)
}

impl Level {
    pub(super) fn read(source: &Source, root: &Path, home_of_players: &Path) -> Result<Self> {
        let level = read(source, &root.join("level.dat"))?;
        // Paper keeps these with the dimension, and leaves stale ones at the top.
        let part = |name: &str| {
            let paths = [
                "dimensions/minecraft/overworld/data/minecraft",
                "data/minecraft",
            ]
            .map(|folder| root.join(folder).join(name));
            read(
                source,
                paths
                    .iter()
                    .find(|path| source.is_file(path))
                    .unwrap_or(&paths[1]),
            )
        };
        let settings = part("world_gen_settings.dat")?;
        let clocks = part("world_clocks.dat")?;
        let weather = part("weather.dat")?;
        let rules = part("game_rules.dat")?;
        let number = |places: &[(&Value, &str)]| {
            places
                .iter()
                .find_map(|(file, keys)| at(file, keys)?.as_i64())
        };
        let text = |file, keys: &str| at(file, keys).and_then(Value::as_str);

        let weather_has = |key: &str| {
            number(&[
                (&weather, &format!("data/{key}")),
                (&level, &format!("Data/{key}")),
            ])
            .map(|flag| flag != 0)
        };
        let old_spawn = ["X", "Y", "Z"]
            .iter()
            .filter_map(|axis| number(&[(&level, &format!("Data/Spawn{axis}"))]))
            .collect_array();
        let rule_is_off = |rule| {
            number(&[
                (&rules, &format!("data/minecraft:{rule}")),
                (&level, &format!("Data/game_rules/minecraft:{rule}")),
            ]) == Some(0)
        };
        let generator = "dimensions/minecraft:overworld/generator/type";
        let generators = [
            text(&settings, &format!("data/{generator}")),
            text(&level, &format!("Data/WorldGenSettings/{generator}")),
            text(&level, "Data/generatorName"),
        ];
        let difficulty = number(&[(&level, "Data/Difficulty")]).and_then(|n| {
            ["peaceful", "easy", "normal", "hard"]
                .get(n as usize)
                .copied()
        });
        let (players, damaged_player_files) = players(source, home_of_players, &level);
        let border = ["CenterX", "CenterZ", "Size"]
            .iter()
            .filter_map(|key| at(&level, &format!("Data/Border{key}"))?.as_f64());
        let spawn_is_here =
            text(&level, "Data/spawn/dimension").is_none_or(|name| plain_name(name) == "overworld");
        Ok(Self {
            data_version: number(&[(&level, "Data/DataVersion")]).map(|n| n as i32),
            world_seed: number(&[
                (&settings, "data/seed"),
                (&level, "Data/WorldGenSettings/seed"),
                (&level, "Data/RandomSeed"),
            ]),
            world_spawn: at(&level, "Data/spawn/pos")
                .and_then(ints)
                .and_then(|ints| ints.iter().map(|&n| n.into()).collect_array())
                .or(old_spawn)
                .filter(|_| spawn_is_here),
            world_border: border
                .collect_array::<3>()
                .filter(|[.., size]| *size < UNSET_BORDER),
            time: number(&[
                (&clocks, "data/minecraft:overworld/total_ticks"),
                (&level, "Data/DayTime"),
            ]),
            weather: weather_has("raining").map(|raining| {
                match (raining, weather_has("thundering")) {
                    (true, Some(true)) => "thunder",
                    (true, _) => "rain",
                    (false, _) => "clear",
                }
            }),
            difficulty: text(&level, "Data/difficulty_settings/difficulty")
                .or(difficulty)
                .map(str::to_owned),
            players,
            damaged_player_files,
            clock_stopped: text(&level, "Data/GameRules/doDaylightCycle") == Some("false")
                || rule_is_off("advance_time")
                || number(&[(&clocks, "data/minecraft:overworld/paused")]) == Some(1),
            spawning_off: text(&level, "Data/GameRules/doMobSpawning") == Some("false")
                || rule_is_off("spawn_mobs")
                || rule_is_off("spawn_monsters"),
            superflat: generators
                .into_iter()
                .flatten()
                .any(|name| plain_name(name) == "flat"),
        })
    }
}
