//! What each cell is in each frame of the cycle. Cells that change alike share one timeline.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::game::State;
use crate::sim::blocks::grid::Grid;
use crate::sim::blocks::terrain::Terrain;
use crate::sim::blocks::{Cycle, PathType, Spot};
use crate::words::msg;
use crate::world::{Bounds, Cell};

/// A timeline's number, or a spot's.
pub type Id = u16;

/// The spot that a cell has at first, and then each frame in which it gets another.
pub type Timeline = Vec<(u32, Id)>;

pub struct Timelines {
    pub spots: Vec<Spot>,
    pub timelines: Vec<Timeline>,
    pub cells: Grid<Id>,
    /// The first tick of each *frame*: a stretch in which no block changes.
    pub frames: Vec<u64>,
    /// Whether each frame begins with a change to some collision shape.
    pub reshapes: Vec<bool>,
}

#[derive(Default)]
struct Spots {
    all: Vec<Spot>,
    ids: FxHashMap<(State, u32, [u64; 3], PathType, bool), usize>,
}

impl Spots {
    fn id_at(&mut self, terrain: &Terrain, cell: Cell) -> usize {
        let spot = Spot::at(terrain, cell);
        *self.ids.entry(spot.key()).or_insert_with(|| {
            self.all.push(spot);
            self.all.len() - 1
        })
    }
}

impl Timelines {
    pub fn new(cycle: &Cycle) -> Result<Self> {
        let mut terrain = Terrain::new(&cycle.start, cycle.arena);
        let bounds = cycle.arena.bounds;
        let mut spots = Spots::default();
        let open_air = spots.id_at(&terrain, bounds.min);
        let mut cells = Grid::from_fn(bounds, |cell| {
            let is_air = |cell| terrain.block(cell).state == State::AIR;
            if is_air(cell) && is_air(cell.up(-1)) {
                open_air as Id
            } else {
                spots.id_at(&terrain, cell) as Id
            }
        });
        // The number of a timeline that never changes is that of its spot.
        let mut timelines = (0..spots.all.len())
            .map(|spot| vec![(0, spot as Id)])
            .collect_vec();

        let mut frames = vec![0];
        let mut reshapes = vec![false];
        let mut changing = FxHashMap::<Cell, Timeline>::default();
        // The last frame in which each cell was looked at, so that none is looked at twice.
        let looked_at = if cycle.steps.is_empty() {
            Bounds::of(bounds.min)
        } else {
            bounds
        };
        let mut looked_at = Grid::filled(looked_at, u32::MAX);
        for step in &cycle.steps {
            if step.tick > 0 {
                frames.push(step.tick);
                reshapes.push(false);
            }
            let frame = frames.len() - 1;
            for &(cell, state) in &step.changes {
                let old = terrain.block(cell).facts;
                terrain.set(cell, state);
                reshapes[frame] |= old.shape != terrain.block(cell).facts.shape;
            }
            let frame = frame as u32;
            for (&(changed, _), x, y, z) in iproduct!(&step.changes, -1..=1, -1..=1, -1..=1) {
                let cell = changed.offset(x, y, z);
                let is_plain_solid = terrain.block(cell).is_full_cube && cell != changed;
                if is_plain_solid || std::mem::replace(looked_at.at_mut(cell), frame) == frame {
                    continue;
                }
                let spot = spots.id_at(&terrain, cell) as Id;
                let latest = changing.get(&cell).and_then(|own| own.last());
                if spot != latest.map_or(cells.at(cell), |latest| latest.1) {
                    let timeline = changing.entry(cell);
                    let timeline = timeline.or_insert_with(|| vec![(0, cells.at(cell))]);
                    timeline.push((frame, spot));
                }
            }
        }

        let mut ids = FxHashMap::default();
        for (cell, timeline) in changing {
            *cells.at_mut(cell) = *ids.entry(timeline).or_insert_with_key(|timeline| {
                timelines.push(timeline.clone());
                (timelines.len() - 1) as Id
            });
        }
        if timelines.len().max(spots.all.len()) > Id::MAX.into() {
            return Err(too_varied());
        }
        Ok(Self {
            spots: spots.all,
            timelines,
            cells,
            frames,
            reshapes,
        })
    }
}

pub fn too_varied() -> Error {
    Error::past_limit(msg!("sim-water-too-varied")).fix(msg!("sim-water-too-varied-fix"))
}
