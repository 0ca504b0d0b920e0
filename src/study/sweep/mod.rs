//! Every combination of some scene keys and parameters.

mod answer;
mod english;
mod log;
mod manifest;
mod merge;
mod migration;
mod plan;
mod points;
mod run;
mod store;
mod stored_point;
mod summary;
mod varied;

#[cfg(feature = "render")]
pub(crate) use answer::names_a_version;
pub(crate) use answer::typed;
pub use answer::{Point, Sweep};
pub use log::Appendable;
pub use merge::{Shards, merge};
pub use plan::Plan;
pub use run::{run, sweep};
pub use store::{Fill, Folder, Keeping};
pub use stored_point::StoredAssumption;
pub use varied::{Shard, Varied};
