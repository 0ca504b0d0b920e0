//! A file for each question that can be asked of a scene. Each takes plain values, and gives plain
//! data.

pub mod afk;
mod afk_model;
pub mod basis;
pub mod budget;
mod cause;
pub mod ceiling;
pub mod columns;
pub mod compare;
mod doubts;
pub mod drops;
pub mod explain;
pub mod figures;
pub mod hint;
mod hints;
pub mod holders;
pub mod inspect;
pub mod lives;
pub mod options;
pub mod outside;
pub mod phases;
mod prices;
pub mod rate;
pub mod reason;
mod remedy;
pub mod roof;
pub mod roof_place;
pub mod stock;
pub mod sweep;
pub mod switch;
pub mod variants;
pub mod views;
pub mod why;
