//! The page of `inspect`.

use std::cmp::Reverse;

use itertools::Itertools;
use serde_json::{Value, json};

use super::colours::Scale;
use super::picture::Picture;
use super::table::{Table, csv, row};
use super::{Page, map, views};
use crate::game::Release;
use crate::import::Counts;
use crate::study::inspect::{Guessed, Inspection, WorldFacts};
use crate::words::{commas, count};

const LISTED: usize = 15;

fn version_line(data_version: Option<i32>) -> String {
    let Some(data_version) = data_version else { return "It names no version.".into() };
    if data_version < Release::FLATTENING {
        return format!("Data version {data_version} is from before Minecraft 1.13, and has no rule set.");
    }
    let release = Release::that_wrote(data_version);
    let or_later = if data_version > release.data_version { " or later" } else { "" };
    let nearest = if release.rules.is_some() { "" } else { "nearest, the " };
    let rules = format!("simulated by the {nearest}{} rule set", release.nearest_rules().name);
    format!("Data version {data_version} is Minecraft {}{or_later}, {rules}.", release.name)
}

fn ranked_table(title: &str, what: &str, counts: &Counts) -> Table {
    let ranked = counts.iter().sorted_by_key(|(_, count)| Reverse(**count)).take(LISTED);
    Table::new(title, &[what, ">count"], ranked.map(|(name, count)| row![name, commas(count)]))
}

fn add_guess(page: &mut Page, guess: &Guessed) {
    let clues =
        guess.clues.iter().map(|(clue, kinds)| json!({ "clue": clue, "speaks_for": kinds })).collect_vec();
    page.add_json(json!({ "farm_for": guess.farm_for, "clues": clues, "assumptions": guess.assumptions }));
    let verdict = if guess.farm_for.is_some() { "" } else { ", which is no natural-spawn farm" };
    page.lines.push(format!("It looks like {}{verdict}.", guess.called));
    let favoured = |kinds: &[String]| match kinds {
        [_, _, _, _, ..] => format!("{}, and others", kinds[..2].join(", ")),
        _ => kinds.join(", "),
    };
    let rows = guess.clues.iter().map(|(clue, kinds)| row![clue, favoured(kinds)]);
    page.add_table(Table::new("Clues", &["clue", "speaks for"], rows));
}

fn add_contents(page: &mut Page, found: &Inspection) {
    let contents = &found.contents;
    page.add_json(
        json!({ "entities": contents.entities, "items": contents.items, "structures": found.structures }),
    );
    let rows = found.structures.iter().take(4 * LISTED).map(|structure| {
        let part = if structure.pieces.is_empty() {
            String::new()
        } else {
            format!("in its {} only", count(structure.pieces.len(), "piece"))
        };
        row![structure.kind, structure.corners.iter().join(" "), part]
    });
    let title = if found.world.is_some() { "Structures" } else { "Assumed structures" };
    page.add_table(Table::new(title, &["kind", "its mobs spawn in the box", ""], rows));
    page.add_table(ranked_table("Saved mobs and other entities", "entity", &contents.entities));
    page.add_table(ranked_table("In its containers", "item", &contents.items));
}

pub fn page(found: &Inspection, name: &str) -> Page {
    let (size, blocks) =
        (found.bounds.map_or([0; 3], |bounds| bounds.size()), found.counts.values().sum::<u64>());
    let ranked = found.counts.iter().sorted_by_key(|(_, count)| Reverse(**count)).collect_vec();
    let palette: Value = ranked.iter().map(|(name, count)| (name.as_str(), **count)).collect();
    let keys = json!({ "size": size, "blocks": blocks, "palette": palette, "data_version": found.data_version, "kind": found.format });
    let mut page = Page::new(
        format!("{name} ({}): {}, with {}", found.format, size.iter().join(" × "), count(blocks, "block")),
        keys,
    );
    page.lines.push(version_line(found.data_version));
    page.lines.extend((found.regions > 1).then(|| format!("It has {} regions.", found.regions)));
    page.warnings.clone_from(&found.warnings);
    if let Some(WorldFacts { level, dimension, stored, finished }) = &found.world {
        page.add_json(json!({ "dimension": dimension.name(), "chunks": { "stored": stored, "finished": finished }, "level": level }));
        let within = found
            .bounds
            .map(|bounds| format!(", with blocks from {} to {}", bounds.min, bounds.max))
            .unwrap_or_default();
        page.lines.push(format!(
            "The {} has {} stored and {} finished{within}.",
            dimension.name(),
            count(stored, "chunk"),
            commas(finished)
        ));
        let players = level.players.iter().map(|player| {
            format!(
                "{:.2?} in the {}",
                player.position,
                player.dimension.unwrap_or("dimension of a data pack")
            )
        });
        let facts = [
            ("seed", level.world_seed.map(|seed| seed.to_string())),
            ("spawn point", level.world_spawn.map(|spawn| spawn.iter().join(" "))),
            ("time", level.time.map(|time| time.to_string())),
            ("weather", level.weather.map(str::to_owned)),
            ("difficulty", level.difficulty.clone()),
        ];
        let rows = facts
            .into_iter()
            .chain(players.map(|player| ("player", Some(player))))
            .filter_map(|(fact, value)| Some(row![fact, value?]));
        page.add_table(Table::new("The save says", &["fact", "value"], rows));
    }
    let title = format!("The commonest of {} of block", count(ranked.len(), "kind"));
    found.guess.iter().for_each(|guess| add_guess(&mut page, guess));
    add_contents(&mut page, found);
    page.add_table(ranked_table(&title, "block", &found.counts));
    page.add_file(
        "blocks.csv",
        csv(&["block", "count"], ranked.iter().map(|(name, count)| row![name, count])),
    );

    if let Some((bounds, (low, high))) = found.bounds.zip(found.tops.values().minmax().into_option()) {
        let scale = Scale::Linear(f64::from(*low), f64::from(*high).max(f64::from(*low) + 1.0));
        let mut picture = Picture::new("above", "From above", name, (720.0, 650.0));
        let colour = |x: i32, z: i32| {
            found
                .tops
                .get(&(x.div_euclid(found.step), z.div_euclid(found.step)))
                .map(|&y| scale.colour(y.into()))
        };
        map::plot(&mut picture, [86.0, 76.0, 596.0, 586.0], map::square(bounds, 1), colour).colour_bar(
            scale,
            "Y of the highest block",
            Some("no block"),
        );
        page.pictures.push(picture);
    }
    page.pictures.extend(found.views.iter().flat_map(|own| views::pictures(own, name)));
    page
}
