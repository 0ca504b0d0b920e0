//! What to try where a scene gives nothing.

use super::Hint;
use crate::engine::{Job, NoSpawns, Outcome, simulate};
use crate::error::Result;
use crate::game::{Placement, Traits};
use crate::scene::keys::{NameMap, Time};
use crate::scene::{KeyValue, Scene, SlimeChunks};
use crate::setting;
use crate::sim::spawning::{Check, Obstacle, Site};
use crate::study::diagnose::reason::Reason;
use crate::study::diagnose::zero_rate;
use crate::study::rate::drops::Drops;
use crate::study::rate::variants::rough_run;
use crate::study::rate::wanted::wanted;
use crate::world::ChunkPos;

/// One chunk in ten is a slime chunk, so there is always one this near.
const SLIME_SEARCH: i32 = 12;

/// A rough run with one key changed, if anything then spawns.
fn try_with(scene: &Scene, value: KeyValue, job: Job) -> Option<Outcome> {
    let mut scene = scene.clone();
    scene.put(value);
    rough_run(&scene.build().and_then(Site::new).ok()?, job)
        .ok()
        .filter(|outcome| outcome.spawns > 0)
}

fn commonest(outcome: &Outcome) -> Vec<&'static str> {
    outcome.mobs.iter().take(3).map(|mob| mob.0).collect()
}

fn slime_chunk(scene: &Scene, site: &Site, outcome: &Outcome, job: Job) -> Option<Hint> {
    let of_wanted =
        zero_rate::wanted_mob(site).and_then(|mob| zero_rate::commonest_obstacle(site, mob));
    let Obstacle::NoSlimeChunk(own) =
        of_wanted.or_else(|| Some(zero_rate::slime_obstacle(site, outcome)?.1))?
    else {
        return None;
    };
    let per_hour = try_with(scene, KeyValue::SlimeChunks(SlimeChunks::All), job)?.rate_of("slime");
    let remoteness = |chunk: &ChunkPos| (chunk.x - own.x).pow(2) + (chunk.z - own.z).pow(2);
    let nearest = own
        .around(SLIME_SEARCH)
        .filter(|&chunk| site.mob_rules().is_slime_chunk(chunk))
        .min_by_key(remoteness);
    let nearest = nearest.filter(|_| site.conditions.slime_chunks == SlimeChunks::BySeed);
    Some(Hint::NeedsSlimeChunks {
        per_hour,
        nearest: nearest.map(|chunk| [chunk.x, chunk.z]),
    })
}

/// Water that was saved on the floors, by a flush that no dispenser accounts for.
pub fn drained(scene: &Scene, site: &Site, outcome: &Outcome, job: Job) -> Option<Hint> {
    let placed = site.notes.schematic.filter(|_| {
        site.changes.is_none() && !scene.has_key("block_map") && scene.pastes("water")
    })?;
    // Every farm has a few streams. Only water on more floor than is in use can be a flush.
    let floor_for = |cell| {
        site.world
            .game
            .blocks
            .traits(site.world.block(cell))
            .any(Traits::FLOOR)
    };
    let flooded = site
        .world
        .find(placed, "water")
        .into_iter()
        .filter(|water| floor_for(water.up(-1)))
        .count();
    let is_for_land = zero_rate::wanted_mob(site)
        .is_none_or(|mob| site.world.game.mob(mob).placement == Placement::OnGround);
    let without_water = NameMap::from([("water".into(), String::from("air").into())]);
    let dry = (is_for_land && flooded > outcome.usable.len())
        .then(|| try_with(scene, KeyValue::BlockMap(without_water), job))??;
    let gain = dry.in_farm.minus(outcome.in_farm.times(2.0));
    gain.is_clearly_positive(2.0)
        .then(|| Hint::SavedInMidFlush {
            mobs: commonest(&dry),
            per_hour: dry.in_farm,
        })
}

/// `input` is the scene as it came, since its machine cannot be read while no mob spawns.
pub fn with_monsters_on(input: &Scene, job: Job) -> Result<Hint> {
    let mut scene = input.clone();
    scene.put(KeyValue::SpawnMonsters(true));
    let site = Site::new(setting::build(&scene)?)?;
    let outcome = simulate(&site, job.fork("monsters on"))?;
    Ok(Hint::WithMonstersOn {
        mobs: wanted(&site, &outcome),
        drop: Drops::of(&site, &outcome).leading(&site, &outcome),
    })
}

/// For a scene in which nothing spawns, or nothing of what it is for. `scene` has its setting
/// worked out.
pub fn hints(
    scene: &Scene,
    site: &Site,
    outcome: &Outcome,
    reason: &Reason,
    job: Job,
) -> Vec<Hint> {
    if matches!(
        reason,
        Reason::PlayerTooFar { .. } | Reason::BeyondDespawnRange { .. }
    ) {
        return vec![Hint::FindAPlace];
    }
    let mut hints = Vec::from_iter(slime_chunk(scene, site, outcome, job));
    if outcome.no_spawns == Some(NoSpawns::Fails(Check::Light))
        && site.days.is_none()
        && site.world.rules().weather
    {
        let night = try_with(scene, KeyValue::Time(Time::Midnight), job);
        hints.extend(night.map(|night| Hint::NeedsNight {
            mobs: commonest(&night),
            per_hour: night.in_farm,
        }));
    }
    if site.notes.schematic.is_some() && site.conditions.purpose.is_none() {
        hints.push(Hint::WorkOutSetting);
    }
    let of_wanted =
        zero_rate::wanted_mob(site).and_then(|mob| zero_rate::commonest_obstacle(site, mob));
    let cause = match of_wanted {
        Some(Obstacle::Fails(check)) => Some(NoSpawns::Fails(check)),
        _ => outcome.no_spawns,
    };
    match (cause, site.floors.first()) {
        (
            Some(
                NoSpawns::Fails(Check::NearPlayer | Check::TooFar | Check::InactiveChunk)
                | NoSpawns::NoFloor,
            ),
            _,
        ) => {
            hints.push(Hint::FindAPlace);
        }
        (Some(NoSpawns::Fails(_)), Some(floor)) => hints.push(Hint::AskWhy { floor: *floor }),
        _ => {}
    }
    hints
}
