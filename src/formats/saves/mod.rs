//! A saved world, and the folder of the server that runs it.

pub mod chunk;
mod folders;
pub mod level;
pub mod players;
pub mod region;
pub mod save;
mod server;
pub mod settings;
