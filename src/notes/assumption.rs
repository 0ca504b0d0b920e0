//! ADAPTER: `Assumption` carries a key's typed value, so it is in `scene/`.

pub use crate::scene::Assumption;
