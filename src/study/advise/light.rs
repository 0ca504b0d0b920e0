//! Light that gets to floors which should be dark.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::proposal::{ChangeKind, Farm, Proposal};
use crate::engine::sample;
use crate::game::State;
use crate::words::msg;
use crate::world::{Bounds, Cell, Light, World};

const LIGHT_REACH: i32 = 14;
/// More than so many lamps are there on purpose, and more open cells than this are no leak.
const MOST_LAMPS: usize = 24;
const MOST_PLUGS: usize = 96;
/// A hole has blocks on both sides within this many cells.
const WIDEST_HOLE: i32 = 3;
/// Closing one way in shows the next, so it is done again.
const ROUNDS: usize = 12;
const AXES: [[i32; 3]; 3] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

pub fn proposals(farm: &Farm) -> Vec<Proposal> {
    // Lit floors are not usable, so all at the heights in use are looked at.
    let Some(used) = Bounds::around(farm.floors.iter().copied()) else {
        return Vec::new();
    };
    let near = used.grown(LIGHT_REACH, LIGHT_REACH);
    let all = farm.site.floors.iter().copied();
    let floors = all
        .filter(|&floor| near.contains(floor) && farm.site.in_farm(floor))
        .collect_vec();
    lamps(farm, &floors)
        .into_iter()
        .chain(leaks(farm, &floors))
        .collect()
}

fn lamps(farm: &Farm, floors: &[Cell]) -> Option<Proposal> {
    let lit = floors
        .iter()
        .copied()
        .filter(|&floor| farm.site.light_at(floor).block > 0)
        .collect_vec();
    let around = Bounds::around(lit.iter().copied())?.grown(LIGHT_REACH, LIGHT_REACH);
    let blocks = &farm.built.game.blocks;
    let mut lamps = Vec::new();
    farm.built.for_blocks_in(around, |cell, state| {
        let facts = blocks.facts(state);
        let steps = |floor: &Cell| {
            (floor.x - cell.x).abs() + (floor.y - cell.y).abs() + (floor.z - cell.z).abs()
        };
        let shines_on = |floor: &Cell| {
            steps(floor) + i32::from(farm.site.light_at(*floor).block) == i32::from(facts.emission)
        };
        if facts.emission > 0
            && !facts.liquid
            && lamps.len() <= MOST_LAMPS
            && lit.iter().any(shines_on)
        {
            // A lamp in a wall or a floor must leave no hole.
            lamps.push((
                cell,
                if facts.shape.is_empty() {
                    State::AIR
                } else {
                    farm.state("stone")
                },
            ));
        }
    });
    let (first, _) = *lamps.first().filter(|_| lamps.len() <= MOST_LAMPS)?;
    let what = msg!("advise-lamps", lamps = lamps.len(), first);
    Proposal::placing(ChangeKind::Lamps, what, lamps)
}

/// Whether a cell is a hole in a wall or a roof.
fn is_a_hole(world: &World, cell: Cell) -> bool {
    let is_closed = |[x, y, z]: [i32; 3], way: i32| {
        (1..=WIDEST_HOLE).any(|far| {
            !world
                .facts(cell.offset(way * far * x, way * far * y, way * far * z))
                .shape
                .is_empty()
        })
    };
    AXES.iter()
        .filter(|&&axis| is_closed(axis, 1) && is_closed(axis, -1))
        .count()
        >= 2
}

/// Follows sky light from a floor back to the open, and gives the last hole on the way.
fn way_in(world: &World, light: &Light, floor: Cell) -> Option<Cell> {
    let sky = |cell: Cell| {
        if light.bounds.contains(cell) {
            light.at(cell).sky
        } else {
            0
        }
    };
    let brighter = |&cell: &Cell| {
        let beside = AXES
            .iter()
            .flat_map(|&[x, y, z]| [cell.offset(x, y, z), cell.offset(-x, -y, -z)]);
        let up = Some(cell.up(1)).filter(|&up| sky(cell) == 15 && sky(up) == 15);
        up.or_else(|| {
            beside
                .max_by_key(|&near| sky(near))
                .filter(|&near| sky(near) > sky(cell))
        })
    };
    let way = std::iter::successors(Some(floor), brighter).skip(1);
    way.filter(|&cell| world.is_air(cell) && is_a_hole(world, cell))
        .last()
}

fn leaks(farm: &Farm, floors: &[Cell]) -> Option<Proposal> {
    let lit = floors
        .iter()
        .copied()
        .filter(|&floor| farm.site.light_at(floor).sky > 0)
        .collect_vec();
    let around = Bounds::around(lit.iter().copied())?.grown(LIGHT_REACH, LIGHT_REACH);
    let heights = farm.built.rules().bottom..=farm.built.rules().top;
    let around = around.intersection(around.with_ys(heights))?;
    let mut world = farm.site.world.clone();
    let mut plugs = Vec::new();
    for _ in 0..ROUNDS {
        let light = Light::settle(&world, around);
        let still_lit = sample(&lit).filter(|&&floor| light.at(floor).sky > 0);
        let holes: BTreeSet<Cell> = still_lit
            .filter_map(|&floor| way_in(&world, &light, floor))
            .collect();
        if holes.is_empty() {
            break;
        }
        for hole in holes {
            // Nothing spawns on a slab, but light gets past its side.
            let is_on_top = world.heights(hole).highest_origin <= hole.y;
            let state = farm.state(if is_on_top {
                "stone_slab[type=bottom]"
            } else {
                "stone"
            });
            world.set(hole, state).ok()?;
            plugs.push((hole, state));
        }
        if plugs.len() > MOST_PLUGS {
            return None;
        }
    }
    let what = msg!(
        "advise-sky-leak",
        cells = plugs.len(),
        first = plugs.first()?.0
    );
    Proposal::placing(ChangeKind::SkyLeak, what, plugs)
}
