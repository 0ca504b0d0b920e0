//! Printing an answer and saving its files, so that nothing of the user's is ever lost.

mod destination;
pub mod named_file;
mod run_folder;
pub mod write;

pub use destination::Destination;
pub use named_file::save_export;
pub use run_folder::save_files;
