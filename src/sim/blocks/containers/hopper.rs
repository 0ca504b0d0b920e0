//! Hoppers, in a block or in a minecart.

use glam::DVec3;

use super::access::{self, COOLDOWN, Storage};
use crate::game::{Side, is_among};
use crate::sim::blocks::block::Block;
use crate::sim::blocks::containers::access::Container;
use crate::sim::blocks::live::block_entities::BlockEntity;
use crate::sim::blocks::live::handovers::Holder;
use crate::sim::blocks::live::items::ItemStack;
use crate::sim::blocks::live::level::{Behaviour, LiveBlocks};
use crate::sim::blocks::live::things::Kind;
use crate::sim::blocks::live::updates::{SetFlags, ShapeUpdate};
use crate::sim::blocks::part::Part;
use crate::sim::blocks::redstone::power;
use crate::sim::hitbox::{Hitbox, centre, middle_of_floor};
use crate::world::{Cell, Tags};

/// It picks up items between these heights over its own underside.
const MOUTH: [f64; 2] = [0.6875, 2.0];

pub struct Hopper;

/// `feet` is the middle of the hopper's underside.
pub fn mouth(feet: DVec3) -> Hitbox {
    Hitbox {
        min: feet + DVec3::new(-0.5, MOUTH[0], -0.5),
        max: feet + DVec3::new(0.5, MOUTH[1], 0.5),
    }
}

/// Where a hopper minecart takes items that are not in its mouth.
pub fn beside(minecart: Hitbox) -> Hitbox {
    minecart.grown(DVec3::new(0.25, 0.0, 0.25))
}

fn is_covered(level: &LiveBlocks, at: Cell) -> bool {
    let above = level.block(at.up(1));
    level.rules.full_blocks_cover_hoppers
        && above.is_full_cube
        && !is_among(&above.name.block, "beehive|bee_nest")
}

/// Whether a cell has a hopper that would take an item, given room and no cooldown.
pub fn reaches(level: &LiveBlocks, at: Cell, item: Hitbox) -> bool {
    let block = level.block(at);
    let looks_up = || !is_covered(level, at) && Container::of_block(level, at.up(1)).is_none();
    block.part == Part::Hopper
        && block.has("enabled")
        && item.overlaps(&mouth(middle_of_floor(at)))
        && (item.overlaps(&Hitbox::of_cell(at)) || looks_up())
}

/// Takes as much of a thing as fits, if it is an item. Gives whether all of it did.
fn take_item(level: &mut LiveBlocks, hopper: Container, index: usize) -> bool {
    let Kind::Item { stack, .. } = &level.things[index].kind else {
        return false;
    };
    let mut left = stack.clone();
    let before = left.count;
    if hopper.add(level, &mut left, Side::Up, None) {
        let from = Holder::Thing(level.things[index].number);
        level.note_handover([from, hopper.as_holder(level)], &left, before - left.count);
    }
    let thing = &mut level.things[index];
    thing.is_gone = left.count == 0;
    if let Kind::Item { stack, .. } = &mut thing.kind {
        *stack = left;
    }
    thing.is_gone
}

/// It stops at the first stack that fits whole, and gives whether there was one.
pub fn pick_up(level: &mut LiveBlocks, hopper: Container, within: Hitbox) -> bool {
    (0..level.things.len()).any(|index| {
        let thing = &level.things[index];
        !thing.is_gone && thing.hitbox().overlaps(&within) && take_item(level, hopper, index)
    })
}

/// From the container over it, or with none from the items there.
pub fn pull(level: &mut LiveBlocks, hopper: Container, feet: DVec3, is_covered: bool) -> bool {
    match Container::at(level, feet + DVec3::Y * 1.5) {
        Some(above) => above.give(level, hopper, Side::Down),
        None => !is_covered && pick_up(level, hopper, mouth(feet)),
    }
}

fn cooldown(level: &mut LiveBlocks, at: Cell) -> Option<&mut u8> {
    match level.block_entities.get_mut(at)? {
        BlockEntity::Container { cooldown, .. } => Some(cooldown),
        _ => None,
    }
}

/// It pushes, and then takes in by `take`. Gives whether either moved anything.
fn take_a_turn(
    level: &mut LiveBlocks,
    at: Cell,
    block: &Block,
    take: impl FnOnce(&mut LiveBlocks, Container) -> bool,
) -> bool {
    if !block.has("enabled") || cooldown(level, at).is_none_or(|ticks| *ticks > 0) {
        return false;
    }
    let own = Container::Block(at, None);
    let ahead = Container::at(level, centre(at.beside(block.facing)));
    let has_pushed = ahead.is_some_and(|ahead| own.give(level, ahead, block.facing));
    let is_full = own
        .slots(level)
        .all(|slot| slot.as_ref().is_some_and(ItemStack::is_full));
    let has_taken = !is_full && take(level, own);
    if let Some(ticks) = cooldown(level, at).filter(|_| has_pushed || has_taken) {
        *ticks = COOLDOWN;
    }
    has_pushed || has_taken
}

/// An item that falls into a hopper's own cell sets off a turn at once.
pub fn meet_item(level: &mut LiveBlocks, at: Cell, index: usize) {
    let block = level.block(at);
    let item = &level.things[index];
    if block.part == Part::Hopper
        && !item.is_gone
        && item.hitbox().overlaps(&mouth(middle_of_floor(at)))
    {
        take_a_turn(level, at, block, |level, own| take_item(level, own, index));
    }
}

impl Behaviour for Hopper {
    fn on_neighbour_update(&self, level: &mut LiveBlocks, at: Cell, hopper: &'static Block) {
        level.set(
            at,
            hopper.with_flag("enabled", !power::is_powered(level, at)),
            SetFlags::SHAPES,
        );
    }

    fn on_shape_update(
        &self,
        level: &mut LiveBlocks,
        hopper: &'static Block,
        update: ShapeUpdate,
    ) -> &'static Block {
        if update.from == Side::Up || update.from == hopper.facing {
            level.block_entities.wake(update.at);
        }
        hopper
    }

    fn on_place(&self, level: &mut LiveBlocks, at: Cell, hopper: &'static Block, is_new: bool) {
        level.block_entities.wake(at);
        if is_new {
            self.on_neighbour_update(level, at, hopper);
        }
    }

    fn on_remove(&self, level: &mut LiveBlocks, at: Cell, hopper: &'static Block, is_gone: bool) {
        Storage.on_remove(level, at, hopper, is_gone);
    }

    fn on_entity_tick(&self, level: &mut LiveBlocks, at: Cell, hopper: &'static Block) -> bool {
        if let Some(ticks) = cooldown(level, at) {
            *ticks = ticks.saturating_sub(1);
        }
        let is_covered = is_covered(level, at);
        take_a_turn(level, at, hopper, |level, own| {
            pull(level, own, middle_of_floor(at), is_covered)
        });
        cooldown(level, at).is_some_and(|ticks| *ticks > 0)
    }

    fn block_entity(
        &self,
        _: &LiveBlocks,
        _: Cell,
        hopper: &'static Block,
        tags: &Tags,
    ) -> Option<BlockEntity> {
        Some(access::block_entity(hopper, tags))
    }
}
