//! Spawn costs: in two biomes, living mobs keep others from spawning near them.

use crate::game::{Cost, MobId};
use crate::world::{Cell, ChunkPos, World};

/// What a mob puts on its cell: for the rest of the pass that it spawned in, and from then on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Charge {
    pub at_once: f32,
    pub later: f32,
}

fn charge_of(cost: Option<Cost>) -> f32 {
    cost.map_or(0.0, |cost| cost.charge as f32)
}

/// The costs go by the biomes alone.
#[derive(Clone, Copy)]
pub struct SpawnCosts<'a> {
    pub world: &'a World,
}

impl SpawnCosts<'_> {
    fn cost_in(&self, cell: Cell, mob: MobId) -> Option<Cost> {
        let biomes = &self.world.biomes;
        let biome = if self.world.game.rules.costs_by_ragged_biome {
            biomes.at(cell)
        } else {
            biomes.stored(cell)
        };
        let costs = &self.world.game.lists.biome(biome).costs;
        costs
            .iter()
            .find(|(payer, _)| *payer == mob)
            .map(|(_, cost)| *cost)
    }

    /// What a mob adds to the costs around the cell that it stands in.
    pub fn charge_in(&self, cell: Cell, mob: MobId) -> f32 {
        charge_of(self.cost_in(cell, mob))
    }

    /// What a mob must pay in a cell, and its charge if it spawns. Up to 26.2 the pass reads
    /// the biome from the origin's chunk, even if the pack has left it.
    pub fn cost(&self, cell: Cell, mob: MobId, origin: ChunkPos) -> (Option<Cost>, Charge) {
        let read_at = if self.world.game.rules.costs_by_ragged_biome {
            cell
        } else {
            origin.cell(cell.column(), cell.y)
        };
        let cost = self.cost_in(read_at, mob);

        (
            cost,
            Charge {
                at_once: charge_of(cost),
                later: self.charge_in(cell, mob),
            },
        )
    }
}

pub fn within_budget(cost: Cost, cell: Cell, charges: impl Iterator<Item = (Cell, f32)>) -> bool {
    let mut left = cost.budget / cost.charge;
    charges
        .filter(|(_, charge)| *charge > 0.0)
        .all(|(other, charge)| {
            let apart = [cell.x - other.x, cell.y - other.y, cell.z - other.z].map(f64::from);
            left -= f64::from(charge) / apart.iter().map(|n| n * n).sum::<f64>().sqrt();
            left >= 0.0
        })
}
