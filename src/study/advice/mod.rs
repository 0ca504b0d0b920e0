//! What to change in a farm. Each file proposes the changes of one sort, as an expert would think
//! of them. All are then built and simulated, and only the numbers decide.

mod answer;
mod clock;
mod draft;
mod floors;
mod light;
mod place;
mod roof;
mod stretch;

pub use answer::{Advice, Change, advise};
pub use draft::ChangeKind;
