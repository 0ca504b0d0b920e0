//! The blocks of one dimension. Whatever is not stored is air.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::WORLD_EDGE;
use super::{Biomes, Bounds, Cell, ChunkPos, Contents, Structure};
use crate::error::{Error, Result};
use crate::game::{BiomeId, Dimension, DimensionRules, Facts, Game, Side, State};
use crate::words::{msg, name};

/// 256 MB of blocks. One player's chunks, filled from bottom to top, are a third of this.
const MOST_SECTIONS: usize = 32_768;

/// 16×16×16 cells, X fastest and Y slowest.
pub type Section = [State; 4096];

/// What is known of a column from its blocks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Heights {
    /// One above the highest block that the heightmap counts, or the world's bottom.
    pub highest_origin: i32,
    /// The lowest cell that the sky shines straight into.
    pub lowest_sky: i32,
}

#[derive(Debug, Clone)]
pub struct Chunk {
    bottom: i32,
    /// Shared between copies of a world until one of them changes a section.
    sections: Vec<Option<Arc<Section>>>,
    heights: OnceLock<Arc<[Heights; 256]>>,
}

impl Chunk {
    /// The 256 cells at a height, unless their section is all air.
    #[inline]
    pub fn layer(&self, y: i32) -> Option<&[State; 256]> {
        let section = self
            .sections
            .get(((y - self.bottom) >> 4) as usize)?
            .as_ref()?;
        Some(&section.as_chunks().0[(y & 15) as usize])
    }

    #[inline]
    pub fn block(&self, cell: Cell) -> State {
        self.layer(cell.y)
            .map_or(State::AIR, |layer| layer[cell.column()])
    }

    /// The heights of its stored layers, lowest first.
    pub fn stored_ys(&self) -> impl DoubleEndedIterator<Item = i32> + '_ {
        let stored = self
            .sections
            .iter()
            .enumerate()
            .filter(|(_, section)| section.is_some());
        stored.flat_map(move |(index, _)| (0..16).map(move |y| self.bottom + 16 * index as i32 + y))
    }

    #[inline]
    pub fn heights(&self, game: &Game) -> &[Heights; 256] {
        self.heights.get_or_init(|| self.measure(game).into())
    }

    fn empty_column(bottom: i32) -> Heights {
        Heights {
            highest_origin: bottom,
            lowest_sky: i32::MIN,
        }
    }

    /// Goes down a column by one cell that the sky gets to. Gives whether the sky ends there.
    #[inline]
    fn lower_to(&self, heights: &mut Heights, game: &Game, column: usize, y: i32) -> bool {
        let facts_at = |y| {
            game.blocks
                .facts(self.layer(y).map_or(State::AIR, |layer| layer[column]))
        };
        let facts = facts_at(y);
        if facts.heightmap && heights.highest_origin == self.bottom {
            heights.highest_origin = y + 1;
        }
        if facts.opacity > 0 || facts.seals(Side::Up, facts_at(y + 1)) {
            heights.lowest_sky = y + 1;
        } else if facts.seals(Side::Down, game.blocks.facts(State::AIR)) {
            heights.lowest_sky = y;
        }
        heights.lowest_sky != i32::MIN
    }

    fn measure_column(&self, game: &Game, column: usize) -> Heights {
        let mut heights = Self::empty_column(self.bottom);
        self.stored_ys()
            .rev()
            .any(|y| self.lower_to(&mut heights, game, column, y));
        heights
    }

    fn measure(&self, game: &Game) -> Box<[Heights; 256]> {
        let empty = Self::empty_column(self.bottom);
        let mut heights = Box::new([empty; 256]);
        let mut open = 256;
        for (y, layer) in self
            .stored_ys()
            .rev()
            .filter_map(|y| Some((y, self.layer(y)?)))
        {
            if open == 0 {
                break;
            }
            if *layer == [State::AIR; 256] {
                continue;
            }
            for (column, (heights, &state)) in heights.iter_mut().zip(layer).enumerate() {
                if state != State::AIR && heights.lowest_sky == empty.lowest_sky {
                    open -= usize::from(self.lower_to(heights, game, column, y));
                }
            }
        }
        heights
    }
}

#[derive(Debug, Clone)]
pub struct World {
    pub game: &'static Game,
    pub dimension: Dimension,
    pub biomes: Biomes,
    pub structures: Vec<Structure>,
    /// Whoever replaces a block clears what it held.
    pub contents: Arc<Contents>,
    rules: DimensionRules,
    chunks: FxHashMap<ChunkPos, Chunk>,
    sections: usize,
    overhangs: bool,
    tall_blocks: bool,
}

impl World {
    pub const EVERYWHERE: Bounds = Bounds {
        min: Cell::new(-WORLD_EDGE, -WORLD_EDGE, -WORLD_EDGE),
        max: Cell::new(WORLD_EDGE, WORLD_EDGE, WORLD_EDGE),
    };

    /// With its biomes and structures.
    pub fn without_blocks(&self) -> Self {
        Self {
            chunks: FxHashMap::default(),
            contents: Arc::default(),
            sections: 0,
            ..self.clone()
        }
    }

    pub fn keep_chunks_in(&mut self, within: Bounds) {
        let ys = within.ys();
        self.chunks
            .retain(|chunk, _| chunk.bounds(ys.clone()).intersection(within).is_some());
    }

    /// `rules` are the dimension's own, unless a data pack or a superflat generator changes them.
    pub fn void(
        game: &'static Game,
        dimension: Dimension,
        rules: DimensionRules,
        biome: BiomeId,
        seed: i64,
    ) -> Self {
        let biomes = Biomes::new(rules, biome, seed);
        let chunks = FxHashMap::default();
        Self {
            game,
            dimension,
            biomes,
            structures: Vec::new(),
            contents: Arc::default(),
            rules,
            chunks,
            sections: 0,
            overhangs: false,
            tall_blocks: false,
        }
    }

    #[inline]
    pub fn rules(&self) -> &DimensionRules {
        &self.rules
    }

    #[inline]
    pub fn chunk(&self, chunk: ChunkPos) -> Option<&Chunk> {
        self.chunks.get(&chunk)
    }

    /// The chunks that may hold blocks, in a fixed order.
    pub fn chunks(&self) -> Vec<ChunkPos> {
        let mut chunks: Vec<_> = self.chunks.keys().copied().collect();
        chunks.sort_unstable();
        chunks
    }

    #[inline]
    pub fn block(&self, cell: Cell) -> State {
        self.chunk(cell.chunk())
            .map_or(State::AIR, |chunk| chunk.block(cell))
    }

    #[inline]
    pub fn facts(&self, cell: Cell) -> &'static Facts {
        self.game.blocks.facts(self.block(cell))
    }

    pub fn is_air(&self, cell: Cell) -> bool {
        self.game.blocks.is_air(self.block(cell))
    }

    #[inline]
    pub fn heights(&self, cell: Cell) -> Heights {
        match self.chunk(cell.chunk()) {
            Some(chunk) => chunk.heights(self.game)[cell.column()],
            None => Chunk::empty_column(self.rules().bottom),
        }
    }

    /// Whether some block's shape may leave its cell other than upwards.
    pub fn has_overhangs(&self) -> bool {
        self.overhangs
    }

    pub fn has_tall_blocks(&self) -> bool {
        self.tall_blocks
    }

    /// Whether a test holds for every block of a small box that is not air.
    #[inline]
    pub fn all_blocks(
        &self,
        Bounds { min, max }: Bounds,
        mut test: impl FnMut(Cell, State) -> bool,
    ) -> bool {
        for chunk_x in min.chunk().x..max.chunk().x + 1 {
            for chunk_z in min.chunk().z..max.chunk().z + 1 {
                let Some(chunk) = self.chunk(ChunkPos {
                    x: chunk_x,
                    z: chunk_z,
                }) else {
                    continue;
                };
                for (y, layer) in (min.y..max.y + 1).filter_map(|y| Some((y, chunk.layer(y)?))) {
                    for z in min.z.max(16 * chunk_z)..(max.z + 1).min(16 * chunk_z + 16) {
                        for x in min.x.max(16 * chunk_x)..(max.x + 1).min(16 * chunk_x + 16) {
                            let cell = Cell::new(x, y, z);
                            let state = layer[Cell::new(x, y, z).column()];
                            if state != State::AIR && !test(cell, state) {
                                return false;
                            }
                        }
                    }
                }
            }
        }
        true
    }

    /// Visits every block in a box that is not plain air, in a fixed order. Empty parts of the box
    /// cost nothing.
    pub fn for_blocks_in(&self, within: Bounds, mut visit: impl FnMut(Cell, State)) {
        for position in self.chunks() {
            let Some(part) = within.intersection(position.bounds(within.ys())) else {
                continue;
            };
            let chunk = &self.chunks[&position];
            for y in chunk.stored_ys().filter(|y| part.ys().contains(y)) {
                let Some(layer) = chunk.layer(y).filter(|&layer| *layer != [State::AIR; 256])
                else {
                    continue;
                };
                for (column, &state) in layer.iter().enumerate() {
                    let cell = position.cell(column, y);
                    if state != State::AIR && part.contains(cell) {
                        visit(cell, state);
                    }
                }
            }
        }
    }

    /// The box around the blocks within another.
    pub fn bounds_of_blocks(&self, within: Bounds) -> Option<Bounds> {
        self.bounds_and_count(within).map(|(bounds, _)| bounds)
    }

    /// The same, and how many they are.
    pub fn bounds_and_count(&self, within: Bounds) -> Option<(Bounds, usize)> {
        let mut all = None;
        self.for_blocks_in(within, |cell, _| {
            let (bounds, count) = all.unwrap_or((Bounds::of(cell), 0));
            all = Some((bounds.union(Bounds::of(cell)), count + 1));
        });
        all
    }

    /// Where some blocks are in a box. They are named as for [`crate::game::Blocks::set`].
    pub fn find(&self, within: Bounds, blocks: &str) -> Vec<Cell> {
        let wanted = self.game.blocks.set(blocks);
        let mut found = Vec::new();
        self.for_blocks_in(within, |cell, state| {
            found.extend(wanted.contains(state).then_some(cell))
        });
        found
    }

    /// Refuses a box that reaches above or below the world.
    pub fn check_heights(&self, bounds: Bounds) -> Result<()> {
        let DimensionRules { bottom, top, .. } = *self.rules();
        match [bounds.min.y, bounds.max.y]
            .into_iter()
            .find(|y| !(bottom..=top).contains(y))
        {
            None => Ok(()),
            Some(y) => Err(
                Error::not_in_version(msg!("sim-outside-world", y)).fix(msg!(
                    "sim-outside-world-fix",
                    dimension = name(self.dimension.name()),
                    version = self.game.rules.name,
                    bottom,
                    top
                )),
            ),
        }
    }

    fn section_slot(&mut self, cell: Cell) -> Result<&mut Option<Arc<Section>>> {
        let DimensionRules { bottom, top, .. } = *self.rules();
        let chunk = self.chunks.entry(cell.chunk()).or_insert_with(|| Chunk {
            bottom,
            sections: vec![None; (top + 1 - bottom) as usize / 16],
            heights: OnceLock::new(),
        });
        chunk.heights.take();
        let slot = &mut chunk.sections[(cell.y - bottom) as usize / 16];
        self.sections += usize::from(slot.is_none());
        if self.sections > MOST_SECTIONS {
            return Err(
                Error::past_limit(msg!("sim-too-many-sections", most = MOST_SECTIONS))
                    .fix(msg!("sim-too-many-sections-fix")),
            );
        }
        Ok(slot)
    }

    /// Lets `edit` change each row of cells along X in a box, given the row's first cell.
    /// `placed` must hold every state that it may write.
    pub fn edit(
        &mut self,
        bounds: Bounds,
        placed: &[State],
        edit: impl Fn(Cell, &mut [State]),
    ) -> Result<()> {
        self.check_heights(bounds)?;
        self.note(placed);
        let only_air = placed.iter().all(|&state| state == State::AIR);
        for (chunk, part) in bounds.by_chunk() {
            for low in (part.min.y & !15..=part.max.y).step_by(16) {
                if only_air
                    && self
                        .chunk(chunk)
                        .and_then(|chunk| chunk.layer(low))
                        .is_none()
                {
                    continue;
                }
                let slot = self.section_slot(chunk.cell(0, low))?;
                let section =
                    Arc::make_mut(slot.get_or_insert_with(|| Arc::new([State::AIR; 4096])));
                for y in part.min.y.max(low)..=part.max.y.min(low + 15) {
                    for z in part.zs() {
                        let first = Cell::new(part.min.x, y, z);
                        edit(
                            first,
                            &mut section[(y - low) as usize * 256 + first.column()..]
                                [..part.size()[0]],
                        );
                    }
                }
            }
        }
        Ok(())
    }

    pub fn fill(&mut self, bounds: Bounds, state: State) -> Result<()> {
        self.edit(bounds, &[state], |_, row| row.fill(state))
    }

    pub fn set(&mut self, cell: Cell, state: State) -> Result<()> {
        self.fill(Bounds::of(cell), state)
    }

    /// The same for a world in play, which is asked for its heights between its changes: it
    /// measures one column again at most, and not the chunk.
    pub fn change(&mut self, cell: Cell, state: State) -> Result<()> {
        let known = self
            .chunks
            .get_mut(&cell.chunk())
            .and_then(|chunk| chunk.heights.take());
        self.set(cell, state)?;
        if let Some((mut heights, chunk)) = known.zip(self.chunks.get_mut(&cell.chunk())) {
            let column = cell.column();
            if cell.y + 1 >= heights[column].lowest_sky {
                let now = chunk.measure_column(self.game, column);
                if now != heights[column] {
                    Arc::make_mut(&mut heights)[column] = now;
                }
            }
            chunk.heights = heights.into();
        }
        Ok(())
    }

    /// Puts in a whole section, whose lowest corner is `corner` and whose states are among
    /// `placed`.
    pub fn insert(&mut self, corner: Cell, section: Arc<Section>, placed: &[State]) -> Result<()> {
        self.check_heights(Bounds::of(corner))?;
        self.note(placed);
        *self.section_slot(corner)? = Some(section);
        Ok(())
    }

    fn note(&mut self, placed: &[State]) {
        self.overhangs |= placed
            .iter()
            .any(|&state| self.game.blocks.facts(state).overhangs());
        self.tall_blocks |= placed
            .iter()
            .any(|&state| self.game.blocks.facts(state).is_tall());
    }
}
