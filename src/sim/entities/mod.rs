//! A mob's life, from its spawn to its drops.
//!
//! `blocks/` works out the cycle of water and timers once, and a `Habitat` holds it. A `Crowd`
//! plays the mobs of one world in it. `play.rs` has the steps of a mob's tick in order; they are
//! written in `body/` and `mind/`, a file for each rule.

mod activation;
mod body;
mod countdown;
mod crowd;
mod fate;
mod habitat;
pub mod hitbox;
mod ledger;
mod loot;
mod mind;
mod mob;
mod neighbours;
mod outlines;
mod paths;
mod play;
mod sleep;
mod species;
#[cfg(test)]
mod tests;
mod tick;
mod triggers;

pub use super::blocks::Cycle;
pub use crowd::Crowd;
pub use fate::Fate;
pub use habitat::Habitat;
pub use hitbox::{Hitbox, middle_of_floor};
pub use ledger::{LifeSums, Pose, Traces};
pub use loot::{Haul, Loot};
pub use mob::Mob;
pub use species::{Bestiary, Species};
pub use triggers::Triggers;
