//! Build commands as values, and their text form.

mod command;
mod line;
mod list;

pub use command::{Command, FillMode};
pub use list::Commands;
