//! The *live* origins: those from which a pack can get to a usable floor. All others cannot matter.

use itertools::Itertools;
use rand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::field::{ColumnOffset, Field, GridIndex};
use super::forecast::Forecaster;
use crate::engine::EligibleColumn;
use crate::montecarlo::{Alias, Stream};
use crate::sim::spawning::Site;
use crate::world::{COLUMNS, Cell, ChunkPos, Columns16, columns_in, has_column};

/// A live origin, as the fast engine needs it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Origin {
    pub index: GridIndex,
    /// Its index in [`Field::layers`].
    pub layer: u32,
    pub column: EligibleColumn,
}

/// A column with live origins, which are all equally likely.
#[derive(Debug, Clone, Copy)]
struct LiveColumn {
    column: EligibleColumn,
    offset: ColumnOffset,
    /// Its part of the list of live origins.
    first: u32,
    count: u32,
}

impl LiveColumn {
    fn origins(&self) -> std::ops::Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }
}

/// A live origin that has been drawn, but not yet looked up. Most of the look-up is saved if its
/// chunk has had its turn.
#[derive(Debug, Clone, Copy)]
pub struct Arrival {
    pub column: EligibleColumn,
    offset: ColumnOffset,
    /// Its index in the list of live origins.
    number: u32,
}

pub struct Origins {
    columns: Vec<LiveColumn>,
    /// For each column, the chance per pass of each of its origins.
    chances: Vec<f64>,
    /// Draws a column by its share of the arrivals.
    alias: Alias,
    /// The list of live origins, column by column. All that it needs to hold of each is its layer.
    layers: Vec<u16>,
    /// Arrivals per pass. Keeping each chunk's first gives every origin its true chance.
    pub rate: f64,
    /// The spawns that are forecast for a turn from each. Empty if there is no forecaster.
    forecasts: Vec<f32>,
    /// The mean per pass of the spawns that are forecast.
    pub forecast_per_pass: f64,
    /// The columns whose blocks change, each with the chance that its origins arrive with. That is
    /// their best, so some arrivals are thrown away again.
    changing: FxHashMap<EligibleColumn, f64>,
    /// In some chunk those best chances add up to a certainty, which no rate of arrivals can give.
    pub are_too_likely: bool,
}

/// The live origins of one chunk.
#[derive(Default)]
struct InChunk {
    /// Each column, with the chance that the chunk's turn picks a given one of its origins.
    columns: Vec<(LiveColumn, f64)>,
    changing: Vec<(EligibleColumn, f64)>,
    layers: Vec<u16>,
}

impl InChunk {
    fn new(site: &Site, field: &Field, number: usize, chunk: ChunkPos) -> Self {
        let stored = site.world.chunk(chunk);
        let changes = site
            .changes
            .as_deref()
            .filter(|changes| changes.touch_chunk(chunk));
        if stored.is_none() && changes.is_none() {
            return Self::default();
        }
        let mut live_by_layer = Vec::new();
        let mut live_in_any = Columns16::default();
        for (id, layer) in (0u16..).zip(&field.layers) {
            let mut live = layer.origins.columns_of(chunk);
            if live == Columns16::default() {
                continue;
            }
            let open = stored
                .map(|stored| site.pack_origins().open_origins(stored, layer.y))
                .unwrap_or_default();
            let passing = changes
                .map(|changes| changes.passing_origins(chunk, layer.y))
                .unwrap_or_default();
            for row in 0..live.len() {
                live[row] &= open[row] | passing[row];
                live_in_any[row] |= live[row];
            }
            live_by_layer.push((id, live));
        }

        let mut columns = Vec::new();
        let mut changing = Vec::new();
        let mut layers = vec![0; COLUMNS * live_by_layer.len() + 1];
        let mut end = 0;
        for column in columns_in(live_in_any) {
            let first = end;
            for (id, live) in &live_by_layer {
                // Written always and kept only if live, which spares a branch that cannot be
                // predicted.
                layers[end] = *id;
                end += usize::from(has_column(live, column));
            }
            let cell = chunk.cell(column, 0);
            let swing = changes.and_then(|changes| changes.swing(cell));
            let highest = match (swing, stored) {
                // The lower the column, the likelier each origin. Its best chance is drawn with.
                (Some(swing), _) => swing.least.max(field.layers[usize::from(layers[first])].y),
                (None, Some(stored)) => stored.heights(site.world.game)[column].highest_origin,
                (None, None) => unreachable!("only a column that changes is live in the void"),
            };
            let live = LiveColumn {
                column: EligibleColumn::new(number, column),
                offset: field.offset_of(cell),
                first: first as u32,
                count: (end - first) as u32,
            };
            let chance = site.pack_origins().origin_chance(highest, highest);
            changing.extend(swing.map(|_| (live.column, chance)));
            columns.push((live, chance));
        }
        layers.truncate(end);
        Self {
            columns,
            layers,
            changing,
        }
    }
}

impl Origins {
    /// Only the share `kept` of each origin's turns arrive.
    pub fn new(site: &Site, field: &Field, kept: f64) -> Self {
        let chunks = site.chunks.par_iter().enumerate().with_min_len(16);
        let by_chunk: Vec<_> = chunks
            .map(|(number, &chunk)| InChunk::new(site, field, number, chunk))
            .collect();
        let mut columns = Vec::new();
        let mut layers = Vec::new();
        let mut chances = Vec::new();
        let mut rates = Vec::new();
        let mut changing = FxHashMap::default();
        let mut are_too_likely = false;
        for chunk in by_chunk {
            let chance_of =
                |(column, chance): &(LiveColumn, f64)| f64::from(column.count) * chance * kept;
            let live: f64 = chunk.columns.iter().map(chance_of).sum();
            // A Poisson process of rate −ln(1 − p) has an arrival in a pass with chance p.
            are_too_likely |= live >= 1.0;
            let scale = if live < 1.0 {
                -libm::log1p(-live) / live
            } else {
                1.0
            };
            for own @ (column, chance) in &chunk.columns {
                columns.push(LiveColumn {
                    first: column.first + layers.len() as u32,
                    ..*column
                });
                chances.push(chance * kept);
                rates.push(chance_of(own) * scale);
            }
            layers.extend(chunk.layers);
            changing.extend(chunk.changing);
        }
        let rate = rates.iter().fold(0.0, |sum, rate| sum + rate);
        Self {
            columns,
            chances,
            alias: Alias::new(rates),
            layers,
            rate,
            forecasts: Vec::new(),
            forecast_per_pass: 0.0,
            changing,
            are_too_likely,
        }
    }

    pub fn add_forecasts(&mut self, field: &Field, forecaster: &Forecaster) {
        let grids = forecaster.of_packs(field);
        let by_layer = grids
            .iter()
            .flat_map(|(layers, grid)| std::iter::repeat_n(grid, *layers))
            .collect_vec();
        self.forecasts.reserve_exact(self.layers.len());
        for (column, chance) in self.columns.iter().zip(&self.chances) {
            for &id in &self.layers[column.origins()] {
                let layer = &field.layers[usize::from(id)];
                let in_layer = layer.index(column.offset) as usize - field.indices_of(layer).start;
                let spawns = forecaster.of_origin(by_layer[usize::from(id)][in_layer]);
                self.forecast_per_pass += f64::from(spawns) * chance;
                self.forecasts.push(spawns);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The arrival that a random word stands for. Its high half picks the column, and its low half
    /// the height.
    #[inline]
    pub fn arrival(&self, word: u64) -> Arrival {
        let LiveColumn {
            column,
            offset,
            first,
            count,
        } = self.columns[self.alias.pick(word)];
        let in_column = (u64::from(word as u32) * u64::from(count)) >> 32;
        Arrival {
            column,
            offset,
            number: first + in_column as u32,
        }
    }

    #[inline]
    pub fn forecast(&self, arrival: Arrival) -> f64 {
        let spawns = self.forecasts.get(arrival.number as usize);
        spawns.map_or(0.0, |&spawns| spawns.into())
    }

    #[inline]
    pub fn origin(&self, field: &Field, arrival: Arrival) -> Origin {
        let layer = self.layers[arrival.number as usize];
        let index = field.layers[usize::from(layer)].index(arrival.offset);
        Origin {
            index,
            layer: layer.into(),
            column: arrival.column,
        }
    }

    /// Each column that has live origins, with the chance that its chunk's turn picks one of them.
    pub fn by_column(&self) -> impl Iterator<Item = (EligibleColumn, f64)> {
        let columns = self.columns.iter().zip(&self.chances);
        columns.map(|(live, chance)| (live.column, f64::from(live.count) * chance))
    }

    pub fn change(&self) -> bool {
        !self.changing.is_empty()
    }

    /// Whether an arrival stands, with the blocks as they are now.
    pub fn is_there(
        &self,
        field: &Field,
        blocks: &Site,
        arrival: Arrival,
        rng: &mut Stream,
    ) -> bool {
        let Some(&drawn_with) = self.changing.get(&arrival.column) else {
            return true;
        };
        let origin = self.origin(field, arrival);
        let cell = field.cell(&field.layers[origin.layer as usize], origin.index);
        let chance = blocks
            .pack_origins()
            .origin_chance(cell.y, *blocks.pack_origins().origin_heights(cell).end());
        blocks.pack_origins().check_origin(cell).is_ok()
            && (chance == drawn_with || rng.random_bool(chance / drawn_with))
    }

    /// Whether a cell of an eligible chunk is a live origin.
    pub fn holds(&self, field: &Field, chunk: usize, cell: Cell) -> bool {
        let wanted = EligibleColumn::new(chunk, cell.column());
        let Ok(index) = self
            .columns
            .binary_search_by_key(&wanted, |live| live.column)
        else {
            return false;
        };
        let layers = &self.layers[self.columns[index].origins()];
        layers
            .binary_search_by_key(&cell.y, |&id| field.layers[usize::from(id)].y)
            .is_ok()
    }
}
