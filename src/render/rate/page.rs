//! The page of `simulate`.

use super::{floors, funnel, headline, lives, places, sources, spawners};
use crate::engine::{MobSource, Outcome};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::render::drawing::axis::Axis;
use crate::render::drawing::colours::{BLUE, ORANGE, PINK, RED};
use crate::render::drawing::map::{Map, columns_csv};
use crate::render::drawing::picture::Picture;
use crate::render::drawing::plot::Plot;
use crate::render::page::Draw;
use crate::render::table::{Table, csv, of_numbers, row};
use crate::render::{Page, Style, text};
use crate::sim::spawning::Site;
use crate::study::diagnose::observed::Observed;
use crate::study::diagnose::reason::Reason;
use crate::study::measured::{noun_of, unit_of};
use crate::study::rate::explain::Simulation;
use crate::study::rate::maps::columns;
use crate::words::{Sentence, decimal, key, key_with, msg, name_as_typed, percent};

/// The height at which most mobs spawn.
pub(crate) fn busiest_layer(site: &Site, outcome: &Outcome) -> i32 {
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
pub(crate) fn add_effort(page: &mut Page, outcome: &Outcome) {
    if outcome.ticks == 0 {
        return;
    }
    let spawns = msg!("rate-spawn-count", spawns = outcome.spawns);
    let hours = decimal(outcome.hours(), 2);
    let effort = msg!("rate-effort", spawns, ticks = outcome.ticks, hours);
    page.basis.push(match outcome.warm_up {
        0 => effort.to_string(),
        ticks if outcome.lives.is_some() => text!("rate-effort-after-warm-up", effort, ticks),
        ticks => text!("rate-effort-after-warm-ups", effort, ticks),
    });
}

/// Says so if the cap hides the differences that a study looks for.
pub(crate) fn add_cap_hint(page: &mut Page, capped: f64) {
    if capped > 0.05 {
        let (share, lifetime) = (percent(capped), key("lifetime"));
        page.add_hint(msg!("rate-cap-limits-gain", share, lifetime));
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
        let with_caveat = |title: Sentence| {
            if self.rests_on_assumed_lifetime {
                msg!("rate-title-at-a-guess", title)
            } else {
                title
            }
        };
        if let Some(own) = self.spawners.as_ref().filter(|_| self.reason.is_none()) {
            spawners::add(&mut page, own);
        }
        if let Some(village) = &self.village {
            sources::add_village(&mut page, village, self.reason.is_some());
        }
        sources::add_shares(&mut page, self);
        let has_cap = self.site.0.conditions.natural_spawning;
        if has_cap && (self.spawns > 0 || self.population.mean > 0.0) {
            page.add_line(cap_line(self));
        }
        if self.drops.kills_per_hour.mean > 0.0 {
            let mut title = with_caveat(msg!("rate-drops"));
            if self.lives.is_none() {
                title = msg!("rate-title-if-killed", title);
            }
            lives::add_drops(&mut page, title, &self.drops, self.collection.as_ref());
        }
        if let Some(lives) = &self.lives {
            lives::add_lives(&mut page, self, lives, &style.name);
        }
        let has_floors = self.spawns > 0 || self.floors.iter().any(|floor| floor.wet_share > 0.0);
        if has_floors && self.source == MobSource::Natural {
            floors::add(&mut page, with_caveat(msg!("flush-floors")), &self.floors);
        }
        if self.spawns == 0 && self.village.is_some() {
            add_maps(&mut page, self, style);
        }
        if self.spawns > 0 {
            add_mobs_under(&mut page, with_caveat(mobs_title(outcome)), outcome);
            add_maps(&mut page, self, style);
            add_floors(&mut page, self, &style.name);
            places::add(&mut page, self);
        }
        if !outcome.history.is_empty() && self.population.mean > 0.0 {
            page.pictures
                .extend(population(&self.site.0, outcome, &style.name));
            let history = outcome.history.iter().map(|(tick, mobs)| row![tick, mobs]);
            page.add_file("population.csv", csv(&["tick", "mobs"], history));
        }
        // With no spawn pass at all, there is nothing that a check could lose.
        if !matches!(
            self.reason,
            Some(Reason::MonstersOff { .. } | Reason::Peaceful)
        ) {
            funnel::add(&mut page, &self.funnel, "");
        }
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn add_observed(page: &mut Page, observed: &Observed) {
    let Observed {
        count, expected, ..
    } = observed;
    let noun = noun_of(observed.name);
    let hours = decimal(observed.hours, 3);
    let hours = hours.trim_end_matches('0').trim_end_matches('.');
    page.add_line(if observed.fits {
        msg!("rate-count-fits", count, noun, hours, expected)
    } else {
        msg!("rate-count-does-not-fit", count, noun, hours, expected)
    });
    let rows = observed.causes.iter().map(|cause| {
        let try_with = match cause.value.is_null() {
            true => Sentence::default(),
            false => key_with(cause.key, cause.value.to_string().replace('"', "")),
        };
        row![cause.what, cause.per_hour, try_with, cause.check]
    });
    let columns = [
        text!("rate-causes-cause"),
        of_numbers(unit_of(observed.name)),
        text!("column-try-with"),
        text!("rate-causes-check"),
    ];
    page.add_table(Table::new(msg!("rate-causes"), &columns, rows));
    if !observed.fits && observed.causes.is_empty() {
        page.add_hint(msg!("rate-causes-none"));
    }
}

fn cap_line(rate: &Simulation) -> Sentence {
    let share = rate.cap.capped_share.times(100.0);
    let full = match rate.cap.largest_overshoot {
        0 if share.mean == 0.0 => msg!("rate-cap-never-full"),
        0 => msg!("rate-cap-full", share),
        mobs => msg!("rate-cap-overfull", share, mobs),
    };
    let (size, alive) = (rate.cap.size, rate.population);
    if rate.rests_on_assumed_lifetime {
        msg!("rate-cap-at-a-guess", size, alive, full)
    } else {
        msg!("rate-cap", size, alive, full)
    }
}

fn mobs_title(outcome: &Outcome) -> Sentence {
    if outcome.outside.mean > 0.0 {
        msg!("rate-by-mob-in-farm")
    } else {
        msg!("rate-by-mob")
    }
}

pub(crate) fn add_mobs(page: &mut Page, outcome: &Outcome) {
    add_mobs_under(page, mobs_title(outcome), outcome);
}

fn add_mobs_under(page: &mut Page, title: Sentence, outcome: &Outcome) {
    let mobs = &outcome.farm_mobs;
    let columns = [
        text!("column-mob"),
        of_numbers(msg!("column-per-hour")),
        of_numbers(msg!("column-share")),
    ];
    let rows = mobs.iter().map(|(mob, rate)| {
        let share = percent(rate.mean / outcome.in_farm.mean);
        row![name_as_typed(mob), rate, share]
    });
    page.add_table(Table::new(title, &columns, rows));
    let rows = outcome
        .riders
        .iter()
        .map(|(mob, rate)| row![name_as_typed(mob), rate]);
    page.add_table(Table::new(msg!("rate-riders"), &columns[..2], rows));
    let rows = mobs
        .iter()
        .map(|(mob, rate)| row![mob, rate.mean, rate.stderr]);
    page.add_file("mobs.csv", csv(&["mob", "spawns_per_hour", "stderr"], rows));
}

fn subtitle(rate: &Simulation, name: &str, per_hour: Estimate) -> String {
    let game = &rate.basis.rules.game;
    text!("rate-pictures-subtitle", name, game, per_hour)
}

fn add_map(page: &mut Page, map: &Map) {
    page.pictures.extend(map.pictures());
    let numbers = columns_csv(map.columns, "spawns_per_hour");
    page.add_file(&format!("{}.csv", map.name), numbers);
}

fn add_maps(page: &mut Page, rate: &Simulation, style: &Style) {
    if style.is_only_printed {
        return;
    }
    let name = &style.name;
    let site = &rate.site.0;
    let outcome = &rate.outcome.0;
    let mobs = rate.mapped_mobs();
    let labels = [text!("village-map-stray"), text!("village-map-in-walls")];
    let mut marked = Vec::new();
    if let Some(village) = &rate.village {
        marked.push((labels[0].as_str(), PINK, village.stray.clone()));
        marked.push((labels[1].as_str(), BLUE, village.in_walls.clone()));
        marked.retain(|own| !own.2.is_empty());
    }
    let spawns = Map {
        site,
        columns: &columns::spawns(site, outcome),
        name: "spawns",
        title: &text!("rate-spawns-map", mobs),
        subtitle: &subtitle(rate, name, outcome.rate),
        unit: &text!("rate-spawns-map-unit", mobs),
        y: busiest_layer(site, outcome),
        marked: &marked,
    };
    add_map(page, &spawns);
    let origins = Map {
        columns: &columns::origins(site, outcome),
        name: "origins",
        title: &text!("rate-origins-map"),
        unit: &text!("rate-origins-map-unit"),
        ..spawns
    };
    if site.conditions.natural_spawning {
        add_map(page, &origins);
    }
    if let Some(outside) = &rate.outside {
        let busiest = rate.places.iter().map(|place| place.at).collect();
        let outside = Map {
            columns: &outside.columns.0,
            name: "outside",
            title: &text!("rate-outside-map"),
            unit: &text!("rate-spawns-map-unit", mobs = noun_of("mobs")),
            subtitle: &subtitle(rate, name, outside.spawns_per_hour),
            marked: &[(&text!("rate-outside-map-busiest"), ORANGE, busiest)],
            ..spawns
        };
        add_map(page, &outside);
    }
}

fn add_floors(page: &mut Page, rate: &Simulation, name: &str) {
    let layers = &rate.outcome.0.layers;
    let rows = layers
        .iter()
        .map(|(y, rate)| row![y, rate.mean, rate.stderr]);
    page.add_file("floors.csv", csv(&["y", "spawns_per_hour", "stderr"], rows));
    let bottom = 76.0 + (28.0 * layers.len() as f64).clamp(56.0, 460.0);
    let mut picture = Picture::new(
        "floors",
        &text!("rate-floors"),
        &subtitle(rate, name, rate.spawns_per_hour),
        (760.0, bottom + 56.0),
    );
    let rates = Axis::amounts(msg!("rate-floors-unit"), layers.iter().map(|layer| layer.1));
    let floors = Axis::named(
        msg!("rate-floors-height"),
        layers.iter().map(|layer| layer.0),
    );
    let mut plot = Plot::new(&mut picture, [76.0, 76.0, 730.0, bottom], rates, floors);
    for (row, &(_, rate)) in (0..).zip(layers) {
        plot.side_bar(row.into(), rate, BLUE);
    }
    page.pictures.push(picture);
}

/// `None` where no mob stays, so that there is no population to draw.
fn population(site: &Site, outcome: &Outcome, name: &str) -> Option<Picture> {
    let (last, _) = *outcome.history.last().filter(|_| outcome.warm_up > 0)?;
    let share = percent(outcome.capped.mean);
    let subtitle = text!("rate-population-subtitle", name, share);
    let mut picture = Picture::new(
        "population",
        &text!("rate-population"),
        &subtitle,
        (760.0, 400.0),
    );
    let most = outcome.history.iter().map(|point| point.1).fold(
        if site.conditions.natural_spawning {
            site.cap.global
        } else {
            1
        },
        u32::max,
    );
    let ticks = Axis::linear(msg!("rate-population-ticks"), 0.0, last as f64);
    let mobs = Axis::linear(msg!("rate-population-mobs"), 0.0, 1.12 * f64::from(most));
    let mut plot = Plot::new(&mut picture, [76.0, 76.0, 730.0, 344.0], ticks, mobs);
    plot.line(
        outcome
            .history
            .iter()
            .map(|&(tick, mobs)| (tick as f64, mobs.into())),
        1.0,
        BLUE,
    );
    if site.conditions.natural_spawning {
        plot.level(site.cap.global.into(), &text!("rate-population-cap"), RED);
    }
    Some(picture)
}
