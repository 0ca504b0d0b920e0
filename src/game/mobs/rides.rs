//! The riders and mounts that come with some mobs. The cap sees one monster for all of them.

use crate::game::table::{self, items};
use crate::game::{Body, RuleSet};

#[derive(Debug, Clone)]
pub struct Ride {
    pub chance: f64,
    /// No block may be in the mount's box.
    pub needs_room: bool,
    pub is_for_adults: bool,
    pub shuns_rivers: bool,
    /// The box that later mobs must keep out of.
    pub mount_box: Body,
    /// The mobs that it adds.
    pub brings: Vec<&'static str>,
}

impl Ride {
    pub(in crate::game) fn of(mob: &str, rules: &RuleSet) -> Option<Self> {
        let mut rows = table::rows(include_str!("../../../data/riders.tsv"));
        let row = rows.find(|row| row.text("mob") == mob && rules.is_in_span(row))?;
        let only = |wanted| items(row.text("only"), ' ').any(|own| own == wanted);
        Some(Self {
            chance: row.number("chance"),
            needs_room: only("with_room"),
            is_for_adults: only("adult"),
            shuns_rivers: only("outside_rivers"),
            mount_box: Body::parse(row.text("mount_box")),
            brings: items(row.text("brings"), ' ').collect(),
        })
    }
}
