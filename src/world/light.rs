//! Settled sky and block light in a box.

use itertools::Itertools;

use super::{Bounds, Cell, World};
use crate::game::{Side, Traits};

/// Light from further away than this has faded to nothing.
const RANGE: i32 = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Levels {
    /// Before the time of day darkens it.
    pub sky: u8,
    pub block: u8,
}

impl Levels {
    /// The level that counts, once the time of day has taken its part of the sky's.
    #[inline]
    pub fn brightness(self, darkening: u8) -> u8 {
        self.sky.saturating_sub(darkening).max(self.block)
    }
}

#[derive(Debug, Clone)]
pub struct Light {
    /// Where the levels are right.
    pub bounds: Bounds,
    /// The cells that can shine into `bounds`, inside a shell that stops the flood.
    grid: Bounds,
    sky: Vec<u8>,
    block: Vec<u8>,
}

/// Cells whose light has yet to spread, by level.
type Front = [Vec<u32>; 16];

impl Light {
    /// The cells that settling the light of a box takes memory for.
    pub fn cells_for(bounds: Bounds) -> u64 {
        bounds.grown(RANGE + 1, RANGE + 1).volume()
    }

    pub fn settle(world: &World, bounds: Bounds) -> Self {
        let flood = Flood::new(world, bounds);
        let (sky, block) = rayon::join(|| flood.sky(), || flood.block());
        Self {
            bounds,
            grid: flood.grid,
            sky,
            block,
        }
    }

    /// The light in a cell of `bounds`.
    #[inline]
    pub fn at(&self, cell: Cell) -> Levels {
        let index = self.grid.index(cell);
        let level = |levels: &[u8]| levels.get(index).copied().unwrap_or(0);
        Levels {
            sky: level(&self.sky),
            block: level(&self.block),
        }
    }
}

struct Flood<'a> {
    world: &'a World,
    /// Where the levels are wanted.
    bounds: Bounds,
    inner: Bounds,
    grid: Bounds,
    cells: Vec<Traits>,
    lamps: Front,
}

impl<'a> Flood<'a> {
    fn new(world: &'a World, bounds: Bounds) -> Self {
        let mut inner = bounds.grown(RANGE, RANGE);
        let lowest = world.rules().bottom - world.game.rules.light_below_world;
        inner.min.y = inner.min.y.max(lowest.min(bounds.min.y));
        let grid = inner.grown(1, 1);
        let mut cells = vec![Traits(Traits::STOPS_LIGHT); grid.volume() as usize];
        let mut lamps = Front::default();
        let blocks = &world.game.blocks;
        for (chunk, part) in inner.by_chunk() {
            let chunk = world.chunk(chunk);
            let width = part.size()[0];
            for y in part.ys() {
                let layer = chunk.and_then(|chunk| chunk.layer(y));
                for z in part.zs() {
                    let first = Cell::new(part.min.x, y, z);
                    let start = grid.index(first);
                    let row = &mut cells[start..start + width];
                    let Some(layer) = layer else {
                        row.fill(Traits::default());
                        continue;
                    };
                    let states = &layer[first.column()..][..width];
                    let mut all = 0;
                    for (cell, &state) in row.iter_mut().zip(states) {
                        *cell = blocks.traits(state);
                        all |= cell.0;
                    }
                    if Traits(all).any(Traits::SHINES) {
                        for x in row.iter().positions(|cell| cell.any(Traits::SHINES)) {
                            lamps[usize::from(blocks.facts(states[x]).emission)]
                                .push((start + x) as u32);
                        }
                    }
                }
            }
        }
        Self {
            world,
            bounds,
            inner,
            grid,
            cells,
            lamps,
        }
    }

    /// Empty where nothing shines.
    fn block(&self) -> Vec<u8> {
        if self.lamps.iter().all(Vec::is_empty) {
            return Vec::new();
        }
        let mut levels = vec![0; self.cells.len()];
        for (level, lamps) in self.lamps.iter().enumerate() {
            lamps
                .iter()
                .for_each(|&lamp| levels[lamp as usize] = level as u8);
        }
        self.spread(levels, self.lamps.clone())
    }

    /// Empty where there is no sky.
    fn sky(&self) -> Vec<u8> {
        if !self.world.rules().sky_light {
            return Vec::new();
        }
        let [width, _, length] = self.grid.size();
        let area = width * length;
        let bottom = self.grid.min.y;
        let columns = self.grid.with_ys(bottom..=bottom);
        let lowest: Vec<i32> = columns
            .cells()
            .map(|cell| self.world.heights(cell).lowest_sky)
            .collect();
        let mut levels = vec![0; self.cells.len()];
        for (y, layer) in (bottom..).zip(levels.chunks_mut(area)) {
            layer
                .iter_mut()
                .zip(&lowest)
                .for_each(|(level, &lowest)| *level = 15 * u8::from(y >= lowest));
        }
        // Only the lit cells that border on shade have anything to give.
        let mut front = Front::default();
        for cell in self.inner.with_ys(bottom..=bottom).cells() {
            let column = columns.index(cell);
            let beside =
                [column - 1, column + 1, column - width, column + width].map(|other| lowest[other]);
            let highest = beside.into_iter().fold(lowest[column], |high, other| {
                high.max(other.saturating_sub(1))
            });
            let ys = lowest[column].max(self.inner.min.y)..=highest.min(self.inner.max.y);
            front[15].extend(ys.map(|y| ((y - bottom) as usize * area + column) as u32));
        }
        self.spread(levels, front)
    }

    fn spread(&self, mut levels: Vec<u8>, mut front: Front) -> Vec<u8> {
        let [width, _, length] = self.grid.size();
        let row = width as isize;
        let area = (width * length) as isize;
        let sides = [
            Side::Down,
            Side::Up,
            Side::North,
            Side::South,
            Side::West,
            Side::East,
        ];
        let steps = [-area, area, -row, row, -1, 1];
        let facts = |index: usize| {
            let x = index % width;
            let z = index / width % length;
            let y = index / width / length;
            self.world
                .facts(self.grid.min.offset(x as i32, y as i32, z as i32))
        };
        for level in (2..16).rev() {
            // From higher or lower than this, the light fades before it gets to `bounds`.
            let ys = self.bounds.grown(0, level as i32 - 1).ys();
            let layer = |y: i32| (y - self.grid.min.y).max(0) as usize * area as usize;
            let in_range = layer(*ys.start())..layer(ys.end() + 1);
            let sources = std::mem::take(&mut front[level])
                .into_iter()
                .map(|from| from as usize);
            for from in sources.filter(|from| in_range.contains(from)) {
                for (side, step) in sides.into_iter().zip(steps) {
                    let to = from.wrapping_add_signed(step);
                    if usize::from(levels[to]) >= level - 1
                        || self.cells[to].any(Traits::STOPS_LIGHT)
                    {
                        continue;
                    }
                    if !Traits(self.cells[from].0 | self.cells[to].0).any(Traits::HAS_FACES)
                        || !facts(from).seals(side, facts(to))
                    {
                        levels[to] = level as u8 - 1;
                        front[level - 1].push(to as u32);
                    }
                }
            }
        }
        levels
    }
}
