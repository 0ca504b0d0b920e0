//! Reading the two clocks whose pace is plain from their blocks: a ring of repeaters, and two
//! hoppers that pass items to and fro.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::PlacedFarm;
use crate::words::{Sentence, msg};
use crate::world::{Bounds, Cell};

/// The ticks that a torch or comparator takes, a repeater for each notch, and a hopper for an item.
const TORCH: u32 = 2;
const NOTCH: u32 = 2;
const ITEM: u32 = 8;
/// Water needs longer than this to cross a floor, so a faster clock is for something else.
const FASTEST: u32 = 40;
/// A signal is gone after 15 blocks of wire, so no more cells than this lie between two repeaters.
const MOST_BETWEEN: usize = 200;
/// With more repeaters than this, a build is no farm with a clock.
const MOST_REPEATERS: usize = 2_000;

pub struct Clock {
    /// The ticks between two changes of its signal.
    pub half_period: u32,
    /// Each repeater of a ring, with the ticks after which the signal gets to it.
    repeaters: Vec<(Cell, u32)>,
    pub in_words: Sentence,
}

impl Clock {
    pub fn find(farm: &PlacedFarm) -> Option<Self> {
        let all = rings(farm).into_iter().chain(hopper_clocks(farm));
        all.filter(|clock| clock.half_period >= FASTEST)
            .max_by_key(|clock| clock.half_period)
    }

    /// How late the signal is over some cell's column.
    pub fn lag_over(&self, cell: Cell) -> u32 {
        let distance = |(stage, _): &&(Cell, u32)| stage.distance(Cell { y: stage.y, ..cell });
        let nearest = self
            .repeaters
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map_or(0, |stage| stage.1)
    }
}

fn hopper_clocks(farm: &PlacedFarm) -> Vec<Clock> {
    let items_in = |hopper| {
        farm.containers
            .get(&hopper)
            .map_or(0, |items| items.values().sum::<u64>())
    };
    let is_read = |hopper: Cell| {
        let mut beside = Bounds::of(hopper).grown(1, 0).cells();
        beside.any(|cell| farm.name_at(cell) == "comparator")
    };
    let clock = |hopper: Cell| {
        let other = farm.faced_by(hopper)?;
        let is_pair = farm.name_at(other) == "hopper" && farm.faced_by(other) == Some(hopper);
        let items = (items_in(hopper) + items_in(other)).min(5 * 64);
        (is_pair && is_read(hopper)).then(|| Clock {
            half_period: ITEM * items as u32,
            repeaters: Vec::new(),
            in_words: msg!("setting-hopper-clock", items, at = hopper),
        })
    };
    farm.find("hopper").into_iter().filter_map(clock).collect()
}

/// A repeater or comparator faces its input, and gives its signal on the other side.
fn output_of(farm: &PlacedFarm, cell: Cell) -> Option<Cell> {
    Some(cell.moved(farm.faced_by(cell)?, cell))
}

/// The cells that a signal in one cell gets to next.
fn leads_to(farm: &PlacedFarm, cell: Cell) -> Vec<Cell> {
    let name = farm.name_at(cell);
    if farm.world.is_air(cell) {
        return Vec::new();
    }
    if name == "comparator" {
        return output_of(farm, cell).into_iter().collect();
    }
    let is_wire = name == "redstone_wire";
    let carries = |near: &Cell| {
        let sideways = (near.x - cell.x).abs() + (near.z - cell.z).abs();
        let touches = sideways + (near.y - cell.y).abs() == 1;
        match farm.name_at(*near) {
            "redstone_wire" => touches || (is_wire && sideways == 1),
            "repeater" => farm.faced_by(*near) == Some(cell),
            "comparator" | "redstone_torch" | "redstone_wall_torch" => touches,
            // Wire powers the block that it runs into.
            _ => is_wire && touches && sideways == 1 && !farm.world.is_air(*near),
        }
    };
    Bounds::of(cell)
        .grown(1, 1)
        .cells()
        .filter(carries)
        .collect()
}

fn next_repeater(farm: &PlacedFarm, repeater: Cell) -> Option<Cell> {
    let mut front = VecDeque::from([output_of(farm, repeater)?]);
    let mut seen = FxHashSet::default();
    while let Some(cell) = front.pop_front().filter(|_| seen.len() < MOST_BETWEEN) {
        if farm.name_at(cell) == "repeater" {
            return Some(cell);
        }
        if seen.insert(cell) {
            front.extend(leads_to(farm, cell));
        }
    }
    None
}

fn rings(farm: &PlacedFarm) -> Vec<Clock> {
    let delay = |cell| {
        farm.block(cell)
            .property("delay")
            .and_then(|notches| notches.parse().ok())
    };
    let mut seen = FxHashSet::default();
    let mut rings = Vec::new();
    for first in farm.find("repeater").into_iter().take(MOST_REPEATERS) {
        let mut chain = Vec::new();
        let mut next = Some(first);
        while let Some(repeater) = next.filter(|&own| seen.insert(own)) {
            chain.push(repeater);
            next = next_repeater(farm, repeater);
        }
        let Some(start) = chain.iter().position(|&own| Some(own) == next) else {
            continue;
        };
        let mut ticks = 0;
        let stage = |&repeater: &Cell| {
            ticks += NOTCH * delay(repeater).unwrap_or(1);
            (repeater, ticks)
        };
        let repeaters: Vec<_> = chain[start..].iter().map(stage).collect();
        rings.push(Clock {
            half_period: ticks + TORCH,
            in_words: msg!(
                "setting-repeater-clock",
                repeaters = repeaters.len(),
                at = chain[start]
            ),
            repeaters,
        });
    }
    rings
}
