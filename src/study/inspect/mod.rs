//! What a schematic or a save holds, and how it looks.

pub mod answer;
pub mod model;
pub mod overhead;
pub mod replay;
pub mod stock;
pub mod views;
