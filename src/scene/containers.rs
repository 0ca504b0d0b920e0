//! The blocks that hold items.

use crate::error::Error;
use crate::game::{is_among, table};
use crate::words::{msg, name};
use crate::world::Cell;

/// The parts whose number in the table is that of their slots.
const CONTAINERS: &str = "hopper|dispenser|dropper|crafter|chest|container|furnace";

/// 0 for a block that is no container. Each half of a double chest has its own.
pub fn slots_of(block: &str) -> usize {
    let mut rows = table::rows(include_str!("../../data/redstone/parts.tsv"));
    let own = rows.find(|row| is_among(block, row.text("blocks")));
    let container = own.filter(|row| is_among(row.text("part"), CONTAINERS));
    container.map_or(0, |row| row.number("number"))
}

/// For a slot that the block in a cell lacks.
pub fn no_such_slot(at: Cell, block: &str) -> Error {
    match slots_of(block) {
        0 => Error::invalid(msg!("scene-no-container", at, block = name(block)))
            .fix(msg!("scene-no-container-fix")),
        slots => Error::invalid(msg!(
            "scene-no-such-slot",
            at,
            block = name(block),
            last = slots - 1
        )),
    }
}
