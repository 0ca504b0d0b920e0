//! From where a mob wants to be to how it moves its legs.

pub mod follow;
pub mod footing;
pub mod plan;
pub mod steer;
