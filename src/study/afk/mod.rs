//! Where the player should stand.

mod kill_spot;
mod prediction;
pub mod search;
pub mod spots;
