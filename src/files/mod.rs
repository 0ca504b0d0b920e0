//! All input comes through [`Files`], so that the library runs where there is no disk.

mod disk;
mod memory;
mod source;

pub use disk::Disk;
pub use memory::Memory;
pub use source::{Files, Source, has_extension};
