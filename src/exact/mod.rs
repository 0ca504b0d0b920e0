//! What can be known without sampling: closed forms and convolutions.

pub mod light;
pub mod passes;
pub mod wander;
