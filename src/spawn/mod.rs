//! The rules of the spawn pass, a file for each step. Each is written once, for both engines.

pub mod cap;
mod check;
mod chunks;
mod collision;
mod cost;
mod day;
mod dice;
mod distance;
mod floors;
pub mod light;
mod list;
mod mob_rule;
mod obstacle;
mod origin;
mod place;
mod placement;
mod site;
pub mod size;
#[cfg(test)]
mod tests;
pub mod wander;

pub use check::{Check, Passed};
pub use chunks::eligible_chunks;
pub use cost::{Charge, within_budget};
pub use day::Days;
pub use dice::{Dice, Odds, Rolled};
pub use distance::{FARTHEST, NEAREST};
pub use list::draw_entry;
pub use mob_rule::{Exposure, HIGHEST_SLIME, SWAMP_SLIMES, is_slime_chunk};
pub use obstacle::Obstacle;
pub use site::Site;

/// The packs that start from each origin.
pub const PACKS: u32 = 3;
/// A pack that has no mob type yet makes from 1 to this many attempts.
pub const MOST_ALLOWANCE: u32 = 4;
