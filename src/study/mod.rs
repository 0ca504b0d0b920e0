//! A folder for each question that can be asked of a scene. Each takes plain values, and gives plain
//! data.

mod activity;
pub mod advise;
pub mod afk;
pub mod article;
pub mod basis;
pub mod compare;
pub mod design;
pub mod diagnose;
pub mod export;
pub mod flush;
mod ground;
pub mod in_force;
pub mod inspect;
pub mod materials;
pub mod measured;
pub mod options;
pub mod rank;
pub mod rate;
pub mod roof;
mod stand_in;
pub mod sweep;
pub mod trace;
mod tries;
