//! The server that a scene's keys give, with its settings.

use crate::error::{Error, Result};
use crate::game::range::FARTHEST;
use crate::game::{
    BlockSet, ChunkRule, Dimension, Game, ServerKind, ServerRules, Ticking, Version,
};
use crate::notes::Warning;
use crate::scene::conditions::server::{
    BABY_ZOMBIE_BONUS, CRAMMING, HIGHEST_SLIME, KEPT_AWAKE, Range, SLIME_SALT, Server, Switches,
    WakeUp,
};
use crate::scene::keys::{DespawnRange, DespawnShape, KEY_TABLE, Keys, SpawnsOn, WakeUps};
use crate::words::plain_name;

pub fn of(
    keys: &Keys,
    version: &Version,
    view: i32,
    warnings: &mut Vec<Warning>,
) -> Result<Server> {
    let kind = keys.server.or(ServerKind::Vanilla);
    let keys = &settings_of(kind, keys, warnings);
    if kind != ServerKind::Vanilla {
        warnings.push(Warning::ServerNotMeasured {
            server: kind.title(),
        });
    }
    let game = Game::of(version.rules);
    let rules = ServerRules::of(kind, version);

    let simulation = keys.simulation_distance.or(10);
    let has_simulation = version.is_from("1.18");
    if !has_simulation && keys.simulation_distance.is_set() {
        warnings.push(Warning::NoSimulationDistance);
    }
    let simulation_distance = if has_simulation {
        simulation
    } else {
        view.max(ChunkRule::COUNTED_RADIUS + 2)
    };
    let square = match rules.ticking {
        Ticking::InView => version.rules.chunks.view(view),
        Ticking::Simulated { past_view } => {
            past_view.map_or(simulation, |past| simulation.min(view + past))
        }
    };
    let mut spawn_range = ChunkRule::COUNTED_RADIUS;
    if kind >= ServerKind::Spigot {
        spawn_range = spawn_range
            .min(keys.spawn_range.or(rules.spawn_range))
            .min(view);
    }
    let per_player_cap = keys.per_player_cap.or(rules.per_player_cap);
    let has_ring = kind >= ServerKind::Paper && !per_player_cap && version.is_from("1.21");
    let despawn_range = |range: Option<DespawnRange>, default| Range {
        horizontal: range.unwrap_or_default().horizontal.or(default),
        vertical: range.unwrap_or_default().vertical.or(default),
        is_a_cylinder: keys.despawn_shape.cloned() == Some(DespawnShape::Cylinder),
    };
    let is_nether = keys.dimension.cloned() == Some(Dimension::Nether);
    let void = keys.void.cloned().unwrap_or_default();
    let swamp = keys.swamp_slimes_between.cloned().unwrap_or_default();
    let wake_ups = keys.wake_up.cloned().unwrap_or_default();
    let mobs = || game.mobs.iter().map(|mob| mob.name);
    Ok(Server {
        rules,
        simulation_distance,
        square,
        active_distance: square + i32::from(has_ring),
        spawn_range,
        per_player_cap,
        counts_all_mobs: keys.count_all_mobs.or(kind < ServerKind::Paper),
        most_block_light: keys.most_block_light.cloned(),
        slime_salt: keys.slime_salt.or(SLIME_SALT),
        highest_slime: keys.slimes_below.cloned().map_or(HIGHEST_SLIME, last_below),
        swamp_slimes: first_above(swamp.minimum)..=last_below(swamp.maximum),
        despawn_soft: despawn_range(keys.despawn_soft.cloned(), KEPT_AWAKE),
        despawn_hard: despawn_range(keys.despawn_hard.cloned(), FARTHEST),
        despawn_times: despawn_times(keys, game)?,
        activation_ranges: mobs()
            .map(|mob| activation_range(mob, keys, &rules, simulation_distance))
            .collect(),
        most_collisions: keys.most_collisions.cloned().or(rules.most_collisions),
        nether_ceiling: keys.nether_ceiling.cloned().filter(|&y| is_nether && y > 0),
        barred_floors: keys
            .spawns_on
            .get()
            .map(|allowed| barred_floors(allowed, game)),
        switches: switches(keys),
        baby_zombie_bonus: keys
            .baby_zombie_bonus
            .get()
            .map_or(BABY_ZOMBIE_BONUS, |bonus| bonus.max(-1.0) as f32),
        inhabited_time: keys.inhabited_time.cloned(),
        wake_ups: mobs().map(|mob| wake_up(mob, &wake_ups, &rules)).collect(),
        void_depth: -void.offset,
        void_damage: void.damage as f32,
        cramming: keys.cramming.or(CRAMMING),
    })
}

/// A key that the server does not have is left out with a warning, so that a sweep can go from one
/// server to another.
fn settings_of(kind: ServerKind, all: &Keys, warnings: &mut Vec<Warning>) -> Keys {
    let mut own = all.clone();
    for key in KEY_TABLE
        .iter()
        .filter(|key| kind < key.first_server && all.has(key.name))
    {
        own.remove(key.name);
        warnings.push(Warning::SettingOfOtherServer {
            key: key.name,
            of: key.first_server.title(),
            server: kind.title(),
        });
    }
    own
}

fn switches(keys: &Keys) -> Switches {
    Switches {
        zombies_target_turtle_eggs: keys.zombies_target_turtle_eggs.or(true),
        zombies_target_villagers: keys.zombies_target_villagers.or(true),
        only_players_collide: keys.only_players_collide.or(false),
        climbers_are_crammed: keys.climbers_are_crammed.or(false),
        paths_follow_blocks: keys.paths_follow_blocks.or(true),
        wither_skeletons_immune: keys.wither_skeletons_immune.or(true),
        endermen_despawn_with_blocks: keys.endermen_despawn_with_blocks.or(false),
        ocelots_below_sea_level: keys.ocelots_below_sea_level.or(false),
    }
}

/// A server's heights may be fractions, and are not themselves included.
fn last_below(height: f64) -> i32 {
    height.ceil() as i32 - 1
}

fn first_above(height: f64) -> i32 {
    height.floor() as i32 + 1
}

fn despawn_times(keys: &Keys, game: &Game) -> Result<Vec<Option<u32>>> {
    let mut times = vec![None; game.mobs.len()];
    for (name, ticks) in keys.despawn_time.get().into_iter().flatten() {
        let name = plain_name(name);
        let known = game.mobs.iter().map(|mob| mob.name);
        let unknown = || ticks.blame(Error::unknown("mob", &name, known));
        let mob = game.mob_named(&name).ok_or_else(unknown)?;
        times[usize::from(mob)] = Some(ticks.value);
    }
    Ok(times)
}

fn activation_range(
    mob: &str,
    keys: &Keys,
    rules: &ServerRules,
    simulation_distance: i32,
) -> Option<f64> {
    let group = rules.activation_group(mob);
    let default = if group == "raiders" {
        rules.raiders
    } else {
        rules.monsters
    };
    let given = keys
        .activation_range
        .get()
        .and_then(|ranges| ranges.get(group));
    let blocks = given.copied().unwrap_or(default);
    (blocks > 0).then_some(blocks.min(16 * simulation_distance - 8).into())
}

fn wake_up(mob: &str, given: &WakeUps, rules: &ServerRules) -> Option<WakeUp> {
    let (after, lasts, most) = match rules.activation_group(mob) {
        "flying_monsters" => (given.flying_every, given.flying_for, given.flying_most),
        _ => (given.every, given.r#for, given.most),
    };
    let after = after.into();
    (rules.wakes_up && most > 0).then_some(WakeUp { after, lasts })
}

fn barred_floors(allowed: &SpawnsOn, game: &Game) -> BlockSet {
    let floors = [
        ("blue_ice", allowed.blue_ice),
        ("packed_ice", allowed.packed_ice),
    ];
    let barred = floors.into_iter().filter(|(_, is_allowed)| !is_allowed);
    game.blocks
        .set(&Vec::from_iter(barred.map(|(block, _)| block)).join("|"))
}
