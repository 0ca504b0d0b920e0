//! The page of `switch`, and its picture.

mod lanes;
mod page;

pub(crate) use lanes::of_usual_chains;
