//! What a roof is worth, and its best shape.

pub mod budget;
pub mod curve;
pub mod place;
pub mod prices;
pub mod shapes;
pub mod widths;
