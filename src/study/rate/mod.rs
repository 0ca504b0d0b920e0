//! What a farm gives in an hour, and where.

pub mod advertised;
pub mod bare;
pub mod ceiling;
pub mod columns;
pub mod drops;
pub mod explain;
pub mod holders;
pub mod lives;
pub mod maps;
pub mod newest;
pub mod outside;
pub mod places;
pub mod smooth;
pub mod variants;
