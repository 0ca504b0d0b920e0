//! The steps of a server tick, the phases that players name, and the phase of each event.

use itertools::Itertools;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::game::table::{self, items};
use crate::words::{key_with, plain_name, say, shorten};

const KNOWN_VERSION: &str = "1.13.2";

/// The things whose kinds are named by a word in front, and all behave alike.
const FAMILIES: [&str; 10] = [
    "button",
    "pressure plate",
    "rail",
    "trapdoor",
    "fence gate",
    "door",
    "leaves",
    "command block",
    "repeater",
    "comparator",
];

/// One step of a tick.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the rest are its names, and what happens")]
pub struct Step {
    /// Its place in the server's own tick, from 1.
    pub step: usize,
    pub name: &'static str,
    pub chinese: &'static str,
    /// The abbreviation of the phase that it is, if players have one.
    pub phase: Option<&'static str>,
    pub what: &'static str,
}

/// A step that players have a name for.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the rest are its names, and what happens")]
pub struct Phase {
    pub abbreviation: &'static str,
    pub also: Option<&'static str>,
    pub name: &'static str,
    pub chinese: &'static str,
    pub step: usize,
}

/// What some things do in one phase.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the rest are its names, and what happens")]
pub struct TimedEvent {
    pub things: Vec<&'static str>,
    pub chinese: Vec<&'static str>,
    pub action: &'static str,
    /// An abbreviation, or `instant` for what happens inside whichever phase sets it off.
    pub phase: &'static str,
}

/// Refuses a version whose tick has not been read.
pub fn check_version(version: &str) -> Result<()> {
    if version.trim() == KNOWN_VERSION {
        return Ok(());
    }
    Err(Error::unsupported(format!(
        "the order of a tick and the loading of chunks are known for {KNOWN_VERSION} only, not \
         for {}",
        shorten(version)
    ))
    .fix(say!["use ", key_with("version", KNOWN_VERSION)]))
}

pub fn server_tick() -> Vec<Step> {
    let step = |(step, row): (usize, table::Row)| {
        let phase = items(row.text("phase"), ' ').next();
        Step {
            step,
            name: row.text("name"),
            chinese: row.text("chinese"),
            phase,
            what: row.text("what"),
        }
    };
    (1..)
        .zip(table::rows(include_str!("../../../../data/tick/steps.tsv")))
        .map(step)
        .collect()
}

/// The same steps, cut where the game time goes up.
pub fn game_tick() -> Vec<Step> {
    let mut steps = server_tick();
    let cut = steps
        .iter()
        .position(|step| step.phase == Some("WTU"))
        .expect("the time goes up in some step");
    steps.rotate_left(cut);
    steps
}

/// In the order of a game tick.
pub fn phases() -> Vec<Phase> {
    let rows = table::rows(include_str!("../../../../data/tick/phases.tsv")).collect_vec();
    let phase = |step: Step| {
        let row = rows
            .iter()
            .find(|row| Some(row.text("phase")) == step.phase)?;
        let also = items(row.text("also"), ' ').next();
        Some(Phase {
            abbreviation: step.phase?,
            also,
            name: row.text("name"),
            chinese: step.chinese,
            step: step.step,
        })
    };
    game_tick().into_iter().filter_map(phase).collect()
}

pub fn events() -> Vec<TimedEvent> {
    let event = |row: table::Row| TimedEvent {
        things: row.text("things").split(',').collect(),
        chinese: row.text("chinese").split(',').collect(),
        action: row.text("action"),
        phase: row.text("phase"),
    };
    table::rows(include_str!("../../../../data/tick/events.tsv"))
        .map(event)
        .collect()
}

/// The events of one thing, by its English or Chinese name or that of a kind of it, such as
/// `oak_button`.
pub fn events_of(typed: &str) -> Result<Vec<TimedEvent>> {
    let all = events();
    let name = plain_name(typed).replace(['_', '-'], " ");
    let names = all
        .iter()
        .flat_map(|event| event.things.iter().zip(&event.chinese));
    let is_meant = |thing: &str| {
        let is_kind =
            |name: &str| FAMILIES.contains(&thing) && name.ends_with(&format!(" {thing}"));
        [name.as_str(), name.trim_end_matches('s')]
            .into_iter()
            .any(|name| name == thing || is_kind(name))
    };
    let meant = names
        .clone()
        .filter(|(thing, chinese)| is_meant(thing) || **chinese == name)
        .max_by_key(|(thing, _)| thing.len());
    let (&thing, &chinese) =
        meant.ok_or_else(|| Error::unknown("event", &name, names.map(|names| names.0)))?;
    let own = all.iter().filter(|event| event.things.contains(&thing));
    Ok(own
        .map(|event| TimedEvent {
            things: vec![thing],
            chinese: vec![chinese],
            ..*event
        })
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_tick_ends_with_spawning_and_unloading() {
        assert_eq!(
            phases().iter().map(|phase| phase.abbreviation).join(" "),
            "WTU TT RTC V BE EU TE AS NU S CU"
        );
        assert_eq!(
            game_tick().iter().map(|step| step.step).collect_vec(),
            (10..=24).chain(1..=9).collect_vec()
        );
    }

    #[test]
    fn things_are_found_by_any_of_their_names() {
        let phases_of = |name| {
            events_of(name)
                .unwrap()
                .iter()
                .map(|event| event.phase)
                .join(" ")
        };
        assert_eq!(
            ["Repeaters", "活塞", "minecraft:oak_button", "detector_rail"].map(phases_of),
            ["TT", "BE", "instant TT", "instant TT"]
        );
        assert!(phases_of("moving_piston").starts_with("TE") && events_of("soul_sand").is_err());
        assert!(
            events_of("pistn")
                .unwrap_err()
                .to_string()
                .contains("`piston`")
        );
    }
}
