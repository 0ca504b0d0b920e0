//! The page of `simulate`.

use super::axis::Axis;
use super::colours::{BLUE, ORANGE, RED};
use super::map::{Map, columns_csv};
use super::page::Draw;
use super::picture::Picture;
use super::plot::Plot;
use super::table::{Table, csv, row};
use super::{Page, Style, funnel, headline, lives, places};
use crate::engine::Outcome;
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::sim::spawning::{Counted, Site};
use crate::study::diagnose::observed::Observed;
use crate::study::measured::noun_of;
use crate::study::rate::columns;
use crate::study::rate::explain::Simulation;
use crate::words::{commas, count, decimal, key, key_with, percent, plural, say};

/// The height at which most mobs spawn.
pub(super) fn busiest_layer(site: &Site, outcome: &Outcome) -> i32 {
    let in_farm = |(y, _): &&(i32, Estimate)| {
        site.conditions
            .farm
            .is_none_or(|farm| farm.bounds.ys().contains(y))
    };
    let busiest = outcome
        .layers
        .iter()
        .filter(in_farm)
        .max_by(|a, b| a.1.mean.total_cmp(&b.1.mean));
    busiest.map_or(site.conditions.players[0][1] as i32, |layer| layer.0)
}

/// How much was simulated.
pub(super) fn add_effort(page: &mut Page, outcome: &Outcome) {
    if outcome.ticks > 0 {
        let warm_up = if outcome.warm_up > 0 {
            let each = if outcome.lives.is_some() {
                ""
            } else {
                "each batch "
            };
            format!(", {each}after a warm-up of {}", commas(outcome.warm_up))
        } else {
            String::new()
        };
        let spawns = count(outcome.spawns, "spawn");
        let ticks = count(outcome.ticks, "tick");
        page.basis.push(format!(
            "{spawns} in {ticks} ({} game hours){warm_up}",
            decimal(outcome.hours(), 2)
        ));
    }
}

/// Says so if the cap hides the differences that a study looks for.
pub(super) fn add_cap_hint(page: &mut Page, capped: f64) {
    if capped > 0.05 {
        page.add_hint(say![
            format!(
                "the cap is full in {} of ticks, which limits the gain; with a shorter ",
                percent(capped)
            ),
            key("lifetime"),
            " it is larger",
        ]);
    }
}

impl Draw for Simulation {
    fn draw(&self, style: &Style) -> Result<Page> {
        let outcome = &self.outcome.0;
        let mut page = Page::new(style, headline::headline(self), &self.warnings);
        page.add_basis(&self.basis);
        headline::add(&mut page, self);
        self.hints
            .iter()
            .filter(|hint| !hint.explains_the_headline())
            .for_each(|hint| page.add_hint(hint.sentence()));
        add_effort(&mut page, outcome);
        if let Some(observed) = &self.observed {
            add_observed(&mut page, observed);
        }
        let caveat = if self.rests_on_assumed_lifetime {
            ", at the assumed lifetime"
        } else {
            ""
        };
        if self.spawns > 0 || self.population.mean > 0.0 {
            page.add_line(cap_line(self));
        }
        if self.drops.kills_per_hour.mean > 0.0 {
            let if_killed = if self.lives.is_none() {
                ", if every mob is killed"
            } else {
                ""
            };
            lives::add_drops(&mut page, &self.drops, &format!("{caveat}{if_killed}"));
        }
        if let Some(lives) = &self.lives {
            lives::add_lives(&mut page, self, lives, &style.name);
        }
        if self.spawns > 0 {
            add_mobs(&mut page, outcome, caveat);
            add_places(&mut page, self, &style.name);
            places::add(&mut page, self);
        }
        if !outcome.history.is_empty() && self.population.mean > 0.0 {
            page.pictures
                .extend(population(&self.site.0, outcome, &style.name));
            let history = outcome.history.iter().map(|(tick, mobs)| row![tick, mobs]);
            page.add_file("population.csv", csv(&["tick", "mobs"], history));
        }
        funnel::add(&mut page, &self.funnel, "");
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn add_observed(page: &mut Page, observed: &Observed) {
    let noun = noun_of(observed.name);
    let verdict = if observed.fits {
        "fits"
    } else {
        "does not fit"
    };
    page.add_line(format!(
        "Your count of {} {noun} in {} h {verdict}: a count that long gives {} {noun}.",
        commas(observed.count),
        decimal(observed.hours, 3)
            .trim_end_matches('0')
            .trim_end_matches('.'),
        observed.expected
    ));
    let rows = observed.causes.iter().map(|cause| {
        let value = cause.value.to_string().replace('"', "");
        row![
            cause.what,
            cause.per_hour,
            page.worded(&key_with(cause.key, value)),
            cause.check
        ]
    });
    let per_hour = format!(">{noun} per hour");
    let columns = ["cause", &per_hour, "try with", "to check it"];
    page.add_table(Table::new(
        "Each of these would explain it, the likeliest first",
        &columns,
        rows,
    ));
    if !observed.fits && observed.causes.is_empty() {
        page.add_hint("no single usual cause gives that count; check the build against the scene, and the player's place");
    }
}

fn cap_line(rate: &Simulation) -> String {
    let cap = rate.cap;
    let full = match (cap.capped_share.times(100.0), cap.largest_overshoot) {
        (share, 0) if share.mean == 0.0 => "never full".into(),
        (share, 0) => format!("full in {share}% of ticks"),
        (share, overshoot) => format!(
            "full in {share}% of ticks, and at most {} over it",
            count(overshoot, "mob")
        ),
    };
    let lead = if rate.rests_on_assumed_lifetime {
        "At that lifetime, mob"
    } else {
        "Mob"
    };
    format!(
        "{lead} cap {}: {} mobs alive on average, {full}.",
        cap.size, cap.mean_population
    )
}

pub(super) fn add_mobs(page: &mut Page, outcome: &Outcome, caveat: &str) {
    let mobs = &outcome.farm_mobs;
    let title = if outcome.outside.mean > 0.0 {
        "By mob, in the farm"
    } else {
        "By mob"
    };
    let rows = mobs
        .iter()
        .map(|(mob, rate)| row![mob, rate, percent(rate.mean / outcome.in_farm.mean)]);
    page.add_table(Table::new(
        &format!("{title}{caveat}"),
        &["mob", ">per hour", ">share"],
        rows,
    ));
    let rows = outcome.riders.iter().map(|(mob, rate)| row![mob, rate]);
    page.add_table(Table::new(
        "Riders and mounts that come with them",
        &["mob", ">per hour"],
        rows,
    ));
    let rows = mobs
        .iter()
        .map(|(mob, rate)| row![mob, rate.mean, rate.stderr]);
    page.add_file("mobs.csv", csv(&["mob", "spawns_per_hour", "stderr"], rows));
}

fn add_places(page: &mut Page, rate: &Simulation, name: &str) {
    let site = &rate.site.0;
    let outcome = &rate.outcome.0;
    let subtitle_for = |rate: Estimate| {
        format!(
            "{name} · Minecraft {} · {rate} mobs of all kinds per hour",
            site.conditions.version.release
        )
    };
    let subtitle = subtitle_for(outcome.rate);
    let spawned = match site.measure.counted {
        Counted::Mob(_) => plural(site.measure.name),
        Counted::Item(_) => format!("mobs that drop {}", plural(site.measure.name)),
        _ => "mobs".into(),
    };
    let unit = &format!("{spawned} per hour in the column");
    let y = busiest_layer(site, outcome);
    let spawns = Map {
        site,
        columns: &columns::spawns(site, outcome),
        name: "spawns",
        title: &format!("Where {spawned} spawn"),
        subtitle: &subtitle,
        unit,
        y,
        marked: &[],
    };
    let title = "Where the packs of all mobs start";
    let unit = "mobs per hour from origins in the column";
    let origins = Map {
        columns: &columns::origins(site, outcome),
        name: "origins",
        title,
        unit,
        ..spawns
    };
    for map in [&spawns, &origins] {
        page.pictures.extend(map.pictures());
        page.add_file(
            &format!("{}.csv", map.name),
            columns_csv(map.columns, "spawns_per_hour"),
        );
    }
    if let Some(outside) = &rate.outside {
        let marked = [(
            "the busiest places",
            ORANGE,
            rate.places.iter().map(|place| place.at).collect(),
        )];
        let title = "Where mobs spawn outside the farm";
        let unit = "mobs per hour in the column";
        let subtitle = subtitle_for(outside.spawns_per_hour);
        page.pictures.extend(
            Map {
                columns: &outside.columns.0,
                name: "outside",
                title,
                unit,
                subtitle: &subtitle,
                marked: &marked,
                ..spawns
            }
            .pictures(),
        );
        page.add_file(
            "outside.csv",
            columns_csv(&outside.columns.0, "spawns_per_hour"),
        );
    }

    let rows = outcome
        .layers
        .iter()
        .map(|(y, rate)| row![y, rate.mean, rate.stderr]);
    page.add_file("floors.csv", csv(&["y", "spawns_per_hour", "stderr"], rows));
    let bottom = 76.0 + (28.0 * outcome.layers.len() as f64).clamp(56.0, 460.0);
    let mut picture = Picture::new(
        "floors",
        "Spawns of all mobs, by floor",
        &subtitle,
        (760.0, bottom + 56.0),
    );
    let rates = Axis::amounts(
        "mobs per hour; whiskers are two standard errors",
        outcome.layers.iter().map(|layer| layer.1),
    );
    let floors = Axis::named("Y of the feet", outcome.layers.iter().map(|layer| layer.0));
    let mut plot = Plot::new(&mut picture, [76.0, 76.0, 730.0, bottom], rates, floors);
    (0..)
        .zip(&outcome.layers)
        .for_each(|(place, layer)| plot.side_bar(place.into(), layer.1, BLUE));
    page.pictures.push(picture);
}

/// `None` where no mob stays, so that there is no population to draw.
fn population(site: &Site, outcome: &Outcome, name: &str) -> Option<Picture> {
    let (last, _) = *outcome.history.last().filter(|_| outcome.warm_up > 0)?;
    let subtitle = format!(
        "{name} · one run from an empty world · the cap is full in {} of ticks",
        percent(outcome.capped.mean)
    );
    let mut picture = Picture::new(
        "population",
        "Mobs alive over time",
        &subtitle,
        (760.0, 400.0),
    );
    let most = outcome
        .history
        .iter()
        .map(|point| point.1)
        .fold(site.cap.global, u32::max);
    let ticks = Axis::linear("game ticks", 0.0, last as f64);
    let mobs = Axis::linear("mobs that count for the cap", 0.0, 1.12 * f64::from(most));
    let mut plot = Plot::new(&mut picture, [76.0, 76.0, 730.0, 344.0], ticks, mobs);
    plot.line(
        outcome
            .history
            .iter()
            .map(|&(tick, mobs)| (tick as f64, mobs.into())),
        1.0,
        BLUE,
    );
    plot.level(site.cap.global.into(), "cap", RED);
    Some(picture)
}
