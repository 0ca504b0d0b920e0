//! The layers where something can spawn, as one flat grid that a pack walks with no bounds logic.

use itertools::Itertools;

use super::spots::Spots;
use crate::game::ListId;
use crate::spawn::wander::{STEP, THROWS, step_table};
use crate::spawn::{MOST_ALLOWANCE, Site};
use crate::world::{Bounds, Cell};

/// One height of one area.
#[derive(Debug, Clone)]
pub struct Layer {
    /// Holds every origin from which a pack can get to one of its spots.
    pub origins: Bounds,
    /// That, with a pack's reach around it.
    window: Bounds,
    /// Where the window starts in the grid.
    start: usize,
    /// Set if no attempt that matters is too near, and all have this list.
    pub plain_list: Option<ListId>,
}

pub struct Field {
    pub spots: Spots,
    pub layers: Vec<Layer>,
    /// The most attempts of a pack that can spawn here.
    pub attempts: usize,
    pub stride: usize,
    pub steps: Box<[i32; THROWS]>,
    /// Each cell's [`super::spots::Kind::weight`]; a *spot* is a cell where it is not 0.
    pub weights: Vec<u8>,
    /// For each spot, its place in the site's floors.
    pub floors: Vec<u32>,
}

impl Field {
    pub fn new(site: &Site) -> Self {
        let spots = Spots::new(site);
        let lists = spots
            .kinds
            .iter()
            .filter(|kind| kind.weight > 0)
            .map(|kind| site.world.game.lists.list(kind.list));
        let attempts =
            lists.flat_map(|list| &list.entries).map(|entry| entry.max).fold(MOST_ALLOWANCE, u32::max);
        let reach = STEP * attempts as i32;

        let (mut layers, mut members) = (Vec::new(), Vec::new());
        for area in &site.areas {
            let usable = area.floors.clone().filter(|&floor| spots.kind(floor).weight > 0);
            for (_, floors) in &usable.chunk_by(|&floor| site.floors[floor].y) {
                let floors = floors.collect_vec();
                let around = Bounds::around(floors.iter().map(|&floor| site.floors[floor]));
                let in_reach = around.expect("a group is never empty").grown(reach, 0);
                let Some(origins) = in_reach.intersection(area.origins) else { continue };
                let plain_list = site.list_throughout(in_reach).filter(|_| site.none_near(in_reach));
                layers.push(Layer { origins, window: origins.grown(reach, 0), start: 0, plain_list });
                members.push(floors);
            }
        }
        let stride = layers.iter().map(|layer| layer.window.size()[0]).max().unwrap_or(0);
        let mut cells = 0;
        for layer in &mut layers {
            layer.start = cells;
            cells += stride * layer.window.size()[2];
        }
        let (weights, floors, steps) = (vec![0; cells], vec![0; cells], step_table(stride));
        let mut field = Self { spots, layers, attempts: attempts as usize, stride, steps, weights, floors };
        for (layer, floors) in field.layers.iter().zip(members) {
            for floor in floors.into_iter().filter(|&floor| layer.window.contains(site.floors[floor])) {
                let index = field.index(layer, site.floors[floor]);
                (field.weights[index], field.floors[index]) = (field.spots.kind(floor).weight, floor as u32);
            }
        }
        field
    }

    pub fn reach(&self) -> i32 {
        STEP * self.attempts as i32
    }

    #[inline]
    pub fn index(&self, layer: &Layer, cell: Cell) -> usize {
        let corner = layer.window.min;
        layer.start + (cell.z - corner.z) as usize * self.stride + (cell.x - corner.x) as usize
    }

    #[inline]
    pub fn cell(&self, layer: &Layer, index: u32) -> Cell {
        let (within, stride) = (index - layer.start as u32, self.stride as u32);
        layer.window.min.offset((within % stride) as i32, 0, (within / stride) as i32)
    }

    /// A layer's part of the grid.
    pub fn span(&self, layer: &Layer) -> std::ops::Range<usize> {
        layer.start..layer.start + self.stride * layer.window.size()[2]
    }

    /// A test of whether a pack can get to a spot from one of a layer's origins.
    pub fn in_reach(&self, layer: &Layer) -> impl Fn(Cell) -> bool + use<> {
        // The number of spots north-west of each corner between cells.
        let wide = self.stride + 1;
        let mut spots = vec![0u32; wide * (layer.window.size()[2] + 1)];
        for (z, row) in self.weights[self.span(layer)].chunks(self.stride).enumerate() {
            let (north, here) = spots[z * wide + 1..].split_at_mut(wide);
            let mut west = 0;
            for ((here, north), &weight) in here.iter_mut().zip(north).zip(row) {
                west += u32::from(weight > 0);
                *here = *north + west;
            }
        }
        let (corner, side) = (layer.origins.min, 2 * self.reach() as usize + 1);
        move |cell| {
            let low = (cell.z - corner.z) as usize * wide + (cell.x - corner.x) as usize;
            spots[low] + spots[low + side * wide + side] > spots[low + side] + spots[low + side * wide]
        }
    }
}
