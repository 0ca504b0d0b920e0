//! The part of the world in which lives are played, as a grid of blocks that can be changed.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Block;
use super::grid::Grid;
use crate::error::{Error, Result};
use crate::game::range::FARTHEST;
use crate::game::{Game, Side, State};
use crate::scene::Conditions;
use crate::words::{key, msg};
use crate::world::{Bounds, Cell, World};

/// About ten bytes each.
const MOST_CELLS: u64 = 40_000_000;
/// Water that spills over an edge gets this far from the last block.
const SPILL: i32 = 3;
/// How far around a farm's box its mobs are followed.
const AROUND_A_FARM: i32 = 24;
/// Within 32 blocks of a player, no mob despawns. Those are followed too, until they stroll out.
const AROUND_A_PLAYER: i32 = 40;

pub const SIDES: [Side; 4] = [Side::North, Side::South, Side::West, Side::East];

pub fn beside(cell: Cell, side: Side) -> Cell {
    match side {
        Side::Down => cell.up(-1),
        Side::Up => cell.up(1),
        Side::North => cell.offset(0, 0, -1),
        Side::South => cell.offset(0, 0, 1),
        Side::West => cell.offset(-1, 0, 0),
        Side::East => cell.offset(1, 0, 0),
    }
}

/// The box in which lives are played. All around it is taken as air.
#[derive(Debug, Clone, Copy)]
pub struct Arena {
    pub bounds: Bounds,
    /// It leaves out blocks that a mob could get to.
    pub is_cut: bool,
}

impl Arena {
    pub fn of(world: &World, conditions: &Conditions) -> Result<Self> {
        let heights = world.rules().bottom..=world.rules().top;
        let players = conditions.players.iter().map(|&feet| Cell::holding(feet));
        let players = Bounds::around(players).unwrap_or(Bounds::of(Cell::default()));
        let in_range = players.grown(FARTHEST as i32 + AROUND_A_FARM, 0);
        let kept_awake = players.grown(AROUND_A_PLAYER, 0);
        let around_farm = conditions.farm.map(|farm| {
            farm.bounds
                .grown(AROUND_A_FARM, 0)
                .union(kept_awake)
                .with_ys(heights.clone())
        });
        let within = around_farm.unwrap_or(in_range.with_ys(heights));

        let timers = &conditions.machine.timers;
        let timed = timers.iter().flat_map(|timer| &timer.fills);
        let mut built = timed.map(|fill| fill.bounds).reduce(Bounds::union);
        world.for_blocks_in(within, |cell, _| {
            built = Some(built.map_or(Bounds::of(cell), |own| own.union(Bounds::of(cell))));
        });
        let built = built.unwrap_or(Bounds::of(within.min));
        let bounds = built
            .grown(SPILL, 0)
            .with_ys(world.rules().bottom - 1..=built.max.y + SPILL);
        if bounds.volume() > MOST_CELLS {
            return Err(
                Error::past_limit(msg!("sim-too-many-cells", most = MOST_CELLS))
                    .fix(msg!("sim-too-many-cells-fix", farm = key("farm"))),
            );
        }
        let inner = within.grown(-1, 0);
        Ok(Self {
            bounds,
            is_cut: around_farm.is_some() && inner.union(built) != inner,
        })
    }

    /// Whether a cell is clear of the box's outermost layer, which is always air.
    pub fn holds(&self, cell: Cell) -> bool {
        self.bounds.grown(-1, -1).contains(cell)
    }

    /// Whether a cell is over or under the blocks that it holds.
    pub fn holds_column(&self, cell: Cell) -> bool {
        let built = self.bounds.grown(-SPILL, 0);
        built.xs().contains(&cell.x) && built.zs().contains(&cell.z)
    }
}

pub struct Terrain {
    pub game: &'static Game,
    pub arena: Arena,
    /// Each cell's index in `blocks`.
    cells: Grid<u16>,
    blocks: Vec<Arc<Block>>,
    indices: FxHashMap<State, u16>,
}

impl Terrain {
    pub fn new(world: &World, arena: Arena) -> Self {
        let mut terrain = Self {
            game: world.game,
            arena,
            cells: Grid::filled(arena.bounds, 0),
            blocks: Vec::new(),
            indices: FxHashMap::default(),
        };
        terrain.index_of(State::AIR);
        world.for_blocks_in(arena.bounds, |cell, state| terrain.set(cell, state));
        terrain
    }

    fn index_of(&mut self, state: State) -> u16 {
        *self.indices.entry(state).or_insert_with(|| {
            self.blocks.push(Block::new(self.game, state).into());
            self.blocks.len() as u16 - 1
        })
    }

    #[inline]
    pub fn block(&self, cell: Cell) -> &Arc<Block> {
        &self.blocks[usize::from(self.cells.at(cell))]
    }

    /// Does nothing outside the arena.
    pub fn set(&mut self, cell: Cell, state: State) {
        if self.arena.holds(cell) {
            *self.cells.at_mut(cell) = self.index_of(state);
        }
    }

    /// Each state that it has held.
    pub fn blocks(&self) -> &[Arc<Block>] {
        &self.blocks
    }
}
