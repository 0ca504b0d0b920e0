//! What a roof is worth, and its best shape.

pub mod budget;
pub mod place;
pub mod prices;
pub mod shapes;
mod smoothing;
pub mod widths;
