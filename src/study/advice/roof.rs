//! Adding to the roof, and taking away what is over it.

use itertools::Itertools;

use super::draft::{ChangeKind, Draft, Farm};
use crate::game::State;
use crate::study::roof::place::{Roof, RoofOptions};
use crate::study::roof::shapes::Ground;
use crate::words::count;
use crate::world::{Bounds, Cell};

/// Nearly all packs that get to a floor start within so many blocks of it.
const WIDTH: i32 = 12;
/// A clock and its wires may stand this high on a roof.
const MACHINERY: i32 = 2;

pub fn drafts(farm: &Farm) -> Vec<Draft> {
    let roof = Roof::new(farm.site, &RoofOptions::default());
    let Some(roof) = roof.ok().filter(|_| !farm.floors.is_empty()) else {
        return Vec::new();
    };
    wider(farm, &roof)
        .into_iter()
        .chain(overhead(farm, &roof))
        .collect()
}

fn wider(farm: &Farm, roof: &Roof) -> Option<Draft> {
    let ground = Ground::new(farm.site, roof, &farm.floors, (WIDTH * WIDTH) as usize);
    // A block in a floor's own place, or over its head, would only spoil it.
    let mut cells = ground.within(WIDTH.into());
    let spoils = |cell: &Cell| (0..2).any(|down| farm.site.floor_index(cell.up(-down)).is_some());
    cells.retain(|cell| !spoils(cell));
    let what = format!(
        "widen the roof at Y {} to {WIDTH} blocks around the floors",
        roof.y
    );
    Draft::placing(
        ChangeKind::Roof,
        what,
        cells.into_iter().map(|cell| (cell, roof.state)).collect(),
    )
}

fn overhead(farm: &Farm, roof: &Roof) -> Option<Draft> {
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
    let Bounds { min, max } = Bounds::around(cells.iter().copied())?;
    let what = format!(
        "take away {} over the farm, from {min} to {max}",
        count(cells.len(), "block")
    );
    Draft::placing(
        ChangeKind::Overhead,
        what,
        cells
            .into_iter()
            .map(|cell| (cell, State::AIR))
            .collect_vec(),
    )
}
