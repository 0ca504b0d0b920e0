//! The *field*: every usable floor, laid out so that a pack's step is one addition.
//!
//! A pack never changes its height. So each height that has usable floors gets a rectangle of its
//! own, a [`Layer`], and all rectangles are stacked into one flat grid whose rows have the same
//! length. A step of some blocks east and south then adds the same number to a grid index in any
//! layer. Each rectangle has a margin as wide as a pack can wander, so no walk ever leaves it, and
//! no step needs a test of bounds.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;

use super::chances::FloorChances;
use super::reach::InReach;
use crate::game::ListId;
use crate::sim::spawning::Site;
use crate::sim::spawning::wander::{THROWS, step_table};
use crate::world::{Bounds, Cell};

/// A cell's index in the grid. The limit on the cells that a site lights keeps it in range.
pub type GridIndex = u32;

/// The part of a grid index that depends only on X and Z. It is the same in every layer, so it is
/// worked out once for each column.
#[derive(Debug, Clone, Copy)]
pub struct ColumnOffset(u32);

impl ColumnOffset {
    /// World coordinates are large or negative, so this wraps around. [`Layer::index`] wraps back.
    #[inline]
    fn of(column: Cell, row_length: usize) -> Self {
        Self(
            column
                .z
                .wrapping_mul(row_length as i32)
                .wrapping_add(column.x) as u32,
        )
    }
}

/// One height of one *area*: the surroundings of a player, or of several who stand together.
#[derive(Debug, Clone)]
pub struct Layer {
    pub y: i32,
    /// The origins at this height from which a pack can get to a usable floor.
    pub origins: InReach,
    /// Set if all cells within a pack's reach of the usable floors have this spawn list, and none
    /// is too near a player. A pack that gets to a floor has then drawn its mob from this list at
    /// its first attempt, and nothing has to be looked up.
    pub list_throughout: Option<ListId>,
    /// Its rectangle in the world: the origins, and a pack's reach around them.
    rectangle: Bounds,
    /// The grid index of the rectangle's north-west corner.
    first_index: usize,
    /// The grid index that the column at X 0, Z 0 would have, if the rectangle reached that far.
    index_of_zero: GridIndex,
    /// Its part of [`Site::floors`].
    floor_range: Range<usize>,
}

pub struct Field {
    pub chances: FloorChances,
    pub layers: Vec<Layer>,
    /// The most attempts of any pack in this scene.
    pub most_attempts: usize,
    /// The cells in each row of the grid: as many as the widest layer needs.
    pub row_length: usize,
    /// For each of the equally likely outcomes of a pack's step, what it adds to a grid index.
    pub steps: Box<[i32; THROWS]>,
    /// For each cell of the grid, about the chance that an attempt there passes, in 255ths. It is 0
    /// only where none can. At one byte a cell, this is all that a walk has to read.
    pub weights: Vec<u8>,
    /// For each cell whose weight is not 0, its index in [`Site::floors`].
    pub floor_at: Vec<u32>,
}

impl Layer {
    /// A layer that has no place in the grid yet. `None` if no pack from `eligible` can get to a
    /// usable floor.
    fn new(
        site: &Site,
        chances: &FloorChances,
        eligible: Bounds,
        floors: Range<usize>,
    ) -> Option<Self> {
        let reach = site.reach();
        let usable = chances
            .usable_among(floors.clone())
            .map(|floor| site.floors[floor]);
        let near_floors = Bounds::around(usable.clone())?.grown(reach, 0);
        let origins = near_floors.intersection(eligible)?;
        Some(Self {
            y: origins.min.y,
            origins: InReach::new(origins, usable, reach),
            list_throughout: site
                .spawn_lists()
                .throughout(near_floors)
                .filter(|_| site.distances().none_near(near_floors)),
            rectangle: origins.grown(reach, 0),
            first_index: 0,
            index_of_zero: 0,
            floor_range: floors,
        })
    }

    fn rows(&self) -> usize {
        let [_, _, north_to_south] = self.rectangle.size();
        north_to_south
    }

    fn width(&self) -> usize {
        let [west_to_east, _, _] = self.rectangle.size();
        west_to_east
    }

    /// The grid index of a column's cell in this layer.
    #[inline]
    pub fn index(&self, column: ColumnOffset) -> GridIndex {
        self.index_of_zero.wrapping_add(column.0)
    }
}

impl Field {
    pub fn new(site: &Site) -> Self {
        let chances = FloorChances::new(site);
        let mut layers = find_layers(site, &chances);
        let row_length = layers.iter().map(Layer::width).max().unwrap_or(0);

        let mut cells = 0;
        for layer in &mut layers {
            let corner = ColumnOffset::of(layer.rectangle.min, row_length);
            layer.first_index = cells;
            layer.index_of_zero = (cells as GridIndex).wrapping_sub(corner.0);
            cells += row_length * layer.rows();
        }

        let mut weights = vec![0; cells];
        let mut floor_at = vec![0; cells];
        for layer in &layers {
            for floor in chances.usable_among(layer.floor_range.clone()) {
                let cell = site.floors[floor];
                if layer.rectangle.contains(cell) {
                    let index = layer.index(ColumnOffset::of(cell, row_length)) as usize;
                    weights[index] = chances.profile(floor).weight;
                    floor_at[index] = floor as u32;
                }
            }
        }
        let most_attempts = site.most_attempts();
        Self {
            chances,
            layers,
            most_attempts,
            row_length,
            steps: step_table(row_length),
            weights,
            floor_at,
        }
    }

    pub fn offset_of(&self, column: Cell) -> ColumnOffset {
        ColumnOffset::of(column, self.row_length)
    }

    /// The cell of the world that a grid index of a layer stands for.
    #[inline]
    pub fn cell(&self, layer: &Layer, index: GridIndex) -> Cell {
        let from_corner = index - layer.first_index as GridIndex;
        let east = from_corner % self.row_length as u32;
        let south = from_corner / self.row_length as u32;
        layer.rectangle.min.offset(east as i32, 0, south as i32)
    }

    /// A layer's part of the grid.
    pub fn indices_of(&self, layer: &Layer) -> Range<usize> {
        layer.first_index..layer.first_index + self.row_length * layer.rows()
    }
}

/// A layer for each height of each area where a pack can get to a usable floor. An area's lowest
/// comes first.
fn find_layers(site: &Site, chances: &FloorChances) -> Vec<Layer> {
    let heights = site
        .areas
        .iter()
        .flat_map(|area| area.layers.iter().map(move |floors| (area, floors)));
    heights
        .collect_vec()
        .into_par_iter()
        .filter_map(|(area, floors)| Layer::new(site, chances, area.origins, floors.clone()))
        .collect()
}
