//! The figures that explain a step of the algorithm, and measure nothing.

use itertools::{Itertools, iproduct};

use crate::game::Game;
use crate::render::drawing::axis::Axis;
use crate::render::drawing::colours::{
    BLANK, Colour, GREEN, GRID, INK, MUTED, RED, SKY, WHITE, tint,
};
use crate::render::drawing::picture::{Align, Picture};
use crate::render::drawing::plot::Plot;
use crate::render::table::row;
use crate::render::text;
use crate::study::article::figures::Figures;
use crate::words::{msg, name_as_typed};

pub fn all(figures: &Figures, game: &str) -> [Picture; 5] {
    [
        columns(game),
        heights(figures, game),
        path(figures, game),
        placement(game),
        mobs(figures.game.0, game),
    ]
}

/// A cell with a gap around it.
fn tile(plot: &mut Plot, (x, y): (i32, i32), colour: Colour) {
    let x = f64::from(x);
    let y = f64::from(y);
    plot.rectangle((x - 0.45, y - 0.45), (x + 0.45, y + 0.45), colour);
}

fn flat_axes(first: i32, last: i32) -> [Axis; 2] {
    [text!("figure-x"), text!("figure-z")].map(|label| Axis::whole(&label, first, last))
}

fn columns(game: &str) -> Picture {
    let note = msg!("figure-column-note");
    let title = &text!("figure-column-title");
    let mut picture = Picture::new(
        "origin-columns",
        title,
        &format!("{game} · {note}"),
        (560.0, 580.0),
    );
    picture.legend(
        (76.0, 76.0),
        &[
            (&text!("figure-column-picked"), RED),
            (&text!("figure-column-possible"), tint(RED, 0.25)),
        ],
    );
    let [x, z] = flat_axes(0, 15);
    let mut plot = Plot::new(&mut picture, [76.0, 92.0, 508.0, 524.0], x, z);
    iproduct!(0..16, 0..16).for_each(|column| {
        tile(
            &mut plot,
            column,
            if column == (10, 6) {
                RED
            } else {
                tint(RED, 0.25)
            },
        )
    });
    picture
}

fn heights(figures: &Figures, game: &str) -> Picture {
    let blocks = &figures.game.0.blocks;
    let bottom = figures.game.0.rules.dimension(figures.dimension).bottom;
    let glass_counts = blocks
        .state(&crate::game::BlockName::bare("glass"))
        .is_ok_and(|glass| blocks.facts(glass).heightmap);
    let note = if glass_counts {
        msg!("figure-height-note")
    } else {
        msg!("figure-height-note-opaque")
    };
    let mut picture = Picture::new(
        "origin-heights",
        &text!("figure-height-title"),
        &format!("{game} · {note}"),
        (900.0, 500.0),
    );
    let names = [
        text!("figure-possible-origin"),
        text!("figure-stone"),
        text!("figure-glass"),
    ];
    picture.legend(
        (70.0, 76.0),
        &names
            .iter()
            .map(String::as_str)
            .zip([RED, MUTED, SKY])
            .collect_vec(),
    );
    let ground = |x: i32, y: i32| {
        (y <= [2, 2, 3, 4, 4, 5, 4, 3, 3, 2, 1, 1, 1, 2, 3, 3][x as usize]).then_some(MUTED)
    };
    let farm = |x: i32, y: i32| match (x, y) {
        (4..=11, 1) | (4 | 11, 2..=4) | (1..=14, 5) | (6..=7, 10) => Some(MUTED),
        (12..=14, 9) => Some(SKY),
        _ => None,
    };
    let titles = [text!("figure-open-ground"), text!("figure-void-farm")];
    let views: [&dyn Fn(i32, i32) -> Option<Colour>; 2] = [&ground, &farm];
    for ((block, title), left) in views.into_iter().zip(titles).zip([70.0, 510.0]) {
        let x = Axis::whole(text!("figure-x"), 0, 15);
        let y = Axis::whole(text!("figure-y"), bottom, bottom + 13);
        let mut plot = Plot::new(&mut picture, [left, 120.0, left + 368.0, 442.0], x, y);
        plot.title(&title);
        for x in 0..16 {
            let highest = (0..14)
                .rfind(|&y| block(x, y).is_some_and(|block| block != SKY || glass_counts))
                .map_or(0, |y| y + 1);
            (0..14)
                .filter_map(|y| Some((y, block(x, y)?)))
                .for_each(|(y, colour)| tile(&mut plot, (x, bottom + y), colour));
            (bottom..=bottom + highest).for_each(|y| plot.dot((x.into(), y.into()), 4.5, RED));
        }
    }
    picture
}

fn path(figures: &Figures, game: &str) -> Picture {
    let note = msg!("figure-path-note");
    let mut picture = Picture::new(
        "pack-path",
        &text!("figure-path-title"),
        &format!("{game} · {note}"),
        (560.0, 580.0),
    );
    picture.legend(
        (76.0, 76.0),
        &[
            (&text!("figure-origin"), RED),
            (&text!("figure-attempts"), GREEN),
        ],
    );
    let reach = figures
        .path
        .iter()
        .map(|(x, z)| x.abs().max(z.abs()) + 1)
        .fold(7, i32::max);
    let [x, z] = flat_axes(-reach, reach);
    let mut plot = Plot::new(&mut picture, [76.0, 92.0, 508.0, 524.0], x, z);
    iproduct!(-reach..=reach, -reach..=reach).for_each(|cell| tile(&mut plot, cell, GRID));
    figures
        .path
        .iter()
        .for_each(|&cell| tile(&mut plot, cell, if cell == (0, 0) { RED } else { GREEN }));
    let point = |&(x, z): &(i32, i32)| (f64::from(x), f64::from(z));
    for (from, to) in figures
        .path
        .iter()
        .dedup()
        .map(|cell| plot.at(point(cell)))
        .tuple_windows()
        .collect_vec()
    {
        let inset = 9.0 / (to.0 - from.0).hypot(to.1 - from.1);
        let along = |share: f64| {
            (
                from.0 + share * (to.0 - from.0),
                from.1 + share * (to.1 - from.1),
            )
        };
        plot.picture.arrow(along(inset), along(1.0 - inset), INK);
    }
    for cell in figures.path[1..].iter().unique() {
        let numbers = figures
            .path
            .iter()
            .positions(|other| other == cell)
            .filter(|&attempt| attempt > 0)
            .join(",");
        plot.label(point(cell), (0.0, 0.0), &numbers, WHITE, Align::Centre);
    }
    picture
}

fn placement(game: &str) -> Picture {
    let note = msg!("figure-placement-note");
    let mut picture = Picture::new(
        "placement",
        &text!("figure-placement-title"),
        &format!("{game} · {note}"),
        (700.0, 390.0),
    );
    let room = &text!("figure-needs-room");
    let blocks = [
        (&text!("figure-above"), room, tint(SKY, 0.3)),
        (&text!("figure-chosen"), room, GREEN),
        (&text!("figure-below"), &text!("figure-needs-floor"), BLANK),
    ];
    for (top, (name, rule, colour)) in [80.0, 176.0, 272.0].into_iter().zip(blocks) {
        picture.rectangle((50.0, top), (146.0, top + 96.0), colour);
        picture.outline((50.0, top), (146.0, top + 96.0), 1.5, INK);
        picture.arrow((200.0, top + 48.0), (152.0, top + 48.0), INK);
        picture.text((212.0, top + 36.0), name, 16.0, INK, Align::Left);
        picture.text((212.0, top + 60.0), rule, 14.0, MUTED, Align::Left);
    }
    picture
}

/// Each mob with its least and greatest pack in any list, and the chunk's limit.
pub fn mob_rows(game: &Game) -> Vec<Vec<String>> {
    let row = |(id, mob): (u8, &crate::game::Mob)| {
        let entries = game
            .lists
            .lists
            .iter()
            .flat_map(|list| &list.entries)
            .filter(|entry| entry.mob == id);
        let (least, most) = entries
            .flat_map(|entry| [entry.min, entry.max])
            .minmax()
            .into_option()?;
        Some(row![mob.name, least, most, mob.max_per_chunk])
    };
    (0..).zip(&game.mobs).filter_map(row).sorted().collect()
}

fn mobs(game: &Game, name: &str) -> Picture {
    let rows = mob_rows(game);
    let note = msg!("figure-mobs-note");
    let title = &text!("figure-mobs-title");
    let mut picture = Picture::new(
        "mobs",
        title,
        &format!("{name} · {note}"),
        (600.0, 116.0 + 24.0 * rows.len() as f64),
    );
    let header = row![
        msg!("column-mob"),
        msg!("figure-least-pack"),
        msg!("figure-greatest-pack"),
        msg!("figure-chunk-limit")
    ];
    let rows = rows
        .into_iter()
        .map(|row| [row![name_as_typed(&row[0])], row[1..].to_vec()].concat());
    for (line, cells) in (0..).zip(std::iter::once(header).chain(rows)) {
        let y = 86.0 + 24.0 * f64::from(line);
        let fill = if line == 0 {
            INK
        } else {
            [WHITE, tint(GRID, 0.6)][line as usize % 2]
        };
        picture.rectangle((20.0, y - 12.0), (580.0, y + 12.0), fill);
        for (cell, (x, align)) in cells.iter().zip([
            (30.0, Align::Left),
            (270.0, Align::Centre),
            (390.0, Align::Centre),
            (510.0, Align::Centre),
        ]) {
            picture.text(
                (x, y),
                cell,
                13.0,
                if line == 0 { WHITE } else { INK },
                align,
            );
        }
    }
    picture
}
