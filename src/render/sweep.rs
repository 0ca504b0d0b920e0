//! The page of `sweep` and `merge`.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::Page;
use super::colours::{BLUE, Scale};
use super::picture::Picture;
use super::plot::{Axis, Plot};
use super::rate::by_name;
use super::table::{Table, csv, row};
use crate::game::RuleSet;
use crate::montecarlo::Estimate;
use crate::study::sweep::{self, Point, Shard, Sweep};
use crate::words::count;

const LISTED: usize = 10;
const MOST_PANELS: usize = 36;
const RATE: &str = "mobs per hour";

/// A value as JSON: a number if it reads back the same, so that the version 1.20 stays text.
fn typed(name: &str, value: &str) -> Value {
    let number = value.parse::<serde_json::Number>().ok().filter(|number| number.to_string() == value);
    number.filter(|_| !["version", "game"].contains(&name)).map_or(json!(value), Value::Number)
}

fn results_csv(sweep: &Sweep) -> Vec<u8> {
    let mobs =
        sweep.points.iter().flat_map(|point| &point.mobs).map(|mob| &*mob.0).unique().sorted().collect_vec();
    let names = sweep.plan.axes.iter().map(|axis| axis.name.as_str());
    let columns =
        names.chain(["spawns_per_hour", "stderr", "ticks", "seed"]).chain(mobs.iter().copied()).collect_vec();
    let row = |point: &Point| {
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
    csv(&columns, sweep.points.iter().map(row))
}

/// `with_points` puts every point into the JSON, which takes memory that only `--json` needs.
pub fn page(sweep: &Sweep, with_points: bool) -> Page {
    let (plan, ranked) = (&sweep.plan, sweep.ranked());
    let setting =
        |point: &Point| plan.values(point.index).map(|(name, value)| format!("{name}={value}")).join(", ");
    let shard =
        if sweep.shard == Shard::WHOLE { String::new() } else { format!(" in shard {}", sweep.shard) };
    let points = format!("{}{shard}", count(sweep.points.len(), "point"));
    let headline = match ranked.first() {
        Some((best, _)) => {
            format!("The best of {points} is {}: {} mobs per hour", setting(best), best.spawns_per_hour)
        }
        None => format!("No rate from {points}"),
    };
    let as_json = |point: &Point| {
        let values: Value =
            plan.values(point.index).map(|(name, value)| (name, typed(name, value))).collect();
        let rate = point.error.is_none().then_some(point.spawns_per_hour);
        json!({ "values": values, "spawns_per_hour": rate, "ticks": point.ticks, "mobs": by_name(&point.mobs), "rule_set": point.rules, "warnings": point.warnings, "error": point.error })
    };
    let tied = ranked.iter().filter(|(_, tied)| *tied).count();
    let keys = json!({
                "best": ranked.first().map(|(best, _)| as_json(best)), "tied": tied, "seed": plan.seed, "shard": sweep.shard,
    });
    let mut page = Page::new(headline, keys);
    page.add_long_list("points", sweep.points.iter().filter(|_| with_points).map(as_json));
    if tied > 1 {
        page.lines.push(format!("{tied} points are tied for the best, within two standard errors."));
    }
    page.add_notes("Assumed", &sweep.notes);
    for rules in
        sweep.points.iter().map(|point| &point.rules).unique().filter_map(|name| RuleSet::named(name))
    {
        page.basis.push(format!("The {} rule set ({})", rules.name, rules.trust()));
    }
    let warned =
        sweep.points.iter().flat_map(|point| point.warnings.iter().map(move |warning| (point, warning)));
    let is_common = |warning: &String| built(sweep).all(|point| point.warnings.contains(warning));
    for (point, warning) in warned.unique_by(|(_, warning)| *warning).take(LISTED) {
        page.warnings.push(if is_common(warning) {
            warning.clone()
        } else {
            format!("at {}, {warning}", setting(point))
        });
    }
    let failed = sweep.points.iter().filter_map(|point| Some((point, point.error.as_ref()?))).collect_vec();
    page.warnings.extend(
        failed
            .iter()
            .take(LISTED)
            .map(|(point, error)| format!("{} cannot be built: {error}", setting(point))),
    );
    if !failed.is_empty() {
        page.lines.push(format!("{} could not be built.", count(failed.len(), "point")));
        page.add_file(
            "errors.csv",
            csv(&["point", "error"], failed.iter().map(|(point, error)| row![setting(point), error])),
        );
    }
    let rows = ranked.iter().take(LISTED).map(|(point, is_tied)| {
        row![setting(point), point.spawns_per_hour, if *is_tied && tied > 1 { "tied" } else { "" }]
    });
    page.add_table(Table::new("The best points", &["point", ">mobs per hour", ""], rows));
    page.add_file("results.csv", results_csv(sweep));
    if !ranked.is_empty() {
        page.pictures.push(if plan.axes.len() == 1 {
            curve(sweep, &points)
        } else {
            heatmaps(sweep, &points)
        });
    }
    page
}

fn built(sweep: &Sweep) -> impl Iterator<Item = &Point> {
    sweep.points.iter().filter(|point| point.error.is_none())
}

fn named(axis: &sweep::Axis) -> Axis {
    Axis::named(&axis.name, &axis.values)
}

fn curve(sweep: &Sweep, points: &str) -> Picture {
    let (axis, subtitle) = (
        &sweep.plan.axes[0],
        format!("{points} · the band is two standard errors · seed {}", sweep.plan.seed),
    );
    let mut picture = Picture::new("sweep", &format!("Rate by {}", axis.name), &subtitle, (760.0, 470.0));
    let numbers: Option<Vec<f64>> =
        axis.values.iter().map(|value| typed(&axis.name, value).as_f64()).collect();
    let x = |point: &Point| numbers.as_ref().map_or(point.index as f64, |numbers| numbers[point.index]);
    let series = built(sweep)
        .map(|point| (x(point), point.spawns_per_hour))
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
fn heatmaps(sweep: &Sweep, points: &str) -> Picture {
    let (plan, axes) = (&sweep.plan, &sweep.plan.axes);
    let mut panels = BTreeMap::<Vec<usize>, BTreeMap<(usize, usize), Estimate>>::new();
    for point in built(sweep) {
        let places = plan.places(point.index);
        panels.entry(places[2..].to_vec()).or_default().insert((places[0], places[1]), point.spawns_per_hour);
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
    let scale = Scale::fitting(built(sweep).map(|point| point.spawns_per_hour.mean));
    for (number, (others, rates)) in panels.iter().take(shown).enumerate() {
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
            rates.get(&(x, y)).map(|rate| scale.colour(rate.mean))
        });
        if number == across - 1 {
            plot.colour_bar(scale, RATE, (built(sweep).count() < plan.size()).then_some("no rate"));
        }
    }
    picture
}
