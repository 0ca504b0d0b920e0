//! Why a farm lacks its prize, its experience or its bait, though its mobs spawn.

use itertools::Itertools;

use super::Hint;
use crate::engine::Outcome;
use crate::setting::prize_for_a_player;
use crate::sim::entities::{Bestiary, Loot};
use crate::sim::spawning::{Counted, Site};
use crate::study::diagnose::zero_rate::{commonest_obstacle, reason_of};
use crate::world::World;

pub fn hints(site: &Site, outcome: &Outcome) -> Vec<Hint> {
    if outcome.farm_mobs.is_empty() {
        return Vec::new();
    }
    let of_drops = if site.conditions.mobs_drop_loot {
        calm_kills(site, outcome).or_else(|| missing_drop(site, outcome))
    } else {
        Some(Hint::DropsAreOff)
    };
    of_drops
        .into_iter()
        .chain(ignored_bait(site, outcome))
        .collect()
}

fn calm_kills(site: &Site, outcome: &Outcome) -> Option<Hint> {
    let is_for_anger =
        site.conditions.machine.anger && outcome.rate_of("zombified_piglin").mean > 0.0;
    let is_lost = !site.rules().life.anger_is_a_kill && outcome.drop_rates.xp.mean == 0.0;
    (is_for_anger && is_lost).then_some(Hint::AngerIsNoKill)
}

fn missing_drop(site: &Site, outcome: &Outcome) -> Option<Hint> {
    let game = site.world.game;
    let loot = Loot::of(&site.conditions);
    let is_missing = outcome.measured.mean == 0.0;
    let drops = |item: &&str| outcome.drop_rates.drops.iter().any(|own| own.0 == *item);
    let item = match site.measure.counted {
        Counted::Xp if is_missing => return Some(Hint::NeedsAPlayersKill { item: "xp" }),
        Counted::Item(_) if is_missing => site.measure.name,
        _ => prize_for_a_player(&site.conditions).filter(|prize| !drops(prize))?,
    };
    let spawning = outcome
        .farm_mobs
        .iter()
        .filter_map(|own| game.mob_named(own.0))
        .collect_vec();
    if loot.needs_a_player(&spawning, item) {
        let has_no_player = outcome.drop_rates.xp.mean == 0.0;
        return has_no_player.then_some(Hint::NeedsAPlayersKill { item });
    }
    let droppers = loot
        .droppers(loot.items.iter().position(|own| *own == item)?)
        .collect_vec();
    let mob = *droppers
        .first()
        .filter(|_| !droppers.iter().any(|mob| spawning.contains(mob)))?;
    Some(Hint::NothingDropsIt {
        item,
        reason: reason_of(site, mob, commonest_obstacle(site, mob)?),
    })
}

fn ignored_bait(site: &Site, outcome: &Outcome) -> Option<Hint> {
    let game = site.world.game;
    let conditions = &site.conditions;
    let switches = conditions.server.switches;
    let mobs = outcome
        .farm_mobs
        .iter()
        .filter_map(|own| Bestiary::of(game).species(game.mob_named(own.0)?, 0));
    if !conditions.simulates_lives || !mobs.into_iter().any(|species| species.is_a_zombie()) {
        return None;
    }
    let farm = conditions
        .farm
        .map_or(World::EVERYWHERE, |farm| farm.bounds);
    let has_egg = || !site.world.find(farm, "turtle_egg").is_empty();
    let has_villager = conditions
        .machine
        .lures
        .iter()
        .any(|lure| lure.kind.name == "villager");
    let (bait, key) = if !conditions.machine.mob_griefing && has_egg() {
        ("turtle_egg", "mob_griefing")
    } else if !switches.zombies_target_turtle_eggs && has_egg() {
        ("turtle_egg", "zombies_target_turtle_eggs")
    } else if !switches.zombies_target_villagers && has_villager {
        ("villager", "zombies_target_villagers")
    } else {
        return None;
    };
    Some(Hint::BaitIsIgnored { bait, key })
}
