//! A part of a save as it is seen from above, for a user to find his farm in and put his player on.

use std::path::Path;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::error::{ErrorKind, Result};
use crate::files::Source;
use crate::formats::{Save, SavedChunk};
use crate::game::{Dimension, is_among};
use crate::scene::middle_of;
use crate::world::{Bounds, COLUMNS, Cell, ChunkPos, WORLD_EDGE};

/// In chunks. It shows all that can spawn around a player in its middle.
const RADIUS: i32 = 10;
/// The blocks that farms are made of, and that the game seldom places itself.
const OF_BUILDERS: &str = "hopper|observer|dropper|dispenser|*piston|comparator|repeater|\
    redstone_wire|*_trapdoor|*_slab|*glass|scaffolding|*_sign|nether_portal|*_carpet";
const MOST_BUILT: usize = 100_000;

/// Which part to show.
#[derive(Debug, Default, Deserialize)]
pub struct Viewpoint {
    /// X and Z. The default is the saved player's, if his chunk was saved too, or else a place amid many chunks.
    pub around: Option<[i32; 2]>,
    /// The highest Y to look at, so that caves and the Nether can be seen.
    pub below: Option<i32>,
}

/// The ground around some place.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Overhead {
    pub dimension: Dimension,
    /// All that the save has.
    pub dimensions: Vec<Dimension>,
    /// The feet of those that were saved in this one.
    pub players: Vec<[f64; 3]>,
    /// The X and Z of its middle.
    pub around: [i32; 2],
    /// The finished chunks.
    pub chunks: Vec<ChunkFromAbove>,
    /// Each block that is seen. Air is the first.
    pub palette: Vec<String>,
    /// The cells that a player has most likely built.
    pub built: Vec<Cell>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChunkFromAbove {
    /// Its lowest X and Z.
    pub corner: [i32; 2],
    /// For each column, the highest block with air over it, by its index in the palette. X changes fastest.
    pub tops: Vec<usize>,
    /// The Y of those.
    pub heights: Vec<i32>,
}

impl Overhead {
    pub fn of(
        source: &Source,
        path: &Path,
        dimension: Option<Dimension>,
        view: &Viewpoint,
    ) -> Result<Self> {
        let save = Save::open(source, path)?;
        let dimension = dimension.unwrap_or(save.usual_dimension(true));
        let players = save
            .players_in(dimension)
            .map(|own| own.position)
            .collect_vec();
        let given = view.around.map(|[x, z]| {
            let [x, z] = [x, z].map(|n| n.clamp(-WORLD_EDGE, WORLD_EDGE));
            Cell::new(x, 0, z)
        });
        let has_ground = |feet: &Cell| {
            let read = save.read(dimension, feet.chunk());
            read.is_ok_and(|read| read.is_some_and(|own| own.0.finished))
        };
        let middle = given
            .or(players
                .first()
                .copied()
                .map(Cell::holding)
                .filter(has_ground))
            .or_else(|| Some(Bounds::centre(middle_of(&save, dimension)?.bounds(0..=0))))
            .unwrap_or_default();
        let mut overhead = Self {
            dimension,
            dimensions: save.dimensions().collect(),
            players,
            around: [middle.x, middle.z],
            chunks: Vec::new(),
            palette: vec!["air".into()],
            built: Vec::new(),
        };
        let mut indices = FxHashMap::default();
        for place in middle.chunk().around(RADIUS) {
            let added = save.read(dimension, place).and_then(|read| match read {
                Some((chunk, _)) if chunk.finished => {
                    overhead.add(place, &chunk, view.below.unwrap_or(i32::MAX), &mut indices)
                }
                _ => Ok(()),
            });
            // It is a hole in the map. The rate says so if it matters.
            if added
                .as_ref()
                .is_err_and(|error| error.kind() != ErrorKind::Damaged)
            {
                added?;
            }
        }
        overhead.built.truncate(MOST_BUILT);
        Ok(overhead)
    }

    fn add(
        &mut self,
        place: ChunkPos,
        chunk: &SavedChunk,
        below: i32,
        indices: &mut FxHashMap<String, usize>,
    ) -> Result<()> {
        let mut tops = [None; COLUMNS];
        // The block that each column has reached, until it is known to have air over it.
        let mut under = [None; COLUMNS];
        for section in &chunk.sections {
            let kinds = (section.palette.iter())
                .map(|name| (name.is_air(), is_among(&name.block, OF_BUILDERS)))
                .collect_vec();
            let cells = section.cells.indices(kinds.len())?;
            let layers = (section.y..).zip(cells.chunks(COLUMNS));
            for (y, layer) in layers.filter(|own| own.0 - 1 <= below) {
                for (column, &index) in layer.iter().enumerate() {
                    let (is_air, is_built) = kinds[usize::from(index)];
                    // A section of nothing but air may not be stored.
                    if is_air || under[column].is_some_and(|(lower, _)| lower + 1 < y) {
                        tops[column] = under[column].take().or(tops[column]);
                    }
                    if !is_air {
                        under[column] = Some((y, &section.palette[usize::from(index)].block));
                    }
                    if is_built && y <= below {
                        self.built.push(place.cell(column, y));
                    }
                }
            }
        }
        let seen = under.into_iter().zip(tops).map(|(highest, top)| {
            let Some((y, block)) = highest.filter(|own| own.0 <= below).or(top) else {
                return (0, 0);
            };
            let index = indices.entry(block.clone()).or_insert_with(|| {
                self.palette.push(block.clone());
                self.palette.len() - 1
            });
            (*index, y)
        });
        let (tops, heights) = seen.unzip();
        let corner = place.cell(0, 0);
        self.chunks.push(ChunkFromAbove {
            corner: [corner.x, corner.z],
            tops,
            heights,
        });
        Ok(())
    }
}
