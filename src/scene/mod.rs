//! The scene file, its template and its build commands, turned into a world and its conditions.

mod assume;
mod assume_save;
mod border;
mod build;
mod commands;
mod conditions;
mod drain;
mod file;
mod fill;
mod guesses;
mod key_reader;
pub mod keys;
mod machine;
pub mod machine_keys;
mod moving;
mod palette;
mod paste;
pub mod places;
mod save_as;
pub mod server;
mod server_keys;
mod setup;
mod sources;
pub mod stand;
pub mod starters;
mod stretch;
mod template;
mod template_guard;
mod template_scale;
mod terrain;
mod terrain_checks;
mod value;

pub use assume::USUAL_HEIGHT;
pub use border::Border;
pub use commands::NETHER_ROOF;
pub use conditions::{
    Conditions, Difficulty, Farm, Held, Lifetime, Purpose, SlimeChunks, WorldAge,
};
pub use drain::faced_by;
pub use file::{Scene, read_text};

pub use machine::{Killer, Machine, PlayerKills, Timer};
pub use moving::move_by;
pub use paste::Pasted;
pub use setup::{Notes, Setup};
pub use stretch::Stretch;
pub use value::Value;
