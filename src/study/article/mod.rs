//! The figures, the tick's phases and the mob switch of the two articles that spawnlab redraws.

pub mod figures;
pub mod mob_switch;
pub mod phases;

// ADAPTER: until src/lib.rs names `mob_switch`.
pub use mob_switch as switch;
