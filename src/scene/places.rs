//! Cells and boxes as a scene file writes them.

use super::Value;
use crate::error::Result;
use crate::world::{Bounds, Cell, WORLD_EDGE};

pub fn coordinate(value: &Value) -> Result<i32> {
    Ok(value.integer((-WORLD_EDGE).into()..=WORLD_EDGE.into())? as i32)
}

pub fn cell(value: &Value) -> Result<Cell> {
    value.tuple("[x, y, z]", coordinate).map(Cell::from)
}

pub fn bounds(value: &Value) -> Result<Bounds> {
    let [x1, y1, z1, x2, y2, z2] = value.tuple("[x1, y1, z1, x2, y2, z2]", coordinate)?;
    Ok(Bounds::between(
        Cell::new(x1, y1, z1),
        Cell::new(x2, y2, z2),
    ))
}
