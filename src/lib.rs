//! Rates of natural hostile-mob spawning in Minecraft Java Edition, by Monte Carlo, with error bars.
//!
//! ```
//! let mut scene = spawnlab::Scene::parse(
//!     r#"
//!     players = [[8.5, 30.0, 8.5]]
//!     build = "fill 0 0 0 15 0 15 stone"
//!     "#,
//!     "platform",
//! )?;
//! let options = spawnlab::Options::default();
//! let at_night = spawnlab::simulate(&scene, &options)?;
//! assert!(at_night.spawns_per_hour.mean > 10_000.0);
//!
//! scene.set("time", "noon")?;
//! assert_eq!(spawnlab::simulate(&scene, &options)?.spawns_per_hour.mean, 0.0);
//! # Ok::<(), spawnlab::Error>(())
//! ```
//!
//! Work runs on rayon's current thread pool. The library prints nothing and never exits.

mod api;
// For the binary alone: it prints, and is no part of the API.
#[doc(hidden)]
pub mod cli;
mod engine;
mod error;
mod exact;
mod files;
mod game;
mod import;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod montecarlo;
mod render;
mod scene;
mod setting;
mod spawn;
mod study;
mod tick;
mod words;
mod world;

pub use api::{Rate, simulate};
pub use engine::{Effort, Engine};
pub use error::{Error, Result};
pub use montecarlo::Estimate;
pub use scene::Scene;
pub use study::Options;
