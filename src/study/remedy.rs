//! What to try where a scene gives nothing.

use itertools::Itertools;

use super::cause;
use crate::engine::{Barren, Effort, Job, Outcome, simulate};
use crate::error::Result;
use crate::montecarlo::SILENT;
use crate::scene::{Scene, SlimeChunks};
use crate::spawn::{Check, Obstacle, Site};
use crate::world::ChunkPos;

/// One chunk in ten is a slime chunk, so there is always one this near.
const SLIME_SEARCH: i32 = 12;

/// A run that is just long enough to tell whether something is worth a look.
pub fn rough_run(site: &Site, job: Job) -> Outcome {
    let job = Job { effort: Effort::Precision(0.05), engine: Default::default(), ..job.fork("rough") };
    simulate(site, job, SILENT)
}

/// A rough run with one key changed, if anything then spawns.
fn try_with(scene: &Scene, key: &str, value: &str, job: Job) -> Option<Outcome> {
    let changed = || -> Result<Site> {
        let mut scene = scene.clone();
        scene.set_key_text(key, value)?;
        Site::new(scene.build()?)
    };
    Some(rough_run(&changed().ok()?, job)).filter(|outcome| outcome.spawns > 0)
}

fn commonest(outcome: &Outcome) -> String {
    outcome.mobs.iter().take(3).map(|mob| mob.0).join(", ")
}

fn slime_chunk(scene: &Scene, site: &Site, outcome: &Outcome, job: Job) -> Option<String> {
    let of_wanted = cause::wanted_mob(site).and_then(|mob| cause::commonest_obstacle(site, mob));
    let Obstacle::NoSlimeChunk(own) = of_wanted.or_else(|| Some(cause::slime_obstacle(site, outcome)?.1))?
    else {
        return None;
    };
    let rate = try_with(scene, "slime_chunks", "all", job)?.rate_of("slime");
    let mut hint = format!("in slime chunks it would give {rate} slimes an hour (--slime-chunks all)");
    let remoteness = |chunk: &ChunkPos| (chunk.x - own.x).pow(2) + (chunk.z - own.z).pow(2);
    let nearest = own.around(SLIME_SEARCH).filter(|&chunk| site.is_slime_chunk(chunk)).min_by_key(remoteness);
    if let Some(chunk) = nearest.filter(|_| site.conditions.slime_chunks == SlimeChunks::BySeed) {
        let corner = chunk.cell(0, 0);
        hint += &format!(
            "; the nearest with this seed is chunk {} {}, which starts at X {} Z {}",
            chunk.x, chunk.z, corner.x, corner.z
        );
    }
    Some(hint)
}

/// Water that was saved on the floors, by a flush that no dispenser accounts for.
pub fn drained(scene: &Scene, site: &Site, outcome: &Outcome, job: Job) -> Option<String> {
    let placed = site.notes.schematic.filter(|_| !scene.has_key("block_map") && scene.pastes("water"))?;
    // Every farm has a few streams. Only water on more floor than is in use can be a flush.
    let floor_for = |cell| !site.world.facts(cell).floor_for.is_empty();
    let flooded =
        site.world.find(placed, "water").into_iter().filter(|water| floor_for(water.up(-1))).count();
    let is_for_land = cause::wanted_mob(site)
        .is_none_or(|mob| site.world.game.mob(mob).placement == crate::game::Placement::OnGround);
    let dry = (is_for_land && flooded > outcome.usable.len())
        .then(|| try_with(scene, "block_map", "{ water = 'air' }", job))??;
    let gain = dry.in_farm.minus(outcome.in_farm.times(2.0));
    (gain.mean > 0.0 && gain.exceeds(2.0)).then(|| {
        format!("if it was saved in mid-flush, {} would spawn with the water gone, {} an hour: --map-block water=air", commonest(&dry), dry.in_farm)
    })
}

/// For a scene in which nothing spawns, or nothing of what it is for. `scene` has its setting worked out.
pub fn remedies(scene: &Scene, site: &Site, outcome: &Outcome, job: Job) -> Vec<String> {
    let mut hints = Vec::from_iter(slime_chunk(scene, site, outcome, job));
    if outcome.barren == Some(Barren::Fails(Check::Light))
        && site.days.is_none()
        && site.world.rules().weather
    {
        let night = try_with(scene, "time", "midnight", job);
        hints.extend(night.map(|night| {
            format!("{} would spawn at night, {} an hour: --time midnight", commonest(&night), night.in_farm)
        }));
    }
    if site.notes.schematic.is_some() && site.conditions.purpose.is_none() {
        hints.push(
            "to have its dimension, biome and structure worked out from its blocks, add --for auto".into(),
        );
    }
    let of_wanted = cause::wanted_mob(site).and_then(|mob| cause::commonest_obstacle(site, mob));
    let barren = match of_wanted {
        Some(Obstacle::Fails(check)) => Some(Barren::Fails(check)),
        _ => outcome.barren,
    };
    match (barren, site.floors.first()) {
        (
            Some(Barren::Fails(Check::NearPlayer | Check::TooFar | Check::InactiveChunk) | Barren::NoFloor),
            _,
        ) => {
            hints.push("`spawnlab afk` looks for a place where the player has floors in range".into());
        }
        (Some(Barren::Fails(_)), Some(floor)) => {
            hints.push(format!("`spawnlab why` gives each mob's reason at one floor, such as {floor}"))
        }
        _ => {}
    }
    hints
}
