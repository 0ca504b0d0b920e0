//! The parts of a machine that are not simulated, and whether a farm depends on one.

use rustc_hash::FxHashSet;

use super::PlacedFarm;
use super::gates;
use super::mob_flow::MobFlow;
use crate::game::table;
use crate::notes::Warning;
use crate::words::message_for;
use crate::world::{Bounds, Cell};

/// If less than this share of the mobs gets anywhere by itself, a part by the floors must be there
/// to move them.
const LEAST_MOVED: f64 = 0.5;
/// A part acts on mobs no further away than this.
const REACH: i32 = 3;

/// The id of each part, with its place, the likeliest to matter first.
fn all(farm: &PlacedFarm) -> Vec<(&'static str, Cell)> {
    let mut parts = Vec::new();
    for row in table::rows(include_str!("../../../data/setting/parts.tsv")) {
        let name = row.text("name");
        let places = match row.text("is") {
            "block" => farm.find(name),
            _ => (farm.entities.iter())
                .filter(|entity| entity.name == name)
                .map(|entity| Cell::holding(entity.at))
                .collect(),
        };
        let has_company = |&at: &Cell| match row.text("beside") {
            "-" => true,
            blocks => !farm
                .world
                .find(Bounds::of(at).grown(1, 1), blocks)
                .is_empty(),
        };
        let places = places.into_iter().filter(has_company);
        parts.extend(places.map(|at| (row.text("part"), at)));
    }
    parts
}

pub fn needed(farm: &PlacedFarm, flow: &MobFlow) -> Option<Warning> {
    let kills = |at: Cell| {
        let mut crowds = flow.waiting.iter();
        flow.needs_a_sword() && crowds.any(|crowd| crowd.bounds.grown(REACH, REACH).contains(at))
    };
    let moves = |at: Cell| {
        flow.moved_share() < LEAST_MOVED && farm.has_floor_near(at, REACH, [REACH, REACH])
    };
    // What a gate does is simulated.
    let gates: FxHashSet<Cell> = gates::find(farm).iter().map(|gate| gate.at).collect();
    let mut parts = all(farm).into_iter().filter(|(_, at)| !gates.contains(at));
    let (part, at) = parts.find(|&(_, at)| kills(at) || moves(at))?;
    let part = message_for("setting-part", part);
    Some(Warning::PartNotSimulated { part, at })
}
