//! A study's data as text, JSON, tables, pictures and a page. A file for each study, and a few for the media.

pub mod afk;
mod answer;
mod colours;
pub mod compare;
mod diagrams;
pub mod figures;
mod font;
mod funnel;
pub mod html;
pub mod inspect;
mod map;
mod page;
mod picture;
mod plot;
pub mod rate;
pub mod roof;
pub mod sweep;
mod table;
pub mod tick;
mod views;
pub mod why;

pub use page::Page;
pub use picture::Picture;
