//! The rules of the spawn pass, a file for each step. Each is written once, for both engines.

mod attempt;
pub mod cap;
mod cautions;
mod changes;
mod check;
mod chunks;
mod collision;
mod cost;
mod day;
mod dice;
mod distance;
pub mod exact;
mod floors;
pub mod light;
mod list;
mod measure;
mod mob_rule;
mod new_site;
mod obstacle;
mod origin;
pub mod pack;
mod placement;
mod ride;
#[cfg(test)]
mod server_tests;
mod site;
pub mod size;
mod surroundings;
#[cfg(test)]
mod tests;
pub mod wander;

pub use check::{Check, Passed};
pub use chunks::{ChunkOrder, eligible_chunks};
pub use cost::{Charge, within_budget};
pub use day::Days;
pub use dice::{Dice, Odds, Rolled};
pub use list::draw_entry;
pub use measure::{Counted, Measure};
pub use mob_rule::{Exposure, is_slime_chunk};
pub use obstacle::Obstacle;
pub use site::Site;
