//! The first lines of `simulate`: what the build is, and its rate, led by what is known and not by
//! what was assumed.

use itertools::Itertools;

use super::Page;
use super::table::{Table, row};
use crate::engine::DayAndNight;
use crate::montecarlo::Estimate;
use crate::notes::Warning;
use crate::scene::Purpose;
use crate::study::measured::{Measured, noun_of};
use crate::study::rate::ceiling::Ceiling;
use crate::study::rate::explain::Simulation;
use crate::study::rate::newest::Newest;
use crate::study::rate::variants::{wanted, wanted_rate};
use crate::words::{Sentence, decimal, key_with, say};

/// Day and night are given apart if they differ by this share of the night's rate, and by three
/// errors.
const LEAST_DIFFERENCE: f64 = 0.02;

/// What the headline counts: "ghasts", or "mobs".
fn counted(rate: &Simulation) -> String {
    noun_of(&wanted(&rate.site.0, &rate.outcome.0).name).to_string()
}

/// So many of those, and their drop: "510 ± 4 gunpowder from 505 ± 4 creepers".
fn yield_of(rate: &Simulation, mobs: Estimate, drop: Option<&Measured>) -> String {
    Measured::new(wanted(&rate.site.0, &rate.outcome.0).name, mobs)
        .with_its_drop(drop)
        .to_string()
}

/// The ceiling, if it is the one figure that does not rest on a guess. That of a whole world would
/// mean nothing.
fn leading_ceiling(rate: &Simulation) -> Option<&Ceiling> {
    let is_a_farm = !rate.site.0.notes.is_terrain() || rate.outside.is_some();
    rate.ceiling
        .as_ref()
        .filter(|_| rate.rests_on_assumed_lifetime && is_a_farm)
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn headline(rate: &Simulation) -> Sentence {
    let mobs = counted(rate);
    let wanted = wanted_rate(&rate.site.0, &rate.outcome.0);
    if rate.site.0.conditions.purpose == Some(Purpose::Nothing) {
        let called = rate
            .called
            .as_ref()
            .filter(|_| rate.site.0.notes.assumes("for"));
        let looks = called.map(|called| format!(": it looks like {called}"));
        return say!["This is no natural-spawn farm", looks.unwrap_or_default()];
    }
    let leading = rate.drops.leading(&rate.site.0, &rate.outcome.0);
    let all = yield_of(rate, wanted, leading.as_ref());
    let figure = match (&rate.reason, leading_ceiling(rate), &rate.outside) {
        (Some(reason), ..) => return say![format!("0 {mobs} per hour: "), reason.sentence()],
        (_, Some(ceiling), None) => {
            format!(
                "up to {} {mobs} per hour, if it kills them at once",
                ceiling.wanted_per_hour
            )
        }
        (_, Some(ceiling), Some(_)) => format!(
            "up to {} {mobs} per hour in the farm, if no mob took up the cap",
            ceiling.wanted_per_hour
        ),
        (_, None, Some(outside)) => {
            format!(
                "{all} per hour in the farm, and {} mobs outside it",
                outside.spawns_per_hour
            )
        }
        (_, None, None) if rate.rests_on_assumed_lifetime => format!(
            "as many mobs spawn as despawn, since the cap binds: {wanted} {mobs} per hour by the \
             assumed lifetime"
        ),
        (_, None, None) => match rate
            .drops
            .main(&rate.site.0, &rate.outcome.0)
            .filter(|_| leading.is_none())
        {
            Some(drop) => format!(
                "{all} per hour, which drop {} {} if all are killed",
                drop.per_hour,
                noun_of(&drop.name)
            ),
            None => format!("{all} per hour"),
        },
    };
    let lacks_a_sword = rate
        .warnings
        .iter()
        .any(|own| matches!(own, Warning::LacksASword { .. }));
    let figure = if lacks_a_sword {
        format!("{figure}, but that needs a sword kill, which the build lacks")
    } else {
        figure
    };
    let figure = if rate.is_between_flushes {
        format!("while its floors are dry, {figure}")
    } else {
        figure
    };
    capitalised(
        &rate
            .called
            .as_ref()
            .map(|called| format!("{called}: {figure}"))
            .unwrap_or(figure),
    )
    .into()
}

fn day_and_night(rate: &Simulation) -> Option<String> {
    let DayAndNight { day, night } =
        leading_ceiling(rate).map_or(rate.outcome.0.by_hour, |ceiling| ceiling.day_and_night)?;
    let difference = night.minus(day);
    let differs = difference.exceeds(3.0) && difference.mean.abs() > LEAST_DIFFERENCE * night.mean;
    differs.then(|| {
        format!(
            "That is the mean of the whole day. Of all mobs, {day} an hour spawn by day, and \
             {night} by night."
        )
    })
}

fn add_ceiling(page: &mut Page, rate: &Simulation, ceiling: &Ceiling) {
    let binds = match ceiling.cap_binds_at.mean {
        0.0 => "The mobs outside the farm fill the cap at any lifetime".into(),
        _ => format!(
            "Its mobs would fill the cap at a lifetime of {} ticks",
            ceiling.cap_binds_at
        ),
    };
    if leading_ceiling(rate).is_none() {
        page.lines.push(format!(
            "Ceiling, if every mob were killed at once: {} per hour. {binds}.",
            yield_of(rate, ceiling.wanted_per_hour, ceiling.drop.as_ref())
        ));
        return;
    }
    let wanted = wanted_rate(&rate.site.0, &rate.outcome.0);
    let lifetime = rate.site.0.conditions.lifetimes[0].mean();
    let outside = rate
        .outside
        .as_ref()
        .map(|outside| format!(", and {} mobs outside it", outside.spawns_per_hour));
    page.lines.push(format!(
        "How near it comes depends on how long its mobs live, which the file does not say. \
         {binds}."
    ));
    page.lines.push(format!(
        "At a guess of {lifetime} ticks it gives {wanted} {} per hour{}.",
        counted(rate),
        outside.unwrap_or_default()
    ));
}

fn add_newest(page: &mut Page, rate: &Simulation, newest: &Newest) {
    let up_to = if leading_ceiling(rate).is_some() {
        "up to "
    } else {
        ""
    };
    page.add_line(say![
        format!(
            "The file is from Minecraft {}. In {}, the newest that is known, ",
            rate.basis.rules.game, newest.game
        ),
        format!(
            "it gives {up_to}{} per hour (",
            yield_of(rate, newest.spawns_per_hour, newest.drop.as_ref())
        ),
        key_with("version", newest.game),
        ").",
    ]);
    for why in &newest.why {
        page.add_line(say![format!("In {}, ", newest.game), why.clone(), "."]);
    }
    if newest.why.is_empty() && !newest.lost.is_empty() {
        let lost = newest.lost.iter().map(|name| noun_of(name)).join(", ");
        page.add_line(format!(
            "In {}, its mobs no longer drop: {lost}.",
            newest.game
        ));
    }
}

/// Adds what follows the headline.
pub fn add(page: &mut Page, rate: &Simulation) {
    let outcome = &rate.outcome.0;
    if rate.site.0.conditions.purpose == Some(Purpose::Nothing) {
        page.lines.push(format!(
            "Mobs that happen to spawn in or on it: {} per hour.",
            outcome.in_farm
        ));
    } else if rate.reason.is_some() {
        page.lines.extend(
            (outcome.in_farm.mean > 0.0)
                .then(|| format!("Other mobs do spawn: {} per hour.", outcome.in_farm)),
        );
    } else {
        page.lines.extend(day_and_night(rate));
    }
    for hint in rate
        .hints
        .iter()
        .filter(|hint| hint.explains_the_headline())
    {
        page.lines
            .push(format!("{}.", capitalised(&page.worded(&hint.sentence()))));
    }
    for claim in &rate.advertised {
        page.lines.push(format!(
            "Its builder's sign says \"{}\", which is {} an hour. We find {} {}.",
            claim.sign,
            decimal(claim.per_hour, 0),
            claim.ours.per_hour,
            claim.ours.unit()
        ));
    }
    if let Some(newest) = &rate.newest {
        add_newest(page, rate, newest);
    }
    if let Some(ceiling) = rate.ceiling.as_ref().filter(|_| {
        rate.reason.is_none() && rate.site.0.conditions.purpose != Some(Purpose::Nothing)
    }) {
        add_ceiling(page, rate, ceiling);
    }
    let rows = rate.alternatives.iter().map(|other| {
        row![
            other.called,
            format!(
                "{}, {}",
                other.dimension,
                other.structure.unwrap_or(other.biome)
            ),
            format!(
                "{} {}",
                other.spawns_per_hour,
                noun_of(if other.farm_for == "general" {
                    "mobs"
                } else {
                    other.farm_for
                })
            ),
            other.reason,
            page.worded(&other.try_with)
        ]
    });
    let per_hour = if rate.site.0.notes.assumes("lifetime") || rate.lives.is_some() {
        ">at most, per hour"
    } else {
        ">per hour"
    };
    page.add_table(Table::new(
        "It could also be",
        &["farm", "in", per_hour, "why", "try with"],
        rows,
    ));
}
