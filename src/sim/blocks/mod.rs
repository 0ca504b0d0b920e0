//! The blocks that mobs live among: their facts, how fluids move through them, and the cycle that
//! they settle into.

mod block;
mod cycle;
mod flow;
mod grid;
mod land;
mod layout;
mod path_type;
mod shapes;
mod spot;
mod spread;
mod stacks;
mod terrain;
mod timeline;

pub use block::{Block, Landing, Touch};
pub use cycle::{Cycle, View};
pub use land::Land;
pub use layout::Layout;
pub use path_type::PathType;
pub use shapes::{Comer, HAIR};
pub use spot::{Flags, Spot};
pub use terrain::Arena;
