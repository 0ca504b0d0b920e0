//! The page of `why`.

use itertools::Itertools;
use serde_json::{Value, json};

use super::Page;
use super::table::{Table, row};
use crate::game::MobRule;
use crate::spawn::{Check, Site};
use crate::study::why::{Chance, Why};
use crate::words::percent;

/// What a condition asks, if it counts as the mob's own rule and not as light.
fn asks(rule: &MobRule) -> Option<String> {
    Some(match rule {
        MobRule::Dark | MobRule::Dim { .. } | MobRule::Bright { .. } | MobRule::MostBlockLight(_) => {
            return None;
        }
        MobRule::OpenSky { .. } => "open sky".into(),
        MobRule::Chance(times, in_every) => format!("{times} in {in_every}"),
        MobRule::On(_) => "its own kind of floor".into(),
        MobRule::NotOn(_) => "a floor that it accepts".into(),
        MobRule::AboveSea => "not below sea level".into(),
        MobRule::Drowned => "a chance, in a river or deep water".into(),
        MobRule::Guardian => "seldom under open sky".into(),
        MobRule::Slime => "a chance, in a slime chunk below Y 40 or a moonlit swamp".into(),
    })
}

fn in_words(mob: &Chance) -> String {
    let meaning = |check: Check| match check {
        Check::OwnRule => format!("its own rule ({})", mob.rules.iter().filter_map(asks).join(", ")),
        _ => check.meaning().into(),
    };
    let check = |&(check, chance): &(Check, f64)| match chance {
        0.0 => format!("fails: {}", mob.own_obstacle.clone().unwrap_or_else(|| meaning(check))),
        _ => format!("{} lost: {}", percent(1.0 - chance), meaning(check)),
    };
    if mob.checks.is_empty() { "passes every check".into() } else { mob.checks.iter().map(check).join("; ") }
}

pub fn page(site: &Site, why: &Why) -> Page {
    let able = why.mobs.iter().filter(|mob| mob.passes > 0.0).map(|mob| mob.mob).join(", ");
    let headline = match why.unreachable {
        _ if why.mobs.is_empty() => {
            format!("Nothing can spawn at {}: {}", why.cell, Check::EmptyList.meaning())
        }
        _ if able.is_empty() => {
            let stop = |mob: &'_ Chance| {
                let (check, _) = mob.checks.iter().find(|check| check.1 == 0.0)?;
                Some(mob.own_obstacle.clone().unwrap_or(check.meaning().into()))
            };
            format!(
                "Nothing can spawn at {}: {}",
                why.cell,
                why.mobs.iter().filter_map(stop).unique().join(", or ")
            )
        }
        Some(reason) => format!("Mobs would pass at {}, but {reason}", why.cell),
        None => format!("These can spawn at {}: {able}", why.cell),
    };
    let by_mob = |value: &dyn Fn(&Chance) -> Value| {
        why.mobs.iter().map(|mob| (mob.mob, value(mob))).collect::<Value>()
    };
    let checks = by_mob(&|mob| mob.checks.iter().map(|(check, chance)| (check.key(), *chance)).collect());
    let keys = json!({
        "sky_light": why.light.sky, "block_light": why.light.block, "light_level": why.level, "biome": why.biome, "list": why.list,
        "highest_origin": why.highest_origin, "mobs": by_mob(&|mob| json!(mob.passes)), "checks": checks,
        "obstacles": by_mob(&|mob| json!(mob.own_obstacle)), "blocks": why.blocks, "unreachable": why.unreachable,
    });
    let mut page = Page::about(site, headline, keys);
    let [below, feet, head] = &why.blocks;
    let list = if why.list == why.biome {
        String::new()
    } else {
        format!(", but the mobs are those of the {}", why.list)
    };
    page.lines = vec![
        format!("Blocks: {below} below, {feet} at the feet, {head} at the head"),
        format!(
            "Light: sky {}, block {}, which is level {} at {}",
            why.light.sky,
            why.light.block,
            why.level,
            if site.days.is_some() { "midnight, the hour that these chances are for" } else { "this hour" }
        ),
        format!("Biome: {}{list}", why.biome),
        format!(
            "The column's highest origin is Y {}; the player is {:.1} blocks away",
            why.highest_origin, why.player_distance
        ),
    ];
    let rows =
        why.mobs.iter().map(|mob| row![mob.mob, percent(mob.share), percent(mob.passes), in_words(mob)]);
    page.add_table(Table::new(
        "One attempt here, with no other mob about (exact)",
        &["mob", ">of packs", ">passes", "checks"],
        rows,
    ));
    page
}
