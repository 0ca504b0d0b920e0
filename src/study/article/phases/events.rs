//! The phase in which a block or an entity does something.

use serde::Serialize;

use super::order::in_chinese;
use crate::error::{Error, Result};
use crate::game::table;
use crate::words::{Sentence, message_for, plain_name};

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

/// What some things do in one phase.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TimedEvent {
    /// The blocks or entities, by their English names.
    pub things: Vec<&'static str>,
    /// The same by their Chinese names. Either can be asked about.
    pub chinese: Vec<String>,
    /// What each of them does.
    pub action: Sentence,
    /// An abbreviation, or `instant` for what happens inside whichever phase sets it off.
    pub phase: &'static str,
    /// Its things, in the answer's language.
    #[serde(skip)]
    pub names: Vec<Sentence>,
}

impl TimedEvent {
    fn new(things: Vec<&'static str>, action: Sentence, phase: &'static str) -> Self {
        let name = |thing: &&str| message_for("phases-thing", &thing.replace(' ', "_"));
        let names = Vec::from_iter(things.iter().map(name));
        Self {
            things,
            chinese: names.iter().map(in_chinese).collect(),
            action,
            phase,
            names,
        }
    }
}

pub fn all() -> Vec<TimedEvent> {
    let event = |row: table::Row| {
        let things = row.text("things").split(',').collect();
        let action = message_for("phases-action", row.text("action"));
        TimedEvent::new(things, action, row.text("phase"))
    };
    table::rows(include_str!("../../../../data/tick/events.tsv"))
        .map(event)
        .collect()
}

/// The events of one thing, by its English or Chinese name or that of a kind of it, such as
/// `oak_button`.
pub fn of_thing(typed: &str) -> Result<Vec<TimedEvent>> {
    let all = all();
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
    let (&thing, _) =
        meant.ok_or_else(|| Error::unknown("event", &name, names.map(|names| names.0)))?;
    let own = all.iter().filter(|event| event.things.contains(&thing));
    Ok(own
        .map(|event| TimedEvent::new(vec![thing], event.action.clone(), event.phase))
        .collect())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn things_are_found_by_any_of_their_names() {
        let phases_of = |name| {
            of_thing(name)
                .unwrap()
                .iter()
                .map(|event| event.phase)
                .join(" ")
        };
        assert_eq!(
            ["Repeaters", "活塞", "minecraft:oak_button", "detector_rail"].map(phases_of),
            ["TT", "BE", "instant TT", "instant TT"]
        );
        assert!(phases_of("moving_piston").starts_with("TE") && of_thing("soul_sand").is_err());
        assert!(
            of_thing("pistn")
                .unwrap_err()
                .to_string()
                .contains("`piston`")
        );
    }
}
