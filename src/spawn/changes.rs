//! Spawning where timers and flowing water change the blocks.
//!
//! Each state that the blocks go through is a [`Site`] of its own, which is asked the same rules.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Site;
use super::site::{Area, LitCells};
use crate::error::Result;
use crate::life::Cycle;
use crate::world::{Bounds, Cell, ChunkPos, Columns16, Light, columns_where};

/// The widest mob reaches so many columns to each side of the one that it spawns in.
const WIDEST_REACH: i32 = 2;
/// A change of blocks changes the light no further away than this.
const LIGHT_REACH: i32 = 15;

/// The lowest and the highest that a column's highest origin ever is.
#[derive(Debug, Clone, Copy)]
pub struct Swing {
    pub least: i32,
    pub most: i32,
}

#[derive(Debug)]
pub struct Changes {
    /// In ticks.
    pub period: u64,
    /// Each with the tick at which it begins. They have blocks and light, but no list of floors.
    views: Vec<(u64, Site)>,
    /// The columns in which any block changes, by their cell at Y 0.
    columns: FxHashMap<Cell, Swing>,
    chunks: FxHashSet<ChunkPos>,
    /// The floors on which the rules may not always give the same answer.
    floors: FxHashSet<Cell>,
}

fn changed_cells(cycle: &Cycle) -> impl Iterator<Item = Cell> {
    cycle
        .views
        .iter()
        .flat_map(|view| view.changed.iter().copied())
}

fn column_of(cell: Cell) -> Cell {
    Cell { y: 0, ..cell }
}

/// The cells that a change makes a floor.
pub fn passing_floors(cycle: &Cycle) -> FxHashSet<Cell> {
    let mut floors = FxHashSet::default();
    for view in &cycle.views {
        let traits = |cell| view.world.game.blocks.traits(view.world.block(cell));
        let touched = view.changed.iter().flat_map(|&cell| [cell, cell.up(1)]);
        floors.extend(touched.filter(|&cell| traits(cell.up(-1)).holds_a_mob_under(traits(cell))));
    }
    floors
}

impl Changes {
    /// `None` if spawning sees no change. `site` has the blocks of the cycle's driest view.
    pub(super) fn new(
        site: &Site,
        cycle: &Cycle,
        lit_cells: &mut LitCells,
    ) -> Result<Option<Self>> {
        let Some(changed) = Bounds::around(changed_cells(cycle)) else {
            return Ok(None);
        };
        // A shadow falls all the way down.
        let in_reach = changed
            .grown(LIGHT_REACH, 0)
            .with_ys(site.world.rules().bottom..=changed.max.y + LIGHT_REACH);
        let near: Vec<Cell> = (site.floors.iter().copied())
            .filter(|&floor| in_reach.contains(floor))
            .collect();

        let mut floors = FxHashSet::default();
        let mut views = Vec::new();
        let bare = Site {
            floors: Vec::new(),
            ..site.clone()
        };
        for alike in cycle.views.chunk_by(|a, b| a.lighting == b.lighting) {
            let mut areas = site.areas.clone();
            let is_lit_otherwise = alike[0].lighting != cycle.driest().lighting;
            if let Some(bounds) = Bounds::around(near.iter().copied()).filter(|_| is_lit_otherwise)
            {
                lit_cells.add(bounds)?;
                let light = Light::settle(&alike[0].world, bounds);
                let differs = |floor: &&Cell| light.at(**floor) != site.light_at(**floor);
                floors.extend(near.iter().filter(differs));
                areas.insert(0, Area::of_light(light));
            }
            views.extend(alike.iter().map(|view| {
                let own = Site {
                    world: view.world.clone(),
                    areas: areas.clone(),
                    ..bare.clone()
                };
                (view.tick, own)
            }));
        }

        let columns = swings(site, cycle);
        let is_by_a_change = |floor: &&Cell| {
            let around = Bounds::of(column_of(**floor)).grown(WIDEST_REACH, 0);
            around.cells().any(|column| columns.contains_key(&column))
        };
        floors.extend(near.iter().filter(is_by_a_change));
        Ok(Some(Self {
            period: cycle.period,
            views,
            chunks: columns.keys().map(|column| column.chunk()).collect(),
            columns,
            floors,
        }))
    }

    /// Each state that the blocks pass through.
    pub fn views(&self) -> impl ExactSizeIterator<Item = &Site> {
        self.views.iter().map(|(_, view)| view)
    }

    /// The blocks in a tick, and the first tick in which they may be others.
    pub fn at(&self, tick: u64) -> (&Site, u64) {
        let phase = tick % self.period;
        let next = self.views.partition_point(|view| view.0 <= phase);
        let ends = self.views.get(next).map_or(self.period, |view| view.0);
        (&self.views[next - 1].1, tick - phase + ends)
    }

    pub fn touch_floor(&self, floor: Cell) -> bool {
        self.floors.contains(&floor)
    }

    pub fn touch_chunk(&self, chunk: ChunkPos) -> bool {
        self.chunks.contains(&chunk)
    }

    /// `None` if nothing ever changes in a cell's column.
    pub fn swing(&self, cell: Cell) -> Option<Swing> {
        self.columns.get(&column_of(cell)).copied()
    }

    /// The cells at one height of a chunk's changing columns that may at some time be an origin.
    pub fn passing_origins(&self, chunk: ChunkPos, y: i32) -> Columns16 {
        columns_where(|column| {
            self.swing(chunk.cell(column, y))
                .is_some_and(|swing| y <= swing.most)
        })
    }
}

fn swings(site: &Site, cycle: &Cycle) -> FxHashMap<Cell, Swing> {
    let mut columns = FxHashMap::default();
    for view in &cycle.views {
        for &cell in &view.changed {
            let usual = site.world.heights(cell).highest_origin;
            let now = view.world.heights(cell).highest_origin;
            let swing = columns.entry(column_of(cell)).or_insert(Swing {
                least: usual,
                most: usual,
            });
            swing.least = swing.least.min(now);
            swing.most = swing.most.max(now);
        }
    }
    columns
}
