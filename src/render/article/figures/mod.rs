//! The page of `figures`: the chances of the spawn algorithm, with their numbers beside them.

mod charts;
mod files;
mod page;
