//! Answers as text, tables, pictures and a page. There is a file or folder for each question, and
//! `drawing/` for the pictures.
//!
//! ```
//! use spawnlab::render::{Show, Style};
//!
//! let scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
//! let page = spawnlab::why(&scene, [8, 1, 8])?.page(&Style::named("room"))?;
//! assert!(page.text().starts_with("These can spawn at 8 1 8"));
//! # Ok::<(), spawnlab::Error>(())
//! ```

mod advise;
mod afk;
mod article;
mod compare;
mod design;
mod drawing;
mod export;
mod html;
mod inspect;
mod materials;
mod page;
mod rank;
mod rate;
mod roof;
mod style;
pub(crate) mod sweep;
mod table;
mod text;
mod trace;
mod why;

pub use drawing::picture::Picture;
pub use page::{Page, Show};
pub use style::Style;

pub use crate::words::Lang;

pub(crate) use text::text;
