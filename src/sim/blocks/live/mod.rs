//! Blocks that anything may change: how one is set, and how the others hear of it.

pub mod block_entities;
pub mod handovers;
pub mod items;
pub mod level;
pub mod schedule;
pub mod things;
pub mod updates;
