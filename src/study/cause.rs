//! The true cause of a rate of zero, for the mob that a farm is for.

use std::mem::discriminant;

use itertools::Itertools;

use super::reason::Reason;
use crate::engine::{NoSpawns, Outcome, sample};
use crate::game::{Game, MobId};
use crate::scene::{Difficulty, Purpose, SlimeChunks};
use crate::spawn::{Check, Obstacle, Site};
use crate::world::Cell;

/// The biomes and structures that a message names as a mob's home.
const NAMED_HOMES: usize = 3;

/// The mob that the scene says its farm is for.
pub fn wanted_mob(site: &Site) -> Option<MobId> {
    match site.conditions.purpose? {
        Purpose::Mob(mob) => Some(mob),
        Purpose::General | Purpose::Nothing => None,
    }
}

/// Some of the farm's floors, spread evenly.
pub fn some_floors(site: &Site) -> Vec<Cell> {
    let own = site
        .floors
        .iter()
        .copied()
        .filter(|&floor| site.in_farm(floor))
        .collect_vec();
    sample(&own).copied().collect()
}

/// Those of them that have room for a mob.
pub fn floors_for(site: &Site, mob: MobId) -> Vec<Cell> {
    some_floors(site)
        .into_iter()
        .filter(|&floor| site.has_room_for(&site.surroundings(floor), mob))
        .collect()
}

/// What most often stops a mob on the floors that have room for it; on all floors if none has.
pub fn commonest_obstacle(site: &Site, mob: MobId) -> Option<Obstacle> {
    let floors = Some(floors_for(site, mob))
        .filter(|floors| !floors.is_empty())
        .unwrap_or_else(|| some_floors(site));
    let obstacles: Vec<Obstacle> = floors
        .iter()
        .map(|&floor| site.obstacle(floor, mob))
        .collect::<Option<_>>()?;
    // Floors in several chunks that are no slime chunks have one cause between them.
    let sort = |obstacle: &Obstacle| {
        (
            discriminant(obstacle),
            matches!(obstacle, Obstacle::Fails(_)).then_some(*obstacle),
        )
    };
    let of_sort = obstacles.iter().map(sort).counts();
    let counted = obstacles.into_iter().counts().into_iter();
    counted
        .max_by_key(|(obstacle, floors)| (of_sort[&sort(obstacle)], *floors, *obstacle))
        .map(|(obstacle, _)| obstacle)
}

/// The biomes and structures in which a mob is commonest.
fn homes(game: &Game, mob: MobId) -> Vec<&'static str> {
    let lists = game
        .lists
        .lists
        .iter()
        .filter(|list| list.share_of(mob) > 0.0 && list.name != "fortress_bricks");
    let ranked = lists.sorted_by(|a, b| b.share_of(mob).total_cmp(&a.share_of(mob)));
    ranked.take(NAMED_HOMES).map(|list| list.name).collect()
}

pub fn reason_of(site: &Site, id: MobId, obstacle: Obstacle) -> Reason {
    let game = site.world.game;
    let mob = game.mob(id).name;
    match obstacle {
        Obstacle::NotOnList(list) => Reason::NotOnList {
            mob,
            list,
            homes: homes(game, id),
        },
        Obstacle::Fails(check) => Reason::Fails { mob, check },
        Obstacle::NoOpenSky => Reason::NoOpenSky { mob },
        Obstacle::WrongFloor => Reason::WrongFloor { mob },
        Obstacle::BelowSeaLevel => Reason::BelowSeaLevel { mob },
        Obstacle::ShallowWater => Reason::ShallowWater { mob },
        Obstacle::NewMoon => Reason::NewMoon,
        Obstacle::Peaceful => Reason::Peaceful,
        Obstacle::TooHighForSlimes => {
            let server = &site.conditions.server;
            Reason::TooHighForSlimes {
                highest: server.highest_slime,
                in_swamps: [*server.swamp_slimes.start(), *server.swamp_slimes.end()],
            }
        }
        Obstacle::NoSlimeChunk(chunk) => {
            let is_by_seed = site.conditions.slime_chunks == SlimeChunks::BySeed;
            Reason::NoSlimeChunk {
                chunk: [chunk.x, chunk.z],
                world_seed: is_by_seed.then_some(site.conditions.world_seed),
            }
        }
    }
}

/// Lit floors that lack only a slime chunk, or only the depth for one, are a slime farm: the light
/// is there on purpose.
pub fn slime_obstacle(site: &Site, outcome: &Outcome) -> Option<(MobId, Obstacle)> {
    let slime = site
        .world
        .game
        .mob_named("slime")
        .filter(|_| outcome.no_spawns == Some(NoSpawns::Fails(Check::Light)))?;
    let obstacle = commonest_obstacle(site, slime)?;
    let floors = floors_for(site, slime);
    let is_in_chunks = 2 * floors
        .iter()
        .filter(|floor| site.is_slime_chunk(floor.chunk()))
        .count()
        > floors.len();
    match obstacle {
        Obstacle::NoSlimeChunk(_) => Some((slime, obstacle)),
        Obstacle::TooHighForSlimes if is_in_chunks => Some((slime, obstacle)),
        _ => None,
    }
}

/// Why nothing spawns, or nothing of what the farm is for. `None` if something does.
pub fn reason(site: &Site, outcome: &Outcome) -> Option<Reason> {
    let wanted = wanted_mob(site);
    let is_seen = wanted.map_or(outcome.spawns > 0, |mob| {
        outcome.rate_of(site.world.game.mob(mob).name).mean > 0.0
    });
    if is_seen {
        return None;
    }
    if let Some(mob) = wanted.filter(|_| outcome.no_spawns != Some(NoSpawns::Capped))
        && let Some(obstacle) = commonest_obstacle(site, mob)
    {
        return Some(reason_of(site, mob, obstacle));
    }
    if let Some((slime, obstacle)) = slime_obstacle(site, outcome) {
        return Some(Reason::LitForSlimes(
            reason_of(site, slime, obstacle).into(),
        ));
    }
    Some(match outcome.no_spawns {
        Some(NoSpawns::Capped | NoSpawns::Fails(Check::OwnRule))
            if site.conditions.difficulty == Difficulty::Peaceful =>
        {
            Reason::Peaceful
        }
        Some(NoSpawns::Capped) => Reason::CapAlwaysFull,
        Some(NoSpawns::NoFloor) => Reason::NoFloor,
        Some(NoSpawns::Fails(check)) => Reason::EveryFloorFails(check),
        Some(NoSpawns::NoOrigin) => Reason::NoOrigin,
        None => Reason::NoneSeen(outcome.doubt),
    })
}
