//! The pages of `roof`, and its blocks as files for the game.

use itertools::Itertools;

use super::axis::Axis;
use super::colours::{BLUE, GREEN, INK, ORANGE, RED, WHITE};
use super::map::{Map, columns_csv};
use super::page::Draw;
use super::picture::{Align, Picture};
use super::plot::Plot;
use super::rate::add_cap_hint;
use super::table::{Table, csv, row};
use super::{Page, Style};
use crate::error::Result;
use crate::formats::function;
use crate::formats::function::part_name;
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::study::export::litematic_of;
use crate::study::measured::Measured;
use crate::study::roof::budget::{BestRoof, Spent};
use crate::study::roof::place::Roof;
use crate::study::roof::widths::{RoofCurve, Width};
use crate::words::{Sentence, commas, count, key_with, question, say};
use crate::world::{Bounds, Cell};

/// Says which roof was meant, and saves some of its blocks.
fn add_roof(page: &mut Page, site: &Site, roof: &Roof, blocks: &[Cell]) -> Result<()> {
    page.add_line(say![
        "The roof: ",
        key_with("y", roof.y),
        " ",
        key_with("block", &roof.block),
        " ",
        key_with("around", format!("{:?}", roof.around)),
    ]);
    if blocks.is_empty() {
        return Ok(());
    }
    // A litematic is placed by its origin: that of the input, if that is one too.
    let origin = site.notes.schematic_origin;
    let version = site.conditions.version.data_version;
    let placed = blocks.iter().map(|&cell| (cell, roof.state)).collect_vec();
    page.add_file(
        "roof.litematic",
        litematic_of(
            "roof",
            &site.world,
            &placed,
            origin.unwrap_or_default(),
            version,
        )?,
    );
    let commands = blocks
        .iter()
        .map(|cell| format!("setblock {cell} {}", roof.block))
        .collect_vec();
    let within = Bounds::around(blocks.iter().copied()).unwrap_or(roof.rectangle());
    for (number, bytes) in function::files(&commands, site.world.dimension, within)
        .into_iter()
        .enumerate()
    {
        page.add_file(&part_name("roof", "mcfunction", number), bytes);
    }
    page.basis.push(format!(
        "roof.mcfunction and roof.litematic hold {}; place the schematic at {}",
        count(blocks.len(), "block"),
        if origin.is_some() {
            "the farm's own origin"
        } else {
            "0 0 0"
        }
    ));
    Ok(())
}

fn subtitle(style: &Style, site: &Site, roof: &Roof) -> String {
    format!(
        "{} · Minecraft {} · {} at Y {}",
        style.name, site.conditions.version.release, roof.block, roof.y
    )
}

/// The least widths that give 95% and 99% of the best rate.
fn good_widths(curve: &RoofCurve) -> [&Width; 2] {
    [curve.width_for_95, curve.width_for_99].map(|width| &curve.widths[width as usize])
}

fn no_roof_helps(bare: Estimate, measure: &Measured) -> String {
    format!(
        "No roof helps: the farm gives {bare} {} as it stands, and no more with one",
        measure.unit()
    )
}

fn curve_headline(curve: &RoofCurve) -> Sentence {
    if curve.best.mean == 0.0 {
        return say![
            "Nothing spawns at any width of roof: ",
            question("simulate"),
            " says why"
        ];
    }
    if !curve.helps {
        return no_roof_helps(curve.widths[0].measure.per_hour, &curve.measure).into();
    }
    let [for_95, for_99] =
        good_widths(curve).map(|at| format!("{} ({})", at.width, count(at.blocks, "block")));
    format!("Width {for_95} gives 95% of the best rate, and width {for_99} gives 99%").into()
}

impl Draw for RoofCurve {
    fn draw(&self, style: &Style) -> Result<Page> {
        let site = &self.site.0;
        let mut page = Page::new(style, curve_headline(self), &self.warnings);
        page.add_basis(&self.basis);
        let gain = self.best.over(self.widths[0].measure.per_hour);
        let gain = gain.filter(|_| self.helps);
        let gain = gain.map(|gain| format!(", {gain} times that with no extension"));
        page.add_line(format!(
            "The best is {} {}{}.",
            self.best,
            self.measure.unit(),
            gain.unwrap_or_default()
        ));
        page.add_line(format!(
            "No pack gets further than {} blocks, so nothing is gained beyond that from the \
             floors.",
            self.reach
        ));
        if self.is_interpolated {
            page.add_line("The narrowest and the widest roof were played in full; those between are scaled to them.");
        }
        add_cap_hint(&mut page, self.widths[self.widths.len() - 1].capped_share);
        add_roof(
            &mut page,
            site,
            &self.roof,
            &self.roof.skirt(site, self.width_for_99),
        )?;

        let of_best = |rate: Estimate| {
            rate.over(self.best)
                .map_or(String::new(), |share| format!("{:.1}%", 100.0 * share.mean))
        };
        let rows = self.widths.iter().map(|at| {
            row![
                at.width,
                commas(at.blocks),
                at.measure.per_hour,
                of_best(at.measure.per_hour)
            ]
        });
        page.add_table(Table::new(
            "By width",
            &[
                ">width",
                ">blocks",
                &format!(">{}", self.measure.unit()),
                ">of the best",
            ],
            rows,
        ));
        let rows = self.widths.iter().map(|at| {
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
        let rows = self
            .beyond
            .iter()
            .enumerate()
            .map(|(distance, share)| row![distance, share]);
        page.add_file("reach.csv", csv(&["distance", "share_beyond"], rows));
        page.pictures
            .push(curve_picture(self, &subtitle(style, site, &self.roof)));
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn curve_picture(curve: &RoofCurve, subtitle: &str) -> Picture {
    let [for_95, for_99] = good_widths(curve);
    let reach = curve.reach;
    let mut picture = Picture::new(
        "roof",
        "What a roof extension is worth",
        subtitle,
        (980.0, 470.0),
    );
    let points = curve
        .widths
        .iter()
        .map(|at| (f64::from(at.width), at.measure.per_hour))
        .collect_vec();
    let widths = Axis::whole(
        "width of the extension (blocks)",
        0,
        points.len() as i32 - 1,
    );
    let mut plot = Plot::new(
        &mut picture,
        [90.0, 92.0, 570.0, 414.0],
        widths,
        Axis::amounts(&curve.measure.unit(), points.iter().map(|point| point.1)),
    );
    plot.title("Simulated and smoothed; the band is two standard errors");
    for (at, label, colour, drop) in [(for_95, "95%", GREEN, -40.0), (for_99, "99%", RED, -22.0)] {
        let x = f64::from(at.width);
        plot.line([(x, 0.0), (x, at.measure.per_hour.mean)], 1.0, colour);
        plot.label(
            (for_99.width.into(), 0.0),
            (5.0, drop),
            &format!("{label}: {}", count(at.blocks, "block")),
            colour,
            Align::Left,
        );
    }
    plot.curve(&points, BLUE);

    let shares = Axis::log(
        "share of attempts that get further",
        curve.beyond[reach - 1] / 30.0,
        2.0,
    );
    let distances = Axis::whole("blocks from the origin, along X or Z", 0, reach as i32 + 1);
    let mut plot = Plot::new(&mut picture, [680.0, 92.0, 960.0, 414.0], distances, shares);
    plot.title(&format!("Exact: the gain ends at {reach}"));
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
        &format!("0 at {reach}"),
        RED,
        Align::Right,
    );
    picture
}

impl Draw for BestRoof {
    fn draw(&self, style: &Style) -> Result<Page> {
        let site = &self.site.0;
        let headline = format!(
            "{} {} with the best {}: {}",
            self.measure.per_hour,
            self.measure.unit(),
            count(self.placed.len(), "roof block"),
            self.shape
        );
        let headline = if self.helps {
            headline
        } else {
            no_roof_helps(self.before, &self.measure)
        };
        let mut page = Page::new(style, headline, &self.warnings);
        page.add_basis(&self.basis);
        page.add_line(format!(
            "As it stands the farm gives {} {unit}. With a square skirt of {} it gives {} {unit}.",
            self.before,
            count(self.skirt.blocks, "block"),
            self.skirt.spawns_per_hour,
            unit = self.measure.unit()
        ));
        if self.helps && self.placed.len() < self.budget {
            page.add_line(format!(
                "The other {} would add nothing.",
                count(self.budget - self.placed.len(), "block")
            ));
        }
        add_roof(&mut page, site, &self.roof, &self.placed)?;

        let rows = self
            .spent
            .iter()
            .map(|spent| row![commas(spent.blocks), spent.priced, spent.skirt]);
        if self.helps {
            page.add_table(Table::new(
                &format!("By blocks spent, in {}", self.measure.unit()),
                &[">blocks", ">best shape", ">square skirt"],
                rows,
            ));
        }
        let rows = self
            .raising
            .iter()
            .take(10)
            .map(|block| row![block.at, block.costs_per_hour]);
        let title = format!(
            "Blocks that cost spawns by raising a column, dearest first ({} in all)",
            commas(self.raising.len())
        );
        page.add_table(Table::new(&title, &["X Y Z", ">mobs per hour lost"], rows));
        let rows = self.spent.iter().map(|at| {
            row![
                at.blocks,
                at.priced.mean,
                at.priced.stderr,
                at.skirt.mean,
                at.skirt.stderr
            ]
        });
        page.add_file(
            "budget.csv",
            csv(
                &["blocks", "priced", "priced_stderr", "skirt", "skirt_stderr"],
                rows,
            ),
        );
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
        title: "What a roof block is worth in each column",
        subtitle,
        unit: "mobs per hour added",
        y: under_roof.max().unwrap_or(best.roof.y),
        marked: &[
            ("placed", WHITE, best.placed.clone()),
            (
                "raised by a block above",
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
        "Rate against blocks spent",
        subtitle,
        (760.0, 470.0),
    );
    picture.legend(
        (90.0, 76.0),
        &[("best shape", BLUE), ("square skirt", ORANGE)],
    );
    let rates = Axis::amounts(
        &budget.measure.unit(),
        budget
            .spent
            .iter()
            .flat_map(|spent| [spent.priced, spent.skirt]),
    );
    let mut plot = Plot::new(
        &mut picture,
        [90.0, 92.0, 730.0, 414.0],
        Axis::linear("roof blocks", 0.0, 1.02 * budget.skirt.blocks as f64),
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
