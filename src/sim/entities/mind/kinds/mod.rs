//! The rules that only one kind of mob has.

pub mod anger;
pub mod cube;
pub mod drowned;
pub mod enderman;
pub mod ghast;
pub mod guardian;
pub mod spider;
pub mod witch;
