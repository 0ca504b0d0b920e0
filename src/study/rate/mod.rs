//! What a farm gives in an hour, and where.

pub mod advertised;
pub mod bare;
pub mod ceiling;
pub mod collected;
pub mod drops;
pub mod explain;
pub mod floors;
pub mod lives;
pub mod maps;
pub mod marks;
pub mod newest;
pub mod outside;
pub mod range;
pub mod spawners;
pub mod variants;
pub mod village;
pub mod wanted;
