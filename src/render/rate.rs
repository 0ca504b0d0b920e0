//! The page of `simulate`.

use itertools::Itertools;
use serde_json::{Value, json};

use super::colours::{BLUE, RED};
use super::map::{Map, columns_csv};
use super::picture::Picture;
use super::plot::{Axis, Plot};
use super::table::{Table, csv, row};
use super::{Page, answer, funnel};
use crate::engine::Outcome;
use crate::montecarlo::Estimate;
use crate::spawn::Site;
use crate::study::rate::{Observed, Simulation, farm_for};
use crate::words::{commas, count, decimal, percent};

pub(super) fn by_name(rates: &[(impl AsRef<str>, Estimate)]) -> Value {
    rates.iter().map(|(name, rate)| (name.as_ref().to_owned(), json!(rate))).collect()
}

/// The height at which most mobs spawn.
pub(super) fn busiest_layer(site: &Site, outcome: &Outcome) -> i32 {
    let in_farm =
        |(y, _): &&(i32, Estimate)| site.conditions.farm.is_none_or(|farm| farm.bounds.ys().contains(y));
    let busiest = outcome.layers.iter().filter(in_farm).max_by(|a, b| a.1.mean.total_cmp(&b.1.mean));
    busiest.map_or(site.conditions.players[0][1] as i32, |layer| layer.0)
}

/// How much was simulated, and whether that was enough.
pub(super) fn add_effort(page: &mut Page, outcome: &Outcome) {
    if outcome.ticks > 0 {
        let warm_up = if outcome.warm_up > 0 {
            format!(", each batch after a warm-up of {}", commas(outcome.warm_up))
        } else {
            String::new()
        };
        let (spawns, ticks) = (count(outcome.spawns, "spawn"), count(outcome.ticks, "tick"));
        page.basis.push(format!("{spawns} in {ticks} ({} game hours){warm_up}", decimal(outcome.hours(), 2)));
    }
    page.warnings.extend(outcome.doubt.map(|doubt| doubt.to_string()));
}

/// Says so if the cap hides the differences that a study looks for.
pub(super) fn add_cap_hint(page: &mut Page, capped: f64) {
    let hint = || {
        format!(
            "the cap is full in {} of ticks, which limits the gain; with a shorter --lifetime it is larger",
            percent(capped)
        )
    };
    page.hints.extend((capped > 0.05).then(hint));
}

pub fn page(rate: &Simulation, name: &str, observed: Option<Observed>) -> Page {
    let Simulation { site, outcome, .. } = rate;
    let layers =
        outcome.layers.iter().map(|(y, rate)| json!({ "y": y, "spawns_per_hour": rate })).collect_vec();
    let keys = json!({
        "spawns_per_hour": outcome.rate, "mobs": by_name(&outcome.mobs), "ticks": outcome.ticks, "spawns": outcome.spawns,
        "warm_up_ticks": outcome.warm_up, "reason": rate.reason, "layers": layers, "funnel": outcome.funnel,
        "cap": { "size": site.cap.global, "mean_population": outcome.population, "capped_share": outcome.capped, "largest_overshoot": rate.overshoot() },
        "inside": rate.outside.as_ref().map(|_| json!({ "spawns_per_hour": outcome.in_farm, "mobs": by_name(&outcome.farm_mobs) })), "outside": rate.outside,
        "farm_for": farm_for(site, outcome), "alternatives": rate.alternatives, "day_and_night": outcome.by_hour,
        "newest": rate.newest, "rests_on_assumed_lifetime": rate.rests_on_guess,
        "ceiling": rate.ceiling, "observed": observed, "hints": rate.hints,
    });
    let mut page = Page::about(site, answer::headline(rate), keys);
    answer::add(&mut page, rate);
    page.hints.clone_from(&rate.hints);
    add_effort(&mut page, outcome);
    if let Some(Observed { count, hours, expected, fits }) = observed {
        let verdict = if fits { "fits" } else { "does not fit" };
        page.lines.push(format!(
            "Your count of {} in {hours} h {verdict}: a count that long gives {expected}.",
            commas(count)
        ));
        page.hints.extend((!fits).then(|| "to mend the count or the scene, check the lifetime, the player's place, and caves that share the cap".to_owned()));
    }
    if outcome.spawns > 0 {
        let full = match (outcome.capped.times(100.0), rate.overshoot()) {
            (share, 0) if share.mean == 0.0 => "never full".into(),
            (share, overshoot) => format!("full in {share}% of ticks, passed by at most {overshoot}"),
        };
        let lead = if rate.rests_on_guess { "At that lifetime, mob" } else { "Mob" };
        page.lines.push(format!(
            "{lead} cap {}: {} mobs alive on average, {full}.",
            site.cap.global, outcome.population
        ));
        add_mobs(&mut page, outcome, if rate.rests_on_guess { ", at the assumed lifetime" } else { "" });
        add_places(&mut page, rate, name);
        page.pictures.extend(population(site, outcome, name));
        page.add_file(
            "population.csv",
            csv(&["tick", "mobs"], outcome.history.iter().map(|(tick, mobs)| row![tick, mobs])),
        );
    }
    funnel::add(&mut page, &outcome.funnel, "");
    page
}

pub(super) fn add_mobs(page: &mut Page, outcome: &Outcome, caveat: &str) {
    let (mobs, title) =
        (&outcome.farm_mobs, if outcome.outside.mean > 0.0 { "By mob, in the farm" } else { "By mob" });
    let rows = mobs.iter().map(|(mob, rate)| row![mob, rate, percent(rate.mean / outcome.in_farm.mean)]);
    page.add_table(Table::new(&format!("{title}{caveat}"), &["mob", ">per hour", ">share"], rows));
    let rows = mobs.iter().map(|(mob, rate)| row![mob, rate.mean, rate.stderr]);
    page.add_file("mobs.csv", csv(&["mob", "spawns_per_hour", "stderr"], rows));
}

fn add_places(page: &mut Page, rate: &Simulation, name: &str) {
    let Simulation { site, outcome, .. } = rate;
    let subtitle_for = |rate: Estimate| {
        format!("{name} · Minecraft {} · {rate} mobs per hour", site.conditions.version.release)
    };
    let subtitle = subtitle_for(outcome.rate);
    let (unit, y) = ("mobs per hour in the column", busiest_layer(site, outcome));
    let spawns = Map {
        site,
        columns: &rate.spawns,
        name: "spawns",
        title: "Where mobs spawn",
        subtitle: &subtitle,
        unit,
        blank: "no usable floor",
        y,
        marked: &[],
    };
    let (title, unit) = ("Where their packs start", "mobs per hour from origins in the column");
    let origins = Map { columns: &rate.origins, name: "origins", title, unit, blank: "none seen", ..spawns };
    for map in [&spawns, &origins] {
        page.pictures.extend(map.pictures());
        page.add_file(&format!("{}.csv", map.name), columns_csv(map.columns, "spawns_per_hour"));
    }
    if let Some(outside) = &rate.outside {
        let rows = outside.places.iter().map(|place| row![place.at, place.spawns_per_hour]);
        page.add_table(Table::new(
            &format!("The busiest 16×16×16 sections outside the farm: {}", outside.cure),
            &["around X Y Z", ">per hour"],
            rows,
        ));
        let marked = [(
            "the busiest places",
            super::colours::ORANGE,
            outside.places.iter().map(|place| place.at).collect(),
        )];
        let (title, subtitle) = ("Where mobs spawn outside the farm", subtitle_for(outside.spawns_per_hour));
        page.pictures.extend(
            Map {
                columns: &outside.columns,
                name: "outside",
                title,
                subtitle: &subtitle,
                blank: "none seen",
                marked: &marked,
                ..spawns
            }
            .pictures(),
        );
        page.add_file("outside.csv", columns_csv(&outside.columns, "spawns_per_hour"));
    }

    let rows = outcome.layers.iter().map(|(y, rate)| row![y, rate.mean, rate.stderr]);
    page.add_file("floors.csv", csv(&["y", "spawns_per_hour", "stderr"], rows));
    let bottom = 76.0 + (28.0 * outcome.layers.len() as f64).clamp(56.0, 460.0);
    let mut picture = Picture::new("floors", "Spawns per floor", &subtitle, (760.0, bottom + 56.0));
    let rates = Axis::amounts(
        "mobs per hour; whiskers are two standard errors",
        outcome.layers.iter().map(|layer| layer.1),
    );
    let floors = Axis::named("Y of the feet", outcome.layers.iter().map(|layer| layer.0));
    let mut plot = Plot::new(&mut picture, [76.0, 76.0, 730.0, bottom], rates, floors);
    (0..).zip(&outcome.layers).for_each(|(place, layer)| plot.side_bar(place.into(), layer.1, BLUE));
    page.pictures.push(picture);
}

/// `None` where no mob stays, so that there is no population to draw.
fn population(site: &Site, outcome: &Outcome, name: &str) -> Option<Picture> {
    let (last, _) = *outcome.history.last().filter(|_| outcome.warm_up > 0)?;
    let subtitle = format!(
        "{name} · one run from an empty world · the cap is full in {} of ticks",
        percent(outcome.capped.mean)
    );
    let mut picture = Picture::new("population", "Mobs alive over time", &subtitle, (760.0, 400.0));
    let most = outcome.history.iter().map(|point| point.1).fold(site.cap.global, u32::max);
    let (ticks, mobs) = (
        Axis::linear("game ticks", 0.0, last as f64),
        Axis::linear("mobs that count for the cap", 0.0, 1.12 * f64::from(most)),
    );
    let mut plot = Plot::new(&mut picture, [76.0, 76.0, 730.0, 344.0], ticks, mobs);
    plot.line(outcome.history.iter().map(|&(tick, mobs)| (tick as f64, mobs.into())), 1.0, BLUE);
    plot.level(site.cap.global.into(), "cap", RED);
    Some(picture)
}
