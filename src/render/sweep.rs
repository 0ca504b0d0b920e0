//! The page of `sweep` and `merge`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Value, json};

use super::Page;
use super::colours::{BLUE, Scale};
use super::picture::Picture;
use super::plot::{Axis, Plot};
use super::rate::by_name;
use super::table::{Table, csv, row, write_csv};
use crate::error::Result;
use crate::game::RuleSet;
use crate::montecarlo::Estimate;
use crate::study::sweep::{self, Plan, Point, Shard, Summary, Sweep};
use crate::words::count;

const LISTED: usize = 10;
const MOST_PANELS: usize = 36;
const RATE: &str = "mobs per hour";

/// A value as JSON: a number if it reads back the same, so that the version 1.20 stays text.
fn typed(name: &str, value: &str) -> Value {
    let number = value.parse::<serde_json::Number>().ok().filter(|number| number.to_string() == value);
    number.filter(|_| !["version", "game"].contains(&name)).map_or(json!(value), Value::Number)
}

/// Writes `results.csv`, which may be too long to hold in memory.
pub fn results(sweep: &mut Sweep, to: &mut dyn Write) -> io::Result<()> {
    let mobs = sweep.summary.mobs.iter().map(|mob| &**mob).collect_vec();
    let names = sweep.plan.axes.iter().map(|axis| axis.name.as_str());
    let columns =
        names.chain(["spawns_per_hour", "stderr", "ticks", "seed"]).chain(mobs.iter().copied()).collect_vec();
    let row = |point: Point| {
        let rate = |name: &&str| {
            point.mobs.iter().find(|mob| mob.0 == *name).map_or(0.0, |mob| mob.1.mean).to_string()
        };
        let mut results =
            row![point.spawns_per_hour.mean, point.spawns_per_hour.stderr, point.ticks, sweep.plan.seed];
        results.extend(mobs.iter().map(rate));
        // A point that could not be built has no rate, not a rate of 0.
        results.iter_mut().filter(|_| point.error.is_some()).for_each(String::clear);
        sweep.plan.values(point.index).map(|(_, value)| value.to_owned()).chain(results).collect()
    };
    sweep
        .log
        .points()
        .process_results(|points| write_csv(to, &columns, points.map(row)))
        .map_err(io::Error::other)?
}

fn setting(plan: &Plan, index: usize) -> String {
    plan.values(index).map(|(name, value)| format!("{name}={value}")).join(", ")
}

fn point_json(plan: &Plan, point: &Point) -> Value {
    let values: Value = plan.values(point.index).map(|(name, value)| (name, typed(name, value))).collect();
    let rate = point.error.is_none().then_some(point.spawns_per_hour);
    json!({
        "values": values, "spawns_per_hour": rate, "ticks": point.ticks, "mobs": by_name(&point.mobs),
        "assumptions": point.assumptions, "rule_set": point.rules, "warnings": point.warnings, "error": point.error,
    })
}

fn add_troubles(page: &mut Page, plan: &Plan, Summary { rates, errors, warnings, .. }: &Summary) {
    page.warnings.extend(warnings.iter().map(|warning| match warning.points >= rates.len() {
        true => warning.text.clone(),
        false => format!("at {}, {}", setting(plan, warning.first), warning.text),
    }));
    let failed = || errors.iter().map(|(index, error)| (setting(plan, *index), error));
    page.warnings
        .extend(failed().take(LISTED).map(|(point, error)| format!("{point} cannot be built: {error}")));
    if !errors.is_empty() {
        page.lines.push(format!("{} could not be built.", count(errors.len(), "point")));
        page.add_file(
            "errors.csv",
            csv(&["point", "error"], failed().map(|(point, error)| row![point, error])),
        );
    }
}

/// `with_points` puts every point into the JSON, which takes memory that only `--json` needs.
pub fn page(sweep: &mut Sweep, with_points: bool) -> Result<Page> {
    let Sweep { plan, shard, summary, log, notes, .. } = sweep;
    let part = if *shard == Shard::WHOLE { String::new() } else { format!(" in shard {shard}") };
    let points = format!("{}{part}", count(log.count(), "point"));
    let headline = match &summary.best {
        Some(best) => {
            format!(
                "The best of {points} is {}: {} mobs per hour",
                setting(plan, best.index),
                best.spawns_per_hour
            )
        }
        None => format!("No rate from {points}"),
    };
    let tied = summary.rates.iter().filter(|(_, rate)| summary.is_tied(*rate)).count();
    let best = summary.best.as_ref().map(|best| point_json(plan, best));
    let mut page =
        Page::new(headline, json!({ "best": best, "tied": tied, "seed": plan.seed, "shard": shard }));
    if with_points {
        log.points()
            .process_results(|all| page.add_long_list("points", all.map(|point| point_json(plan, &point))))?;
    }
    if tied > 1 {
        page.lines.push(format!("{tied} points are tied for the best, within two standard errors."));
    }
    page.add_json(json!({ "assumptions": notes.assumptions }));
    page.add_notes("Assumed", notes);
    for rules in summary.rule_sets.iter().filter_map(|name| RuleSet::named(name)) {
        page.basis.push(format!("The {} rule set ({})", rules.name, rules.trust()));
    }
    add_troubles(&mut page, plan, summary);
    let ranked =
        summary.rates.iter().k_smallest_by(LISTED, |a, b| b.1.mean.total_cmp(&a.1.mean).then(a.0.cmp(&b.0)));
    let rows = ranked.map(|&(index, rate)| {
        row![setting(plan, index), rate, if tied > 1 && summary.is_tied(rate) { "tied" } else { "" }]
    });
    page.add_table(Table::new("The best points", &["point", ">mobs per hour", ""], rows));
    let draw = if plan.axes.len() == 1 { curve } else { heatmaps };
    page.pictures.extend(summary.best.is_some().then(|| draw(plan, &summary.rates, &points)));
    Ok(page)
}

fn named(axis: &sweep::Axis) -> Axis {
    Axis::named(&axis.name, &axis.values)
}

fn curve(plan: &Plan, rates: &[(usize, Estimate)], points: &str) -> Picture {
    let (axis, subtitle) =
        (&plan.axes[0], format!("{points} · the band is two standard errors · seed {}", plan.seed));
    let mut picture = Picture::new("sweep", &format!("Rate by {}", axis.name), &subtitle, (760.0, 470.0));
    let numbers: Option<Vec<f64>> =
        axis.values.iter().map(|value| typed(&axis.name, value).as_f64()).collect();
    let x = |index: usize| numbers.as_ref().map_or(index as f64, |numbers| numbers[index]);
    let series = rates
        .iter()
        .map(|&(index, rate)| (x(index), rate))
        .sorted_by(|a, b| a.0.total_cmp(&b.0))
        .collect_vec();
    let (low, high) = (series[0].0, series[series.len() - 1].0);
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
        panels.entry(places[2..].to_vec()).or_default().insert((places[0], places[1]), rate.mean);
    }
    let shown = panels.len().min(MOST_PANELS);
    let across = (shown as f64).sqrt().ceil() as usize;
    let side = if shown == 1 { 420.0 } else { 200.0 };
    let (wide, tall) = (side + 100.0, side + 84.0);
    let cut = if shown < panels.len() {
        format!(" · the first {shown} of {} panels", panels.len())
    } else {
        String::new()
    };
    let title = format!("Rate by {}", axes.iter().map(|axis| &axis.name).join(", "));
    let size = (across as f64 * wide + 140.0, shown.div_ceil(across) as f64 * tall + 68.0);
    let mut picture = Picture::new("sweep", &title, &format!("{points} · seed {}{cut}", plan.seed), size);
    let scale = Scale::fitting(rates.iter().map(|(_, rate)| rate.mean));
    for (number, (others, means)) in panels.iter().take(shown).enumerate() {
        let (left, top) = (100.0 + (number % across) as f64 * wide, 92.0 + (number / across) as f64 * tall);
        let mut plot =
            Plot::new(&mut picture, [left, top, left + side, top + side], named(&axes[0]), named(&axes[1]));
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
            plot.colour_bar(scale, RATE, (rates.len() < plan.size()).then_some("no rate"));
        }
    }
    picture
}
