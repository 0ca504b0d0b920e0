//! The one door to every question. The command, the page and Python each make a [`Request`], and get
//! an [`Answer`]. They add only their own ways of reading files, watching a run and showing the result.
//!
//! It is for those three, and no part of the stable API.

mod answer;
mod door;
mod input;
mod reply;
mod request;
#[cfg(test)]
mod schema;

pub use crate::montecarlo::crew::{Crew, in_crew};
pub use answer::Answer;
pub use door::{Door, Opened};
pub use input::{GivenBy, Input, Override};
pub use reply::{Failure, Reply, names_in};
pub use request::{Chart, EngineName, Observed, Question, Request, Roof, Sampling};
