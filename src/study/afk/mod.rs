//! Where the player should stand.

pub mod model;
pub mod search;
