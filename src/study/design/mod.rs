//! The least work that gives a rate. Our own farms are searched, and the best are handed out as
//! schematics and rated again from those.

mod answer;
mod draft;
mod family;
mod order;
mod search;
mod steps;
mod trial;

pub use answer::{CurvePoint, Design, Designs, design};
pub use order::{Order, orderable};
