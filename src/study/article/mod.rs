//! The figures, the tick's phases and the mob switch of the two articles that spawnlab redraws.

pub mod figures;
pub mod mob_switch;
pub mod phases;
