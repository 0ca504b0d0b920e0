//! Items as they pass from one holder to the next, for whoever follows them to their chest.

use std::sync::Arc;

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
