//! Where origins and attempts are lost, as a table and a picture.

use itertools::Itertools;

use super::Page;
use super::axis::Axis;
use super::colours::{BLUE, GREEN, INK, ORANGE};
use super::picture::{Align, Picture};
use super::plot::Plot;
use super::table::{Table, csv, row};
use crate::engine::Stage;
use crate::words::percent;

pub fn add(page: &mut Page, funnel: &[Stage], label: &str) {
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
        row![
            stage.in_words(),
            if stage.check == "cap" {
                "ticks"
            } else {
                stage.of
            },
            stage.share.times(100.0),
            of_reached
        ]
    });
    let title = format!(
        "Where spawning is lost{label}, in the columns within a pack's reach of the floors"
    );
    page.add_table(Table::new(
        &title,
        &["ends because", "of all", ">%", ">% of those left"],
        rows,
    ));
    let name = format!("funnel{}", label.replace(" in ", "-").to_lowercase());
    let rows = funnel
        .iter()
        .map(|stage| row![stage.check, stage.of, stage.share.mean, stage.share.stderr]);
    page.add_file(
        &format!("{name}.csv"),
        csv(&["check", "of", "share", "stderr"], rows),
    );

    let bottom = 96.0 + 26.0 * stages.len() as f64;
    let subtitle = "Each bar is the share lost of those that get as far as that check; whiskers \
                    are two standard errors";
    let mut picture = Picture::new(&name, &title, subtitle, (820.0, bottom + 56.0));
    picture.legend(
        (290.0, 76.0),
        &[
            ("a chunk's whole turn", ORANGE),
            ("one attempt", BLUE),
            ("left, of all attempts", GREEN),
        ],
    );
    let checks = Axis::named("", stages.iter().map(|stage| stage.in_words())).reversed();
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
    page.pictures.push(picture);
}
