//! Where a player can stand so that a build's floors are neither too near nor too far.

use crate::world::{Bounds, Cell, World};

/// The distances at which mobs spawn, with a block to spare at each end.
const NEAREST: i64 = 25;
const FARTHEST: i64 = 127;

/// Some of a world's floors, spread evenly.
pub fn sample_of_floors(world: &World) -> Vec<Cell> {
    let layers_of =
        |chunk| world.chunk(chunk).into_iter().flat_map(|own| own.stored_ys()).map(move |y| (chunk, y));
    let layers: Vec<_> = world.chunks().into_iter().flat_map(layers_of).collect();
    // A stride that no side shares, so that the sample has no stripes.
    let stride = [1, 7].into_iter().find(|stride| 256 * layers.len() / stride < 2_000_000).unwrap_or(61);
    let above = |index: usize| layers[index / 256].0.cell(index % 256, layers[index / 256].1 + 1);
    let is_floor = |&cell: &Cell| {
        !world.facts(cell.up(-1)).floor_for.is_empty() && !world.facts(cell).room_for.is_empty()
    };
    let floors: Vec<Cell> = (0..256 * layers.len()).step_by(stride).map(above).filter(is_floor).collect();
    floors.iter().copied().step_by(floors.len() / 2000 + 1).collect()
}

fn distance2(a: Cell, b: Cell) -> i64 {
    [a.x - b.x, a.y - b.y, a.z - b.z].into_iter().map(|n| i64::from(n).pow(2)).sum()
}

/// How many of some floors are in range of a player.
pub fn floors_in_range(player: Cell, floors: &[Cell]) -> usize {
    let in_range = NEAREST.pow(2)..=FARTHEST.pow(2);
    floors.iter().filter(|&&floor| in_range.contains(&distance2(player, floor))).count()
}

/// The place with most floors in range, from which mobs at `kill` do not despawn. It is in the build's middle
/// column, unless that misses most of the floors.
pub fn best_place(world: &World, build: Bounds, floors: &[Cell], kill: Option<Cell>) -> Cell {
    let keeps_kill = |cell: Cell| kill.is_none_or(|kill| distance2(cell, kill) <= FARTHEST.pow(2));
    let best_in = |column: Cell| {
        let cells = (build.min.y..=build.max.y.min(world.rules().top) + 128).map(|y| Cell { y, ..column });
        let free = cells.filter(|&cell| world.is_air(cell) && world.is_air(cell.up(1)) && keeps_kill(cell));
        let counted = free.map(|cell| (floors_in_range(cell, floors), cell));
        counted.max_by_key(|&(floors, cell)| (floors, -cell.y)).unwrap_or((0, column))
    };
    let mut best = best_in(Cell { y: 0, ..build.centre() });
    if 2 * best.0 < floors.len() {
        let others = floors.iter().step_by(floors.len() / 16 + 1).map(|&floor| best_in(floor));
        best = others.fold(best, |best, other| if other.0 > best.0 { other } else { best });
    }
    best.1
}
