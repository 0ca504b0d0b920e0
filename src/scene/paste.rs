//! Putting a schematic into a world.

use itertools::Itertools;

use super::palette::Palette;
use crate::error::{Error, Result};
use crate::game::State;
use crate::import::{Rotation, Schematic, VOID};
use crate::world::{Bounds, Cell, World};

pub const USAGE: &str = "paste FILE X Y Z [rotate 90|180|270] [mirror x|z]";

/// Reads the words after a `paste` command's coordinates.
pub fn rotation(words: &[&str]) -> Result<Rotation> {
    let mut rotation = Rotation::default();
    for pair in words.chunks(2) {
        match (
            pair,
            pair.last().and_then(|degrees| degrees.parse::<i32>().ok()),
        ) {
            (["rotate", _], Some(degrees)) if degrees % 90 == 0 => {
                rotation.quarters = (degrees / 90).rem_euclid(4) as u8
            }
            (["mirror", "x"], _) => rotation.mirror_x = true,
            (["mirror", "z"], _) => rotation.mirror_z = true,
            _ => {
                return Err(Error::invalid(format!(
                    "`{}` is no way to turn a schematic",
                    crate::words::shorten(&pair.join(" "))
                )));
            }
        }
    }
    Ok(rotation)
}

/// Puts the lowest corner of the turned schematic at `corner`. Gives where its own origin then is.
pub fn paste(
    world: &mut World,
    palette: &Palette,
    schematic: &Schematic,
    corner: Cell,
    rotation: Rotation,
) -> Result<Cell> {
    let states = schematic
        .palette
        .iter()
        .map(|name| palette.state(&rotation.state(name), schematic.names_of))
        .collect_vec();
    if states.contains(&None) {
        palette.refuse(
            schematic
                .palette
                .iter()
                .zip(schematic.counts())
                .zip(&states)
                .filter(|(_, state)| state.is_none())
                .map(|(block, _)| block),
        )?;
    }
    let min = rotation.bounds(schematic.bounds()).min;
    let origin = corner.offset(-min.x, -min.y, -min.z);
    let place = |cell: Cell| rotation.cell(cell).offset(origin.x, origin.y, origin.z);

    // All the air first, so that a block wins over another region's air.
    let heights = world.rules().bottom..=world.rules().top;
    for region in &schematic.regions {
        let whole = Bounds::between(place(region.bounds.min), place(region.bounds.max));
        if region.cells.contains(&VOID) {
            let cleared = region
                .bounds
                .cells()
                .zip(&region.cells)
                .filter(|(_, index)| **index != VOID)
                .map(|(cell, _)| place(cell));
            cleared
                .filter(|cell| heights.contains(&cell.y))
                .try_for_each(|cell| world.set(cell, State::AIR))?;
        } else if let Some(within) = whole.intersection(whole.with_ys(heights.clone())) {
            world.fill(within, State::AIR)?;
        }
    }
    let mut pasted = Ok(());
    schematic.for_blocks(|cell, index| {
        if let (Ok(()), Some(state)) = (&pasted, states[usize::from(index)]) {
            pasted = world.set(place(cell), state);
        }
    });
    pasted.map(|()| origin)
}
