//! A scene's text: read into typed values, and written from them.

mod guesses;
mod parse;
mod placed;
pub mod reader;
mod rewrite;
mod save_as;
pub mod value;

pub use placed::{Field, Placed};
