//! What to change in a farm. Each file proposes the changes of one sort, as an expert would think
//! of them. All are then built and simulated, and only the numbers decide.

mod answer;
mod change;
mod clock;
mod light;
mod plan;
mod position;
mod proposal;
mod proposals;
mod roof;
mod spawnproofing;
mod stretch;
mod village;

pub use answer::{Advice, advise};
pub use change::Change;
pub use proposal::ChangeKind;
