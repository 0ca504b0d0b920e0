//! The figure that an answer judges by.

use serde::Serialize;

use crate::engine::Outcome;
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::words::plural;

/// What a farm gives of the mob or item that it is judged by, which the scene's key `measure` names.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measured {
    /// A mob, an item, or `mobs`, `items` or `xp` for all of those.
    pub name: String,
    /// In the farm.
    pub per_hour: Estimate,
}

/// What a measure counts, as a sentence has it: "creepers".
pub fn noun_of(name: &str) -> String {
    match name {
        "xp" => "experience points".into(),
        _ => plural(name),
    }
}

/// The same as a rate: "creepers per hour".
pub fn unit_of(name: &str) -> String {
    format!("{} per hour", noun_of(name))
}

impl Measured {
    pub(crate) fn new(name: impl Into<String>, per_hour: Estimate) -> Self {
        let name = name.into();
        Self { name, per_hour }
    }

    /// For a rate of mobs: "510 ± 4 gunpowder from 505 ± 4 creepers".
    pub(crate) fn with_its_drop(&self, drop: Option<&Self>) -> String {
        let lead = drop.map(|drop| match drop.name.as_str() {
            "items" if drop.per_hour.mean == 0.0 => "no items from ".into(),
            name => format!("{} {} from ", drop.per_hour, noun_of(name)),
        });
        format!(
            "{}{} {}",
            lead.unwrap_or_default(),
            self.per_hour,
            noun_of(&self.name)
        )
    }

    pub(super) fn of(site: &Site, outcome: &Outcome) -> Self {
        Self::new(site.measure.name, outcome.measured)
    }

    /// What it counts, as a sentence has it: "creepers per hour".
    pub fn unit(&self) -> String {
        unit_of(&self.name)
    }
}
