//! The true cause of a rate of zero, for the mob that a farm is for.

use std::mem::discriminant;

use itertools::Itertools;

use crate::engine::{Barren, Outcome, sample};
use crate::game::{Game, MobId};
use crate::scene::{Difficulty, Purpose, SlimeChunks};
use crate::spawn::{Check, HIGHEST_SLIME, Obstacle, SWAMP_SLIMES, Site};
use crate::words::plural;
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
    let own = site.floors.iter().copied().filter(|&floor| site.in_farm(floor)).collect_vec();
    sample(&own).copied().collect()
}

/// Those of them that have room for a mob.
pub fn floors_for(site: &Site, mob: MobId) -> Vec<Cell> {
    some_floors(site).into_iter().filter(|&floor| site.has_room_for(&site.place(floor), mob)).collect()
}

/// What most often stops a mob on the floors that have room for it; on all floors if none has.
pub fn commonest_obstacle(site: &Site, mob: MobId) -> Option<Obstacle> {
    let floors =
        Some(floors_for(site, mob)).filter(|floors| !floors.is_empty()).unwrap_or_else(|| some_floors(site));
    let obstacles: Vec<Obstacle> =
        floors.iter().map(|&floor| site.obstacle(floor, mob)).collect::<Option<_>>()?;
    // Floors in several chunks that are no slime chunks have one cause between them.
    let sort = |obstacle: &Obstacle| {
        (discriminant(obstacle), matches!(obstacle, Obstacle::Fails(_)).then_some(*obstacle))
    };
    let of_sort = obstacles.iter().map(sort).counts();
    let counted = obstacles.into_iter().counts().into_iter();
    counted
        .max_by_key(|(obstacle, floors)| (of_sort[&sort(obstacle)], *floors, *obstacle))
        .map(|(obstacle, _)| obstacle)
}

/// The biomes and structures in which a mob is commonest.
fn homes(game: &Game, mob: MobId) -> String {
    let lists =
        game.lists.lists.iter().filter(|list| list.share_of(mob) > 0.0 && list.name != "fortress_bricks");
    let ranked = lists.sorted_by(|a, b| b.share_of(mob).total_cmp(&a.share_of(mob)));
    ranked.take(NAMED_HOMES).map(|list| list.name).join(", ")
}

pub fn obstacle_in_words(site: &Site, mob: MobId, obstacle: Obstacle) -> String {
    let game = site.world.game;
    let mobs = plural(game.mob(mob).name);
    match obstacle {
        Obstacle::NotOnList(list) => format!("{mobs} do not spawn in {list}, but in: {}", homes(game, mob)),
        Obstacle::Fails(Check::Light) => format!("the light level is wrong for {mobs}"),
        Obstacle::Fails(Check::Floor) => format!("{mobs} cannot spawn on these floors"),
        Obstacle::Fails(Check::Room | Check::Blocks) => format!("{mobs} have no room: a block is in the way"),
        Obstacle::Fails(check) => check.meaning().into(),
        Obstacle::NoOpenSky => format!("{mobs} need open sky"),
        Obstacle::WrongFloor => format!("{mobs} do not spawn on this kind of block"),
        Obstacle::BelowSeaLevel => format!("{mobs} do not spawn below sea level"),
        Obstacle::ShallowWater => {
            format!("outside rivers, {mobs} need water more than five blocks below sea level")
        }
        Obstacle::NewMoon => "a swamp spawns no slimes at new moon".into(),
        Obstacle::TooHighForSlimes => format!(
            "it is too high for slimes, which need Y {HIGHEST_SLIME} or less in a slime chunk, or Y {} to {} in a swamp",
            SWAMP_SLIMES.start(),
            SWAMP_SLIMES.end()
        ),
        Obstacle::NoSlimeChunk(chunk) => match site.conditions.slime_chunks {
            SlimeChunks::BySeed => format!(
                "chunk {} {} is no slime chunk with the seed {}",
                chunk.x, chunk.z, site.conditions.world_seed
            ),
            _ => format!("chunk {} {} is not among the slime chunks that are given", chunk.x, chunk.z),
        },
    }
}

/// Lit floors that lack only a slime chunk, or only the depth for one, are a slime farm: the light is there on purpose.
pub fn slime_obstacle(site: &Site, outcome: &Outcome) -> Option<(MobId, Obstacle)> {
    let slime =
        site.world.game.mob_named("slime").filter(|_| outcome.barren == Some(Barren::Fails(Check::Light)))?;
    let obstacle = commonest_obstacle(site, slime)?;
    let floors = floors_for(site, slime);
    let is_in_chunks =
        2 * floors.iter().filter(|floor| site.is_slime_chunk(floor.chunk())).count() > floors.len();
    match obstacle {
        Obstacle::NoSlimeChunk(_) => Some((slime, obstacle)),
        Obstacle::TooHighForSlimes if is_in_chunks => Some((slime, obstacle)),
        _ => None,
    }
}

/// Why nothing spawns, or nothing of what the farm is for. `None` if something does.
pub fn reason(site: &Site, outcome: &Outcome) -> Option<String> {
    let wanted = wanted_mob(site);
    let is_seen =
        wanted.map_or(outcome.spawns > 0, |mob| outcome.rate_of(site.world.game.mob(mob).name).mean > 0.0);
    if is_seen {
        return None;
    }
    if let Some(mob) = wanted.filter(|_| outcome.barren != Some(Barren::Capped))
        && let Some(obstacle) = commonest_obstacle(site, mob)
    {
        return Some(obstacle_in_words(site, mob, obstacle));
    }
    if let Some((slime, obstacle)) = slime_obstacle(site, outcome) {
        return Some(format!(
            "{}, and its light keeps all other mobs away",
            obstacle_in_words(site, slime, obstacle)
        ));
    }
    Some(match outcome.barren {
        Some(Barren::Capped) if site.conditions.difficulty == Difficulty::Peaceful => {
            "the difficulty is peaceful".into()
        }
        Some(Barren::Capped) => "the mob cap is always full".into(),
        Some(Barren::NoFloor) => {
            "there is no floor with room above it, and no water, in the chunks around the player".into()
        }
        Some(Barren::Fails(check)) => {
            format!("every floor fails a check, most often this: {}", check.meaning())
        }
        Some(Barren::NoOrigin) => {
            "no pack can start within reach of a floor: its chunk gets no turn, or all origins are solid"
                .into()
        }
        None => outcome
            .doubt
            .map_or("none was seen in this run; a finer --precision runs longer".into(), |doubt| {
                doubt.to_string()
            }),
    })
}
