//! The page of the best roof for a number of blocks.

use itertools::Itertools;

use super::{files, no_roof_helps, subtitle, which_roof};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::render::drawing::axis::Axis;
use crate::render::drawing::colours::{BLUE, ORANGE, WHITE};
use crate::render::drawing::map::{Map, columns_csv};
use crate::render::drawing::picture::Picture;
use crate::render::drawing::plot::Plot;
use crate::render::page::Draw;
use crate::render::table::{Table, csv, of_numbers, row};
use crate::render::{Page, Style, text};
use crate::study::roof::budget::{BestRoof, Spent};
use crate::words::{Sentence, commas, msg};

/// The blocks above the roof that are listed.
const LISTED: usize = 10;

fn headline(best: &BestRoof) -> Sentence {
    if !best.helps {
        return no_roof_helps(best.before, &best.measure);
    }
    msg!(
        "roof-best-shape",
        rate = best.measure.per_hour,
        unit = best.measure.unit(),
        blocks = best.placed.len(),
        shape = best.shape
    )
}

fn spent_table(best: &BestRoof) -> Table {
    let rows = best
        .spent
        .iter()
        .map(|spent| row![commas(spent.blocks), spent.priced, spent.skirt]);
    let columns = [
        msg!("column-blocks"),
        msg!("roof-series-best"),
        msg!("roof-series-skirt"),
    ];
    let title = msg!("roof-table-spent", unit = best.measure.unit());
    Table::new(title, &columns.map(of_numbers), rows)
}

fn spent_csv(best: &BestRoof) -> Vec<u8> {
    let rows = best.spent.iter().map(|at| {
        row![
            at.blocks,
            at.priced.mean,
            at.priced.stderr,
            at.skirt.mean,
            at.skirt.stderr
        ]
    });
    csv(
        &["blocks", "priced", "priced_stderr", "skirt", "skirt_stderr"],
        rows,
    )
}

fn raising_table(best: &BestRoof) -> Table {
    let worst = best.raising.iter().take(LISTED);
    let rows = worst.map(|block| row![block.at, block.costs_per_hour]);
    let columns = ["X Y Z".into(), of_numbers(msg!("roof-column-lost"))];
    let title = msg!("roof-table-raising", blocks = best.raising.len());
    Table::new(title, &columns, rows)
}

impl Draw for BestRoof {
    fn draw(&self, style: &Style) -> Result<Page> {
        let site = &self.site.0;
        let mut page = Page::new(style, headline(self), &self.warnings);
        page.add_basis(&self.basis);
        page.add_line(msg!(
            "roof-against-skirt",
            before = self.before,
            blocks = self.skirt.blocks,
            rate = self.skirt.spawns_per_hour,
            unit = self.measure.unit()
        ));
        if self.helps && self.placed.len() < self.budget {
            page.add_line(msg!(
                "roof-blocks-left",
                blocks = self.budget - self.placed.len()
            ));
        }
        page.add_line(which_roof(&self.roof));
        files::add(&mut page, site, &self.roof, &self.placed)?;

        if self.helps {
            page.add_table(spent_table(self));
        }
        page.add_table(raising_table(self));
        page.add_file("budget.csv", spent_csv(self));
        page.add_file("prices.csv", columns_csv(&self.prices.0, "gain_per_hour"));

        let subtitle = subtitle(style, site, &self.roof);
        page.pictures.extend(price_maps(self, &subtitle));
        page.pictures
            .extend(self.helps.then(|| budget_picture(self, &subtitle)));
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn price_maps(best: &BestRoof, subtitle: &str) -> Vec<Picture> {
    let site = &best.site.0;
    let under_roof = site
        .floors
        .iter()
        .map(|floor| floor.y)
        .filter(|&y| y <= best.roof.y + 1);
    let map = Map {
        site,
        columns: &best.prices.0,
        name: "prices",
        title: &text!("roof-map"),
        subtitle,
        unit: &text!("roof-map-unit"),
        y: under_roof.max().unwrap_or(best.roof.y),
        marked: &[
            (&text!("roof-map-placed"), WHITE, best.placed.clone()),
            (
                &text!("roof-map-raised"),
                ORANGE,
                best.raising.iter().map(|block| block.at).collect(),
            ),
        ],
    };
    map.pictures()
}

fn budget_picture(budget: &BestRoof, subtitle: &str) -> Picture {
    let mut picture = Picture::new(
        "budget",
        &text!("roof-picture-spent"),
        subtitle,
        (760.0, 470.0),
    );
    picture.legend(
        (90.0, 76.0),
        &[
            (&text!("roof-series-best"), BLUE),
            (&text!("roof-series-skirt"), ORANGE),
        ],
    );
    let rates = Axis::amounts(
        budget.measure.unit(),
        budget
            .spent
            .iter()
            .flat_map(|spent| [spent.priced, spent.skirt]),
    );
    let mut plot = Plot::new(
        &mut picture,
        [90.0, 92.0, 730.0, 414.0],
        Axis::linear(
            msg!("roof-axis-blocks"),
            0.0,
            1.02 * budget.skirt.blocks as f64,
        ),
        rates,
    );
    let series = |rate: fn(&Spent) -> Estimate| {
        budget
            .spent
            .iter()
            .map(|spent| (spent.blocks as f64, rate(spent)))
            .collect_vec()
    };
    plot.curve(&series(|spent| spent.skirt), ORANGE);
    plot.curve(&series(|spent| spent.priced), BLUE);
    picture
}
