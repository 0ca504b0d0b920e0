//! Another pace for a build's own clock, made of its own parts: the items in a hopper clock, or the
//! delays of a line of repeaters.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rayon::prelude::*;

use super::glance;
use crate::engine::Job;
use crate::error::Result;
use crate::formats::Inventory;
use crate::game::{BlockName, Side};
use crate::scene::restock::{self, MOST_CLOCK_ITEMS};
use crate::scene::{Command, faced_by};
use crate::study::activity::Activity;
use crate::study::advise::proposal::{ChangeKind, Farm, Proposal};
use crate::words::msg;
use crate::world::{Bounds, Cell, World};

/// Each try makes a part so much faster or slower than the last.
const STRIDE: f64 = 1.45;
const MOST_STRIDES: i32 = 5;
/// Of the slowest parts, so many are tried.
const MOST_PARTS: usize = 3;
/// A line of repeaters with less delay than this, in redstone ticks, only carries a signal.
const LEAST_DELAY: u32 = 10;
const DELAYS: [u32; 2] = [1, 4];
/// A hopper clock takes so many redstone ticks for each item.
const DELAY_OF_AN_ITEM: u32 = 4;
/// Dust between two repeaters of one line is no longer than this.
const MOST_DUST: usize = 15;

/// What sets a pace. Twins, as in a farm of two halves, are changed together.
enum Timing {
    Hoppers { clocks: Vec<[Cell; 2]>, items: u32 },
    Repeaters { lines: Vec<Vec<Cell>>, delay: u32 },
}

/// The best pace of a search. It is simulated afresh, as every change is.
pub fn best(farm: &Farm, job: Job) -> Result<Option<Proposal>> {
    if farm.site.conditions.machine.redstone.is_none() {
        return Ok(None);
    }
    let activity = Activity::of(&farm.setup()?, job.reporter)?;
    let timings = hopper_clocks(farm, &activity)?
        .into_iter()
        .chain(repeater_lines(farm, &activity));
    let timings = timings
        .sorted_by_key(Timing::delay)
        .rev()
        .take(MOST_PARTS)
        .collect_vec();
    let rated = |timing: &Timing, strides: i32| -> Result<Option<(f64, Proposal)>> {
        let Some(proposal) = timing.scaled(farm, STRIDE.powi(strides)) else {
            return Ok(None);
        };
        Ok(glance(farm, &proposal, job)?.map(|rate| (rate, proposal)))
    };
    let ways = timings.iter().cartesian_product([-1, 1]).collect_vec();
    let first = |&(timing, way): &(_, i32)| Ok(rated(timing, way)?.map(|own| (own, timing, way)));
    let tried: Vec<_> = ways
        .par_iter()
        .with_max_len(1)
        .map(first)
        .collect::<Result<_>>()?;
    let Some((mut best, timing, way)) = tried
        .into_iter()
        .flatten()
        .max_by(|a, b| a.0.0.total_cmp(&b.0.0))
    else {
        return Ok(None);
    };
    for strides in 2..=MOST_STRIDES {
        match rated(timing, way * strides)? {
            Some(next) if next.0 > best.0 => best = next,
            _ => break,
        }
    }
    Ok(Some(best.1))
}

impl Timing {
    fn delay(&self) -> u32 {
        match self {
            Self::Hoppers { items, .. } => DELAY_OF_AN_ITEM * items,
            Self::Repeaters { delay, .. } => *delay,
        }
    }

    /// As near to so many times its delay as its parts allow. `None` if they allow no change.
    fn scaled(&self, farm: &Farm, factor: f64) -> Option<Proposal> {
        let scaled = |own: u32| (f64::from(own) * factor).round() as u32;
        match self {
            Self::Hoppers { clocks, items } => {
                let wanted = scaled(*items).clamp(1, MOST_CLOCK_ITEMS);
                (wanted != *items).then(|| with_items(farm, clocks, *items, wanted))
            }
            Self::Repeaters { lines, delay } => with_delay(farm, lines, *delay, scaled(*delay)),
        }
    }
}

fn items_in(inventory: &Inventory, hopper: Cell) -> u32 {
    let held = inventory.containers.get(&hopper);
    held.map_or(0, |own| own.values().sum::<u64>() as u32)
}

fn hopper_clocks(farm: &Farm, activity: &Activity) -> Result<Vec<Timing>> {
    let inventory = Inventory::of(&farm.built.contents);
    let if_empty = farm.clock_items()?;
    let running = restock::hopper_clocks(&farm.built, farm.machine_box()).into_iter();
    let running = running.filter(|pair| pair.iter().any(|own| activity.changed.contains(own)));
    let mut by_items = BTreeMap::<u32, Vec<_>>::new();
    for pair in running {
        let items = pair.iter().map(|&own| items_in(&inventory, own)).sum();
        by_items
            .entry(if items == 0 { if_empty } else { items })
            .or_default()
            .push(pair);
    }
    by_items.remove(&0);
    Ok(by_items
        .into_iter()
        .map(|(items, clocks)| Timing::Hoppers { clocks, items })
        .collect())
}

fn with_items(farm: &Farm, clocks: &[[Cell; 2]], before: u32, items: u32) -> Proposal {
    let inventory = Inventory::of(&farm.built.contents);
    let mut commands = Vec::new();
    for &[first, second] in clocks {
        // A hopper stays empty or not, as its comparator was saved.
        let in_second = match [first, second].map(|own| items_in(&inventory, own)) {
            [_, 0] => 0,
            [0, _] => items,
            [_, held] => held.min(items - 1),
        };
        for (hopper, items) in [(first, items - in_second), (second, in_second)] {
            commands.extend(restock::hopper_stacks(items).map(|(slot, item, count)| {
                Command::PutItem {
                    at: farm.as_written(hopper),
                    slot,
                    item: item.into(),
                    count,
                }
            }));
        }
    }
    let what = msg!(
        "advise-clock-items",
        items,
        before,
        at = clocks[0][0],
        clocks = clocks.len()
    );
    Proposal {
        commands,
        ..Proposal::new(ChangeKind::Clock, what)
    }
}

fn block_at(farm: &Farm, cell: Cell) -> BlockName {
    let version = farm.site.conditions.version.data_version;
    farm.built.game.name_in(farm.built.block(cell), version)
}

fn delay_of(farm: &Farm, repeater: Cell) -> u32 {
    let block = block_at(farm, repeater);
    block
        .property("delay")
        .and_then(|own| own.parse().ok())
        .unwrap_or(DELAYS[0])
}

/// The repeater itself, the cell that it powers, and the dust that leads on from there.
fn powered_by(world: &World, repeater: Cell) -> BTreeSet<Cell> {
    let is_dust = |cell: &Cell| world.game.blocks.block_name(world.block(*cell)) == "redstone_wire";
    let is_a_repeater =
        |cell: &Cell| world.game.blocks.block_name(world.block(*cell)) == "repeater";
    let behind = faced_by(world, repeater).unwrap_or(repeater);
    let ahead = repeater.moved(behind, repeater);
    let mut reached = BTreeSet::from([repeater]);
    let mut waiting = Vec::from_iter(Some(ahead).filter(|own| !is_a_repeater(own)));
    while let Some(cell) = waiting.pop().filter(|_| reached.len() <= MOST_DUST) {
        if reached.insert(cell) {
            let beside = Side::CLOCKWISE.into_iter().map(|side| cell.beside(side));
            waiting.extend(
                beside
                    .flat_map(|own| Bounds::of(own).grown(0, 1).cells())
                    .filter(is_dust),
            );
        }
    }
    reached
}

/// Repeaters at work, of which each feeds the next and no other.
fn repeater_lines(farm: &Farm, activity: &Activity) -> Vec<Timing> {
    let world = &farm.built;
    let mut repeaters = world.find(farm.machine_box(), "repeater");
    repeaters.retain(|own| activity.changed.contains(own));
    repeaters.sort();
    let by_input = repeaters
        .iter()
        .copied()
        .into_group_map_by(|&own| faced_by(world, own));
    let only_next = |&own: &Cell| {
        let reached = powered_by(world, own).into_iter();
        let fed = reached
            .filter_map(|cell| by_input.get(&Some(cell)))
            .flatten();
        Some((own, *fed.exactly_one().ok()?))
    };
    let next: BTreeMap<Cell, Cell> = repeaters.iter().filter_map(only_next).collect();
    let is_fed: BTreeSet<&Cell> = next.values().collect();
    let mut taken = BTreeSet::new();
    let mut by_delays = BTreeMap::<Vec<u32>, Vec<_>>::new();
    // What is left after the lines that have a start is rings.
    for &start in repeaters.iter().sorted_by_key(|own| is_fed.contains(own)) {
        let line = std::iter::successors(Some(start), |own| next.get(own).copied());
        let line = line.take_while(|&own| taken.insert(own)).collect_vec();
        by_delays
            .entry(line.iter().map(|&own| delay_of(farm, own)).collect())
            .or_default()
            .push(line);
    }
    let timing = |(delays, lines): (Vec<u32>, _)| Timing::Repeaters {
        lines,
        delay: delays.iter().sum(),
    };
    by_delays
        .into_iter()
        .map(timing)
        .filter(|own| own.delay() >= LEAST_DELAY)
        .collect()
}

/// It sets as few repeaters as it can, all to one delay.
fn with_delay(farm: &Farm, lines: &[Vec<Cell>], before: u32, wanted: u32) -> Option<Proposal> {
    let delay = DELAYS[usize::from(wanted > before)];
    let mut blocks = Vec::new();
    for line in lines {
        let mut left = before.abs_diff(wanted);
        for &repeater in line {
            let change = delay_of(farm, repeater).abs_diff(delay);
            if left > 0 && change > 0 {
                let mut block = block_at(farm, repeater);
                block.set("delay", &delay.to_string());
                blocks.push((repeater, farm.built.game.blocks.state(&block).ok()?));
                left = left.saturating_sub(change);
            }
        }
    }
    let (first, last) = (blocks.first()?.0, blocks.last()?.0);
    let what = msg!(
        "advise-clock-repeaters",
        repeaters = blocks.len(),
        delay,
        first,
        last
    );
    Some(Proposal {
        blocks,
        ..Proposal::new(ChangeKind::Clock, what)
    })
}
