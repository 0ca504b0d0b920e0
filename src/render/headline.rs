//! The first lines of `simulate`: what the build is, and its rate, led by what is known and not by
//! what was assumed.

use super::Page;
use super::table::{Table, row};
use crate::engine::DayAndNight;
use crate::scene::Purpose;
use crate::study::ceiling::Ceiling;
use crate::study::explain::Simulation;
use crate::study::measured::Measured;
use crate::study::variants::{leading_mob, wanted_rate};
use crate::words::{Sentence, key_with, plural, say};

/// Day and night are given apart if they differ by this share of the night's rate, and by three
/// errors.
const LEAST_DIFFERENCE: f64 = 0.02;

/// What the headline counts: "ghasts", or "mobs".
fn counted(rate: &Simulation) -> String {
    let game = rate.site.0.world.game;
    leading_mob(&rate.site.0).map_or("mobs".into(), |mob| plural(game.mob(mob).name))
}

/// The ceiling, if it is the one figure that does not rest on a guess. That of a whole world would
/// mean nothing.
fn leading_ceiling(rate: &Simulation) -> Option<&Ceiling> {
    let is_a_farm = !rate.site.0.notes.is_terrain() || rate.outside.is_some();
    rate.ceiling
        .as_ref()
        .filter(|_| rate.rests_on_assumed_lifetime && is_a_farm)
}

/// What leads a plain rate: "5,102 ± 48 gunpowder from ".
fn items_from(drop: Option<&Measured>) -> String {
    let Some(drop) = drop else {
        return String::new();
    };
    let unit = drop.unit();
    match unit.trim_end_matches(" per hour") {
        "items" if drop.per_hour.mean == 0.0 => "no items from ".into(),
        what => format!("{} {what} from ", drop.per_hour),
    }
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
    let items = items_from(rate.drops.leading(&rate.site.0, &rate.outcome.0).as_ref());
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
                "{items}{wanted} {mobs} per hour in the farm, and {} outside it",
                outside.spawns_per_hour
            )
        }
        (_, None, None) if rate.rests_on_assumed_lifetime => format!(
            "as many mobs spawn as despawn, since the cap binds: {wanted} {mobs} per hour by the \
             assumed lifetime"
        ),
        (_, None, None) => format!("{items}{wanted} {mobs} per hour"),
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
            "Ceiling, if mobs were gone at once: {} an hour. {binds}.",
            ceiling.spawns_per_hour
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
            (outcome.spawns > 0)
                .then(|| format!("Other mobs do spawn: {} per hour.", outcome.in_farm)),
        );
    } else {
        page.lines.extend(day_and_night(rate));
    }
    if let Some(newest) = &rate.newest {
        let lead = match leading_ceiling(rate) {
            Some(_) => "up to ".into(),
            None => items_from(newest.drop.as_ref()),
        };
        page.add_line(say![
            format!(
                "The file is from Minecraft {}. In {}, the newest that is known, ",
                rate.basis.rules.game, newest.game
            ),
            format!(
                "it gives {lead}{} {} per hour (",
                newest.spawns_per_hour,
                counted(rate)
            ),
            key_with("version", newest.game),
            ").",
        ]);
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
            other.spawns_per_hour,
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
