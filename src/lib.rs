//! Rates of natural hostile-mob spawning in Minecraft Java Edition, by Monte Carlo, with error
//! bars.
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
//! Each question that the command line answers is a function here:
//!
//! | question | function |
//! |---|---|
//! | How many mobs an hour? | [`simulate`], or [`explain`] with where and why not more |
//! | Why does nothing spawn in this cell? | [`why`] |
//! | What is a roof worth? | [`roof`], [`best_roof`] |
//! | Which design is better? | [`compare`], [`sweep`], [`merge`] |
//! | Where should the player stand? | [`afk`] |
//! | What should I change? Why is mine slower? | [`advise`], [`diagnose`] |
//! | What is in this file? How do I build this? | [`inspect`], [`export`] |
//! | What does it look like, at rest and at work? | [`model`], [`replay`] |
//! | How does the game work? | [`figures`], [`phases`], [`switch`], [`switch_leak`] |
//!
//! - Input comes through [`Files`]: from the [`Disk`], or from [`Memory`].
//! - An answer is plain data from [`answers`], and serialises to the command line's JSON. Its
//!   hints, warnings and assumptions are values, which a [`Wording`] puts into a front end's own
//!   names.
//! - A long question takes a [`Watch`], which sees the estimate so far and can stop the run.
//!
//! Work runs on rayon's current thread pool. The library prints nothing and never exits.
//!
//! The feature `render` adds tables, pictures and pages, and `cli`, which is on by default, the
//! command. Without them the crate also builds for `wasm32-unknown-unknown`.

// Some of what the studies keep is read only by the pictures or the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// For the binary and the Python package alone: it prints, and is no part of the API.
#[cfg(feature = "cli")]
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
mod life;
mod montecarlo;
mod notes;
#[cfg(feature = "render")]
pub mod render;
mod scene;
mod setting;
mod spawn;
mod study;
mod tick;
mod words;
mod world;

pub use engine::{Effort, Engine};
pub use error::{Error, ErrorKind, Place, Result};
pub use files::{Disk, Files, Memory};
pub use game::{Dimension, releases};
pub use montecarlo::{Estimate, Progress, UNWATCHED, Watch};
pub use scene::Scene;
pub use scene::starters::template;
pub use study::advice::advise;
pub use study::afk::afk;
pub use study::budget::best_roof;
pub use study::compare::compare;
pub use study::explain::explain;
pub use study::export::{ExportFormat, export};
pub use study::figures::{FigureOptions, figures};
pub use study::inspect::inspect;
pub use study::model::model;
pub use study::observed::diagnose;
pub use study::options::Options;
pub use study::phases::phases;
pub use study::rate::{Rate, simulate};
pub use study::replay::replay;
pub use study::roof::roof;
pub use study::roof_place::RoofOptions;
pub use study::sweep::{Varied, merge, sweep};
pub use study::switch::{switch, switch_leak};
pub use study::why::why;
pub use tick::layout::Layout;
pub use words::{SceneWording, Sentence, Wording, with_wording};

/// What the questions give back, and its parts. Later releases may add fields and variants.
pub mod answers {
    pub use crate::engine::{DayAndNight, Frame, Seen, Stage};
    pub use crate::import::{Level, Player};
    pub use crate::notes::{Assumption, Doubt, Warning};
    pub use crate::spawn::Check;
    pub use crate::study::advertised::Advertised;
    pub use crate::study::advice::{Advice, Change, ChangeKind};
    pub use crate::study::afk::{Afk, Tried};
    pub use crate::study::basis::{Basis, ByName, Rules};
    pub use crate::study::budget::{BestRoof, Raising, Skirt, Spent};
    pub use crate::study::ceiling::Ceiling;
    pub use crate::study::compare::{Comparison, Sides};
    pub use crate::study::drops::Drops;
    pub use crate::study::explain::{CapUse, Inside, LayerRate, Simulation};
    pub use crate::study::export::Export;
    pub use crate::study::figures::{Chances, Figures, Within};
    pub use crate::study::hint::{Cure, Hint, Lowered};
    pub use crate::study::holders::{Doing, Holder};
    pub use crate::study::inspect::{ChunkCounts, FoundClue, Guess, Inspection, WorldFacts};
    pub use crate::study::lives::{Lifetime, Lives};
    pub use crate::study::maps::Maps;
    pub use crate::study::measured::Measured;
    pub use crate::study::model::{Model, Shape};
    pub use crate::study::newest::Newest;
    pub use crate::study::observed::{Cause, Observed};
    pub use crate::study::outside::{BusyPlace, Outside};
    pub use crate::study::phases::Phases;
    pub use crate::study::places::Place;
    pub use crate::study::reason::Reason;
    pub use crate::study::replay::Replay;
    pub use crate::study::roof::{RoofCurve, Width};
    pub use crate::study::roof_place::Roof;
    pub use crate::study::stock::StructureBox;
    pub use crate::study::sweep::{Point, Shard, StoredAssumption, Sweep};
    pub use crate::study::switch::{Leak, Switch, TimelineEvent};
    pub use crate::study::variants::Alternative;
    pub use crate::study::why::{Unreachable, Why};
    pub use crate::tick::phases::{Phase, Step, TimedEvent};
    pub use crate::world::{Bounds, Cell};
}
