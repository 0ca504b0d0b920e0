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
//! | Which design is better? | [`compare`], [`rank`], [`sweep`], [`merge`] |
//! | What should I build, for so many an hour? | [`design`] |
//! | Where should the player stand? | [`afk`] |
//! | What should I change? Why is mine slower? | [`advise`], [`diagnose`] |
//! | What is in this file? How do I build this? | [`inspect`], [`export`] |
//! | What does it look like, at rest and at work? | [`model`], [`replay`] |
//! | What does my redstone do, and when? | [`trace`] |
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

#[cfg(feature = "render")]
#[doc(hidden)]
pub mod api;
// For the binary and the Python package alone: it prints, and is no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engine;
mod error;
mod files;
mod formats;
mod game;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod montecarlo;
mod notes;
#[cfg(feature = "render")]
pub mod render;
mod scene;
mod setting;
mod sim;
mod study;
mod words;
mod world;

pub use engine::{Effort, Engine};
pub use error::{Error, ErrorKind, Place, Result};
pub use files::{Disk, Files, Memory};
pub use game::{Dimension, releases};
pub use montecarlo::{Estimate, Progress, UNWATCHED, Watch};
pub use scene::Scene;
pub use scene::starters::template;
pub use study::advise::advise;
pub use study::afk::search::afk;
pub use study::article::figures::{FigureOptions, figures};
pub use study::article::mob_switch::layout::Layout;
pub use study::article::mob_switch::{switch, switch_leak};
pub use study::article::phases::phases;
pub use study::compare::compare;
pub use study::design::{Order, design};
pub use study::diagnose::observed::diagnose;
pub use study::diagnose::why::why;
pub use study::export::{ExportFormat, export};
pub use study::inspect::answer::inspect;
pub use study::inspect::model::model;
pub use study::inspect::replay::replay;
pub use study::options::Options;
pub use study::rank::rank;
pub use study::rate::bare::{Rate, simulate};
pub use study::rate::explain::explain;
pub use study::roof::budget::best_roof;
pub use study::roof::place::RoofOptions;
pub use study::roof::widths::roof;
pub use study::sweep::{Varied, merge, sweep};
pub use study::trace::answer::TraceOptions;
pub use study::trace::play::trace;
pub use words::{Lang, SceneWording, Sentence, Voice, Wording, with_wording};

/// What the questions give back, and its parts. Later releases may add fields and variants.
pub mod answers {
    pub use crate::engine::MobSource;
    pub use crate::engine::{DayAndNight, Frame, Parcel, Seen, SeenThing, Stage};
    pub use crate::formats::{Level, Player};
    pub use crate::notes::{Doubt, Warning};
    pub use crate::scene::Assumption;
    pub use crate::sim::spawning::Check;
    pub use crate::study::advise::{Advice, Change, ChangeKind};
    pub use crate::study::afk::search::{Afk, Tried};
    pub use crate::study::article::figures::{Chances, Figures, Within};
    pub use crate::study::article::mob_switch::{Leak, Switch, TimelineEvent};
    pub use crate::study::article::phases::Phases;
    pub use crate::study::article::phases::{Phase, Step, TimedEvent};
    pub use crate::study::basis::{Basis, ByName, Rules};
    pub use crate::study::compare::{Comparison, Difference, Sides};
    pub use crate::study::design::{CurvePoint, Design, Designs};
    pub use crate::study::diagnose::hint::{Cure, Hint, Loss, Lowered};
    pub use crate::study::diagnose::observed::{Cause, Observed};
    pub use crate::study::diagnose::reason::Reason;
    pub use crate::study::diagnose::why::{Unreachable, Why};
    pub use crate::study::export::{Export, Flags, Work};
    pub use crate::study::in_force::InForce;
    pub use crate::study::inspect::answer::{
        ChunkCounts, FoundClue, Guess, Inspection, WorldFacts,
    };
    pub use crate::study::inspect::model::{Choices, Model, Shape};
    pub use crate::study::inspect::replay::Replay;
    pub use crate::study::inspect::stock::StructureBox;
    pub use crate::study::materials::Materials;
    pub use crate::study::measured::Measured;
    pub use crate::study::rank::{RankedFarm, Ranking};
    pub use crate::study::rate::advertised::Advertised;
    pub use crate::study::rate::ceiling::Ceiling;
    pub use crate::study::rate::collected::{Collection, DropFate, Leftover};
    pub use crate::study::rate::drops::Drops;
    pub use crate::study::rate::explain::{CapUse, Inside, LayerRate, Simulation};
    pub use crate::study::rate::floors::Floor;
    pub use crate::study::rate::lives::holders::{Doing, Holder};
    pub use crate::study::rate::lives::{Lifetime, Lives};
    pub use crate::study::rate::maps::Maps;
    pub use crate::study::rate::marks::{Mark, MarkKind};
    pub use crate::study::rate::newest::Newest;
    pub use crate::study::rate::outside::places::Place;
    pub use crate::study::rate::outside::{BusyPlace, Outside};
    pub use crate::study::rate::range::LikelyRange;
    pub use crate::study::rate::spawners::Spawners;
    pub use crate::study::rate::variants::Alternative;
    pub use crate::study::rate::village::{Village, VillageCell};
    pub use crate::study::roof::budget::{BestRoof, Raising, Skirt, Spent};
    pub use crate::study::roof::place::Roof;
    pub use crate::study::roof::widths::{RoofCurve, Width};
    pub use crate::study::sweep::{Point, Shard, StoredAssumption, Sweep};
    pub use crate::study::trace::answer::{
        Stack, Trace, TracedChange, TracedContainer, TracedEntity,
    };
    pub use crate::world::{Bounds, Cell};
}
