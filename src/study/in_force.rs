//! The value that each key of a built scene has, whether it was given, assumed or left out.

use serde::Serialize;
use serde_json::{Value, json};

use crate::error::Result;
use crate::game::MIDNIGHT;
use crate::scene::keys::{Age, AgeInTicks, KEY_TABLE, Lifetimes, Time};
use crate::scene::{Conditions, KeyValue, Killer, Notes, Scene, WorldAge};
use crate::words::{Sentence, msg};
use crate::world::{Cell, World};

/// These say where the blocks come from, and are no settings.
const OF_THE_BLOCKS: [&str; 3] = ["build", "schematic", "world"];

/// One key of a scene.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct InForce {
    /// As a scene file has it.
    pub key: &'static str,
    /// Its places are those from before the scene's `move_by`. Null if it is best left out.
    pub value: Value,
    /// Set if there is something to say of where it comes from.
    pub reason: Option<Sentence>,
}

/// The lowest corner of the blocks, without the rock and bedrock that were put around a schematic.
pub fn corner(world: &World, notes: &Notes) -> Option<Cell> {
    let within = notes.schematic.unwrap_or(World::EVERYWHERE);
    let built = (!notes.is_terrain()).then(|| world.bounds_of_blocks(within));
    Some(built??.min)
}

fn looting(conditions: &Conditions) -> Option<u8> {
    match conditions.machine.usual_killer() {
        Killer::Player { looting } => Some(looting),
        _ => conditions.machine.looting,
    }
}

/// The keys that every scene has a value for, and that most often make two rates differ.
pub fn usual(world: &World, conditions: &Conditions) -> Vec<(&'static str, Value)> {
    let time = match conditions.time {
        _ if conditions.clock_runs => Time::Cycle,
        MIDNIGHT => Time::Midnight,
        ticks => Time::Ticks(ticks),
    };
    let age = match conditions.age {
        WorldAge::NEW => Age::New,
        WorldAge::OLD => Age::Old,
        WorldAge { time, inhabited } => Age::Ticks(AgeInTicks { time, inhabited }),
    };
    let lifetime = match conditions.simulates_lives {
        true => Lifetimes::Simulated,
        false => Lifetimes::Alike(conditions.lifetimes[0]),
    };
    let typed = [
        KeyValue::Version(conditions.version.release.clone()),
        KeyValue::Server(conditions.server.rules.kind),
        KeyValue::Dimension(world.dimension),
        KeyValue::Time(time),
        KeyValue::Weather(conditions.weather),
        KeyValue::Difficulty(conditions.difficulty),
        KeyValue::WorldAge(age),
        KeyValue::Lifetime(lifetime),
        KeyValue::ViewDistance(conditions.view_distance),
        KeyValue::MobCap(conditions.mob_cap),
    ];
    let feet = Cell::holding(conditions.players[0]);
    let biome = world.game.lists.list(world.biomes.at(feet)).name;
    let typed = typed.iter().map(|own| (own.key().name, own.to_json()));
    let others = [
        ("biome", json!(biome)),
        ("looting", json!(looting(conditions))),
    ];
    typed.chain(others).collect()
}

/// In the order of the table of keys. `scene` is the one that was built.
pub fn all(
    scene: &Scene,
    world: &World,
    conditions: &Conditions,
    notes: &Notes,
) -> Result<Vec<InForce>> {
    let written = scene.with_assumptions_written(&notes.assumptions);
    let given = written.without(&OF_THE_BLOCKS).values()?;
    let given = given
        .iter()
        .map(|(key, value)| Ok((key.name, key.as_json(value)?)));
    let given = given.collect::<Result<Vec<_>>>()?;
    let usual = usual(world, conditions);
    let of_key = |key: &'static str| {
        let assumed = notes.assumptions.iter().find(|own| own.key == key);
        let reason = assumed.map(|own| own.reason.clone());
        let given = given.iter().find(|own| own.0 == key);
        let usual = usual.iter().find(|own| own.0 == key);
        let (value, reason) = match (given, usual) {
            (Some((_, value)), _) if key != "version" => (value.clone(), reason),
            (None, Some((_, level))) if key == "looting" => {
                let why = match level.is_null() {
                    true => msg!("setting-no-player-kills"),
                    false => msg!("setting-sword-kills"),
                };
                (level.clone(), Some(why))
            }
            (_, usual) => (usual?.1.clone(), reason),
        };
        Some(InForce { key, value, reason })
    };
    Ok(KEY_TABLE
        .iter()
        .filter_map(|key| of_key(key.name))
        .collect())
}
