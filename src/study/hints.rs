//! What to change in a farm, where its numbers support it.

use itertools::Itertools;

use super::cause::wanted_mob;
use super::columns::{self, counted};
use super::prices::Prices;
use super::roof::{farm_floors, roof_level};
use crate::engine::{Job, Outcome, losses_on};
use crate::game::{Dimension, MobRule, State};
use crate::montecarlo::Estimate;
use crate::spawn::{Check, Site};
use crate::words::{count, percent, plural};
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

/// With `rests_on_guess`, what living mobs cost is the doing of an assumed lifetime, and no fault of the farm's.
pub fn hints(site: &Site, outcome: &Outcome, rests_on_guess: bool, job: Job) -> Vec<String> {
    let mut hints = Vec::from_iter(cap_hint(site, outcome, rests_on_guess));
    hints.extend(full_players(site, outcome));
    hints.extend(height_hint(site, outcome));
    let stage = |check: Check| {
        outcome.funnel.iter().find(|stage| stage.check == check.key() && !site.notes.assumes("lifetime"))
    };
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

fn cap_hint(site: &Site, outcome: &Outcome, rests_on_guess: bool) -> Option<String> {
    let is_full = outcome.capped.mean > 0.02;
    let cure = match site.conditions.farm {
        None if site.notes.is_terrain() => {
            "name your farm's box with --farm, to see what competes with it".into()
        }
        _ if outcome.outside.mean > 0.1 * outcome.rate.mean => {
            format!("mobs outside the farm take it up; {}", cure_outside(site, outcome))
        }
        _ if rests_on_guess => {
            return Some("for the farm's own rate, time a mob from its spawn to its death, at 20 ticks a second, and give that as --lifetime".into());
        }
        _ if site.notes.assumes("lifetime") => return None,
        _ => "kill faster".into(),
    };
    is_full.then(|| format!("cap full in {} of ticks: {cure}", percent(outcome.capped.mean)))
}

/// With several players, each has a cap of their own.
fn full_players(site: &Site, outcome: &Outcome) -> Vec<String> {
    let passes = outcome.hours() * site.passes_per_hour();
    let shares = outcome.maps.full_caps.iter().map(|&full| full as f64 / passes);
    let players = (1..).zip(&site.conditions.players).zip(shares).filter(|(_, share)| *share > 0.02);
    let hint = |((number, feet), share): ((u32, &[f64; 3]), f64)| {
        format!(
            "the own cap of player {number}, at {}, is full in {} of ticks, which stops the chunks that only this player is near",
            feet.iter().join(" "),
            percent(share)
        )
    };
    players.map(hint).collect()
}

/// What stops the mobs outside the farm's box. Light is no use against those that ignore it.
pub fn cure_outside(site: &Site, outcome: &Outcome) -> String {
    let game = site.world.game;
    let outside = outcome.mobs.iter().map(|&(name, rate)| (name, rate.mean - outcome.rate_of(name).mean));
    let common = outside
        .filter(|(_, rate)| *rate > WANTED_SHARE * outcome.outside.mean)
        .filter_map(|(name, _)| game.mob_named(name));
    let (shy, others): (Vec<_>, Vec<_>) =
        common.map(|mob| game.mob(mob)).partition(|mob| mob.minds_torches());
    let names = others.iter().map(|mob| plural(mob.name)).join(" and ");
    let cover = match others.iter().all(|mob| mob.placement == crate::game::Placement::InWater) {
        true => "drain the water",
        false => "cover the floors with slabs or carpet",
    };
    match (shy.is_empty(), others.is_empty()) {
        (_, true) => "light up the places where they spawn".into(),
        (true, false) => format!("{cover}, since torches do not stop {names}"),
        (false, false) => format!("{cover}; torches stop some of them, but not {names}"),
    }
}

/// A column's origins are spread over its whole height, so a farm gets more of them the lower it stands.
fn height_hint(site: &Site, outcome: &Outcome) -> Option<String> {
    /// A smaller gain is not worth building anew for.
    const LEAST_GAIN: f64 = 1.25;
    /// The overworld's lowest layers may hold bedrock.
    const BEDROCK: i32 = 5;
    let game = site.world.game;
    let goes_by_height =
        |rule: &MobRule| matches!(rule, MobRule::Slime | MobRule::AboveSea | MobRule::Drowned);
    let main_mob = game.mob(wanted_mob(site).or_else(|| game.mob_named(outcome.farm_mobs.first()?.0))?);
    let is_free = !site.notes.is_terrain()
        && site.world.structures.is_empty()
        && site.world.dimension != Dimension::Nether;
    if !is_free || site.conditions.farm.is_some() || main_mob.rules.iter().any(goes_by_height) {
        return None;
    }
    let bottom = site.world.rules().bottom;
    let lowest = site.world.lowest_block()?;
    let origins = columns::origins(site, outcome);
    let all: f64 = origins.values().map(|rate| rate.mean).sum();
    let gain_at = |y: i32| {
        let gain = |(&(x, z), rate): (&(i32, i32), &Estimate)| {
            let heights = f64::from(site.world.heights(Cell::new(x, 0, z)).highest_origin + 1 - bottom);
            rate.mean * heights / (heights - f64::from(lowest - y))
        };
        origins.iter().map(gain).sum::<f64>() / all
    };
    let deepest = bottom + if site.world.dimension == Dimension::Overworld { BEDROCK } else { 0 };
    let heights = [0, deepest]
        .into_iter()
        .unique()
        .filter(|&y| deepest <= y && y < lowest && gain_at(y) > LEAST_GAIN)
        .collect_vec();
    // Living mobs take up room and the cap, so with a lifetime the gain is only a bound.
    let has_lifetime = outcome.warm_up > 0;
    let gain = |&y: &i32| match has_lifetime {
        true => format!("{:.1} times as fast at Y {y}", gain_at(y)),
        false => format!("{} an hour at Y {y}", outcome.in_farm.times(gain_at(y))),
    };
    let is_capped = outcome.capped.mean > 0.5 && !site.notes.assumes("lifetime");
    (!heights.is_empty() && !is_capped).then(|| {
        format!(
            "build lower, since packs start anywhere in a column's height: its lowest block is at Y {lowest}, and it would {} {}",
            if has_lifetime { "spawn up to" } else { "give" },
            heights.iter().map(gain).join(", and ")
        )
    })
}

/// The funnel counts attempts in walls and in mid-air too, so these go by the floors at the heights in use.
fn floor_hints(site: &Site, outcome: &Outcome) -> Vec<String> {
    let in_use = |cell: &Cell| outcome.layers.binary_search_by_key(&cell.y, |layer| layer.0).is_ok();
    // What stops the other mobs is most often there on purpose.
    let mobs = outcome.farm_mobs.iter().filter(|mob| mob.1.mean > WANTED_SHARE * outcome.in_farm.mean);
    let mobs = wanted_mob(site)
        .map_or_else(|| mobs.map(|mob| mob.0).collect_vec(), |mob| vec![site.world.game.mob(mob).name]);
    let floors = farm_floors(site, site.floors.iter().copied().filter(in_use));
    let lost = losses_on(site, &floors, &mobs);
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
    let Prices { columns, raising: mut raised } =
        Prices::new(site, level, PRICING_TURNS, job.seed.fork("hint"));
    // Nobody can take the Nether's roof away.
    let bedrock = site.world.game.blocks.set("bedrock");
    raised.retain(|(top, _)| !bedrock.contains(site.world.block(*top)));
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
