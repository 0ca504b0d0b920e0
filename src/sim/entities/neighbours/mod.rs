//! Finding the mobs that are near one another.

pub mod others;
pub mod outlines;
