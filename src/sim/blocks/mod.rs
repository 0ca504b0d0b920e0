//! The blocks that mobs live among: their facts, how fluids move through them, and the cycle that
//! they settle into.

mod access;
mod block;
mod cycle;
mod fluids;
mod grid;
mod path_type;
mod shapes;
mod spot;
mod terrain;
mod triggers;

#[cfg(test)]
pub use access::Palette;
pub use access::{Blocks, Change, TickingBlocks};
pub use block::{Block, Landing, Touch};
pub use cycle::frame::FrameBlocks;
pub use cycle::layout::Layout;
pub use cycle::settling::{Cycle, View};
pub use path_type::PathType;
pub use shapes::{CollisionContext, HAIR, Shapes};
pub use spot::{Flags, Spot};
pub use terrain::Arena;
pub use triggers::Triggers;
