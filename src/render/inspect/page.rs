//! The page of `inspect`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::views;
use crate::error::Result;
use crate::formats::{Counts, Level};
use crate::game::Release;
use crate::render::drawing::colours::Scale;
use crate::render::drawing::map;
use crate::render::drawing::picture::Picture;
use crate::render::page::Draw;
use crate::render::table::{Table, csv, of_numbers, row};
use crate::render::{Page, Style, text};
use crate::study::inspect::answer::{ChunkCounts, Guess, Inspection, WorldFacts};
use crate::study::inspect::stock::Stock;
use crate::words::{Sentence, commas, listed, message_for, msg, name_as_typed, verbatim};
use crate::world::Bounds;

const LISTED: usize = 15;

fn headline(found: &Inspection, name: &str) -> Sentence {
    let kind = match found.kind.as_str() {
        "world" => msg!("inspect-kind-world"),
        "structure" => msg!("inspect-kind-structure"),
        format => verbatim(format),
    };
    msg!(
        "inspect-headline",
        name,
        kind,
        size = found.size.iter().join(" × "),
        blocks = found.blocks
    )
}

fn version_line(data_version: Option<i32>) -> Sentence {
    let Some(version) = data_version else {
        return msg!("inspect-no-version");
    };
    if version < Release::FLATTENING {
        return msg!("inspect-version-too-old", version);
    }
    let writer = Release::that_wrote(version);
    let release = if version > writer.data_version {
        msg!("inspect-or-later", release = writer.name)
    } else {
        verbatim(writer.name)
    };
    let rules = writer.nearest_rules().name;
    match writer.rules {
        Some(_) => msg!("inspect-version", version, release, rules),
        None => msg!("inspect-version-nearest", version, release, rules),
    }
}

/// The commonest blocks, items or entities.
fn ranked_table(title: Sentence, what: Sentence, counts: &Counts) -> Table {
    let ranked = counts
        .iter()
        .sorted_by_key(|(_, count)| Reverse(**count))
        .take(LISTED);
    let columns = [what.to_string(), of_numbers(msg!("column-count"))];
    let rows = ranked.map(|(id, count)| row![name_as_typed(id), commas(count)]);
    Table::new(title, &columns, rows)
}

fn add_guess(page: &mut Page, guess: &Guess) {
    let called = &guess.called;
    page.add_line(match guess.farm_for {
        Some(_) => msg!("inspect-looks-like", called),
        None => msg!("inspect-looks-like-no-farm", called),
    });
    let favoured = |kinds: &[Sentence]| match kinds {
        [_, _, _, _, ..] => msg!("inspect-and-others", kinds = listed(kinds[..2].to_vec())),
        _ => listed(kinds.to_vec()),
    };
    let rows = guess
        .clues
        .iter()
        .map(|found| row![found.clue, favoured(&found.speaks_for)]);
    let columns = [
        msg!("inspect-column-clue"),
        msg!("inspect-column-speaks-for"),
    ];
    page.add_table(Table::new(msg!("inspect-table-clues"), &columns, rows));
}

fn structures_table(found: &Inspection) -> Table {
    let rows = found.structures.iter().take(4 * LISTED).map(|structure| {
        let part = match structure.pieces.len() {
            0 => String::new(),
            pieces => text!("inspect-in-pieces", pieces),
        };
        row![
            name_as_typed(structure.kind),
            structure.corners.iter().join(" "),
            part
        ]
    });
    let title = match found.world {
        Some(_) => msg!("inspect-table-structures"),
        None => msg!("inspect-table-assumed-structures"),
    };
    let columns = [
        text!("inspect-column-kind"),
        text!("inspect-column-box"),
        String::new(),
    ];
    Table::new(title, &columns, rows)
}

fn add_contents(page: &mut Page, found: &Inspection) {
    let blocks = &found.stock.0.blocks;
    page.add_table(structures_table(found));
    page.add_table(ranked_table(
        msg!("inspect-table-entities"),
        msg!("inspect-column-entity"),
        &found.entities,
    ));
    page.add_table(ranked_table(
        msg!("inspect-table-items"),
        msg!("column-item"),
        &found.items,
    ));
    page.add_table(ranked_table(
        msg!("inspect-table-blocks", kinds = blocks.len()),
        msg!("column-block"),
        blocks,
    ));
}

impl Draw for Inspection {
    fn draw(&self, style: &Style) -> Result<Page> {
        let name = &style.name;
        let stock = &self.stock.0;
        let mut page = Page::new(style, headline(self, name), &self.warnings);
        page.add_line(version_line(self.data_version));
        if self.regions > 1 {
            page.add_line(msg!("inspect-regions", regions = self.regions));
        }
        if let Some(world) = &self.world {
            page.add_line(chunks_line(world, stock));
            page.add_table(level_table(&world.level));
        }
        if let Some(guess) = &self.guess {
            add_guess(&mut page, guess);
        }
        add_contents(&mut page, self);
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
                .flat_map(|seen| views::pictures(seen, name)),
        );
        Ok(page)
    }
}

/// A server, weather or difficulty. Any other, such as a server's brand, stays as it is.
fn setting_value(id: &str) -> Sentence {
    match id {
        "vanilla" | "clear" | "rain" | "thunder" | "peaceful" | "easy" | "normal" | "hard" => {
            message_for("inspect-value", id)
        }
        _ => verbatim(id),
    }
}

fn chunks_line(world: &WorldFacts, stock: &Stock) -> Sentence {
    let dimension = name_as_typed(world.dimension.name());
    let ChunkCounts { stored, finished } = world.chunks;
    match stock.bounds {
        Some(Bounds { min, max }) => msg!(
            "inspect-chunks-with-blocks",
            dimension,
            stored,
            finished,
            min,
            max
        ),
        None => msg!("inspect-chunks", dimension, stored, finished),
    }
}

fn level_table(level: &Level) -> Table {
    let number = |number: i64| verbatim(number.to_string());
    let players = level.players.iter().map(|player| {
        let position = format!("{:.2?}", player.position);
        match player.dimension {
            Some(id) => msg!("inspect-player", position, dimension = name_as_typed(id)),
            None => msg!("inspect-player-in-data-pack", position),
        }
    });
    let spawn_point = level.world_spawn.map(|at| verbatim(at.iter().join(" ")));
    let facts = [
        (
            msg!("inspect-fact-server"),
            Some(setting_value(level.server)),
        ),
        (msg!("inspect-fact-seed"), level.world_seed.map(number)),
        (msg!("inspect-fact-spawn-point"), spawn_point),
        (msg!("inspect-fact-time"), level.time.map(number)),
        (
            msg!("inspect-fact-weather"),
            level.weather.map(setting_value),
        ),
        (
            msg!("inspect-fact-difficulty"),
            level.difficulty.as_deref().map(setting_value),
        ),
    ];
    let rows = facts
        .into_iter()
        .chain(players.map(|player| (msg!("inspect-fact-player"), Some(player))))
        .filter_map(|(fact, value)| Some(row![fact, value?]));
    let columns = [msg!("inspect-column-fact"), msg!("column-value")];
    Table::new(msg!("inspect-table-save"), &columns, rows)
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
    let mut picture = Picture::new("above", &text!("map-from-above"), name, (720.0, 650.0));
    let mut plot = map::plot(
        &mut picture,
        [86.0, 76.0, 596.0, 586.0],
        map::square(stock.bounds?, 1),
        colour,
    );
    plot.colour_bar(
        scale,
        &text!("inspect-highest-block"),
        Some(&text!("inspect-no-block")),
    );
    Some(picture)
}
