//! The page of `sweep` and `merge`, and its pictures.

pub mod charts;
pub mod page;
