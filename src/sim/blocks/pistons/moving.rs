//! A block that a piston moves. It sits in the cell that it is going to, and its shape reaches back.

use glam::DVec3;
use std::hash::{Hash, Hasher};

use crate::game::Side;
use crate::sim::blocks::block::Block;
use crate::sim::blocks::block::Catalogue;
use crate::sim::hitbox::{Hitbox, corner};
use crate::world::Cell;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MovingBlock {
    pub at: Cell,
    /// What it lands as.
    pub carried: &'static Block,
    /// That of its piston.
    pub facing: Side,
    pub is_extending: bool,
    /// Set if it is the piston's own head, or the piston that pulls its head in.
    pub head: Option<&'static Block>,
    /// The half blocks that it has moved. It lands in the tick after the second.
    pub steps: u8,
    /// The last tick in which it moved.
    pub moved_in: Option<u64>,
}

/// A box in an entity's way that is no block at rest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Obstacle {
    pub hitbox: Hitbox,
    pub cell: Cell,
    /// It does not stop an entity that pistons push the same way.
    pub moves: Option<Side>,
}

/// All that is neither a mob nor a block at rest, as mobs meet it in one tick.
#[derive(Debug, Clone, Default)]
pub struct InMotion {
    pub blocks: Vec<MovingBlock>,
    /// Their shapes, and any boats.
    pub obstacles: Vec<Obstacle>,
}

impl InMotion {
    pub fn of(blocks: Vec<MovingBlock>) -> Self {
        Self {
            obstacles: blocks.iter().flat_map(MovingBlock::obstacles).collect(),
            blocks,
        }
    }
}

impl Hash for MovingBlock {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (
            self.carried.state,
            self.facing,
            self.is_extending,
            self.steps,
        )
            .hash(state);
    }
}

fn boxes(block: &'static Block, corner: DVec3) -> impl Iterator<Item = Hitbox> + Clone {
    block
        .facts
        .shape
        .iter()
        .map(move |corners| Hitbox::from_corners(corners).moved(corner))
}

impl MovingBlock {
    pub fn way(&self) -> Side {
        if self.is_extending {
            self.facing
        } else {
            self.facing.opposite()
        }
    }

    pub fn is_a_retracting_piston(&self) -> bool {
        self.head.is_some() && !self.is_extending
    }

    fn corner(&self) -> DVec3 {
        corner(self.at) - self.way().vector() * (1.0 - f64::from(self.steps) / 2.0)
    }

    /// Its shape as it pushes entities.
    pub fn pushing_boxes(&self) -> impl Iterator<Item = Hitbox> + Clone {
        let head = self
            .head
            .map(|head| head.with_flag("short", !self.is_extending && self.steps > 0));
        boxes(head.unwrap_or(self.carried), self.corner())
    }

    /// What slides, and its lowest corner.
    pub fn sliding(&self) -> (&'static Block, DVec3) {
        let head = self
            .head
            .map(|head| head.with_flag("short", self.is_extending == (self.steps < 2)));
        (head.unwrap_or(self.carried), self.corner())
    }

    /// The piston that stands still in its cell while it pulls its head in.
    pub fn base(&self) -> Option<&'static Block> {
        self.is_a_retracting_piston()
            .then(|| self.carried.with_flag("extended", true))
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Obstacle> {
        let (sliding, its_corner) = self.sliding();
        let base = self.base();
        let obstacle = move |moves| {
            move |hitbox| Obstacle {
                hitbox,
                cell: self.at,
                moves,
            }
        };
        let fixed = base
            .into_iter()
            .flat_map(|base| boxes(base, corner(self.at)));
        let moving = boxes(sliding, its_corner);
        fixed
            .map(obstacle(None))
            .chain(moving.map(obstacle((self.steps < 2).then(|| self.way()))))
    }

    /// A block at rest that the spawn pass treats as it does this one. A cube is in the way from
    /// its first step. After its second it is a floor, whatever its own rule is.
    pub fn as_spawning_sees_it(&self, catalogue: Catalogue) -> &'static Block {
        let carried = self.carried.with_flag("waterlogged", false);
        match self.steps {
            _ if !carried.is_full_cube => carried,
            ..2 => catalogue.named("glass"),
            _ if carried.facts.floor_for.is_empty() => catalogue.named("slime_block"),
            _ => carried,
        }
    }
}
