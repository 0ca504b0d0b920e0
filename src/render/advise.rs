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
        page.add_line(match &self.plan[..] {
            [] => why_nothing_helps(self),
            [_] => msg!("advise-one-is-enough"),
            [.., last] => msg!(
                "advise-together",
                steps = self.plan.len(),
                rate = last.per_hour,
                unit
            ),
        });
        let columns = [
            of_numbers(""),
            text!("advise-column-change"),
            of_numbers(&unit),
            of_numbers(msg!("advise-column-gain")),
            of_numbers(msg!("column-blocks")),
            of_numbers(msg!("advise-column-dig")),
        ];
        let row = |number: String, change: &Change| {
            row![
                number,
                change.what,
                change.per_hour,
                change.gain,
                commas(change.blocks),
                commas(change.dig)
            ]
        };
        let numbered = |changes: &[Change]| {
            let rows = (1..).zip(changes);
            Vec::from_iter(rows.map(|(number, change): (u32, _)| row(number.to_string(), change)))
        };
        let plain =
            |changes: &[Change]| Vec::from_iter(changes.iter().map(|own| row(String::new(), own)));
        page.add_table(Table::new(
            msg!("advise-table-helps"),
            &columns,
            numbered(&self.changes),
        ));
        if self.plan.len() > 1 {
            page.add_table(Table::new(
                msg!("advise-table-plan"),
                &columns,
                numbered(&self.plan),
            ));
        }
        for idea in &self.ideas {
            page.add_hint(msg!(
                "advise-idea",
                change = idea.what,
                rate = idea.per_hour,
                unit,
                design = question("design")
            ));
        }
        page.add_table(Table::new(
            msg!("advise-table-no-help"),
            &columns,
            plain(&self.no_help),
        ));
        page.add_basis(&self.basis);

        for (stem, change) in self.handed_out() {
            page.add_file(&format!("{stem}.toml"), change.scene.clone().into_bytes());
            page.add_named_file(change.whole_file.as_deref().zip(change.whole.as_deref()));
            page.add_named_file(
                change
                    .difference_file
                    .as_deref()
                    .zip(change.schematic.as_deref()),
            );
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
    let together = advice.plan.iter().skip(1).last();
    let rates = rates.chain(together.map(|last| last.per_hour));
    let rates: Vec<_> = [advice.now].into_iter().chain(rates).collect();
    let kinds = advice
        .changes
        .iter()
        .rev()
        .map(|change| change.kind.in_short())
        .chain(together.map(|_| msg!("advise-the-plan")));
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
