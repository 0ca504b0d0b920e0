//! The page of `advise`.

use super::axis::Axis;
use super::colours::{BLUE, MUTED};
use super::page::Draw;
use super::picture::Picture;
use super::plot::Plot;
use super::table::{Table, row};
use super::{Page, Style};
use crate::error::Result;
use crate::study::advice::{Advice, Change};
use crate::words::{commas, percent, question, say};

fn why_nothing_helps(page: &mut Page, advice: &Advice) {
    if advice.now.mean == 0.0 {
        page.add_line(say![
            "It gives nothing as it is; ",
            question("simulate"),
            " says why."
        ]);
    } else if advice.capped_share > 0.3 {
        page.add_line(format!(
            "Its cap is full in {} of ticks, so only a faster kill can raise its rate.",
            percent(advice.capped_share)
        ));
    } else {
        page.add_line("None of the usual changes gives a gain that stands out from the error.");
    }
}

impl Draw for Advice {
    fn draw(&self, style: &Style) -> Result<Page> {
        let unit = self.measure.unit();
        let headline = match self.changes.first() {
            Some(best) => format!(
                "The best change gives {} {unit}: {}",
                best.per_hour, best.what
            ),
            None => "Nothing that was tried helps".into(),
        };
        let mut page = Page::new(style, headline, &self.warnings);
        page.add_line(format!("As it stands the farm gives {} {unit}.", self.now));
        if self.changes.is_empty() {
            why_nothing_helps(&mut page, self);
        } else {
            page.add_line("Each change is simulated by itself, so their gains do not add up. Make one, and ask again.");
        }
        let per_hour = format!(">{unit}");
        let columns = [">", "change", &per_hour, ">gain", ">blocks"];
        let row = |number: String, change: &Change| {
            row![
                number,
                change.what,
                change.per_hour,
                change.gain,
                commas(change.blocks)
            ]
        };
        let rows = (1..)
            .zip(&self.changes)
            .map(|(number, change): (u32, _)| row(number.to_string(), change));
        page.add_table(Table::new("What to change", &columns, rows));
        let rows = self.no_help.iter().map(|change| row(String::new(), change));
        page.add_table(Table::new("Tried, with no clear gain", &columns, rows));
        page.add_basis(&self.basis);

        for (number, change) in (1..).zip(&self.changes) {
            page.add_file(
                &format!("change-{number}.toml"),
                change.scene.clone().into_bytes(),
            );
            if let Some(bytes) = &change.schematic {
                page.add_file(&format!("change-{number}.litematic"), bytes.clone());
            }
        }
        if !self.changes.is_empty() {
            page.basis.push("each change is saved as a scene, and what it places as a schematic, with red glass for blocks to take away".into());
            page.pictures.push(picture(self, &style.name));
        }
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn picture(advice: &Advice, name: &str) -> Picture {
    let rates = advice.changes.iter().rev().map(|change| change.per_hour);
    let rates: Vec<_> = [advice.now].into_iter().chain(rates).collect();
    let kinds = advice
        .changes
        .iter()
        .rev()
        .map(|change| change.kind.in_short());
    let bottom = 76.0 + 34.0 * rates.len() as f64;
    let mut picture = Picture::new(
        "advice",
        "What each change gives",
        name,
        (760.0, bottom + 56.0),
    );
    let amounts = Axis::amounts(&advice.measure.unit(), rates.iter().copied());
    let changes = Axis::named("", ["as it stands".into()].into_iter().chain(kinds));
    let mut plot = Plot::new(&mut picture, [170.0, 76.0, 730.0, bottom], amounts, changes);
    for (place, rate) in (0..).zip(rates) {
        plot.side_bar(place.into(), rate, if place == 0 { MUTED } else { BLUE });
    }
    picture
}
