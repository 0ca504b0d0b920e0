//! From the mob cap to a new mob: the chunks, their origins, the packs and their steps.

pub mod cap;
pub mod chunks;
pub mod list;
pub mod origin;
pub mod pack;
pub mod ride;
pub mod size;
pub mod wander;
