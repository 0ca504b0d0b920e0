//! A mob that a file or a command has put into a build, as bait.

use super::conditions::{BaitState, Lure};
use crate::formats::{Inventory, SavedEntity};
use crate::game::{Frog, LureKind, seat_height};
use crate::world::Contents;

/// Where the feet of a mob are that rides in a vehicle.
pub fn seated(vehicle: &SavedEntity, rider: &str) -> [f64; 3] {
    let [x, y, z] = vehicle.at;
    let height = LureKind::named(rider).map_or(0.0, |kind| kind.body.height);
    [x, y + seat_height(rider, height), z]
}

/// That of its rider, if it has one, as with the two below.
pub fn name_of(entity: &SavedEntity) -> &str {
    entity.rider.as_deref().unwrap_or(&entity.name)
}

pub fn feet_of(entity: &SavedEntity) -> [f64; 3] {
    let rider = entity.rider.as_deref();
    rider.map_or(entity.at, |rider| seated(entity, rider))
}

pub fn state_of(entity: &SavedEntity) -> BaitState {
    let mob = &entity.mob;
    let variant = Frog::ALL
        .into_iter()
        .find(|own| Some(own.0) == mob.variant.as_deref());
    BaitState {
        health: mob.health,
        is_held: mob.is_held,
        is_tame: mob.is_tame && name_of(entity) == "wolf",
        variant: variant.map(|own| own.1).unwrap_or_default(),
    }
}

/// Each mob of a build that can be bait, or live in a village.
pub fn all_in(contents: &Contents) -> Vec<Lure> {
    let lure = |entity: &SavedEntity| {
        let kind = LureKind::named(name_of(entity));
        Some(Lure {
            kind: kind.filter(|kind| !kind.is_minecart() && kind.name != "player")?,
            at: feet_of(entity),
            count: 1,
            state: state_of(entity),
        })
    };
    Inventory::of(contents)
        .placed
        .iter()
        .filter_map(lure)
        .collect()
}
