//! A container as a hopper, dropper or comparator meets it.

use fastnbt::Value;
use glam::DVec3;
use std::ops::Range;

use crate::game::Side;
use crate::sim::blocks::block::Block;
use crate::sim::blocks::live::block_entities::BlockEntity;
use crate::sim::blocks::live::handovers::Holder;
use crate::sim::blocks::live::items;
use crate::sim::blocks::live::items::ItemStack;
use crate::sim::blocks::live::level::{Behaviour, LiveBlocks};
use crate::sim::blocks::live::things::{Kind, Thing};
use crate::sim::blocks::part::Part;
use crate::sim::hitbox::{Hitbox, cell_at};
use crate::world::{Cell, Tags};

/// The ticks that a hopper waits after it has moved an item.
pub const COOLDOWN: u8 = 8;

/// Chests, barrels, furnaces and the like. They only hold items: nothing is smelted or brewed.
pub struct Storage;

#[derive(Debug, Clone, Copy)]
pub enum Container {
    /// With the other half of a large chest.
    Block(Cell, Option<Cell>),
    /// By its index among the things.
    Minecart(usize),
}

pub fn block_entity(block: &Block, tags: &Tags) -> BlockEntity {
    let cooldown = tags.get("TransferCooldown").and_then(Value::as_i64);
    BlockEntity::Container {
        slots: items::read_slots(tags, block.number as usize),
        cooldown: cooldown.unwrap_or(0).clamp(0, u8::MAX.into()) as u8,
    }
}

/// Tells the hoppers at and around a cell that they may have work.
pub fn wake_hoppers(level: &mut LiveBlocks, at: Cell) {
    for cell in Side::ALL
        .map(|side| at.beside(side))
        .into_iter()
        .chain([at])
    {
        if level.block(cell).part == Part::Hopper {
            level.block_entities.wake(cell);
        }
    }
}

impl Behaviour for Storage {
    fn on_remove(&self, level: &mut LiveBlocks, at: Cell, _: &'static Block, is_gone: bool) {
        if is_gone {
            level.poke(at);
        }
    }

    fn block_entity(
        &self,
        _: &LiveBlocks,
        _: Cell,
        block: &'static Block,
        tags: &Tags,
    ) -> Option<BlockEntity> {
        Some(block_entity(block, tags))
    }
}

impl Container {
    pub fn of_block(level: &LiveBlocks, at: Cell) -> Option<Self> {
        let block = Some(level.block(at)).filter(|block| block.part.holds_items())?;
        let right = block.facing.clockwise();
        let is_half = |cell| level.block(cell).kind == block.kind;
        Some(match block.get("type") {
            "left" if is_half(at.beside(right)) => Self::Block(at.beside(right), Some(at)),
            "right" if is_half(at.beside(right.opposite())) => {
                Self::Block(at, Some(at.beside(right.opposite())))
            }
            _ => Self::Block(at, None),
        })
    }

    /// The block at a point, or else the oldest minecart with slots that is near it.
    pub fn at(level: &LiveBlocks, point: DVec3) -> Option<Self> {
        let within = Hitbox {
            min: point - 0.5,
            max: point + 0.5,
        };
        let is_there =
            |thing: &Thing| !thing.slots().is_empty() && thing.hitbox().overlaps(&within);
        Self::of_block(level, cell_at(point))
            .or_else(|| level.things.iter().position(is_there).map(Self::Minecart))
    }

    pub fn as_holder(self, level: &LiveBlocks) -> Holder {
        match self {
            Self::Block(first, _) => Holder::Block(first),
            Self::Minecart(index) => Holder::Thing(level.things[index].number),
        }
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        let cells = match self {
            Self::Block(first, second) => [Some(first), second],
            Self::Minecart(_) => [None; 2],
        };
        cells.into_iter().flatten()
    }

    /// A comparator reads nothing from a chest with a conductor on it.
    pub fn can_be_opened(self, level: &LiveBlocks) -> bool {
        self.cells().all(|cell| {
            level.block(cell).part != Part::Chest || !level.block(cell.up(1)).is_conductor()
        })
    }

    pub fn slots(self, level: &LiveBlocks) -> impl Iterator<Item = &Option<ItemStack>> {
        let of_cart = match self {
            Self::Minecart(index) => level.things[index].slots(),
            Self::Block(..) => &[],
        };
        self.cells()
            .flat_map(|cell| level.block_entities.slots(cell))
            .chain(of_cart)
    }

    /// Whoever changes it must call [`Self::note_change`].
    pub fn slot(self, level: &mut LiveBlocks, number: usize) -> Option<&mut Option<ItemStack>> {
        match self {
            Self::Minecart(index) => match &mut level.things[index].kind {
                Kind::Minecart { slots, .. } => slots.get_mut(number),
                _ => None,
            },
            Self::Block(first, second) => {
                let beyond = number.checked_sub(level.block_entities.slots(first).len());
                let (cell, number) = second.zip(beyond).unwrap_or((first, number));
                match level.block_entities.get_mut(cell)? {
                    BlockEntity::Container { slots, .. } => slots.get_mut(number),
                    _ => None,
                }
            }
        }
    }

    pub fn note_change(self, level: &mut LiveBlocks) {
        for cell in self.cells() {
            level.restocked.push(cell);
            wake_hoppers(level, cell);
            level.poke(cell);
        }
    }

    /// The slots that can be reached from one of its sides.
    fn open_to(self, level: &LiveBlocks, side: Side) -> Range<usize> {
        let is_a_furnace = self
            .cells()
            .any(|cell| level.block(cell).part == Part::Furnace);
        match side {
            _ if !is_a_furnace => 0..self.slots(level).count(),
            Side::Up => 0..1,
            Side::Down => 2..3,
            _ => 1..2,
        }
    }

    /// Puts in as much of a stack as fits, through one of its sides. Gives whether any did.
    pub fn add(
        self,
        level: &mut LiveBlocks,
        stack: &mut ItemStack,
        side: Side,
        giver: Option<Cell>,
    ) -> bool {
        let was_empty = self.slots(level).all(Option::is_none);
        let before = stack.count;
        for number in self.open_to(level, side) {
            if let Some(slot) = self.slot(level, number).filter(|_| stack.count > 0) {
                items::put_into(slot, stack);
            }
        }
        if stack.count == before {
            return false;
        }
        // An empty hopper first acts 7 ticks after its item came, whichever of the two ticks first.
        if let Self::Block(at, _) = self
            && was_empty
            && level.block(at).part == Part::Hopper
        {
            let is_a_later_hopper = |giver| {
                level.block(giver).part == Part::Hopper
                    && level.block_entities.ticks_before(at, giver)
            };
            let ticks = COOLDOWN - u8::from(giver.is_some_and(is_a_later_hopper));
            if let Some(BlockEntity::Container { cooldown, .. }) = level.block_entities.get_mut(at)
            {
                *cooldown = ticks;
            }
        }
        self.note_change(level);
        true
    }

    /// Moves one item from a slot into a container that lies some way from it, if it fits.
    pub fn give_from(self, level: &mut LiveBlocks, number: usize, taker: Self, way: Side) -> bool {
        let Some(Some(stack)) = self.slot(level, number) else {
            return false;
        };
        let mut one = stack.one();
        let has_moved = taker.add(level, &mut one, way.opposite(), self.cells().next());
        if has_moved {
            self.slot(level, number).and_then(items::take_one);
            self.note_change(level);
            level.note_handover([self, taker].map(|own| own.as_holder(level)), &one, 1);
        }
        has_moved
    }

    /// The same from the first slot whose item fits. `through` is the side that it leaves by.
    pub fn give(self, level: &mut LiveBlocks, taker: Self, through: Side) -> bool {
        self.open_to(level, through)
            .any(|number| self.give_from(level, number, taker, through))
    }
}
