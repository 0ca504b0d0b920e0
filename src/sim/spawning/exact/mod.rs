//! What can be known without sampling: closed forms and convolutions.

pub mod light;
pub mod successes;
pub mod wander;
