//! One cell as an attempt meets it.

use std::cell::OnceCell;

use crate::game::{Body, Facts, Sky, State};
use crate::world::{Cell, Levels, World};

/// Two boxes in a cell that nothing fixed is in the way of: one column wide, and three.
pub(super) type Clearance = [Body; 2];

/// What is read around a cell once, however many mobs are then tried in it.
pub struct Surroundings {
    pub(super) cell: Cell,
    /// `None` leaves out the tests that depend on the hour.
    pub sky: Option<Sky>,
    /// Below, at and above it.
    pub(super) blocks: [&'static Facts; 3],
    /// The squared distance to the player, and the light.
    pub(super) reached: OnceCell<(f64, Levels)>,
    /// Only trying many mobs repays looking for it.
    pub(super) clearance: Option<OnceCell<Clearance>>,
}

impl Surroundings {
    #[inline]
    pub fn new(world: &World, cell: Cell, sky: Sky) -> Self {
        let chunk = world.chunk(cell.chunk());
        let state = |layers| chunk.map_or(State::AIR, |chunk| chunk.block(cell.up(layers)));
        let blocks = [-1, 0, 1].map(|layers| world.game.blocks.facts(state(layers)));
        Self {
            cell,
            sky: Some(sky),
            blocks,
            reached: OnceCell::new(),
            clearance: None,
        }
    }

    /// The same, for trying every mob of a list.
    #[inline]
    pub fn for_many(self) -> Self {
        Self {
            clearance: Some(OnceCell::new()),
            ..self
        }
    }
}
