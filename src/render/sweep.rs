//! The page of `sweep` and `merge`.

use std::io::{self, Write};

use itertools::Itertools;

use super::page::Draw;
use super::sweep_charts::Chart;
use super::table::{Table, csv, row, write_csv};
use super::{Page, Style};
use crate::error::Result;
use crate::game::RuleSet;
use crate::study::sweep::{Point, Shard, Sweep, names_a_version};
use crate::words::count;

const LISTED: usize = 10;

/// A spreadsheet or pandas would read the version 1.20 as 1.2, so it is written 1.20.0.
fn never_a_float(name: &str, value: &str) -> String {
    if names_a_version(name) && value.parse::<f64>().is_ok() {
        format!("{value}.0")
    } else {
        value.into()
    }
}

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
    let errors = mobs.iter().map(|mob| format!("{mob}_stderr")).collect_vec();
    columns.extend(errors.iter().map(String::as_str));
    columns.extend(["measure", "measure_per_hour", "measure_stderr"]);
    columns.extend(["from_best", "from_best_stderr"]);
    let row = |(index, point): (usize, Point)| {
        let mut cells = plan
            .values(index)
            .map(|(name, value)| never_a_float(name, value))
            .collect_vec();
        if let Some(rate) = point.spawns_per_hour {
            cells.extend(row![rate.mean, rate.stderr, point.ticks, plan.seed]);
            let rates = mobs
                .iter()
                .map(|mob| point.mobs.get(mob).copied().unwrap_or_default());
            cells.extend(rates.clone().map(|rate| rate.mean.to_string()));
            cells.extend(rates.map(|rate| rate.stderr.to_string()));
        }
        if let Some(measure) = point.measure {
            cells.extend(row![
                measure.name,
                measure.per_hour.mean,
                measure.per_hour.stderr
            ]);
        }
        if let Some(from_best) = point.from_best {
            cells.extend(row![from_best.mean, from_best.stderr]);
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

impl Draw for Sweep {
    fn draw(&self, style: &Style) -> Result<Page> {
        let plan = &self.kept.0.plan;
        let summary = &self.summary.0;
        let mut points = count(summary.rates.len() + summary.errors.len(), "point");
        if self.shard != Shard::WHOLE {
            points += &format!(" in shard {}", self.shard);
        }
        let unit = summary
            .best
            .as_ref()
            .map(|best| best.measured().unit())
            .unwrap_or_default();
        let headline = match &summary.best {
            Some(best) => format!(
                "The best of {points} is {}: {} {unit}",
                plan.name_of(best.index),
                best.measured().per_hour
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
                .map(|(index, error)| row![plan.name_of(*index), error.worded(style.wording)]);
            page.add_file("errors.csv", csv(&["point", "error"], rows));
        }

        let ranked = summary.rates.iter().k_smallest_by(LISTED, |a, b| {
            b.1.mean.total_cmp(&a.1.mean).then(a.0.cmp(&b.0))
        });
        let rows = ranked.map(|&(index, rate)| {
            let is_tied = self.tied > 1 && summary.tied.contains(&index);
            row![plan.name_of(index), rate, if is_tied { "tied" } else { "" }]
        });
        page.add_table(Table::new(
            "The best points",
            &["point", &format!(">{unit}"), ""],
            rows,
        ));
        if self.best.is_some() && !plan.axes.is_empty() {
            let rule_sets = summary.rule_sets.join(", ");
            let assumed = self
                .assumptions
                .iter()
                .map(|own| format!(" · {} {}", own.key, own.value))
                .join("");
            let chart = Chart {
                plan,
                rates: &summary.rates,
                unit: &unit,
                style,
                about: format!(
                    "{points} · the rules of {rule_sets} · seed {}{assumed}",
                    plan.seed
                ),
            };
            page.pictures.extend(chart.pictures());
        }
        Ok(page)
    }
}
