//! The page of `sweep` and `merge`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use itertools::Itertools;

use super::axis::Axis;
use super::colours::{BLUE, Scale};
use super::picture::Picture;
use super::plot::Plot;
use super::table::{Table, csv, row, write_csv};
use super::{Page, Show, Style};
use crate::error::Result;
use crate::game::RuleSet;
use crate::montecarlo::Estimate;
use crate::study::sweep::{Plan, Point, Shard, Sweep, Varied, typed};
use crate::words::count;

const LISTED: usize = 10;
const MOST_PANELS: usize = 36;
const RATE: &str = "mobs per hour";

/// Writes `results.csv`, which may be too long to hold in memory.
pub fn results(sweep: &Sweep, to: &mut dyn Write) -> io::Result<()> {
    let plan = &sweep.kept.0.plan;
    let mobs = sweep.summary.0.mobs.iter().map(|mob| &**mob).collect_vec();
    let mut columns = plan
        .axes
        .iter()
        .map(|axis| axis.name.as_str())
        .collect_vec();
    columns.extend(["spawns_per_hour", "stderr", "ticks", "seed"]);
    columns.extend(&mobs);
    let row = |(index, point): (usize, Point)| {
        let mut cells = plan
            .values(index)
            .map(|(_, value)| value.to_owned())
            .collect_vec();
        if let Some(rate) = point.spawns_per_hour {
            cells.extend(row![rate.mean, rate.stderr, point.ticks, plan.seed]);
            cells.extend(mobs.iter().map(|mob| {
                point
                    .mobs
                    .get(mob)
                    .map_or(0.0, |rate| rate.mean)
                    .to_string()
            }));
        }
        // A point that could not be built has no rate, not a rate of 0.
        cells.resize(columns.len(), String::new());
        cells
    };
    sweep
        .kept
        .0
        .read(|points| write_csv(to, &columns, points.map(row)))
        .map_err(io::Error::other)?
}

impl Show for Sweep {
    fn page(&self, style: &Style) -> Result<Page> {
        let plan = &self.kept.0.plan;
        let summary = &self.summary.0;
        let mut points = count(summary.rates.len() + summary.errors.len(), "point");
        if self.shard != Shard::WHOLE {
            points += &format!(" in shard {}", self.shard);
        }
        let headline = match &summary.best {
            Some(best) => format!(
                "The best of {points} is {}: {} mobs per hour",
                plan.name_of(best.index),
                best.spawns_per_hour
            ),
            None => format!("No rate from {points}"),
        };
        let mut page = Page::new(style, headline, &self.warnings);
        if self.tied > 1 {
            page.add_line(format!(
                "{} points are tied for the best, within two standard errors.",
                self.tied
            ));
        }
        page.add_assumptions("Assumed", &self.assumptions);
        for rules in summary
            .rule_sets
            .iter()
            .filter_map(|name| RuleSet::named(name))
        {
            page.basis
                .push(format!("The {} rule set ({})", rules.name, rules.trust()));
        }
        page.basis.push(format!(
            "Seed {} for every point; a ± is one standard error",
            self.seed
        ));
        if !summary.errors.is_empty() {
            page.add_line(format!(
                "{} could not be built.",
                count(summary.errors.len(), "point")
            ));
            let rows = summary
                .errors
                .iter()
                .map(|(index, error)| row![plan.name_of(*index), page.worded(error)]);
            page.add_file("errors.csv", csv(&["point", "error"], rows));
        }

        let ranked = summary.rates.iter().k_smallest_by(LISTED, |a, b| {
            b.1.mean.total_cmp(&a.1.mean).then(a.0.cmp(&b.0))
        });
        let rows = ranked.map(|&(index, rate)| {
            let is_tied = self.tied > 1 && summary.is_tied(rate);
            row![plan.name_of(index), rate, if is_tied { "tied" } else { "" }]
        });
        page.add_table(Table::new(
            "The best points",
            &["point", ">mobs per hour", ""],
            rows,
        ));
        match plan.axes.len() {
            _ if self.best.is_none() => {}
            0 => {}
            1 => page.pictures.push(curve(plan, &summary.rates, &points)),
            _ => page.pictures.push(heatmaps(plan, &summary.rates, &points)),
        }
        Ok(page)
    }
}

fn named(axis: &Varied) -> Axis {
    Axis::named(&axis.name, &axis.values)
}

fn curve(plan: &Plan, rates: &[(usize, Estimate)], points: &str) -> Picture {
    let axis = &plan.axes[0];
    let subtitle = format!(
        "{points} · the band is two standard errors · seed {}",
        plan.seed
    );
    let mut picture = Picture::new(
        "sweep",
        &format!("Rate by {}", axis.name),
        &subtitle,
        (760.0, 470.0),
    );
    let numbers: Option<Vec<f64>> = axis
        .values
        .iter()
        .map(|value| typed(&axis.name, value).as_f64())
        .collect();
    let x = |index: usize| {
        numbers
            .as_ref()
            .map_or(index as f64, |numbers| numbers[index])
    };
    let series = rates
        .iter()
        .map(|&(index, rate)| (x(index), rate))
        .sorted_by(|a, b| a.0.total_cmp(&b.0))
        .collect_vec();
    let low = series[0].0;
    let high = series[series.len() - 1].0;
    let across = match &numbers {
        Some(numbers) if numbers.iter().all(|n| n.fract() == 0.0 && n.abs() < 1e9) => {
            Axis::whole(&axis.name, low as i32, high as i32)
        }
        Some(_) => Axis::linear(&axis.name, low, high),
        None => named(axis),
    };
    Plot::new(
        &mut picture,
        [90.0, 76.0, 730.0, 414.0],
        across,
        Axis::amounts(RATE, series.iter().map(|point| point.1)),
    )
    .curve(&series, BLUE);
    picture
}

/// A heatmap over the first two names, for each combination of the others.
fn heatmaps(plan: &Plan, rates: &[(usize, Estimate)], points: &str) -> Picture {
    let axes = &plan.axes;
    let mut panels = BTreeMap::<Vec<usize>, BTreeMap<(usize, usize), f64>>::new();
    for &(index, rate) in rates {
        let places = plan.places(index);
        panels
            .entry(places[2..].to_vec())
            .or_default()
            .insert((places[0], places[1]), rate.mean);
    }
    let shown = panels.len().min(MOST_PANELS);
    let across = (shown as f64).sqrt().ceil() as usize;
    let side = if shown == 1 { 420.0 } else { 200.0 };
    let wide = side + 100.0;
    let tall = side + 84.0;
    let cut = if shown < panels.len() {
        format!(" · the first {shown} of {} panels", panels.len())
    } else {
        String::new()
    };
    let title = format!("Rate by {}", axes.iter().map(|axis| &axis.name).join(", "));
    let size = (
        across as f64 * wide + 140.0,
        shown.div_ceil(across) as f64 * tall + 68.0,
    );
    let mut picture = Picture::new(
        "sweep",
        &title,
        &format!("{points} · seed {}{cut}", plan.seed),
        size,
    );
    let scale = Scale::fitting(rates.iter().map(|(_, rate)| rate.mean));
    for (number, (others, means)) in panels.iter().take(shown).enumerate() {
        let left = 100.0 + (number % across) as f64 * wide;
        let top = 92.0 + (number / across) as f64 * tall;
        let mut plot = Plot::new(
            &mut picture,
            [left, top, left + side, top + side],
            named(&axes[0]),
            named(&axes[1]),
        );
        plot.title(
            &axes[2..]
                .iter()
                .zip(others)
                .map(|(axis, &place)| format!("{}={}", axis.name, axis.values[place]))
                .join(", "),
        );
        plot.grid((axes[0].values.len(), axes[1].values.len()), |x, y| {
            means.get(&(x, y)).map(|&mean| scale.colour(mean))
        });
        if number == across - 1 {
            plot.colour_bar(
                scale,
                RATE,
                (rates.len() < plan.size()).then_some("no rate"),
            );
        }
    }
    picture
}
