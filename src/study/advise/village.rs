//! Changes to an iron farm: no golems outside its trap or in its walls, cells that leave each other
//! alone, and a drop that takes a golem out of its villagers' senses.

use itertools::Itertools;

use super::proposal::{ChangeKind, Farm, Proposal};
use crate::scene::{KeyValue, Stretch};
use crate::sim::entities::village::plan::{Plan, SENSES_GOLEMS_WITHIN};
use crate::sim::golem_trials::Prospect;
use crate::study::rate::village::places;
use crate::words::msg;
use crate::world::{Bounds, Cell};

/// A golem's height in whole blocks, and one more for a villager that steps down.
const HEADROOM: i32 = 4;

pub fn proposals(farm: &Farm) -> Vec<Proposal> {
    let Some(plan) = farm.site.village() else {
        return Vec::new();
    };
    let places = places(farm.site, farm.outcome);
    let those = |wanted| {
        places
            .iter()
            .filter(|own| own.1 == wanted)
            .map(|own| own.0)
            .collect_vec()
    };
    let apart = || {
        let what = msg!(
            "advise-cells-apart",
            cells = plan.cells.len(),
            blocks = SENSES_GOLEMS_WITHIN
        );
        Proposal {
            is_an_idea: true,
            ..Proposal::of_key(ChangeKind::CellsApart, what, KeyValue::CellsApart(true))
        }
    };
    let proposals = [
        cover(farm, &those(Prospect::Stray)),
        off_the_walls(farm, &those(Prospect::InAWall)),
        (plan.cells.len() > 1 && !farm.site.conditions.machine.cells_apart).then(apart),
        longer_drop(farm, plan, &those(Prospect::Killed)),
    ];
    proposals.into_iter().flatten().collect()
}

/// A slab ends the search of its column. In a stream it would stop the water, so there the floor is changed.
fn cover(farm: &Farm, cells: &[Cell]) -> Option<Proposal> {
    let [slab, glass] = ["stone_slab[type=bottom]", "glass"].map(|block| farm.state(block));
    let block = |&cell: &Cell| {
        if farm.site.world.is_air(cell) {
            (cell, slab)
        } else {
            (cell.up(-1), glass)
        }
    };
    let what = msg!(
        "advise-cover-stray",
        cells = cells.len(),
        first = *cells.first()?
    );
    Proposal::placing(ChangeKind::Cover, what, cells.iter().map(block).collect())
}

fn off_the_walls(farm: &Farm, cells: &[Cell]) -> Option<Proposal> {
    let glass = farm.state("glass");
    let what = msg!(
        "advise-glass-by-walls",
        cells = cells.len(),
        first = cells.first()?.up(-1)
    );
    Proposal::placing(
        ChangeKind::Walls,
        what,
        cells.iter().map(|cell| (cell.up(-1), glass)).collect(),
    )
}

/// It needs a shaft: two layers that are alike, between the kill and all that makes golems.
fn longer_drop(farm: &Farm, plan: &Plan, places: &[Cell]) -> Option<Proposal> {
    let (built, _) = farm.blocks?;
    let traces = farm.outcome.lives.iter().flat_map(|lives| &lives.traces);
    let deaths = traces
        .flat_map(|own| own.deaths())
        .map(|(cell, golems)| (cell.y, golems));
    let (kill, _) = deaths
        .into_grouping_map()
        .sum()
        .into_iter()
        .max_by_key(|&(y, golems)| (golems, y))?;
    let villagers = plan.cells.iter().map(|cell| cell.y).min()?;
    let by = kill + HEADROOM + SENSES_GOLEMS_WITHIN as i32 - villagers;
    let is_as_the_one_below = |&y: &i32| {
        let layer: Bounds = built.with_ys(y..=y);
        layer
            .cells()
            .all(|cell| farm.built.block(cell) == farm.built.block(cell.up(-1)))
    };
    let lowest = places.iter().map(|cell| cell.y).min()?.min(villagers);
    let from = (kill + HEADROOM..lowest - 1)
        .find(is_as_the_one_below)
        .filter(|_| by > 0)?;
    let what = msg!("advise-golem-drop", blocks = by, y = from);
    Stretch {
        from,
        by,
        repeats: 1,
    }
    .proposal(farm, ChangeKind::Drop, what)
}
