//! How low a farm can be built, and the digging that this takes.

use std::collections::BTreeMap;

use crate::game::Dimension;
use crate::scene::{NETHER_ROOF, USUAL_HEIGHT};
use crate::sim::spawning::Site;
use crate::world::{Bounds, Cell, World};

/// The overworld's lowest layers may hold bedrock.
const BEDROCK: i32 = 5;

/// The room that a build needs: its blocks, and its kill zones with a floor under each.
fn room_for(site: &Site, blocks: Bounds) -> Bounds {
    let zones = site.conditions.machine.kill_zones.iter();
    let with_floors = zones.map(|zone| {
        zone.bounds
            .with_ys(zone.bounds.min.y - 1..=zone.bounds.max.y)
    });
    with_floors.fold(blocks, Bounds::union)
}

/// The lowest Y at which a player can build: over the bedrock, which in the Nether is its roof.
pub fn lowest_layer(world: &World) -> i32 {
    match world.dimension {
        Dimension::Overworld => world.rules().bottom + BEDROCK,
        Dimension::End => world.rules().bottom,
        Dimension::Nether => NETHER_ROOF + 1,
    }
}

/// The lowest Y that the lowest of some blocks can have, so that no part of the farm is in bedrock.
pub fn lowest_for(site: &Site, blocks: Bounds) -> i32 {
    lowest_layer(&site.world) + blocks.min.y - room_for(site, blocks).min.y
}

/// The hole that a build needs in level ground just above the sea. It is open to the sky, since
/// ground over a farm takes back all that its depth gains.
pub struct Pit {
    has_ground: bool,
    bottom: i32,
    /// By Z, the least and the greatest X of a block under the surface.
    rows: BTreeMap<i32, [i32; 2]>,
}

impl Pit {
    pub fn new(dimension: Dimension) -> Self {
        Self {
            has_ground: dimension == Dimension::Overworld,
            bottom: USUAL_HEIGHT,
            rows: BTreeMap::new(),
        }
    }

    /// That of a world's blocks, if they were built so many layers higher.
    pub fn of(world: &World, layers: i32) -> Self {
        let mut pit = Self::new(world.dimension);
        world.for_blocks_in(World::EVERYWHERE, |cell, _| pit.add(cell.up(layers)));
        pit
    }

    pub fn add(&mut self, block: Cell) {
        if self.has_ground && block.y < USUAL_HEIGHT {
            self.bottom = self.bottom.min(block.y);
            let [west, east] = self.rows.entry(block.z).or_insert([block.x; 2]);
            (*west, *east) = (block.x.min(*west), block.x.max(*east));
        }
    }

    /// The blocks to dig out.
    pub fn volume(&self) -> u64 {
        let widths = self
            .rows
            .values()
            .map(|[west, east]| u64::from(east.abs_diff(*west)) + 1);
        widths.sum::<u64>() * u64::from(USUAL_HEIGHT.abs_diff(self.bottom))
    }
}
