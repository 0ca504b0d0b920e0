//! The page of `inspect`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::colours::Scale;
use super::page::Draw;
use super::picture::Picture;
use super::table::{Table, csv, row};
use super::{Page, Style, map, views};
use crate::error::Result;
use crate::formats::Counts;
use crate::game::Release;
use crate::study::inspect::answer::{Guess, Inspection, WorldFacts};
use crate::study::inspect::stock::Stock;
use crate::words::{commas, count};

const LISTED: usize = 15;

fn version_line(data_version: Option<i32>) -> String {
    let Some(data_version) = data_version else {
        return "It names no version.".into();
    };
    if data_version < Release::FLATTENING {
        return format!(
            "Data version {data_version} is from before Minecraft 1.13, and has no rule set."
        );
    }
    let release = Release::that_wrote(data_version);
    let or_later = if data_version > release.data_version {
        " or later"
    } else {
        ""
    };
    let nearest = if release.rules.is_some() {
        ""
    } else {
        "nearest, the "
    };
    let rules = format!(
        "simulated by the {nearest}{} rule set",
        release.nearest_rules().name
    );
    format!(
        "Data version {data_version} is Minecraft {}{or_later}, {rules}.",
        release.name
    )
}

fn ranked_table(title: &str, what: &str, counts: &Counts) -> Table {
    let ranked = counts
        .iter()
        .sorted_by_key(|(_, count)| Reverse(**count))
        .take(LISTED);
    Table::new(
        title,
        &[what, ">count"],
        ranked.map(|(name, count)| row![name, commas(count)]),
    )
}

fn add_guess(page: &mut Page, guess: &Guess) {
    let verdict = if guess.farm_for.is_some() {
        ""
    } else {
        ", which is no natural-spawn farm"
    };
    page.lines
        .push(format!("It looks like {}{verdict}.", guess.called));
    let favoured = |kinds: &[crate::words::Sentence]| match kinds {
        [_, _, _, _, ..] => format!("{}, and others", kinds[..2].iter().join(", ")),
        _ => kinds.iter().join(", "),
    };
    let rows = guess
        .clues
        .iter()
        .map(|found| row![found.clue, favoured(&found.speaks_for)]);
    page.add_table(Table::new("Clues", &["clue", "speaks for"], rows));
}

fn add_contents(page: &mut Page, found: &Inspection) {
    let rows = found.structures.iter().take(4 * LISTED).map(|structure| {
        let part = if structure.pieces.is_empty() {
            String::new()
        } else {
            format!("in its {} only", count(structure.pieces.len(), "piece"))
        };
        row![structure.kind, structure.corners.iter().join(" "), part]
    });
    let title = if found.world.is_some() {
        "Structures"
    } else {
        "Assumed structures"
    };
    page.add_table(Table::new(
        title,
        &["kind", "its mobs spawn in the box", ""],
        rows,
    ));
    page.add_table(ranked_table(
        "Saved mobs and other entities",
        "entity",
        &found.entities,
    ));
    page.add_table(ranked_table("In its containers", "item", &found.items));
}

impl Draw for Inspection {
    fn draw(&self, style: &Style) -> Result<Page> {
        let name = &style.name;
        let stock = &self.stock.0;
        let headline = format!(
            "{name} ({}): {}, with {}",
            self.kind,
            self.size.iter().join(" × "),
            count(self.blocks, "block")
        );
        let mut page = Page::new(style, headline, &self.warnings);
        page.add_line(version_line(self.data_version));
        if self.regions > 1 {
            page.add_line(format!("It has {} regions.", self.regions));
        }
        if let Some(world) = &self.world {
            add_world(&mut page, world, stock);
        }
        if let Some(guess) = &self.guess {
            add_guess(&mut page, guess);
        }
        add_contents(&mut page, self);
        let title = format!(
            "The commonest of {} of block",
            count(stock.blocks.len(), "kind")
        );
        page.add_table(ranked_table(&title, "block", &stock.blocks));
        page.add_file(
            "blocks.csv",
            csv(
                &["block", "count"],
                self.palette.iter().map(|(name, count)| row![name, count]),
            ),
        );
        page.pictures.extend(from_above(stock, name));
        page.pictures.extend(
            self.views
                .0
                .iter()
                .flat_map(|own| views::pictures(own, name)),
        );
        Ok(page)
    }
}

fn add_world(
    page: &mut Page,
    WorldFacts {
        level,
        dimension,
        chunks,
    }: &WorldFacts,
    stock: &Stock,
) {
    let within = stock
        .bounds
        .map(|bounds| format!(", with blocks from {} to {}", bounds.min, bounds.max));
    page.add_line(format!(
        "The {} has {} stored and {} finished{}.",
        dimension.name(),
        count(chunks.stored, "chunk"),
        commas(chunks.finished),
        within.unwrap_or_default()
    ));
    let players = level.players.iter().map(|player| {
        format!(
            "{:.2?} in the {}",
            player.position,
            player.dimension.unwrap_or("dimension of a data pack")
        )
    });
    let facts = [
        ("server", Some(level.server.into())),
        ("seed", level.world_seed.map(|seed| seed.to_string())),
        (
            "spawn point",
            level.world_spawn.map(|spawn| spawn.iter().join(" ")),
        ),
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

fn from_above(stock: &Stock, name: &str) -> Option<Picture> {
    let (&low, &high) = stock.tops.values().minmax().into_option()?;
    let scale = Scale::Linear(low.into(), high.max(low + 1).into());
    let colour = |x: i32, z: i32| {
        let top = stock
            .tops
            .get(&(x.div_euclid(stock.step), z.div_euclid(stock.step)))?;
        Some(scale.colour(f64::from(*top)))
    };
    let mut picture = Picture::new("above", "From above", name, (720.0, 650.0));
    let mut plot = map::plot(
        &mut picture,
        [86.0, 76.0, 596.0, 586.0],
        map::square(stock.bounds?, 1),
        colour,
    );
    plot.colour_bar(scale, "Y of the highest block", Some("no block"));
    Some(picture)
}
