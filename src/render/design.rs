//! The page of `design`.

use itertools::Itertools;

use super::drawing::axis::Axis;
use super::drawing::colours::{BLUE, GREEN, RED};
use super::drawing::picture::{Align, Picture};
use super::drawing::plot::Plot;
use super::page::{Draw, file_name, rules_line};
use super::table::{Table, csv, of_numbers, row};
use super::{Page, Style, materials, text};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::study::design::{CurvePoint, Design, Designs};
use crate::study::measured::{noun_of, unit_of};
use crate::words::{Sentence, Voice, commas, decimal, msg, quoted};

/// The curve ends at this many times the work of the dearest design.
const WIDEST_CURVE: f64 = 3.0;

fn work_of(design: &Design) -> f64 {
    (design.work.blocks + design.work.dig) as f64
}

fn headline(answer: &Designs) -> Sentence {
    let unit = unit_of(&answer.item);
    let want = commas(answer.want);
    let Some(best) = answer.designs.first() else {
        return match answer.reason {
            Some(_) => msg!("design-none", want, unit),
            None => msg!("design-stopped-at-once"),
        };
    };
    let work = match best.work.dig {
        0 => msg!("design-blocks", blocks = best.work.blocks),
        dig => msg!("design-blocks-and-pit", blocks = best.work.blocks, dig),
    };
    let (rate, what) = (best.per_hour, &best.what);
    if answer.reached {
        msg!("design-headline", rate, unit, what, work)
    } else if answer.reason.is_none() {
        msg!("design-stopped", want, rate, unit, what, work)
    } else {
        msg!("design-short", want, rate, unit, what, work)
    }
}

impl Draw for Designs {
    fn draw(&self, style: &Style) -> Result<Page> {
        let mut page = Page::new(style, headline(self), &self.warnings);
        self.reason
            .iter()
            .for_each(|reason| page.add_line(msg!("design-what-stops", reason)));
        page.add_table(table(self));
        if let Some(best) = self.designs.first() {
            let file = file_name(&best.file);
            let steps = (1..)
                .zip(&best.steps)
                .map(|(number, step): (u32, _)| row![number, step]);
            let columns = [of_numbers(""), text!("design-column-step")];
            page.add_table(Table::new(
                msg!("design-table-steps", file),
                &columns,
                steps,
            ));
            materials::add_list(
                &mut page,
                msg!("design-table-materials", file),
                &best.work.materials,
            );
            let words = std::iter::once(&best.file).chain(&best.flags.flags);
            let command = format!(
                "spawnlab simulate {}",
                words.map(|own| quoted(own)).join(" ")
            );
            page.basis.push(match Voice::in_use().wording.shows_ids() {
                true => text!("design-rate-it-again", command),
                false => text!("design-rate-is-fresh"),
            });
            page.pictures.push(picture(self));
            page.add_file("curve.csv", curve_csv(&self.curve));
        }
        for design in &self.designs {
            page.add_named_file(Some((&design.file, &design.litematic)));
            let stem = file_name(design.file.trim_end_matches(".litematic"));
            page.add_file(
                &format!("{stem}-materials.csv"),
                materials::as_csv(&design.work.materials),
            );
            page.add_file(
                &format!("{stem}-steps.txt"),
                (design.steps.iter().join("\n") + "\n").into_bytes(),
            );
        }
        page.basis.push(text!("design-tried", tried = self.tried));
        page.basis.push(rules_line(&self.rules));
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn table(answer: &Designs) -> Table {
    let columns = [
        text!("column-file"),
        text!("design-column-farm"),
        of_numbers(unit_of(&answer.item)),
        of_numbers(msg!("column-blocks")),
        of_numbers(msg!("column-dig")),
        of_numbers(msg!("design-column-hours")),
    ];
    let row = |own: &Design| {
        row![
            file_name(&own.file),
            own.what,
            own.per_hour,
            commas(own.work.blocks),
            commas(own.work.dig),
            decimal(own.hours_held, 1)
        ]
    };
    Table::new(
        msg!("design-table-designs"),
        &columns,
        answer.designs.iter().map(row),
    )
}

fn curve_csv(curve: &[CurvePoint]) -> Vec<u8> {
    let row = |own: &CurvePoint| {
        row![
            own.family,
            own.blocks,
            own.dig,
            own.per_hour.mean,
            own.per_hour.stderr
        ]
    };
    csv(
        &["family", "blocks", "dig", "per_hour", "stderr"],
        curve.iter().map(row),
    )
}

fn picture(answer: &Designs) -> Picture {
    let title = text!("design-picture", items = noun_of(&answer.item));
    let mut picture = Picture::new(
        "curve",
        &title,
        &text!("design-picture-key"),
        (760.0, 470.0),
    );
    let widest = WIDEST_CURVE * answer.designs.iter().map(work_of).fold(0.0, f64::max);
    let points = answer
        .curve
        .iter()
        .map(|own| ((own.blocks + own.dig) as f64, own.per_hour));
    let points = points.filter(|own| own.0 <= widest).collect_vec();
    let designs = answer
        .designs
        .iter()
        .map(|own| (work_of(own), own.per_hour))
        .collect_vec();
    let all = points.iter().chain(&designs);
    let works = Axis::amounts(
        msg!("design-axis-work"),
        all.clone().map(|own| Estimate::exact(own.0)),
    );
    let rates = Axis::amounts(unit_of(&answer.item), all.map(|own| own.1));
    let mut plot = Plot::new(&mut picture, [90.0, 80.0, 730.0, 414.0], works, rates);
    if plot.holds((0.0, answer.want)) {
        plot.level(answer.want, &text!("design-label-ordered"), RED);
    }
    plot.curve(&points, BLUE);
    for (number, (work, rate)) in (1..).zip(designs) {
        plot.dot((work, rate.mean), 5.0, GREEN);
        plot.label(
            (work, rate.mean),
            (0.0, -13.0),
            &u32::to_string(&number),
            GREEN,
            Align::Centre,
        );
    }
    picture
}
