//! The live origins: those from which a pack can get to a spot. All others cannot matter.

use itertools::Itertools;
use rayon::prelude::*;

use super::field::Field;
use super::packs::Packs;
use crate::exact::wander::expected_weight;
use crate::montecarlo::Alias;
use crate::spawn::Site;
use crate::world::{Cell, ChunkPos};

#[derive(Debug, Clone, Copy)]
pub struct Origin {
    /// Its place in the field's grid.
    pub index: u32,
    pub layer: u32,
    /// Counts through the eligible chunks, 256 to each.
    pub column: u32,
}

impl Origin {
    #[inline]
    pub fn chunk(self) -> usize {
        self.column as usize / 256
    }
}

/// What a turn from an origin is likely to give. It only steers the control variates: a bad guess
/// costs time, and cannot bias the rate.
#[derive(Debug, Clone, Copy, Default)]
pub struct Guess {
    pub spawns: f32,
    /// The exact mean of the weights under the turn's attempts.
    pub weight: f32,
    /// The spawns that each unit of weight above that mean adds.
    pub slope: f32,
}

impl Guess {
    /// Spawns follow the weight at first, and level off towards the chunk's limit.
    fn new(weight: f32, packs_kept: f32) -> Self {
        let passing = weight / 255.0 / packs_kept;
        let slope = 1.0 / (1.0 + (passing / 3.0).powi(2)) / 255.0 / packs_kept;
        Self { spawns: passing / (1.0 + (passing / 4.2).powi(2)).sqrt(), weight, slope }
    }
}

/// A column with live origins, which are all equally likely.
#[derive(Debug, Clone, Copy)]
struct Column {
    /// Counts through the eligible chunks, 256 to each.
    number: u32,
    /// What it adds to a layer's [`super::field::Layer::base`].
    offset: u32,
    /// Its part of the list of live origins.
    first: u32,
    count: u32,
}

/// One of a column's live origins, before it is looked up.
#[derive(Debug, Clone, Copy)]
pub struct Pick {
    column: u32,
    offset: u32,
    /// Its place in the list of live origins.
    pub place: u32,
}

impl Pick {
    #[inline]
    pub fn chunk(self) -> usize {
        self.column as usize / 256
    }
}

pub struct Origins {
    columns: Vec<Column>,
    /// For each column, the chance per pass of each of its origins.
    chances: Vec<f64>,
    table: Alias,
    /// The layer of each live origin, column by column.
    layers: Vec<u16>,
    /// Arrivals per pass. Keeping each chunk's first gives every origin its true chance.
    pub rate: f64,
    /// One for each live origin, or none if the run is too short to repay them.
    pub guesses: Vec<Guess>,
    /// The mean per pass of the guessed spawns.
    pub guessed_per_pass: f64,
}

/// One chunk's columns, each with the chance of one of its origins, and their layers.
fn live_in(site: &Site, field: &Field, number: usize, chunk: ChunkPos) -> (Vec<(Column, f64)>, Vec<u16>) {
    let Some(stored) = site.world.chunk(chunk) else { return Default::default() };
    let (mut masks, mut any) = (Vec::new(), [0; 16]);
    for (id, layer) in (0u16..).zip(&field.layers) {
        let mut mask = layer.in_reach(chunk);
        if mask != [0; 16] {
            let open = site.open_origins(stored, layer.origins.min.y);
            for row in 0..16 {
                mask[row] &= open[row];
                any[row] |= mask[row];
            }
            masks.push((id, mask));
        }
    }
    let (mut columns, mut layers, mut end) = (Vec::new(), vec![0; 256 * masks.len() + 1], 0);
    for column in (0..256).filter(|column| any[column / 16] >> (column % 16) & 1 == 1) {
        let (first, cell) = (end, chunk.cell(column, 0));
        for (id, mask) in &masks {
            layers[end] = *id;
            end += usize::from(mask[column / 16] >> (column % 16) & 1);
        }
        let highest = stored.heights(site.world.game)[column].highest_origin;
        let (number, count) = ((256 * number + column) as u32, (end - first) as u32);
        let column = Column { number, offset: field.offset(cell), first: first as u32, count };
        columns.push((column, site.origin_chance(highest, highest)));
    }
    layers.truncate(end);
    (columns, layers)
}

impl Origins {
    /// Only the share `kept` of each origin's turns arrive.
    pub fn new(site: &Site, field: &Field, kept: f64) -> Self {
        let chunks = site.chunks.par_iter().enumerate().with_min_len(16);
        let by_chunk: Vec<_> = chunks.map(|(number, &chunk)| live_in(site, field, number, chunk)).collect();
        let (mut columns, mut layers) = (Vec::new(), Vec::new());
        let (mut chances, mut rates) = (Vec::new(), Vec::new());
        for (own, own_layers) in by_chunk {
            let live: f64 = own.iter().map(|(column, chance)| f64::from(column.count) * chance * kept).sum();
            // A Poisson process of rate −ln(1 − p) has an arrival in a pass with chance p.
            let scale = -(-live).ln_1p() / live;
            for (column, chance) in own {
                columns.push(Column { first: column.first + layers.len() as u32, ..column });
                chances.push(chance * kept);
                rates.push(f64::from(column.count) * chance * kept * scale);
            }
            layers.extend(own_layers);
        }
        let rate = rates.iter().fold(0.0, |sum, rate| sum + rate);
        Self {
            columns,
            chances,
            table: Alias::new(rates),
            layers,
            rate,
            guesses: Vec::new(),
            guessed_per_pass: 0.0,
        }
    }

    /// Works out the guesses.
    pub fn guess(&mut self, field: &Field, packs: &Packs) {
        let weights = |layer| &field.weights[field.span(layer)];
        // The floors of a tower are often alike.
        let alike = field.layers.iter().dedup_by_with_count(|a, b| weights(a) == weights(b)).collect_vec();
        let grids: Vec<Vec<f32>> = alike
            .par_iter()
            .map(|(_, layer)| expected_weight(weights(layer), field.stride, field.attempts))
            .collect();
        let grids = alike
            .iter()
            .zip(&grids)
            .flat_map(|((count, _), grid)| std::iter::repeat_n(grid, *count))
            .collect_vec();
        self.guesses.reserve_exact(self.layers.len());
        for (column, chance) in self.columns.iter().zip(&self.chances) {
            for &id in &self.layers[column.first as usize..][..column.count as usize] {
                let layer = &field.layers[usize::from(id)];
                let within = layer.base.wrapping_add(column.offset) as usize - field.span(layer).start;
                let guess =
                    Guess::new(packs.per_turn as f32 * grids[usize::from(id)][within], packs.kept as f32);
                self.guessed_per_pass += f64::from(guess.spawns) * chance;
                self.guesses.push(guess);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The arrival that a random word stands for. Its high half picks the column, and its low half the height.
    #[inline]
    pub fn pick(&self, word: u64) -> Pick {
        let Column { number, offset, first, count } = self.columns[self.table.pick(word)];
        Pick {
            column: number,
            offset,
            place: first + ((u64::from(word as u32) * u64::from(count)) >> 32) as u32,
        }
    }

    #[inline]
    pub fn origin(&self, field: &Field, pick: Pick) -> Origin {
        let layer = self.layers[pick.place as usize];
        let index = field.layers[usize::from(layer)].base.wrapping_add(pick.offset);
        Origin { index, layer: layer.into(), column: pick.column }
    }

    /// Whether a cell of an eligible chunk is a live origin.
    pub fn holds(&self, field: &Field, chunk: usize, cell: Cell) -> bool {
        let found = self
            .columns
            .binary_search_by_key(&(256 * chunk + cell.column()), |column| column.number as usize);
        found.map(|place| self.columns[place]).is_ok_and(|column| {
            let layers = &self.layers[column.first as usize..][..column.count as usize];
            layers.binary_search_by_key(&cell.y, |&id| field.layers[usize::from(id)].origins.min.y).is_ok()
        })
    }
}
