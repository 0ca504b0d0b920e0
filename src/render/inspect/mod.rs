//! The page of `inspect`, and its views of a schematic.

pub mod page;
pub mod views;
