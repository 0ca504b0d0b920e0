//! Answers as text, tables, pictures and a page. There is a file for each question, and a few for
//! the media.
//!
//! ```
//! use spawnlab::render::{Show, Style};
//!
//! let scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
//! let page = spawnlab::why(&scene, [8, 1, 8])?.page(&Style::named("room"))?;
//! assert!(page.text().starts_with("These can spawn at 8 1 8"));
//! # Ok::<(), spawnlab::Error>(())
//! ```

mod advice;
mod afk;
mod axis;
mod canvas;
mod colours;
mod compare;
mod diagrams;
mod export;
mod figures;
mod font;
mod funnel;
mod headline;
mod heat;
mod html;
mod inspect;
mod lives;
mod map;
mod page;
mod phases;
mod picture;
mod places;
mod plot;
mod rate;
mod roof;
mod style;
pub(crate) mod sweep;
mod sweep_charts;
mod switch;
mod table;
mod text;
mod views;
mod why;

pub use page::{Page, Show};
pub use picture::Picture;
pub use style::Style;

pub use crate::words::Lang;

pub(crate) use text::text;
