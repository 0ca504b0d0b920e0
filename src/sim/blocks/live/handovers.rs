//! Items as they pass from one holder to the next, for whoever follows them to their chest.

use std::sync::Arc;

use super::items::ItemStack;
use super::level::LiveBlocks;
use crate::world::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holder {
    Block(Cell),
    /// A minecart, or an item that lies or floats by itself. By its number.
    Thing(u32),
}

#[derive(Debug, Clone)]
pub struct Handover {
    pub from: Holder,
    pub to: Holder,
    pub item: Arc<str>,
    pub count: u8,
}

impl LiveBlocks {
    /// So many of a stack's items have moved.
    pub fn note_handover(&mut self, [from, to]: [Holder; 2], stack: &ItemStack, count: u8) {
        if let Some(all) = &mut self.handovers {
            all.push(Handover {
                from,
                to,
                item: stack.item.clone(),
                count,
            });
        }
    }
}
