//! The tests of the whole product. They are one program, since each more would be linked anew.

mod advice;
mod chinese;
mod commands;
mod common;
mod conformance;
mod days;
mod defaults;
mod diagnoses;
mod exports;
mod imports;
mod library;
mod lives;
mod machines;
mod measured_lives;
mod real_farms;
mod saves;
mod scenes;
mod servers;
mod setting;
mod snapshots;
mod stress;
mod studies;
mod sweeps;
mod typing;
mod versions;
