//! What to change in a farm, where its numbers support it.

use itertools::Itertools;

use super::columns::{Columns, counted};
use super::prices::{self, Prices};
use super::roof::{farm_floors, roof_level};
use crate::engine::{Job, Outcome};
use crate::game::State;
use crate::spawn::{Check, Site};
use crate::words::{count, percent};

/// With more floors than this a scene is terrain, and hints about its roof would be noise.
const MOST_FARM_FLOORS: usize = 40_000;
/// Enough to tell whether a roof is worth a look.
const PRICING_TURNS: u64 = 20_000;

/// The checks that a designer can do something about, and what.
const CURES: [(Check, &str); 8] = [
    (Check::SkyLight, "sky light gets in; close the walls or widen the roof"),
    (Check::Light, "it is too bright there"),
    (Check::TooFar, "they are over 128 blocks from the player; `spawnlab afk` finds a better place"),
    (Check::Blocks, "a block is in the mob's way; wide and tall mobs need more room"),
    (Check::Fluid, "water or lava is in the mob's way"),
    (Check::SpawnCost, "the biome's spawn cost is too high; kill faster, or spread the floors"),
    (Check::OtherMobs, "another mob is in the way; clear the floors faster"),
    (Check::Room, "there is no room for the feet or head"),
];

pub fn hints(site: &Site, outcome: &Outcome, origins: &Columns, job: Job) -> Vec<String> {
    let mut hints = Vec::new();
    let stage = |check: Check| outcome.funnel.iter().find(|stage| stage.check == check.key());
    if outcome.capped.mean > 0.02 {
        let outside = outcome.outside.mean > 0.1 * outcome.rate.mean;
        let cure =
            if outside { "light up the places outside the farm, and kill faster" } else { "kill faster" };
        hints.push(format!("cap full in {} of ticks: {cure}", percent(outcome.capped.mean)));
    }
    for (check, cure) in CURES {
        if let Some(lost) = stage(check).map(|stage| stage.share_of_reached()).filter(|lost| lost.mean > 0.15)
        {
            hints.push(format!(
                "{} of the attempts that get to the check fail because {cure}",
                percent(lost.mean)
            ));
        }
    }
    // The funnel counts attempts in mid-air too, so this one goes by the floors.
    let layers = outcome.layers.iter().map(|layer| layer.0).collect_vec();
    let in_use = site.floors.iter().filter(|&&cell| layers.contains(&cell.y) && site.in_farm(cell));
    let (near, all) = in_use
        .fold((0, 0), |(near, all), &cell| (near + u32::from(site.check_not_near(cell).is_err()), all + 1));
    if 20 * near > all {
        let cells = count(near, "floor cell");
        hints.push(format!(
            "{cells} are too near the player or the world spawn, or out of view: try `spawnlab afk`"
        ));
    }
    if outcome.usable.len() <= MOST_FARM_FLOORS && outcome.capped.mean < 0.5 {
        hints.extend(roof_hints(site, outcome, origins, job));
    }
    hints.extend(empty_sections(site, outcome));
    hints
}

fn roof_hints(site: &Site, outcome: &Outcome, origins: &Columns, job: Job) -> Vec<String> {
    let (mut hints, rate) = (Vec::new(), outcome.rate.mean);
    let floors = farm_floors(site, outcome.usable.iter().map(|&floor| site.floors[floor as usize]));
    let Some(level) = roof_level(site, &floors) else { return hints };
    let raised = prices::raised_columns(site, origins, level);
    let loss: f64 = raised.iter().map(|(_, loss)| loss.mean).sum();
    if let Some((low, high)) =
        raised.iter().map(|(top, _)| top.y).minmax().into_option().filter(|_| loss > 0.02 * rate)
    {
        let heights = if low == high { low.to_string() } else { format!("{low} to {high}") };
        hints.push(format!(
            "{} are raised by blocks at Y {heights}, such as {}: with nothing above Y {level} the farm would give about {} more",
            count(raised.len(), "column"),
            raised[0].0,
            percent(loss / rate)
        ));
    }
    let prices = Prices::new(site, level, PRICING_TURNS, job.seed.fork("hint"));
    let gain: f64 = prices.columns.values().map(|price| price.mean.max(0.0)).sum();
    if gain > 0.1 * rate {
        let gain = percent(gain / rate);
        hints.push(format!("packs cannot start in the open columns around: a wider roof would add up to {gain}; see `spawnlab roof`"));
    }
    hints
}

/// 1.13.2 guesses the light in a section that has never held a block, which a scene cannot know.
fn empty_sections(site: &Site, outcome: &Outcome) -> Option<String> {
    let is_bare = |cell: &crate::world::Cell| {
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
