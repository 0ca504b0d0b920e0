//! Where origins and attempts are lost, as a table and a picture.

use itertools::Itertools;

use crate::engine::Stage;
use crate::render::drawing::axis::Axis;
use crate::render::drawing::colours::{BLUE, GREEN, INK, ORANGE};
use crate::render::drawing::picture::{Align, Picture};
use crate::render::drawing::plot::Plot;
use crate::render::table::{Table, csv, of_numbers, row};
use crate::render::{Page, text};
use crate::words::{msg, percent};

/// `side` is "A" or "B" in a comparison, and else empty.
pub fn add(page: &mut Page, funnel: &[Stage], side: &str) {
    let stages = funnel
        .iter()
        .filter(|stage| stage.share.mean > 0.0)
        .collect_vec();
    if stages.is_empty() {
        return;
    }
    let rows = stages.iter().map(|stage| {
        let of_reached = if stage.check == "spawned" {
            String::new()
        } else {
            stage.share_of_reached().times(100.0).to_string()
        };
        let whole = match (stage.check, stage.of) {
            ("cap", _) => msg!("rate-funnel-ticks"),
            (_, "origins") => msg!("rate-funnel-origins"),
            _ => msg!("rate-funnel-attempts"),
        };
        row![
            stage.sentence(),
            whole,
            stage.share.times(100.0),
            of_reached
        ]
    });
    let (name, title) = match side {
        "" => ("funnel".into(), text!("rate-funnel")),
        _ => (
            format!("funnel-{}", side.to_lowercase()),
            text!("rate-funnel-of-side", side),
        ),
    };
    let columns = [
        text!("rate-funnel-check"),
        text!("rate-funnel-whole"),
        of_numbers("%"),
        of_numbers(msg!("rate-funnel-share-left")),
    ];
    page.add_table(Table::new(&title, &columns, rows));
    let rows = funnel
        .iter()
        .map(|stage| row![stage.check, stage.of, stage.share.mean, stage.share.stderr]);
    page.add_file(
        &format!("{name}.csv"),
        csv(&["check", "of", "share", "stderr"], rows),
    );

    page.pictures.push(picture(&name, &title, &stages));
}

fn picture(name: &str, title: &str, stages: &[&Stage]) -> Picture {
    let bottom = 96.0 + 26.0 * stages.len() as f64;
    let subtitle = text!("rate-funnel-subtitle");
    let mut picture = Picture::new(name, title, &subtitle, (820.0, bottom + 56.0));
    picture.legend(
        (290.0, 76.0),
        &[
            (&text!("rate-funnel-turn"), ORANGE),
            (&text!("rate-funnel-attempt"), BLUE),
            (&text!("rate-funnel-left"), GREEN),
        ],
    );
    let checks = Axis::named("", stages.iter().map(|stage| stage.sentence())).reversed();
    let mut plot = Plot::new(
        &mut picture,
        [290.0, 96.0, 740.0, bottom],
        Axis::linear("%", 0.0, 100.0),
        checks,
    );
    for (y, stage) in (0..).map(f64::from).zip(stages) {
        let (share, colour) = match (stage.check, stage.of) {
            ("spawned", _) => (stage.share, GREEN),
            (_, "origins") => (stage.share_of_reached(), ORANGE),
            _ => (stage.share_of_reached(), BLUE),
        };
        plot.side_bar(y, share.times(100.0), colour);
        let text = if share.mean > 0.99 {
            format!("{:.2}%", 100.0 * share.mean)
        } else {
            percent(share.mean)
        };
        plot.label(
            (100.0 * (share.mean + 2.0 * share.stderr), y),
            (6.0, 0.0),
            &text,
            INK,
            Align::Left,
        );
    }
    picture
}
