//! Where a farm's mobs die, which limits where its player can stand.

use glam::DVec3;
use itertools::Itertools;

use crate::engine::Outcome;
use crate::scene::Killer;
use crate::scene::server::Range;
use crate::setting::kill_place;
use crate::sim::entities::Fate;
use crate::sim::spawning::Site;
use crate::world::{Bounds, Cell};

/// The cells that the player must not leave behind.
pub struct KillSpots {
    cells: Vec<Cell>,
    /// Mobs outside this range of the player despawn before they get there.
    despawn_range: Range,
    /// A player who kills them must stay within reach of this.
    pub by_sword: Option<Bounds>,
}

impl KillSpots {
    pub fn of(site: &Site, outcome: &Outcome, floors: Bounds) -> Self {
        const SWORD_REACH: i32 = 3;
        let zones = &site.conditions.machine.kill_zones;
        let traces = outcome.lives.iter().flat_map(|lives| &lives.traces);
        let deaths = traces
            .flat_map(|trace| trace.ends.keys())
            .filter(|end| end.1.is_a_kill() && end.1 != Fate::Void);
        let heights = deaths
            .map(|end| end.0)
            .sorted_by_key(|cell| (cell.y, *cell))
            .collect_vec();
        let mut cells = Vec::from_iter(heights.get(heights.len() / 10).copied());
        if cells.is_empty() && !site.notes.is_terrain() {
            cells.extend(kill_place(&site.world, floors));
        }
        cells.extend(zones.iter().map(|zone| zone.bounds.centre()));
        let in_reach = zones
            .iter()
            .filter(|zone| zone.killer != Killer::Nobody)
            .map(|zone| zone.bounds.grown(SWORD_REACH, SWORD_REACH));
        Self {
            cells,
            despawn_range: site.conditions.server.despawn_hard,
            by_sword: in_reach
                .reduce(Bounds::union)
                .filter(|_| site.conditions.simulates_lives),
        }
    }

    pub fn allows(&self, feet: Cell) -> bool {
        self.cells.iter().all(|cell| {
            self.despawn_range
                .margin(DVec3::from(cell.feet()) - DVec3::from(feet.feet()))
                > 2.0
        }) && self.by_sword.is_none_or(|reach| reach.contains(feet))
    }
}
