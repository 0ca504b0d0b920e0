//! Timers and fluids are played once, until they repeat. That cycle is then laid out as tables for
//! mobs to read, *frame* by frame: a frame is a stretch of ticks in which no block changes.

pub mod frame;
pub mod layout;
pub mod settling;
pub mod stacks;
pub mod timelines;
