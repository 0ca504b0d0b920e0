//! The game: its blocks, its spawning and its mobs.

pub mod blocks;
pub mod entities;
pub mod spawning;
