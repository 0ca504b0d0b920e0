//! The pages of `figures`, `phases` and `switch`.

pub mod diagrams;
pub mod figures;
pub mod phases;
pub mod switch;
