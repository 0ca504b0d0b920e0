//! The keys that give a server and its settings.

use super::Value;
use super::key_reader::{Keys, MOST_TICKS};
use super::server::{
    BABY_ZOMBIE_BONUS, HIGHEST_SLIME, KEPT_AWAKE, Range, SLIME_SALT, SWAMP_SLIMES, Server,
    Switches, WakeUp,
};
use super::value::Data;
use crate::error::{Error, Result};
use crate::game::range::FARTHEST;
use crate::game::{
    BlockSet, ChunkRule, Dimension, Game, ServerKind, ServerRules, Ticking, Version,
};
use crate::notes::Warning;
use crate::words::plain_name;

/// The keys that only some servers have, each with the first of those.
const OF_SERVERS: [(&str, ServerKind); 27] = [
    ("spawn_range", ServerKind::Spigot),
    ("slime_salt", ServerKind::Spigot),
    ("activation_range", ServerKind::Spigot),
    ("per_player_cap", ServerKind::Paper),
    ("count_all_mobs", ServerKind::Paper),
    ("most_block_light", ServerKind::Paper),
    ("slimes_below", ServerKind::Paper),
    ("swamp_slimes_between", ServerKind::Paper),
    ("despawn_soft", ServerKind::Paper),
    ("despawn_hard", ServerKind::Paper),
    ("despawn_shape", ServerKind::Paper),
    ("despawn_time", ServerKind::Paper),
    ("most_collisions", ServerKind::Paper),
    ("nether_ceiling", ServerKind::Paper),
    ("zombies_target_villagers", ServerKind::Spigot),
    ("zombies_target_turtle_eggs", ServerKind::Paper),
    ("only_players_collide", ServerKind::Paper),
    ("climbers_are_crammed", ServerKind::Paper),
    ("paths_follow_blocks", ServerKind::Paper),
    ("wither_skeletons_immune", ServerKind::Paper),
    ("baby_zombie_bonus", ServerKind::Paper),
    ("inhabited_time", ServerKind::Paper),
    ("wake_up", ServerKind::Paper),
    ("void", ServerKind::Paper),
    ("spawns_on", ServerKind::Purpur),
    ("endermen_despawn_with_blocks", ServerKind::Purpur),
    ("ocelots_below_sea_level", ServerKind::Purpur),
];
const ACTIVATION_GROUPS: [&str; 4] = ["monsters", "raiders", "flying_monsters", "animals"];
/// The entries of `wake_up` with their defaults: for most monsters, and for those that fly. One more
/// mob may be woken in each tick, which a capful never needs, so only a `most` of 0 matters.
const WAKE_UPS: [[(&str, i64); 3]; 2] = [
    [("every", 400), ("for", 100), ("most", 8)],
    [
        ("flying_every", 200),
        ("flying_for", 100),
        ("flying_most", 8),
    ],
];
/// No height or range that a server sets means anything beyond this many blocks.
const MOST_BLOCKS: i64 = 1_000_000;

/// Whether a kind of server has a key as a setting.
pub fn has_setting(kind: ServerKind, key: &str) -> bool {
    !OF_SERVERS
        .iter()
        .any(|&(own, first)| own == key && kind < first)
}

/// A key that the server does not have is left out with a warning, so that a sweep can go from one
/// server to another.
pub fn read(
    all: &Keys,
    version: &Version,
    view: i32,
    warnings: &mut Vec<Warning>,
) -> Result<Server> {
    let kind = all.choice("server", &ServerKind::ALL, ServerKind::Vanilla)?;
    let mut own = all.0.clone();
    for (key, first) in OF_SERVERS.into_iter().filter(|&(_, first)| kind < first) {
        if own.remove(key).is_some() {
            warnings.push(Warning::SettingOfOtherServer {
                key,
                of: first.title(),
                server: kind.title(),
            });
        }
    }
    if kind != ServerKind::Vanilla {
        warnings.push(Warning::ServerNotMeasured {
            server: kind.title(),
        });
    }
    let keys = Keys(&own);
    let game = Game::of(version.rules);
    let rules = ServerRules::of(kind, version);
    let flag = |key, default| Ok::<_, Error>(keys.read(key, Value::boolean)?.unwrap_or(default));
    let whole = |key, most| keys.read(key, |value| value.integer(0..=most));

    let simulation = keys.integer("simulation_distance", 1..=32, 10)? as i32;
    let has_simulation = version.is_from("1.18");
    if !has_simulation && own.contains_key("simulation_distance") {
        warnings.push(Warning::NoSimulationDistance);
    }
    let in_view = version.rules.chunks.view(view);
    let simulation_distance = if has_simulation {
        simulation
    } else {
        view.max(ChunkRule::COUNTED_RADIUS + 2)
    };
    let square = match rules.ticking {
        Ticking::InView => in_view,
        Ticking::Simulated { past_view } => {
            past_view.map_or(simulation, |past| simulation.min(view + past))
        }
    };
    let mut spawn_range = ChunkRule::COUNTED_RADIUS;
    if kind >= ServerKind::Spigot {
        let range = keys.integer("spawn_range", 0..=127, rules.spawn_range.into())?;
        spawn_range = spawn_range.min(range as i32).min(view);
    }
    let per_player_cap = flag("per_player_cap", rules.per_player_cap)?;
    let has_ring = kind >= ServerKind::Paper && !per_player_cap && version.is_from("1.21");
    let shapes = [("ellipsoid", false), ("cylinder", true)];
    let is_a_cylinder = keys.choice("despawn_shape", &shapes, false)?;
    let range = |key, default| {
        let range = keys.read(key, |value| despawn_range(value, default))?;
        Ok::<_, Error>(Range {
            is_a_cylinder,
            ..range.unwrap_or(Range::ball(default))
        })
    };
    let is_nether =
        keys.choice("dimension", &Dimension::ALL, Dimension::Overworld)? == Dimension::Nether;
    let void = own
        .get("void")
        .map(|void| void.table(&["offset", "damage"]))
        .transpose()?;
    let of_void = |entry: &str, default: f64| {
        let given = void.as_ref().and_then(|void| void.get(entry));
        given.map_or(Ok(default), |value| value.number(MOST_BLOCKS as f64))
    };
    Ok(Server {
        switches: Switches {
            zombies_target_turtle_eggs: flag("zombies_target_turtle_eggs", true)?,
            zombies_target_villagers: flag("zombies_target_villagers", true)?,
            only_players_collide: flag("only_players_collide", false)?,
            climbers_are_crammed: flag("climbers_are_crammed", false)?,
            paths_follow_blocks: flag("paths_follow_blocks", true)?,
            wither_skeletons_immune: flag("wither_skeletons_immune", true)?,
            endermen_despawn_with_blocks: flag("endermen_despawn_with_blocks", false)?,
            ocelots_below_sea_level: flag("ocelots_below_sea_level", false)?,
        },
        baby_zombie_bonus: keys
            .read("baby_zombie_bonus", |value| value.number(10.0))?
            .map_or(BABY_ZOMBIE_BONUS, |bonus| bonus.max(-1.0) as f32),
        inhabited_time: whole("inhabited_time", i64::MAX)?,
        wake_ups: wake_ups(own.get("wake_up"), game, &rules)?,
        void_depth: -of_void("offset", -64.0)?,
        void_damage: of_void("damage", 4.0)? as f32,
        rules,
        simulation_distance,
        square,
        active_distance: square + i32::from(has_ring),
        spawn_range,
        per_player_cap,
        counts_all_mobs: flag("count_all_mobs", kind < ServerKind::Paper)?,
        most_block_light: whole("most_block_light", 15)?.map(|level| level as u8),
        slime_salt: keys.integer("slime_salt", i64::MIN..=i64::MAX, SLIME_SALT)?,
        highest_slime: keys
            .read("slimes_below", last_below)?
            .unwrap_or(HIGHEST_SLIME),
        swamp_slimes: keys
            .read("swamp_slimes_between", swamp_slimes)?
            .unwrap_or(SWAMP_SLIMES),
        despawn_soft: range("despawn_soft", KEPT_AWAKE)?,
        despawn_hard: range("despawn_hard", FARTHEST)?,
        despawn_times: keys
            .read("despawn_time", |value| despawn_times(value, game))?
            .unwrap_or(vec![None; game.mobs.len()]),
        activation_ranges: activation_ranges(
            own.get("activation_range"),
            game,
            &rules,
            simulation_distance,
        )?,
        most_collisions: whole("most_collisions", MOST_BLOCKS)?
            .map(|most| most as u32)
            .or(rules.most_collisions),
        nether_ceiling: whole("nether_ceiling", MOST_BLOCKS)?
            .map(|y| y as i32)
            .filter(|&y| is_nether && y > 0),
        barred_floors: keys.read("spawns_on", |value| barred_floors(value, game))?,
        cramming: keys.integer("cramming", 0..=i32::MAX.into(), 24)? as u32,
    })
}

/// A server's heights may be fractions, and are not themselves included.
fn last_below(height: &Value) -> Result<i32> {
    Ok(height.number(MOST_BLOCKS as f64)?.ceil() as i32 - 1)
}

fn swamp_slimes(value: &Value) -> Result<std::ops::RangeInclusive<i32>> {
    value.table(&["minimum", "maximum"])?;
    let first_above =
        |height: &Value| Ok::<_, Error>(height.number(MOST_BLOCKS as f64)?.floor() as i32 + 1);
    let first = value
        .get("minimum")?
        .map_or(Ok(*SWAMP_SLIMES.start()), first_above)?;
    let last = value
        .get("maximum")?
        .map_or(Ok(*SWAMP_SLIMES.end()), last_below)?;
    Ok(first..=last)
}

/// A number, or a table with `horizontal` and `vertical`.
fn despawn_range(value: &Value, default: f64) -> Result<Range> {
    let blocks = |value: &Value| match value.text() {
        Ok(word) if plain_name(word) == "default" => Ok(default),
        _ => value.integer(1..=MOST_BLOCKS).map(|blocks| blocks as f64),
    };
    if !matches!(value.data, Data::Table(_)) {
        return blocks(value).map(Range::ball);
    }
    value.table(&["horizontal", "vertical"])?;
    Ok(Range {
        horizontal: blocks(value.require("horizontal")?)?,
        vertical: blocks(value.require("vertical")?)?,
        is_a_cylinder: false,
    })
}

fn despawn_times(value: &Value, game: &Game) -> Result<Vec<Option<u32>>> {
    let mut times = vec![None; game.mobs.len()];
    for (name, ticks) in value.entries()? {
        let name = plain_name(name);
        let unknown = || Error::unknown("mob", &name, game.mobs.iter().map(|mob| mob.name));
        let mob = game.mob_named(&name).ok_or_else(unknown)?;
        times[usize::from(mob)] = Some(ticks.integer(0..=MOST_TICKS)? as u32);
    }
    Ok(times)
}

/// `value` is a number for all mobs, or a table by group.
fn activation_ranges(
    value: Option<&Value>,
    game: &Game,
    rules: &ServerRules,
    simulation_distance: i32,
) -> Result<Vec<Option<f64>>> {
    let by_group = value.filter(|value| matches!(value.data, Data::Table(_)));
    let by_group = by_group
        .map(|value| value.table(&ACTIVATION_GROUPS))
        .transpose()?;
    let range_of = |mob: &str| {
        let group = rules.activation_group(mob);
        let given = by_group.as_ref().map_or(value, |ranges| ranges.get(group));
        let default = if group == "raiders" {
            rules.raiders
        } else {
            rules.monsters
        };
        let blocks = given.map_or(Ok(default.into()), |value| value.integer(0..=MOST_BLOCKS))?;
        let most = 16 * i64::from(simulation_distance) - 8;
        Ok((blocks > 0).then_some(blocks.min(most) as f64))
    };
    game.mobs.iter().map(|mob| range_of(mob.name)).collect()
}

/// `value` is a table with the entries of [`WAKE_UPS`].
fn wake_ups(
    value: Option<&Value>,
    game: &Game,
    rules: &ServerRules,
) -> Result<Vec<Option<WakeUp>>> {
    let names = WAKE_UPS
        .as_flattened()
        .iter()
        .map(|own| own.0)
        .collect::<Vec<_>>();
    let given = value
        .map(|value| value.table(&names))
        .transpose()?
        .unwrap_or_default();
    let of_mob = |mob: &str| {
        let flies = rules.activation_group(mob) == "flying_monsters";
        let [after, lasts, most] = WAKE_UPS[usize::from(flies)].map(|(name, default)| {
            given
                .get(name)
                .map_or(Ok(default), |value| value.integer(0..=MOST_TICKS))
        });
        let wake_up = WakeUp {
            after: after? as u64,
            lasts: lasts? as u32,
        };
        Ok((rules.wakes_up && most? > 0).then_some(wake_up))
    };
    game.mobs.iter().map(|mob| of_mob(mob.name)).collect()
}

fn barred_floors(value: &Value, game: &Game) -> Result<BlockSet> {
    let mut barred = Vec::new();
    for (block, is_allowed) in value.table(&["packed_ice", "blue_ice"])? {
        if !is_allowed.boolean()? {
            barred.push(block);
        }
    }
    Ok(game.blocks.set(&barred.join("|")))
}
