//! All that mobs look up about the blocks, for every frame of the cycle.

use itertools::Itertools;

use super::stacks::Stacks;
use super::timelines;
use super::timelines::{Id, Timeline, Timelines};
use crate::error::{Error, Result};
use crate::game::BlockName;
use crate::sim::blocks::access::Palette;
use crate::sim::blocks::grid::Grid;
use crate::sim::blocks::{Block, Cycle, Flags, PathType, Spot};
use crate::words::msg;
use crate::world::{Bounds, Cell, Levels, Light};

/// Four bytes each.
const MOST_TILES: usize = 32_000_000;
/// One byte each, for every time that the light changes.
const MOST_LIT_CELLS: u64 = 200_000_000;

/// What a timeline holds in one frame.
#[derive(Debug, Clone, Copy)]
pub struct Tile {
    pub flags: Flags,
    pub path_type: PathType,
    pub spot: Id,
}

#[derive(Debug, Clone, Copy)]
pub struct Frame {
    pub first_tick: u64,
    /// It begins with a change to some collision shape.
    pub reshapes: bool,
    pub lighting: usize,
}

#[derive(Debug)]
pub struct Layout {
    pub period: u64,
    pub frames: Vec<Frame>,
    pub spots: Vec<Spot>,
    /// Each cell's timeline.
    pub cells: Grid<Id>,
    pub stacks: Stacks,
    pub palette: Palette,
    timelines: Vec<Timeline>,
    /// For each frame, a tile for each timeline.
    tiles: Vec<Tile>,
    /// For each lighting, each cell's sky light in its high four bits and block light in its low.
    pub lights: Vec<Grid<u8>>,
}

impl Layout {
    pub fn new(cycle: &Cycle) -> Result<Self> {
        let (timelines, lights) = rayon::join(|| Timelines::new(cycle), || lights(cycle));
        let Timelines {
            spots,
            timelines,
            cells,
            frames,
            reshapes,
        } = timelines?;
        if frames.len() * timelines.len() > MOST_TILES {
            return Err(timelines::too_varied());
        }
        let tile = |(id, spot): (usize, &Spot)| Tile {
            flags: spot.flags(),
            path_type: spot.path_type,
            spot: id as Id,
        };
        let of_spots = spots.iter().enumerate().map(tile).collect_vec();
        let mut changes = vec![Vec::new(); frames.len()];
        for (id, timeline) in timelines.iter().enumerate() {
            for &(frame, spot) in timeline {
                changes[frame as usize].push((id, spot));
            }
        }
        let mut row = vec![of_spots[0]; timelines.len()];
        let mut tiles = Vec::with_capacity(frames.len() * row.len());
        for changes in changes {
            for (id, spot) in changes {
                row[id] = of_spots[usize::from(spot)];
            }
            tiles.extend(&row);
        }

        let frame = |(first_tick, reshapes)| {
            let view = cycle.views.partition_point(|view| view.tick <= first_tick) - 1;
            Frame {
                first_tick,
                reshapes,
                lighting: cycle.views[view].lighting - cycle.views[0].lighting,
            }
        };
        let overhangs = spots.iter().any(|spot| spot.block.facts.overhangs());
        let is_tall = spots.iter().any(|spot| spot.block.facts.is_tall());
        let game = cycle.start.game;
        Ok(Self {
            stacks: Stacks::new(&cells, &timelines, &spots, frames.len())?,
            period: cycle.period,
            frames: frames.into_iter().zip(reshapes).map(frame).collect(),
            palette: Palette {
                stone: Block::new(game, game.blocks.state(&BlockName::bare("stone"))?),
                reach: [overhangs, overhangs || is_tall].map(i32::from),
                has_slow_blocks: spots.iter().any(|spot| spot.block.speed_factor != 1.0),
                has_climbables: spots.iter().any(|spot| spot.climbable),
            },
            spots,
            cells,
            timelines,
            tiles,
            lights: lights?,
        })
    }

    #[inline]
    pub fn tiles_in(&self, frame: usize) -> &[Tile] {
        let row = self.timelines.len();
        &self.tiles[frame * row..][..row]
    }

    /// The frame that a tick is in, and the first tick after it.
    pub fn frame_at(&self, tick: u64) -> (usize, u64) {
        if self.frames.len() == 1 {
            return (0, u64::MAX);
        }
        let phase = tick % self.period;
        let next = self.frames.partition_point(|own| own.first_tick <= phase);
        let end = self
            .frames
            .get(next)
            .map_or(self.period, |own| own.first_tick);
        (next - 1, tick - phase + end)
    }

    /// The first tick after this one in which any of some cells changes.
    pub fn next_change(&self, within: Bounds, tick: u64, frame: usize) -> u64 {
        let mut next = u64::MAX;
        if self.frames.len() == 1 {
            return next;
        }
        let lap = tick - tick % self.period;
        within.all(|cell| {
            let changes = &self.timelines[usize::from(self.cells.at(cell))][1..];
            let tick_of = |own: &(u32, Id)| self.frames[own.0 as usize].first_tick;
            let in_this_lap = changes
                .iter()
                .find(|own| own.0 as usize > frame)
                .map(tick_of);
            let in_the_next = changes.first().map(|own| tick_of(own) + self.period);
            if let Some(change) = in_this_lap.or(in_the_next) {
                next = next.min(lap + change);
            }
            true
        });
        next
    }

    /// The cells that hold a block of some kind at any time.
    pub fn find(&self, is_wanted: impl Fn(&Spot) -> bool) -> Vec<Cell> {
        let spots = self.spots.iter().map(is_wanted).collect_vec();
        let has_it = |timeline: &Timeline| timeline.iter().any(|own| spots[usize::from(own.1)]);
        let wanted = self.timelines.iter().map(has_it).collect_vec();
        if !wanted.contains(&true) {
            return Vec::new();
        }
        let cells = self.cells.bounds.cells();
        cells
            .filter(|&cell| wanted[usize::from(self.cells.at(cell))])
            .collect()
    }
}

fn lights(cycle: &Cycle) -> Result<Vec<Grid<u8>>> {
    let bounds = cycle.arena.bounds;
    let views = cycle.views.iter().dedup_by(|a, b| a.lighting == b.lighting);
    if views.clone().count() as u64 * Light::cells_for(bounds) > MOST_LIT_CELLS {
        return Err(Error::past_limit(msg!("sim-light-changes-often"))
            .fix(msg!("sim-light-changes-often-fix")));
    }
    let light_in = |view: &crate::sim::blocks::View| {
        let light = Light::settle(&view.world, bounds);
        Grid::from_fn(bounds, |cell| {
            let Levels { sky, block } = light.at(cell);
            sky << 4 | block
        })
    };
    Ok(views.map(light_in).collect())
}
