//! The keys of a scene file: their defaults, forms and limits.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::key_reader::{Keys, MOST_TICKS};
use super::places::{bounds, cell, coordinate};
use super::server_keys;
use super::value::{Data, Value};
use super::{
    Border, Conditions, Difficulty, Farm, Held, Lifetime, Notes, Purpose, Setup, SlimeChunks,
    WorldAge,
};
use crate::error::{Error, Result};
use crate::game::{Dimension, DimensionRules, Game, MIDNIGHT, Version, Weather, name_meant};
use crate::notes::Warning;
use crate::world::{Cell, ChunkPos, Structure, WORLD_EDGE, World};

pub const KEYS: [&str; 79] = [
    "for",
    "measure",
    "version",
    "dimension",
    "biome",
    "time",
    "weather",
    "difficulty",
    "world_age",
    "world_heights",
    "superflat",
    "spawn_monsters",
    "mob_drops",
    "world_seed",
    "slime_chunks",
    "world_spawn",
    "world_spawn_dimension",
    "world_border",
    "view_distance",
    "players",
    "spectators",
    "lifetime",
    "farm",
    "lifetime_outside",
    "held_mobs",
    "held_at",
    "held_are_natural",
    "mob_cap",
    "spawn_interval",
    "tps",
    "server",
    "simulation_distance",
    "spawn_range",
    "per_player_cap",
    "count_all_mobs",
    "most_block_light",
    "slime_salt",
    "slimes_below",
    "swamp_slimes_between",
    "despawn_soft",
    "despawn_hard",
    "despawn_shape",
    "despawn_time",
    "activation_range",
    "most_collisions",
    "nether_ceiling",
    "spawns_on",
    "zombies_target_turtle_eggs",
    "zombies_target_villagers",
    "only_players_collide",
    "climbers_are_crammed",
    "paths_follow_blocks",
    "wither_skeletons_immune",
    "endermen_despawn_with_blocks",
    "ocelots_below_sea_level",
    "baby_zombie_bonus",
    "inhabited_time",
    "wake_up",
    "void",
    "cramming",
    "build",
    "move_by",
    "structures",
    "flush",
    "timers",
    "triggers",
    "kill_zones",
    "lures",
    "looting",
    "player_kills",
    "anger",
    "mob_griefing",
    "world",
    "schematic",
    "at",
    "drain",
    "bedrock_ceiling",
    "block_map",
    "biome_map",
];

/// The keys whose values are paths.
pub const PATHS: [&str; 2] = ["world", "schematic"];

/// The keys that need the key `schematic`.
pub const OF_A_SCHEMATIC: [&str; 3] = ["at", "drain", "bedrock_ceiling"];

/// That of a scene which names none.
pub const BASE_VERSION: &str = "1.13.2";

/// A mob knows the players near it as the bits of one word.
pub const MOST_PLAYERS: usize = 64;
const MOST_STRUCTURES: usize = 256;
const MOST_SLIME_CHUNKS: usize = 100_000;
const MOST_PIECES: usize = 1024;
pub(super) const MOST_MOB_CAP: i64 = 2_000;

/// A mob more than 32 blocks from the player idles for 600 ticks, and then despawns with a chance
/// of 1 in 800 a tick. This has the same mean.
pub const LIFETIME_OUTSIDE: Lifetime = Lifetime {
    least: 600,
    most: 2200,
};

/// About what a working farm gives its mobs.
const USUAL_LIFETIME: Lifetime = Lifetime {
    least: 400,
    most: 400,
};

/// The conditions, and a world that has no blocks yet. If `player_is_open`, the caller places the
/// player.
pub fn read(
    keys: &BTreeMap<String, Value>,
    mut notes: Notes,
    player_is_open: bool,
) -> Result<Setup> {
    let keys = Keys(keys);
    let version = keys.read("version", |value| Version::parse(value.text()?))?;
    let version = version.map_or_else(|| Version::parse(BASE_VERSION), Ok)?;
    let game = Game::of(version.rules);
    let dimension = keys.choice("dimension", &Dimension::ALL, Dimension::Overworld)?;
    let biome = keys.read("biome", |value| {
        game.lists.biome_in(value.text()?, dimension)
    })?;
    let biome = biome.map_or_else(|| game.lists.biome_named(dimension.default_biome()), Ok)?;
    let world_seed = keys.integer("world_seed", i64::MIN..=i64::MAX, 0)?;

    let mut world = World::void(
        game,
        dimension,
        dimension_rules(&keys, &version, dimension)?,
        biome,
        world_seed,
    );
    let structures = keys.read("structures", |list| {
        list.list(MOST_STRUCTURES, "structures")?
            .iter()
            .map(|value| structure(value, &world))
            .try_collect()
    })?;
    world.structures = structures.unwrap_or_default();

    let players = keys
        .read("players", positions)?
        .filter(|players| !players.is_empty());
    let players = players.or(player_is_open.then(Vec::new)).ok_or_else(|| {
        Error::invalid("the scene has no player")
            .fix("add a line such as: players = [[8.5, 30.0, 8.5]]")
    })?;
    let outside = keys.read("lifetime_outside", |value| {
        if keys.0.contains_key("farm") {
            lifetime(value)
        } else {
            Err(
                Error::invalid("a lifetime outside the farm needs the farm's box")
                    .fix("give `farm` too"),
            )
        }
    })?;
    let lifetime_outside = outside.unwrap_or(LIFETIME_OUTSIDE);
    let farm = keys.read("farm", bounds)?.map(|bounds| Farm {
        bounds,
        lifetime_outside,
        is_lifetime_outside_a_guess: outside.is_none(),
    });
    let time = keys.read("time", time)?.unwrap_or(Some(MIDNIGHT));
    let simulates_lives = keys.0.get("lifetime").is_some_and(is_simulated);
    let lifetimes = if simulates_lives {
        vec![USUAL_LIFETIME; game.mobs.len()]
    } else {
        keys.read("lifetime", |value| lifetimes(value, game))?
            .unwrap_or_else(|| vec![Lifetime::default(); game.mobs.len()])
    };
    let spawn_dimension = keys.choice(
        "world_spawn_dimension",
        &Dimension::ALL,
        Dimension::Overworld,
    )?;
    let is_spawn_here = spawn_dimension == dimension || !game.rules.world_spawn_has_dimension;
    let view_distance = keys.integer(
        "view_distance",
        game.rules.least_view_distance.into()..=32,
        10,
    )? as i32;
    let conditions = Conditions {
        purpose: keys.read("for", |value| purpose(value, game))?.flatten(),
        time: time.unwrap_or(MIDNIGHT),
        clock_runs: time.is_none(),
        slime_chunks: keys
            .read("slime_chunks", slime_chunks)?
            .unwrap_or(SlimeChunks::BySeed),
        weather: keys.choice("weather", &Weather::ALL, Weather::Clear)?,
        difficulty: keys.choice("difficulty", &Difficulty::ALL, Difficulty::Hard)?,
        age: keys.read("world_age", world_age)?.unwrap_or(WorldAge::NEW),
        spawns_monsters: keys.read("spawn_monsters", Value::boolean)?.unwrap_or(true),
        mobs_drop_loot: keys.read("mob_drops", Value::boolean)?.unwrap_or(true),
        world_seed,
        world_spawn: keys.read("world_spawn", cell)?.filter(|_| is_spawn_here),
        border: keys
            .read("world_border", |value| {
                Border::read(value, game.rules.border)
            })?
            .unwrap_or(Border::widest(game.rules.border)),
        view_distance,
        server: server_keys::read(&keys, &version, view_distance, &mut notes.warnings)?.into(),
        players,
        spectators: keys.read("spectators", positions)?.unwrap_or_default(),
        lifetimes,
        simulates_lives,
        measure: keys.0.get("measure").cloned(),
        moved_by: Cell::default(),
        tps: keys.read("tps", tps)?.unwrap_or(20.0),
        machine: Default::default(),
        farm,
        held: Held::repeating(&[keys.integer("held_mobs", 0..=1_000_000, 0)? as u32]),
        held_at: keys.read("held_at", cell)?,
        held_are_natural: keys
            .read("held_are_natural", Value::boolean)?
            .unwrap_or(true),
        mob_cap: keys.integer("mob_cap", 0..=MOST_MOB_CAP, 70)? as u32,
        spawn_interval: keys.integer("spawn_interval", 1..=MOST_TICKS, 1)? as u32,
        ideal_players_for: None,
        version,
    };
    notes
        .warnings
        .extend(Warning::of_version(&conditions.version));
    Ok(Setup {
        world,
        conditions,
        notes,
    })
}

/// The dimension's own, but for what a data pack or the superflat generator changes.
fn dimension_rules(keys: &Keys, version: &Version, dimension: Dimension) -> Result<DimensionRules> {
    let mut rules = *version.rules.dimension(dimension);
    if let Some(heights) = keys.read("world_heights", world_heights)? {
        [rules.bottom, rules.top] = heights;
    }
    if keys.read("superflat", Value::boolean)? == Some(true) && dimension == Dimension::Overworld {
        rules.sea_level = version.rules.superflat_sea_level;
    }
    Ok(rules)
}

/// The lowest and the highest Y, within what the game lets a data pack ask for.
fn world_heights(value: &Value) -> Result<[i32; 2]> {
    let [bottom, top] = value.tuple("[lowest Y, highest Y]", |y| y.integer(-2032..=2031))?;
    if bottom > top || bottom % 16 != 0 || (top + 1) % 16 != 0 {
        return Err(value
            .error("a world is made of whole sections, 16 high")
            .fix("write it as [-64, 319]"));
    }
    Ok([bottom as i32, top as i32])
}

/// `new`, `old`, or a save's own ticks.
fn world_age(value: &Value) -> Result<WorldAge> {
    if !matches!(value.data, Data::Table(_)) {
        return value.choice(
            "world age",
            &[("new", WorldAge::NEW), ("old", WorldAge::OLD)],
        );
    }
    value.table(&["time", "inhabited"])?;
    Ok(WorldAge {
        time: value.require("time")?.integer(0..=i64::MAX)?,
        inhabited: value.require("inhabited")?.integer(0..=i64::MAX)?,
    })
}

pub fn positions(value: &Value) -> Result<Vec<[f64; 3]>> {
    let form = "[x, y, z] for each player, as in [[8.5, 30.0, 8.5]]";
    let position = |value: &Value| value.tuple(form, |number| number.number(WORLD_EDGE.into()));
    value
        .list(MOST_PLAYERS, "players")?
        .iter()
        .map(position)
        .collect()
}

/// Ticks, or one of the words of the game's `/time set`. `None` is a clock that runs.
fn time(value: &Value) -> Result<Option<i64>> {
    let words = [
        ("day", Some(1000)),
        ("noon", Some(6000)),
        ("night", Some(13_000)),
        ("midnight", Some(MIDNIGHT)),
        ("cycle", None),
    ];
    match value.number(f64::MAX) {
        Ok(_) => value
            .integer(0..=i64::MAX)
            .map(Some)
            .map_err(|error| error.about("time")),
        Err(_) => value.choice("time", &words),
    }
}

/// `None` for `auto`, which asks for a guess.
pub fn purpose(value: &Value, game: &Game) -> Result<Option<Purpose>> {
    let typed = crate::words::plain_name(value.text()?);
    let typed = typed
        .trim_end_matches("farm")
        .trim_end_matches("农场")
        .trim_end_matches([' ', '_', '-']);
    let name = name_meant(typed, game.mobs.iter().map(|mob| mob.name));
    let mob = match name.as_str() {
        "auto" => return Ok(None),
        "general" => return Ok(Some(Purpose::General)),
        "none" => return Ok(Some(Purpose::Nothing)),
        // The one kind of farm that players do not call by its mob.
        "gold" => "zombified_piglin",
        mob => mob,
    };
    let known = game
        .mobs
        .iter()
        .map(|mob| mob.name)
        .chain(["general", "gold", "auto", "none"]);
    let unknown =
        || Error::unknown(&format!("{} mob", game.rules.name), &name, known).at(&value.place);
    Ok(Some(Purpose::Mob(game.mob_named(mob).ok_or_else(unknown)?)))
}

/// `all`, `seed`, or a list of `[x, z]` in chunks.
fn slime_chunks(value: &Value) -> Result<SlimeChunks> {
    if value.text().is_ok() {
        let all = value.choice("slime_chunks", &[("all", true), ("seed", false)]);
        let all = all.map_err(|error| {
            error.fix("write all, seed, or a list of chunks such as [[0, 0], [0, 1]]")
        })?;
        return Ok(if all {
            SlimeChunks::All
        } else {
            SlimeChunks::BySeed
        });
    }
    let chunk = |value: &Value| {
        let [x, z] = value.tuple("[x, z] for each chunk, as in [[0, 0], [0, 1]]", coordinate)?;
        Ok(ChunkPos { x, z })
    };
    let mut chunks = value
        .list(MOST_SLIME_CHUNKS, "slime chunks")?
        .iter()
        .map(chunk)
        .collect::<Result<Vec<_>>>()?;
    chunks.sort();
    Ok(SlimeChunks::Listed(chunks))
}

pub fn is_simulated(lifetime: &Value) -> bool {
    lifetime
        .text()
        .is_ok_and(|word| crate::words::plain_name(word) == "simulated")
}

/// `100`, `[50, 150]` or `"50..150"`.
fn lifetime(value: &Value) -> Result<Lifetime> {
    let ticks = |value: &Value| {
        Ok(value
            .integer(0..=MOST_TICKS)
            .map_err(|error| error.about("lifetime"))? as u32)
    };
    let end = |text: &str| ticks(&Value::new(Data::Text(text.into()), &value.place));
    let [least, most] = match (
        &value.data,
        value.text().ok().and_then(|text| text.split_once("..")),
    ) {
        (Data::List(_), _) => value.tuple("[least, most]", ticks)?,
        (_, Some((least, most))) => [end(least)?, end(most)?],
        (_, None) => {
            [ticks(value).map_err(|error| {
                error.or_fix("write ticks as 200, a range as 100..300, or simulated")
            })?; 2]
        }
    };
    if least > most {
        return Err(value
            .error(format!(
                "the lifetime runs backwards, from {least} to {most}"
            ))
            .fix("swap them"));
    }
    Ok(Lifetime { least, most })
}

/// One lifetime, or a table of them by mob with a `default`.
fn lifetimes(value: &Value, game: &Game) -> Result<Vec<Lifetime>> {
    let Data::Table(by_mob) = &value.data else {
        return Ok(vec![lifetime(value)?; game.mobs.len()]);
    };
    let default = value
        .get("default")?
        .map(lifetime)
        .transpose()?
        .unwrap_or_default();
    let mut lifetimes = vec![default; game.mobs.len()];
    for (name, value) in by_mob
        .iter()
        .filter(|(name, _)| !name.eq_ignore_ascii_case("default"))
    {
        let name = name_meant(name, game.mobs.iter().map(|mob| mob.name));
        let known = game.mobs.iter().map(|mob| mob.name).chain(["default"]);
        let mob = game.mobs.iter().position(|mob| mob.is_called(&name));
        lifetimes[mob.ok_or_else(|| Error::unknown("mob", &name, known).at(&value.place))?] =
            lifetime(value)?;
    }
    Ok(lifetimes)
}

fn structure(value: &Value, world: &World) -> Result<Structure> {
    value.table(&["kind", "box", "pieces"])?;
    let kind = value.require("kind")?;
    let whole = value.require("box")?;
    let in_world = |value: &Value| {
        let bounds = bounds(value)?;
        // The box of an outpost or a city may stick out of the world, but no box lies wholly
        // outside.
        let nearest = world.rules().bottom.clamp(bounds.min.y, bounds.max.y);
        world
            .check_heights(bounds.with_ys(nearest..=nearest))
            .map_err(|error| error.at(&value.place))?;
        Ok(bounds)
    };
    let kind = world
        .game
        .lists
        .structure_in(kind.text()?, world.dimension)
        .map_err(|error| error.at(&kind.place))?;
    let whole = in_world(whole)?;
    let piece = |value: &Value| match in_world(value)? {
        piece if whole.union(piece) == whole => Ok(piece),
        _ => Err(value
            .error("this piece reaches outside its structure's box")
            .fix("make `box` hold every piece")),
    };
    let pieces = match value.get("pieces")? {
        Some(pieces) => pieces
            .list(MOST_PIECES, "pieces")?
            .iter()
            .map(piece)
            .try_collect()?,
        None => vec![whole],
    };
    Ok(Structure {
        kind,
        whole,
        pieces,
    })
}

fn tps(value: &Value) -> Result<f64> {
    let tps = value.number(10_000.0)?;
    if tps < 0.1 {
        return Err(value
            .error("the game must run at 0.1 ticks a second or more")
            .fix("its usual pace is 20"));
    }
    Ok(tps)
}
