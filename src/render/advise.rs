//! The page of `advise`.

use super::drawing::axis::Axis;
use super::drawing::colours::{BLUE, MUTED};
use super::drawing::picture::Picture;
use super::drawing::plot::Plot;
use super::page::Draw;
use super::table::{Table, of_numbers, row};
use super::{Page, Style, text};
use crate::error::Result;
use crate::study::advise::{Advice, Change};
use crate::words::{Sentence, commas, msg, percent, question};

/// From this share of ticks with a full cap, the cap is what holds the rate down.
const MOSTLY_CAPPED: f64 = 0.3;

fn why_nothing_helps(advice: &Advice) -> Sentence {
    if advice.now.mean == 0.0 {
        msg!("advise-gives-nothing", simulate = question("simulate"))
    } else if advice.capped_share > MOSTLY_CAPPED {
        msg!("advise-cap-full", share = percent(advice.capped_share))
    } else {
        msg!("advise-no-clear-gain")
    }
}

impl Draw for Advice {
    fn draw(&self, style: &Style) -> Result<Page> {
        let unit = self.measure.unit();
        let headline = match self.changes.first() {
            Some(best) => msg!(
                "advise-headline",
                rate = best.per_hour,
                unit,
                change = best.what
            ),
            None => msg!("advise-nothing-helps"),
        };
        let mut page = Page::new(style, headline, &self.warnings);
        page.add_line(msg!("advise-now", rate = self.now, unit));
        page.add_line(if self.changes.is_empty() {
            why_nothing_helps(self)
        } else {
            msg!("advise-one-at-a-time")
        });
        let columns = [
            of_numbers(""),
            text!("advise-column-change"),
            of_numbers(&unit),
            of_numbers(msg!("advise-column-gain")),
            of_numbers(msg!("column-blocks")),
        ];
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
        page.add_table(Table::new(msg!("advise-table-helps"), &columns, rows));
        let rows = self.no_help.iter().map(|change| row(String::new(), change));
        page.add_table(Table::new(msg!("advise-table-no-help"), &columns, rows));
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
            page.basis.push(text!("advise-saved"));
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
        &text!("advise-picture"),
        name,
        (760.0, bottom + 56.0),
    );
    let amounts = Axis::amounts(advice.measure.unit(), rates.iter().copied());
    let changes = Axis::named("", [msg!("advise-as-it-stands")].into_iter().chain(kinds));
    let mut plot = Plot::new(&mut picture, [170.0, 76.0, 730.0, bottom], amounts, changes);
    for (bar, rate) in (0..).zip(rates) {
        plot.side_bar(bar.into(), rate, if bar == 0 { MUTED } else { BLUE });
    }
    picture
}
