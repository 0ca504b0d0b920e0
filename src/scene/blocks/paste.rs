//! Putting a schematic into a world.

use std::sync::Arc;

use itertools::Itertools;

use super::palette::Palette;
use crate::error::Result;
use crate::formats::{Rotation, Schematic, VOID};
use crate::game::State;
use crate::world::{Bounds, Cell, World};

/// A schematic as it was put into a world.
#[derive(Debug, Clone)]
pub struct Pasted {
    pub schematic: Arc<Schematic>,
    /// Where its own origin is.
    pub origin: Cell,
    pub rotation: Rotation,
    /// What each state of its palette stands as. `None` if the scene has it replaced by another block.
    pub states: Arc<[Option<State>]>,
}

impl Pasted {
    /// Where a cell of the schematic is in the world.
    pub fn place(&self, cell: Cell) -> Cell {
        self.rotation.cell(cell).moved(Cell::default(), self.origin)
    }

    /// The cell of the schematic that is at a cell of the world.
    pub fn source(&self, cell: Cell) -> Cell {
        self.rotation
            .undone(cell.moved(self.origin, Cell::default()))
    }

    pub fn place_box(&self, bounds: Bounds) -> Bounds {
        Bounds::between(self.place(bounds.min), self.place(bounds.max))
    }
}

/// Puts the lowest corner of the turned schematic at `corner`.
pub fn paste(
    world: &mut World,
    palette: &Palette,
    schematic: &Arc<Schematic>,
    corner: Cell,
    rotation: Rotation,
) -> Result<Pasted> {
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
    let kept = schematic.palette.iter().zip(&states);
    let pasted = Pasted {
        schematic: schematic.clone(),
        origin: corner.moved(min, Cell::default()),
        rotation,
        states: kept
            .map(|(name, state)| state.filter(|_| !palette.replaces(name)))
            .collect(),
    };
    let place = |cell: Cell| pasted.place(cell);
    // All the air first, so that a block wins over another region's air.
    let heights = world.rules().bottom..=world.rules().top;
    for region in &schematic.regions {
        let whole = pasted.place_box(region.bounds);
        let covered = world.contents.cells_in(whole).into_iter();
        let covered = covered
            .filter(|&cell| region.at(pasted.source(cell)) != Some(VOID))
            .collect();
        Arc::make_mut(&mut world.contents).clear(&covered);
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
    let mut done = Ok(());
    schematic.for_blocks(|cell, index| {
        if let (Ok(()), Some(state)) = (&done, states[usize::from(index)]) {
            done = world.set(place(cell), state);
        }
    });
    let contents = rotation
        .contents(schematic.contents())
        .moved_by(pasted.origin);
    Arc::make_mut(&mut world.contents).add(contents);
    done.map(|()| pasted)
}
