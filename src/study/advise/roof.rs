//! Adding to the roof, and taking away what is over it.

use itertools::Itertools;

use super::proposal::{ChangeKind, Farm, Proposal};
use crate::game::State;
use crate::study::roof::place::{Roof, RoofOptions};
use crate::study::roof::shapes::RoofSpace;
use crate::words::msg;
use crate::world::{Bounds, Cell};

/// Nearly all packs that get to a floor start within so many blocks of it.
const WIDTH: i32 = 12;
/// A clock and its wires may stand this high on a roof.
const MACHINERY: i32 = 2;
/// Blocks so near to bait, a minecart or the player carry it or fence it in.
const HOLDS: i32 = 2;

pub fn proposals(farm: &Farm) -> Vec<Proposal> {
    let roof = Roof::new(farm.site, &RoofOptions::default());
    let Some(roof) = roof.ok().filter(|_| !farm.floors.is_empty()) else {
        return Vec::new();
    };
    wider(farm, &roof)
        .into_iter()
        .chain(overhead(farm, &roof))
        .collect()
}

fn wider(farm: &Farm, roof: &Roof) -> Option<Proposal> {
    let space = RoofSpace::new(farm.site, roof, &farm.floors, (WIDTH * WIDTH) as usize);
    // A block in a floor's own place, or over its head, would only spoil it.
    let mut cells = space.within(WIDTH.into());
    let blocks_a_floor =
        |cell: &Cell| (0..2).any(|down| farm.site.floor_index(cell.up(-down)).is_some());
    cells.retain(|cell| !blocks_a_floor(cell));
    let what = msg!("advise-widen-roof", y = roof.y, width = WIDTH);
    Proposal::placing(
        ChangeKind::Roof,
        what,
        cells.into_iter().map(|cell| (cell, roof.state)).collect(),
    )
}

fn overhead(farm: &Farm, roof: &Roof) -> Option<Proposal> {
    let highest_floor = farm.floors.iter().map(|floor| floor.y).max()?;
    let lowest = roof.y.max(highest_floor - 1) + MACHINERY + 1;
    let above = roof
        .rectangle()
        .grown(WIDTH, 0)
        .with_ys(lowest..=farm.built.rules().top.max(lowest));
    let bedrock = farm.built.game.blocks.set("bedrock");
    let mut cells = Vec::new();
    farm.built.for_blocks_in(above, |cell, state| {
        cells.extend((!bedrock.contains(state)).then_some(cell))
    });
    let conditions = &farm.site.conditions;
    let bait = conditions.machine.lures.iter().map(|lure| lure.at);
    let things = farm.built.contents.entities.iter().map(|own| own.at);
    for feet in bait.chain(things).chain(conditions.players.iter().copied()) {
        let holding = Bounds::of(Cell::holding(feet)).grown(HOLDS, HOLDS);
        cells.retain(|&cell| !holding.contains(cell));
    }
    let Bounds { min, max } = Bounds::around(cells.iter().copied())?;
    let what = msg!("advise-clear-overhead", blocks = cells.len(), min, max);
    Proposal::placing(
        ChangeKind::Overhead,
        what,
        cells
            .into_iter()
            .map(|cell| (cell, State::AIR))
            .collect_vec(),
    )
}
