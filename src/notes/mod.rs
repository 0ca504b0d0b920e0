//! What a user should know beside an answer, as values that a front end words.

mod doubt;
mod warning;
mod warning_words;

pub use doubt::Doubt;
pub use warning::Warning;
