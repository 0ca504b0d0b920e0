//! The command `stretch`: a build made taller or shorter in the middle, with all that it holds.

use crate::error::Result;
use crate::world::{Cell, World};

/// All from the height `from` up is raised by so many layers, or lowered.
#[derive(Debug, Clone, Copy)]
pub struct Stretch {
    pub from: i32,
    pub by: i32,
    /// The new layers repeat so many of those under them.
    pub repeats: i32,
}

impl Stretch {
    /// The old height that a new one is a copy of.
    pub fn source(self, y: i32) -> i32 {
        if y >= self.from + self.by {
            y - self.by
        } else if y < self.from {
            y
        } else {
            self.from - self.repeats + (y - self.from) % self.repeats
        }
    }

    /// The new heights of an old one: none, one, or with its copies several.
    pub fn images(self, y: i32) -> impl Iterator<Item = i32> {
        let reach = self.by.abs() + self.repeats;
        (y - reach..=y + reach).filter(move |&new| self.source(new) == y)
    }

    pub fn apply(self, world: &mut World) -> Result<()> {
        let heights = world.rules().bottom..=world.rules().top;
        let images: Vec<Vec<i32>> = heights.clone().map(|y| self.images(y).collect()).collect();
        let mut stretched = world.without_blocks();
        let mut done = Ok(());
        world.for_blocks_in(World::EVERYWHERE, |cell, state| {
            for &y in &images[(cell.y - heights.start()) as usize] {
                if done.is_ok() {
                    done = stretched.set(Cell { y, ..cell }, state);
                }
            }
        });
        let places = |cell: Cell| self.images(cell.y).map(move |y| Cell { y, ..cell });
        stretched.contents = world.contents.placed(places).into();
        done.map(|()| *world = stretched)
    }
}
