//! The page of a roof's rate by its width.

use itertools::Itertools;

use super::{files, no_roof_helps, subtitle, which_roof};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::render::drawing::axis::Axis;
use crate::render::drawing::colours::{BLUE, GREEN, INK, RED};
use crate::render::drawing::picture::{Align, Picture};
use crate::render::drawing::plot::Plot;
use crate::render::page::Draw;
use crate::render::rate::page::add_cap_hint;
use crate::render::table::{Table, csv, of_numbers, row};
use crate::render::{Page, Style, text};
use crate::study::roof::widths::{RoofCurve, Width};
use crate::words::{Sentence, commas, msg, question};

/// The least widths that give 95% and 99% of the best rate.
fn good_widths(curve: &RoofCurve) -> [&Width; 2] {
    [curve.width_for_95, curve.width_for_99].map(|width| &curve.widths[width as usize])
}

fn headline(curve: &RoofCurve) -> Sentence {
    if curve.best.mean == 0.0 {
        return msg!("roof-nothing-spawns", simulate = question("simulate"));
    }
    if !curve.helps {
        return no_roof_helps(curve.widths[0].measure.per_hour, &curve.measure);
    }
    let [for_95, for_99] = good_widths(curve);
    msg!(
        "roof-good-widths",
        width_95 = for_95.width,
        blocks_95 = for_95.blocks,
        width_99 = for_99.width,
        blocks_99 = for_99.blocks
    )
}

fn best_line(curve: &RoofCurve) -> Sentence {
    let (rate, unit) = (curve.best, curve.measure.unit());
    match rate.over(curve.widths[0].measure.per_hour) {
        Some(gain) if curve.helps => msg!("roof-best-with-gain", rate, unit, gain),
        _ => msg!("roof-best", rate, unit),
    }
}

fn table(curve: &RoofCurve) -> Table {
    let of_best = |rate: Estimate| {
        rate.over(curve.best)
            .map_or(String::new(), |share| format!("{:.1}%", 100.0 * share.mean))
    };
    let rows = curve.widths.iter().map(|at| {
        row![
            at.width,
            commas(at.blocks),
            at.measure.per_hour,
            of_best(at.measure.per_hour)
        ]
    });
    let columns = [
        of_numbers(msg!("roof-column-width")),
        of_numbers(msg!("column-blocks")),
        of_numbers(curve.measure.unit()),
        of_numbers(msg!("roof-column-of-best")),
    ];
    Table::new(msg!("roof-table-widths"), &columns, rows)
}

fn add_csv_files(page: &mut Page, curve: &RoofCurve) {
    let rows = curve.widths.iter().map(|at| {
        row![
            at.width,
            at.blocks,
            at.spawns_per_hour.mean,
            at.spawns_per_hour.stderr,
            at.measure.per_hour.mean,
            at.measure.per_hour.stderr
        ]
    });
    page.add_file(
        "roof.csv",
        csv(
            &[
                "width",
                "blocks",
                "spawns_per_hour",
                "stderr",
                "measure",
                "measure_stderr",
            ],
            rows,
        ),
    );
    let rows = curve
        .beyond
        .iter()
        .enumerate()
        .map(|(distance, share)| row![distance, share]);
    page.add_file("reach.csv", csv(&["distance", "share_beyond"], rows));
}

impl Draw for RoofCurve {
    fn draw(&self, style: &Style) -> Result<Page> {
        let site = &self.site.0;
        let mut page = Page::new(style, headline(self), &self.warnings);
        page.add_basis(&self.basis);
        page.add_line(best_line(self));
        page.add_line(msg!("roof-reach", reach = self.reach));
        if self.is_interpolated {
            page.add_line(msg!("roof-interpolated"));
        }
        add_cap_hint(&mut page, self.widths[self.widths.len() - 1].capped_share);
        page.add_line(which_roof(&self.roof));
        let blocks = self.roof.skirt(site, self.width_for_99);
        files::add(&mut page, site, &self.roof, &blocks)?;
        page.add_table(table(self));
        add_csv_files(&mut page, self);
        page.pictures
            .push(picture(self, &subtitle(style, site, &self.roof)));
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn picture(curve: &RoofCurve, subtitle: &str) -> Picture {
    let title = text!("roof-picture-widths");
    let mut picture = Picture::new("roof", &title, subtitle, (980.0, 470.0));
    plot_rates(&mut picture, curve);
    plot_reach(&mut picture, curve);
    picture
}

fn plot_rates(picture: &mut Picture, curve: &RoofCurve) {
    let [for_95, for_99] = good_widths(curve);
    let points = curve
        .widths
        .iter()
        .map(|at| (f64::from(at.width), at.measure.per_hour))
        .collect_vec();
    let widths = Axis::whole(msg!("roof-axis-width"), 0, points.len() as i32 - 1);
    let mut plot = Plot::new(
        picture,
        [90.0, 92.0, 570.0, 414.0],
        widths,
        Axis::amounts(curve.measure.unit(), points.iter().map(|point| point.1)),
    );
    plot.title(&text!("roof-plot-rates"));
    for (at, share, colour, drop) in [(for_95, "95%", GREEN, -40.0), (for_99, "99%", RED, -22.0)] {
        let x = f64::from(at.width);
        plot.line([(x, 0.0), (x, at.measure.per_hour.mean)], 1.0, colour);
        plot.label(
            (for_99.width.into(), 0.0),
            (5.0, drop),
            &text!("roof-label-good-width", share, blocks = at.blocks),
            colour,
            Align::Left,
        );
    }
    plot.curve(&points, BLUE);
}

/// How far attempts land from their origin, which is why the rates level off.
fn plot_reach(picture: &mut Picture, curve: &RoofCurve) {
    let reach = curve.reach;
    let shares = Axis::log(
        msg!("roof-axis-further"),
        curve.beyond[reach - 1] / 30.0,
        2.0,
    );
    let distances = Axis::whole(msg!("roof-axis-distance"), 0, reach as i32 + 1);
    let mut plot = Plot::new(picture, [680.0, 92.0, 960.0, 414.0], distances, shares);
    plot.title(&text!("roof-plot-reach", reach));
    let exact = (0..)
        .map(f64::from)
        .zip(curve.beyond[..reach].iter().copied())
        .collect_vec();
    plot.line(exact.iter().copied(), 1.5, INK);
    exact.iter().for_each(|&point| plot.dot(point, 2.5, INK));
    plot.line(
        [
            (reach as f64, curve.beyond[reach - 1] / 29.0),
            (reach as f64, 1.0),
        ],
        1.0,
        RED,
    );
    plot.label(
        (reach as f64, 1.0),
        (-5.0, 4.0),
        &text!("roof-label-reach", reach),
        RED,
        Align::Right,
    );
}
