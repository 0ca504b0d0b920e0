//! Giving a machine back the items that its file has lost: buckets, and those of a hopper clock.

use super::drain::{faced_by, holds_a_source};
use crate::error::{Error, Result};
use crate::formats::Inventory;
use crate::scene::conditions::Action;
use crate::words::{msg, name};
use crate::world::{Bounds, Cell, SIDES, World};

const STACK: u32 = 64;
/// What a hopper holds.
pub const MOST_CLOCK_ITEMS: u32 = 5 * STACK;

fn name_at(world: &World, cell: Cell) -> &'static str {
    world.game.blocks.block_name(world.block(cell))
}

/// The bucket is empty if its water is out, and else full, so that the dispenser keeps its turn.
pub fn bucket(world: &World, dispenser: Cell) -> Result<Action> {
    world.check_heights(Bounds::of(dispenser))?;
    let block = name_at(world, dispenser);
    let Some(mouth) = faced_by(world, dispenser).filter(|_| block == "dispenser") else {
        let message = msg!("scene-no-dispenser", at = dispenser, block = name(block));
        return Err(Error::invalid(message).fix(msg!("scene-no-dispenser-fix")));
    };
    let item = if holds_a_source(world, mouth) {
        "bucket"
    } else {
        "water_bucket"
    };
    Ok(Action::PutItem {
        at: dispenser,
        slot: 0,
        item: item.into(),
        count: 1,
    })
}

/// Each two hoppers that face each other. A comparator reads the first.
pub fn hopper_clocks(world: &World, within: Bounds) -> Vec<[Cell; 2]> {
    let is_read = |hopper: Cell| {
        SIDES.into_iter().any(|(_, [x, y, z])| {
            let beside = hopper.offset(x, y, z);
            name_at(world, beside) == "comparator" && faced_by(world, beside) == Some(hopper)
        })
    };
    let pair = |hopper: Cell| {
        let other = faced_by(world, hopper)?;
        let is_pair = name_at(world, other) == "hopper" && faced_by(world, other) == Some(hopper);
        (is_pair && is_read(hopper) && (hopper < other || !is_read(other)))
            .then_some([hopper, other])
    };
    Vec::from_iter(world.find(within, "hopper").into_iter().filter_map(pair))
}

/// The first hopper of each such clock that holds nothing.
pub fn empty_hopper_clocks(world: &World, within: Bounds) -> Vec<Cell> {
    let mut pairs = hopper_clocks(world, within);
    if !pairs.is_empty() {
        let filled = Inventory::of(&world.contents).containers;
        pairs.retain(|pair| !pair.iter().any(|hopper| filled.contains_key(hopper)));
    }
    pairs.into_iter().map(|[hopper, _]| hopper).collect()
}

/// Each slot of a hopper that holds so many items, with its item and its count.
pub fn hopper_stacks(items: u32) -> impl Iterator<Item = (usize, &'static str, u8)> {
    (0..MOST_CLOCK_ITEMS / STACK).map(move |slot| {
        let count = items.saturating_sub(slot * STACK).min(STACK);
        (slot as usize, "cobblestone", count as u8)
    })
}

/// Puts so many items into each empty hopper clock.
pub fn clock_items(world: &World, within: Bounds, items: u32) -> Vec<Action> {
    let stacks = |at: Cell| {
        let filled = hopper_stacks(items).filter(|stack| stack.2 > 0);
        filled.map(move |(slot, item, count)| Action::PutItem {
            at,
            slot,
            item: item.into(),
            count,
        })
    };
    empty_hopper_clocks(world, within)
        .into_iter()
        .flat_map(stacks)
        .collect()
}
