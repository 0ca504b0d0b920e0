//! The phases of a 1.13.2 game tick, and a simulator of the chunk-loader mob switch that steps
//! through them.

pub mod layout;
pub mod phases;
mod server;
pub mod switch;

pub use phases::check_version;
pub use server::{Event, Happening};
