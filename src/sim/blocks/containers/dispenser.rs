//! Dispensers, droppers and crafters. Each fires 4 ticks after a rising edge of its power.

use glam::DVec3;
use itertools::Itertools;
use rand::Rng;

use super::access::{self, Storage};
use super::buckets;
use crate::game::{Fluid, Side, is_among};
use crate::sim::blocks::block::Block;
use crate::sim::blocks::containers::access::Container;
use crate::sim::blocks::live::block_entities::BlockEntity;
use crate::sim::blocks::live::handovers::Holder;
use crate::sim::blocks::live::items;
use crate::sim::blocks::live::items::ItemStack;
use crate::sim::blocks::live::level::{Behaviour, LiveBlocks};
use crate::sim::blocks::live::things::{Kind, Thing};
use crate::sim::blocks::live::updates::SetFlags;
use crate::sim::blocks::neighbours::fire;
use crate::sim::blocks::part::Part;
use crate::sim::blocks::redstone::power;
use crate::sim::hitbox::{centre, middle_of_floor};
use crate::world::{Cell, Tags};

const DELAY: u32 = 4;
/// The most that chance adds to each part of a thrown item's velocity.
const SCATTER: f64 = 0.103_365;
/// What a dispenser shoots or uses, and we do not play. Each is used up.
const UNPLAYED: [&str; 11] = [
    "arrow",
    "tnt",
    "fire_charge",
    "wind_charge",
    "snowball",
    "egg",
    "splash_potion",
    "lingering_potion",
    "firework_rocket",
    "bone_meal",
    "shears",
];

pub struct Dispenser;

/// One of its filled slots, evenly. Where all hold the same, chance changes nothing.
fn pick_slot(level: &mut LiveBlocks, at: Cell) -> Option<(usize, ItemStack)> {
    let slots = level.block_entities.slots(at).iter().enumerate();
    let mut filled = slots
        .filter_map(|(number, slot)| Some((number, slot.clone()?)))
        .collect_vec();
    let first = &filled.first()?.1;
    let are_alike = filled.iter().all(|own| own.1.is_like(first));
    let picked = if are_alike {
        0
    } else {
        level.dice().random_range(0..filled.len() as u32) as usize
    };
    Some(filled.swap_remove(picked))
}

fn throw(level: &mut LiveBlocks, at: Cell, way: Side, stack: ItemStack) {
    let lower = if way.is_horizontal() { 0.156_25 } else { 0.125 };
    let mut item = Thing::item(
        stack.clone(),
        centre(at) + way.vector() * 0.7 - DVec3::Y * lower,
    );
    let dice = level.dice();
    let ahead = (way.vector() * dice.random_range(0.2..0.3)).with_y(0.2);
    let scatter = [(); 3].map(|()| dice.random::<f64>() - dice.random::<f64>());
    item.motion.velocity = ahead + DVec3::from(scatter) * SCATTER;
    let thrown = Holder::Thing(level.summon(item));
    level.note_handover([Holder::Block(at), thrown], &stack, stack.count);
}

/// The armour stand, boat or minecart that an item becomes, if there is a place for it.
fn placed(level: &LiveBlocks, at: Cell, way: Side, item: &str) -> Option<Thing> {
    let front = at.beside(way);
    let mut thing = Thing::placed(item, middle_of_floor(front))?;
    let is_a_minecart = thing.is_minecart();
    let carries = |block: &Block| {
        if is_a_minecart {
            block.part.is_rail()
        } else {
            block.fluid == Fluid::Water
        }
    };
    let is_lower = level.block(front).is_air && carries(level.block(front.up(-1)));
    let [further, rise] = match thing.kind {
        Kind::Standing => [0.0, 0.0],
        _ if !is_lower && !carries(level.block(front)) => return None,
        Kind::Minecart { .. } => [0.125, 0.1 - f64::from(is_lower)],
        _ => [0.25, 1.5 - f64::from(is_lower)],
    };
    thing.motion.at += (way.vector() * further).with_y(rise);
    Some(thing)
}

/// What is left of an item that a dispenser has used.
enum Left {
    Nothing,
    Itself,
    Item(&'static str),
}

/// `None` if the item has no use in the cell in front, and is thrown.
fn use_item(level: &mut LiveBlocks, at: Cell, way: Side, item: &str) -> Option<Left> {
    let front = at.beside(way);
    if let Some(thing) = placed(level, at, way, item) {
        level.summon(thing);
        return Some(Left::Nothing);
    }
    match item {
        _ if item.ends_with("bucket") && level.driven.contains(&front) => Some(Left::Itself),
        "bucket" => buckets::scoop(level, front).map(Left::Item),
        "water_bucket" | "lava_bucket" | "powder_snow_bucket" => {
            buckets::pour(level, front, item.trim_end_matches("_bucket"))
                .then_some(Left::Item("bucket"))
        }
        "flint_and_steel" => {
            let block = level.block(front);
            if !fire::light(level, front)
                && is_among(&block.name.block, "*campfire|*candle")
                && !block.is_waterlogged
            {
                level.set(front, block.with_flag("lit", true), SetFlags::BOTH);
            }
            Some(Left::Itself)
        }
        _ => {
            level.note_unplayed(UNPLAYED.into_iter().find(|own| item.ends_with(own))?, at);
            Some(Left::Nothing)
        }
    }
}

fn fire(level: &mut LiveBlocks, at: Cell, block: &Block) {
    let Some((number, stack)) = pick_slot(level, at) else {
        return;
    };
    let own = Container::Block(at, None);
    let way = block.facing;
    let left = match block.part {
        Part::Crafter => return level.note_unplayed("crafter", at),
        Part::Dispenser => use_item(level, at, way, &stack.item),
        _ => match Container::at(level, centre(at.beside(way))) {
            Some(ahead) => {
                own.give_from(level, number, ahead, way);
                return;
            }
            None => None,
        },
    };
    if matches!(left, Some(Left::Itself)) {
        return;
    }
    let used = own.slot(level, number).and_then(items::take_one);
    let thrown = match left {
        Some(Left::Item(item)) => {
            let mut made = ItemStack::new(item, 1);
            own.slot(level, number)
                .into_iter()
                .for_each(|slot| items::put_into(slot, &mut made));
            own.add(level, &mut made, Side::Up, None);
            Some(made).filter(|made| made.count > 0)
        }
        Some(_) => None,
        None => used,
    };
    thrown
        .into_iter()
        .for_each(|stack| throw(level, at, way, stack));
    own.note_change(level);
}

impl Behaviour for Dispenser {
    /// Power at the cell above counts too, but does nothing until an update comes.
    fn on_neighbour_update(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) {
        let is_on = power::is_powered(level, at)
            || (block.part != Part::Crafter && power::is_powered(level, at.up(1)));
        if is_on && !block.has("triggered") {
            level.book(at, block, DELAY);
        }
        level.set(at, block.with_flag("triggered", is_on), SetFlags::SHAPES);
    }

    fn on_tick(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) {
        fire(level, at, block);
    }

    fn on_remove(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block, is_gone: bool) {
        Storage.on_remove(level, at, block, is_gone);
    }

    fn block_entity(
        &self,
        _: &LiveBlocks,
        _: Cell,
        block: &'static Block,
        tags: &Tags,
    ) -> Option<BlockEntity> {
        Some(access::block_entity(block, tags))
    }
}
