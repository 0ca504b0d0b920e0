//! The parts of a block's state that the old format leaves to its neighbours.

use itertools::Itertools;

use super::schematic::{Region, Schematic, VOID};
use crate::error::Result;
use crate::game::{BlockName, Game, RULE_SETS};
use crate::world::Cell;

/// Clockwise.
const SIDES: [(&str, i32, i32); 4] = [
    ("north", 0, -1),
    ("east", 1, 0),
    ("south", 0, 1),
    ("west", -1, 0),
];
/// Blocks that join up, by the ends of their names. Those of one family join each other.
const FAMILIES: [&[&str]; 4] = [
    &["nether_brick_fence"],
    &["_fence"],
    &["_pane", "iron_bars"],
    &["_wall"],
];

fn family(state: &BlockName) -> Option<usize> {
    FAMILIES
        .iter()
        .position(|ends| ends.iter().any(|end| state.block.ends_with(end)))
}

fn facing(state: &BlockName) -> Option<usize> {
    SIDES
        .iter()
        .position(|side| state.property("facing") == Some(side.0))
}

struct Around<'a> {
    region: &'a Region,
    palette: &'a [BlockName],
    is_solid: &'a [bool],
    cell: Cell,
}

impl Around<'_> {
    fn index(&self, cell: Cell) -> usize {
        usize::from(if self.region.bounds.contains(cell) {
            self.region.cells[self.region.bounds.index(cell)]
        } else {
            VOID
        })
    }

    fn beside(&self, side: usize) -> usize {
        self.index(self.cell.offset(SIDES[side % 4].1, 0, SIDES[side % 4].2))
    }

    fn joins(&self, own: &BlockName, side: usize) -> bool {
        let other = &self.palette[self.beside(side)];
        let is_pane = family(own) == Some(2);
        let gate = other.block.ends_with("_fence_gate")
            && facing(other).is_some_and(|facing| facing % 2 != side % 2);
        self.is_solid[self.beside(side)]
            || family(other) == family(own)
            || if is_pane {
                other.block.ends_with("glass")
            } else {
                gate
            }
    }

    fn stair_shape(&self, own: &BlockName, front: usize) -> &'static str {
        let stair_at = |side: usize| {
            let other = &self.palette[self.beside(side)];
            facing(other).filter(|_| {
                other.block.ends_with("_stairs") && other.property("half") == own.property("half")
            })
        };
        let across = |side: usize| stair_at(side).filter(|other| other % 2 != front % 2);
        let by_hand = |other: usize, [left, right]: [&'static str; 2]| {
            if other == (front + 3) % 4 {
                left
            } else {
                right
            }
        };
        match (
            across(front).filter(|other| stair_at(other + 2) != Some(front)),
            across(front + 2).filter(|&other| stair_at(other) != Some(front)),
        ) {
            (Some(other), _) => by_hand(other, ["outer_left", "outer_right"]),
            (_, Some(other)) => by_hand(other, ["inner_left", "inner_right"]),
            _ => "straight",
        }
    }

    fn updated(&self, own: &BlockName) -> BlockName {
        let mut state = own.clone();
        let half = own.property("half");
        let other_half =
            &self.palette[self.index(self.cell.up(if half == Some("upper") { -1 } else { 1 }))];
        if family(own).is_some() {
            let joins = [0, 1, 2, 3].map(|side| self.joins(own, side));
            SIDES
                .iter()
                .zip(joins)
                .for_each(|(side, joins)| state.set(side.0, &joins.to_string()));
            if own.property("up").is_some() {
                let straight =
                    [[true, false, true, false], [false, true, false, true]].contains(&joins);
                state.set("up", &(!straight || !other_half.is_air()).to_string());
            }
        } else if let Some(front) = facing(own).filter(|_| own.block.ends_with("_stairs")) {
            state.set("shape", self.stair_shape(own, front));
        } else if own.block.ends_with("_door") {
            let kept_there = if half == Some("upper") {
                ["facing", "open"]
            } else {
                ["hinge", "powered"]
            };
            let values = kept_there
                .into_iter()
                .filter_map(|key| Some((key, other_half.property(key)?)));
            values
                .filter(|_| other_half.block == own.block)
                .for_each(|(key, value)| state.set(key, value));
        } else if other_half.property("half") == Some("lower") {
            state.block.clone_from(&other_half.block);
        }
        state
    }
}

/// Works out stair shapes, the sides of fences, panes and walls, and what doors and tall plants
/// keep in their other half.
pub(super) fn update_shapes(region: Region, schematic: &mut Schematic) -> Result<Region> {
    let palette = schematic.palette.clone();
    let blocks = &Game::of(&RULE_SETS[0]).blocks;
    let is_solid = palette
        .iter()
        .map(|state| {
            blocks
                .saved_state(state)
                .is_ok_and(|state| blocks.facts(state).stops_origin)
        })
        .collect_vec();
    let depends = |state: &BlockName| {
        family(state).is_some()
            || state.block.ends_with("_stairs")
            || state.block.ends_with("_door")
            || state.property("half") == Some("upper")
    };
    let depends = palette.iter().map(depends).collect_vec();
    let mut cells = region.cells.clone();
    for (cell, index) in region
        .bounds
        .cells()
        .zip(&mut cells)
        .filter(|(_, index)| depends[usize::from(**index)])
    {
        let around = Around {
            region: &region,
            palette: &palette,
            is_solid: &is_solid,
            cell,
        };
        *index = schematic.index_of(around.updated(&palette[usize::from(*index)]))?;
    }
    Ok(Region { cells, ..region })
}
