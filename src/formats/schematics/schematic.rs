//! A schematic of any format, as boxes of palette indices.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::formats::nbt::damaged;
use crate::formats::tags::hangs_in;
use crate::formats::{About, inventory};
use crate::game::BlockName;
use crate::notes::Warning;
use crate::words::msg;
use crate::world::{Bounds, Cell, Contents, Entity, WORLD_EDGE};

pub const MOST_CELLS: u64 = 100_000_000;
pub const MOST_REGIONS: usize = 1_024;
/// The index of a cell that pasting leaves as it was.
pub const VOID: u16 = 0;

#[derive(Debug, Clone)]
pub struct Region {
    pub name: String,
    /// From the schematic's own origin, as are its contents.
    pub bounds: Bounds,
    /// The corner at which its builder began to select it.
    pub start: Cell,
    /// In the order of [`Bounds::cells`].
    pub cells: Vec<u16>,
    pub contents: Contents,
}

#[derive(Debug, Clone, Default)]
pub struct Schematic {
    pub format: String,
    pub data_version: Option<i32>,
    /// The data version whose names it uses, if that is known.
    pub names_of: Option<i32>,
    pub about: About,
    pub palette: Vec<BlockName>,
    pub regions: Vec<Region>,
    pub warnings: Vec<Warning>,
    pub digest: String,
    known: FxHashMap<BlockName, u16>,
}

impl Region {
    /// For a format that has only one.
    pub fn new(bounds: Bounds, cells: Vec<u16>, contents: Contents) -> Self {
        Self {
            name: "main".into(),
            bounds,
            start: bounds.min,
            cells,
            contents,
        }
    }

    /// The palette index of a cell, if it is in this region.
    pub fn at(&self, cell: Cell) -> Option<u16> {
        (self.bounds.contains(cell)).then(|| self.cells[self.bounds.index(cell)])
    }

    /// Gives each block entity to every region that has its cell, so that none pastes the block
    /// empty; and each entity and tick to the nearest region alone.
    pub fn share_out(contents: &Contents, regions: &mut [Self]) {
        let boxes = regions.iter().map(|region| region.bounds).collect_vec();
        let nearest = |cell: Cell| {
            let distances = boxes
                .iter()
                .map(|bounds| bounds.nearest_to(cell).distance(cell));
            distances.position_min_by(f64::total_cmp)
        };
        for region in regions.iter_mut() {
            let Bounds { min, max } = region.bounds;
            let own = contents.block_entities.range(min..=max);
            let own = own.filter(|(cell, _)| region.bounds.contains(**cell));
            region.contents.block_entities =
                own.map(|(cell, tags)| (*cell, tags.clone())).collect();
        }
        for entity in &contents.entities {
            if let Some(index) = nearest(entity.cell()) {
                regions[index].contents.entities.push(entity.clone());
            }
        }
        for tick in &contents.ticks {
            if let Some(index) = nearest(tick.at) {
                regions[index].contents.ticks.push(tick.clone());
            }
        }
    }

    /// WorldEdit writes entities at their positions in the world, and other programs at their positions in
    /// the file. `corner` is where the region stood. The reading that puts more of them inside wins.
    pub(super) fn make_entities_relative(&mut self, corner: Cell) {
        let back = Cell::default().moved(corner, Cell::default());
        let entities = &self.contents.entities;
        let moved = entities.iter().map(|own| own.moved_by(back)).collect_vec();
        let inside = |all: &[Entity]| {
            let near = self.bounds.grown(1, 1);
            all.iter().filter(|own| near.contains(own.cell())).count()
        };
        if inside(&moved) >= inside(entities).max(1) {
            self.contents.entities = moved;
        }
    }
}

impl Schematic {
    /// With no region yet.
    pub fn empty() -> Self {
        let void = BlockName::bare("structure_void");
        Self {
            palette: vec![void.clone()],
            known: [(void, VOID)].into_iter().collect(),
            ..Self::default()
        }
    }

    /// One region around some blocks, whose cells count from the schematic's origin.
    pub fn of_blocks(name: &str, blocks: &[(Cell, BlockName)], data_version: i32) -> Result<Self> {
        let bounds = Bounds::around(blocks.iter().map(|(cell, _)| *cell));
        let bounds = bounds.ok_or_else(|| Error::failure(msg!("file-needs-block")))?;
        let mut schematic = Self::empty();
        schematic.data_version = Some(data_version);
        schematic.about.name = Some(name.into());
        schematic.about.author = Some("spawnlab".into());
        let mut region = schematic.region_of_air(name, bounds)?;
        for (cell, block) in blocks {
            region.cells[bounds.index(*cell)] = schematic.index_of(block.clone())?;
        }
        schematic.regions.push(region);
        Ok(schematic)
    }

    /// A region to be filled and added, if there is room for it within the limits.
    pub fn region_of_air(&mut self, name: &str, bounds: Bounds) -> Result<Region> {
        let min = <[i32; 3]>::from(bounds.min).map(i64::from);
        self.room_for(min, bounds.size().map(|extent| extent as i64))?;
        let cells = vec![self.index_of(BlockName::bare("air"))?; bounds.volume() as usize];
        Ok(Region {
            name: name.into(),
            ..Region::new(bounds, cells, Contents::default())
        })
    }

    /// Those of all regions.
    pub fn contents(&self) -> Contents {
        let mut all = Contents::default();
        (self.regions.iter()).for_each(|region| all.add(region.contents.clone()));
        all.data_versions
            .extend(self.names_of.filter(|_| all.has_tags()));
        all
    }

    /// Where its lowest corner stood, if most of its item frames agree. Each keeps the block of the
    /// world that it hung in.
    pub fn saved_at_by_frames(&self) -> Option<Cell> {
        let min = self.bounds().min;
        let mut corners = Vec::new();
        for region in &self.regions {
            let corner = |entity: &Entity| {
                let is_a_frame = inventory::name(&entity.tags)?.ends_with("item_frame");
                let in_world = hangs_in(&entity.tags).filter(|_| is_a_frame)?;
                // Some writers put the frame's position in its region there.
                let is_own = in_world == entity.cell().moved(region.start, Cell::default());
                (!is_own).then(|| min.moved(entity.cell(), in_world))
            };
            corners.extend(region.contents.entities.iter().filter_map(corner));
        }
        let mut agreeing = corners.iter().counts().into_iter();
        let agreed = agreeing.find(|(_, frames)| 2 * frames > corners.len());
        agreed.map(|(&corner, _)| corner)
    }

    /// The block in a cell. Where regions overlap, the later one's counts.
    pub fn block_at(&self, cell: Cell) -> Option<&BlockName> {
        let indices = self
            .regions
            .iter()
            .rev()
            .filter_map(|region| region.at(cell));
        let mut blocks = indices
            .filter(|&index| index != VOID)
            .map(|index| &self.palette[usize::from(index)]);
        blocks.find(|block| !block.is_air())
    }

    /// A state's index in the palette, which it joins if it is new.
    pub fn index_of(&mut self, state: BlockName) -> Result<u16> {
        if let Some(&index) = self.known.get(&state) {
            return Ok(index);
        }
        let index =
            u16::try_from(self.palette.len()).map_err(|_| damaged(msg!("damaged-states")))?;
        self.palette.push(state.clone());
        self.known.insert(state, index);
        Ok(index)
    }

    /// The box of a region of a stated size, if there is room for it within the limits.
    pub(super) fn room_for(&self, min: [i64; 3], size: [i64; 3]) -> Result<Bounds> {
        let volume = size.iter().fold(1, |volume: u64, extent| {
            volume.saturating_mul(extent.unsigned_abs())
        });
        let before: u64 = self
            .regions
            .iter()
            .map(|region| region.bounds.volume())
            .sum();
        if size.iter().any(|&extent| extent <= 0) {
            return Err(damaged(msg!(
                "damaged-size",
                size = size.iter().join(" × ")
            )));
        } else if volume.saturating_add(before) > MOST_CELLS || self.regions.len() == MOST_REGIONS {
            let size = size.iter().join(" × ");
            return Err(Error::past_limit(msg!(
                "file-too-many-cells",
                size,
                cells = MOST_CELLS,
                regions = MOST_REGIONS
            ))
            .fix(msg!("file-too-large-fix")));
        } else if min.iter().any(|n| n.abs() > WORLD_EDGE.into()) {
            return Err(damaged(msg!("damaged-region-outside")));
        }
        Ok(Bounds {
            min: min.map(|n| n as i32).into(),
            max: [0, 1, 2]
                .map(|axis| (min[axis] + size[axis] - 1) as i32)
                .into(),
        })
    }

    /// The box around all regions.
    pub fn bounds(&self) -> Bounds {
        self.regions
            .iter()
            .map(|region| region.bounds)
            .reduce(Bounds::union)
            .expect("a schematic has a region")
    }

    /// Visits each cell that holds a block, once. Where regions overlap, the later one's block
    /// counts.
    pub fn for_blocks(&self, mut visit: impl FnMut(Cell, u16)) {
        let is_block = (0..)
            .zip(&self.palette)
            .map(|(index, state)| index != usize::from(VOID) && !state.is_air())
            .collect_vec();
        for (number, region) in self.regions.iter().enumerate() {
            let later = self.regions[number + 1..]
                .iter()
                .filter(|other| other.bounds.intersection(region.bounds).is_some())
                .collect_vec();
            let mut indices = region.cells.iter();
            region.bounds.all(|cell| {
                let covers = |other: &&Region| {
                    other.bounds.contains(cell)
                        && is_block[usize::from(other.cells[other.bounds.index(cell)])]
                };
                if let Some(&index) = indices
                    .next()
                    .filter(|&&index| is_block[usize::from(index)] && !later.iter().any(covers))
                {
                    visit(cell, index);
                }
                true
            });
        }
    }

    /// How many blocks there are of each state of the palette.
    pub fn counts(&self) -> Vec<u64> {
        let mut counts = vec![0; self.palette.len()];
        self.for_blocks(|_, index| counts[usize::from(index)] += 1);
        counts
    }
}
