//! The phases of a 1.13.2 game tick, and a simulator of the chunk-loader mob switch that steps through them.

pub mod layout;
pub mod phases;
mod server;
pub mod switch;

pub use server::{Event, Happening};

use crate::error::{Error, Result, shorten};

/// Refuses a version whose tick has not been read.
pub fn check_version(version: &str) -> Result<()> {
    match version.trim() {
        "1.13.2" => Ok(()),
        _ => Err(Error::input(format!(
            "the order of a tick and the loading of chunks are known for 1.13.2 only, not for {}",
            shorten(version)
        ))
        .fix("use --game 1.13.2")),
    }
}
