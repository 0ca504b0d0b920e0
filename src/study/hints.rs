//! What to change in a farm, where its numbers support it.

use itertools::Itertools;

use super::columns::counted;
use super::prices::Prices;
use super::roof::{farm_floors, roof_level};
use crate::engine::{Job, Outcome, losses_on};
use crate::game::State;
use crate::spawn::{Check, Site};
use crate::words::{count, percent};
use crate::world::Cell;

/// With more floors than this a scene is terrain, and hints about its roof would be noise.
const MOST_FARM_FLOORS: usize = 40_000;
/// Enough to tell whether a roof is worth a look.
const PRICING_TURNS: u64 = 20_000;

/// A mob with this share of the spawns is one that the farm is for.
const WANTED_SHARE: f64 = 0.05;
/// A check is worth a hint if it takes this share of the attempts.
const WORTH_A_HINT: f64 = 0.15;
/// The checks that a designer can do something about, and what.
const CURES: [(Check, &str); 5] = [
    (Check::TooFar, "they are over 128 blocks from the player; `spawnlab afk` finds a better place"),
    (Check::SkyLight, "sky light gets in; close the walls or widen the roof"),
    (Check::Light, "it is too bright there"),
    (Check::Blocks, "a block is in the mob's way; wide and tall mobs need more room"),
    (Check::Fluid, "water or lava is in the mob's way"),
];
/// The same for the checks that depend on living mobs.
const CROWDING_CURES: [(Check, &str); 2] = [
    (Check::SpawnCost, "the biome's spawn cost is too high; kill faster, or spread the floors"),
    (Check::OtherMobs, "another mob is in the way; clear the floors faster"),
];

pub fn hints(site: &Site, outcome: &Outcome, job: Job) -> Vec<String> {
    let mut hints = Vec::new();
    let stage = |check: Check| outcome.funnel.iter().find(|stage| stage.check == check.key());
    if outcome.capped.mean > 0.02 {
        let cure = match site.conditions.farm {
            None if site.notes.imported && site.notes.schematic.is_none() => {
                "name your farm's box with --farm, to see what competes with it"
            }
            _ if outcome.outside.mean > 0.1 * outcome.rate.mean => {
                "light up the places outside the farm, and kill faster"
            }
            _ => "kill faster",
        };
        hints.push(format!("cap full in {} of ticks: {cure}", percent(outcome.capped.mean)));
    }
    for (check, cure) in CROWDING_CURES {
        let lost =
            stage(check).map(|stage| stage.share_of_reached().mean).filter(|&lost| lost > WORTH_A_HINT);
        hints.extend(
            lost.map(|lost| format!("{} of the mobs that could spawn do not, because {cure}", percent(lost))),
        );
    }
    let usable = farm_floors(site, outcome.usable.iter().map(|&floor| site.floors[floor as usize]));
    if usable.len() <= MOST_FARM_FLOORS {
        hints.extend(floor_hints(site, outcome));
        if outcome.capped.mean < 0.5 {
            hints.extend(roof_hints(site, outcome, &usable, job));
        }
    }
    hints.extend(empty_sections(site, outcome));
    hints
}

/// The funnel counts attempts in walls and in mid-air too, so these go by the floors at the heights in use.
fn floor_hints(site: &Site, outcome: &Outcome) -> Vec<String> {
    let in_use = |cell: &Cell| outcome.layers.binary_search_by_key(&cell.y, |layer| layer.0).is_ok();
    // What stops the other mobs is most often there on purpose.
    let mobs = outcome.farm_mobs.iter().filter(|mob| mob.1.mean > WANTED_SHARE * outcome.in_farm.mean);
    let floors = farm_floors(site, site.floors.iter().copied().filter(in_use));
    let lost = losses_on(site, &floors, &mobs.map(|mob| mob.0).collect_vec());
    let near: f64 = [Check::NearPlayer, Check::NearWorldSpawn, Check::InactiveChunk]
        .map(|check| lost[check as usize])
        .iter()
        .sum();
    let near = (near > 0.05).then(|| {
        format!(
            "{} of the floor is too near the player or the world spawn, or out of view: try `spawnlab afk`",
            percent(near)
        )
    });
    let losses = CURES
        .into_iter()
        .map(|(check, cure)| (lost[check as usize], cure))
        .filter(|(lost, _)| *lost > WORTH_A_HINT);
    near.into_iter()
        .chain(losses.map(|(lost, cure)| {
            format!("{} of the attempts on the floors fail because {cure}", percent(lost))
        }))
        .collect()
}

fn roof_hints(site: &Site, outcome: &Outcome, floors: &[Cell], job: Job) -> Vec<String> {
    let (mut hints, rate) = (Vec::new(), outcome.in_farm.mean);
    let Some(level) = roof_level(site, floors).filter(|_| rate > 0.0) else {
        return hints;
    };
    let Prices { columns, raising: raised } = Prices::new(site, level, PRICING_TURNS, job.seed.fork("hint"));
    // The prices are those of an empty world, and the cap leaves room for only so many more.
    let cap = f64::from(site.cap.stops_pass.saturating_sub(site.conditions.held.least()));
    let room = rate * (cap / outcome.population.mean - 1.0);
    let loss = raised.iter().map(|(_, loss)| loss.mean).sum::<f64>().min(room);
    if let Some((low, high)) =
        raised.iter().map(|(top, _)| top.y).minmax().into_option().filter(|_| loss > 0.02 * rate)
    {
        let heights = if low == high { low.to_string() } else { format!("{low} to {high}") };
        hints.push(format!(
            "{} are raised by blocks at Y {heights}, such as {}: with nothing above Y {level} the farm would give up to {} more",
            count(raised.len(), "column"),
            raised[0].0,
            percent(loss / rate)
        ));
    }

    let gain = columns.values().map(|price| price.mean.max(0.0)).sum::<f64>().min(room);
    if gain > 0.1 * rate {
        let gain = percent(gain / rate);
        hints.push(format!("packs cannot start in the open columns around: a wider roof would add up to {gain}; see `spawnlab roof`"));
    }
    hints
}

/// 1.13.2 guesses the light in a section that has never held a block, which a scene cannot know.
fn empty_sections(site: &Site, outcome: &Outcome) -> Option<String> {
    let is_bare = |cell: &Cell| {
        let chunk = site.world.chunk(cell.chunk());
        (cell.y..cell.y + 16)
            .all(|y| chunk.and_then(|chunk| chunk.layer(y)).is_none_or(|layer| *layer == [State::AIR; 256]))
    };
    let lowest = counted(site, outcome)
        .map(|(cell, _)| cell)
        .filter(|cell| site.rules().guesses_empty_sections && cell.y % 16 == 0);
    let cell = lowest.unique_by(|cell| (cell.chunk(), cell.y)).find(is_bare)?;
    Some(format!(
        "the floor under {cell} lies directly under a section without blocks, where the game may guess the light \
         and give another rate: put any block in the 16 layers above it"
    ))
}
