//! What a mob wants to do, a file for each rule. All that comes of it is where the mob faces, how
//! fast it walks and whether it jumps, and now and then a push or a teleport.

mod anger;
mod chase;
mod cube;
mod drowned;
mod egg;
mod enderman;
mod flee;
mod follow;
mod ghast;
mod goals;
mod guardian;
mod plan;
mod roam;
mod shoot;
mod spider;
mod steer;
mod stroll;
mod sun;
mod target;
mod witch;

pub use stroll::IDLE_TO_STAND;
