//! The blocks of a world in play. Each kind of block is a [`Behaviour`] over this.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::DVec3;
use rustc_hash::{FxHashMap, FxHashSet};

use super::block_entities::{BlockEntities, BlockEntity};
use super::handovers::{Handover, Holder};
use super::items::ItemStack;
use super::schedule::{Booking, Schedule};
use super::things::{Kind, Thing, Visitor};
use super::updates::{Queue, SetFlags, ShapeUpdate, Update};
use crate::game::{Dimension, Fluid, RedstoneRules, Side, State, Weather};
use crate::montecarlo::{Seed, Stream};
use crate::scene::Conditions;
use crate::sim::blocks::block::Block;
use crate::sim::blocks::part::Part;
use crate::sim::blocks::pistons::moving::MovingBlock;
use crate::sim::blocks::terrain::Terrain;
use crate::sim::hitbox::{Hitbox, centre};
use crate::world::{Cell, Tags};

/// How many shape updates may follow one from the other.
const SHAPE_DEPTH: u16 = 512;
/// Before updates had a queue, each was handled inside its sender's work. We follow that so deep,
/// and queue the rest, since our stack is no deeper than the game's.
const MOST_NESTED: u32 = 300;
/// The updates that one tick may have.
pub const MOST_UPDATES: u64 = 5_000_000;
/// With more things than this, the oldest item goes.
pub const MOST_THINGS: usize = 2_000;

/// What one kind of block does. Each is given its cell, and its block as it is or was there.
#[expect(unused_variables, reason = "most blocks answer to few of these")]
pub trait Behaviour: Sync {
    fn on_neighbour_update(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) {}

    /// Gives what it becomes. Air means that it breaks.
    fn on_shape_update(
        &self,
        level: &mut LiveBlocks,
        block: &'static Block,
        update: ShapeUpdate,
    ) -> &'static Block {
        level.if_still_held(block, update)
    }

    /// Its booked tick.
    fn on_tick(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) {}

    /// It has come into its cell, or has changed its state, which `is_new` tells apart.
    fn on_place(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block, is_new: bool) {}

    /// It has left its cell or changed its state, and not because a piston moves it.
    fn on_remove(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block, is_gone: bool) {}

    /// Sends the shape updates that go to other cells than the six around it.
    fn reshape_diagonally(&self, level: &mut LiveBlocks, block: &'static Block, like: ShapeUpdate) {
    }

    /// A player's right click.
    fn on_use(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) {}

    /// An entity has moved, and its box now reaches into the cell.
    fn on_touch(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) {}

    fn on_block_event(&self, level: &mut LiveBlocks, block: &'static Block, event: BlockEvent) {}

    /// Its block entity's tick. Gives whether it has more to do in the next.
    fn on_entity_tick(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) -> bool {
        false
    }

    /// Its block entity, from the tags that were saved or given.
    fn block_entity(
        &self,
        level: &LiveBlocks,
        at: Cell,
        block: &'static Block,
        tags: &Tags,
    ) -> Option<BlockEntity> {
        None
    }

    /// It was pasted, and the tick that it was waiting for may have been lost.
    fn restart(&self, level: &mut LiveBlocks, at: Cell, block: &'static Block) {}
}

/// The parts of a tick in which blocks change, in their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Between two ticks.
    Player,
    BlockTicks,
    FluidTicks,
    BlockEvents,
    Entities,
    BlockEntities,
}

impl Phase {
    pub fn name(self) -> &'static str {
        [
            "player",
            "block_ticks",
            "fluid_ticks",
            "block_events",
            "entities",
            "block_entities",
        ][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BlockChange {
    /// For a player's act, the tick that follows it.
    pub tick: u64,
    pub phase: Phase,
    pub at: Cell,
    pub before: State,
    pub state: State,
}

/// What a piston has asked to do in the next phase of block events.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BlockEvent {
    pub at: Cell,
    pub kind: State,
    pub stroke: Stroke,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stroke {
    Extend,
    Retract,
    /// It retracts, and leaves its block behind.
    Drop,
}

/// Something that a sculk sensor can hear.
#[derive(Debug, Clone, Copy)]
pub struct Vibration {
    pub at: DVec3,
    pub frequency: u8,
}

#[derive(Debug, Clone)]
pub struct LiveBlocks {
    pub terrain: Terrain,
    pub rules: RedstoneRules,
    pub dimension: Dimension,
    pub weather: Weather,
    pub time_of_day: i64,
    /// The tick that is being played, or between two the one that follows.
    pub tick: u64,
    pub phase: Phase,
    pub block_ticks: Schedule,
    pub fluid_ticks: Schedule,
    /// The block ticks of this phase whose turn has not come.
    pub about_to_run: FxHashSet<(Cell, State)>,
    pub block_events: VecDeque<BlockEvent>,
    pub block_entities: BlockEntities,
    /// Oldest first.
    pub things: Vec<Thing>,
    pub visitors: Vec<Visitor>,
    /// What a comparator reads from each item frame, by the frame's cell and the way it faces.
    pub item_frames: Arc<FxHashMap<(Cell, Side), u8>>,
    /// Where and in which tick torches have lately turned off.
    pub torches_put_out: VecDeque<(Cell, u64)>,
    pub sculk_sensors: Vec<Cell>,
    /// Those since the sensors last listened.
    pub vibrations: Vec<Vibration>,
    /// The cells that timers and triggers set. The machine's own parts leave them alone.
    pub driven: Arc<FxHashSet<Cell>>,
    /// Since they were last taken.
    pub changes: Vec<BlockChange>,
    /// Since they were last taken, the cells whose block entities have changed.
    pub restocked: Vec<Cell>,
    /// Since they were last taken. `None` unless somebody follows the items.
    pub handovers: Option<Vec<Handover>>,
    /// The first of each thing that has happened and is not simulated, by its block or item.
    pub unplayed: Vec<(&'static str, Cell)>,
    /// The updates and ticks so far.
    pub work: u64,
    pub work_in_this_tick: u64,
    /// The times that chance has decided something. A machine that draws does not repeat.
    pub draws: u64,
    rng: Stream,
    behaviours: fn(Part) -> &'static dyn Behaviour,
    updates: Queue,
    nested: u32,
    things_made: u32,
    water: &'static Block,
}

impl LiveBlocks {
    pub fn new(
        terrain: Terrain,
        dimension: Dimension,
        conditions: &Conditions,
        behaviours: fn(Part) -> &'static dyn Behaviour,
    ) -> Self {
        Self {
            water: terrain.catalogue.named("water"),
            terrain,
            rules: RedstoneRules::of(&conditions.version),
            dimension,
            weather: conditions.weather,
            time_of_day: conditions.time,
            tick: 0,
            phase: Phase::Player,
            block_ticks: Schedule::default(),
            fluid_ticks: Schedule::default(),
            about_to_run: FxHashSet::default(),
            block_events: VecDeque::new(),
            block_entities: BlockEntities::default(),
            things: Vec::new(),
            visitors: Vec::new(),
            item_frames: Arc::default(),
            torches_put_out: VecDeque::new(),
            sculk_sensors: Vec::new(),
            vibrations: Vec::new(),
            driven: Arc::default(),
            changes: Vec::new(),
            restocked: Vec::new(),
            handovers: None,
            unplayed: Vec::new(),
            work: 0,
            work_in_this_tick: 0,
            draws: 0,
            rng: Seed::new(0).fork("machine").stream(0),
            behaviours,
            updates: Queue::default(),
            nested: 0,
            things_made: 0,
        }
    }

    #[inline]
    pub fn block(&self, at: Cell) -> &'static Block {
        self.terrain.block(at)
    }

    pub fn air(&self) -> &'static Block {
        self.terrain.catalogue.block(State::AIR)
    }

    pub fn water(&self) -> &'static Block {
        self.water
    }

    #[inline]
    pub fn behaviour(&self, block: &Block) -> &'static dyn Behaviour {
        (self.behaviours)(block.part)
    }

    /// For one draw of chance.
    pub fn dice(&mut self) -> &mut Stream {
        self.draws += 1;
        &mut self.rng
    }

    pub fn use_dice(&mut self, rng: Stream) {
        self.rng = rng;
    }

    pub fn set(&mut self, at: Cell, block: &'static Block, flags: SetFlags) {
        self.set_to_depth(at, block, flags, SHAPE_DEPTH);
    }

    fn set_to_depth(&mut self, at: Cell, block: &'static Block, flags: SetFlags, depth: u16) {
        let old = self.block(at);
        if old == block || !self.terrain.holds(at) {
            return;
        }
        self.terrain.set(at, block.state);
        self.changes.push(BlockChange {
            tick: self.tick,
            phase: self.phase,
            at,
            before: old.state,
            state: block.state,
        });
        let is_new = old.kind != block.kind;
        if is_new && old.part != Part::Fluid && !old.is_air {
            self.block_entities.remove(at);
        }
        // An observer is the one part that minds being moved.
        let is_moved = flags.is_by_piston() && old.part != Part::Observer;
        if !is_moved && (is_new || old.part.is_rail() || self.rules.state_changes_count_as_removal)
        {
            self.behaviour(old).on_remove(self, at, old, is_new);
        }
        if self.block(at).kind != block.kind {
            return;
        }
        if is_new && block.part != Part::Fluid && !block.is_air {
            self.load_block_entity(at, &Tags::new());
        }
        self.behaviour(block).on_place(self, at, block, is_new);
        if self.block(at) != block {
            return;
        }
        if flags.notifies() {
            self.notify_around(at);
            if block.can_be_read {
                self.poke(at);
            }
        }
        if flags.reshapes() && depth > 0 {
            self.reshape_diagonally(at, old, flags.passed_on(), depth - 1);
            self.reshape_around_to_depth(at, block, flags.passed_on(), depth - 1);
            self.reshape_diagonally(at, block, flags.passed_on(), depth - 1);
        }
    }

    pub fn load_block_entity(&mut self, at: Cell, tags: &Tags) {
        let block = self.block(at);
        if let Some(entity) = self.behaviour(block).block_entity(self, at, block, tags) {
            self.block_entities.add(at, entity);
        }
    }

    /// Breaks a block. The water that it held stays.
    pub fn destroy(&mut self, at: Cell) {
        let left = if self.block(at).is_waterlogged {
            self.water
        } else {
            self.air()
        };
        self.set(at, left, SetFlags::BOTH);
    }

    /// Whether a block that needs another to hold it has one.
    pub fn is_held(&self, at: Cell, block: &Block) -> bool {
        let holder = || self.block(at.beside(block.holder));
        block
            .needs
            .is_none_or(|needs| holder().holds(block.holder.opposite(), needs))
    }

    /// Air if the update shows that a block has lost the one that held it.
    #[inline]
    pub fn if_still_held(&self, block: &'static Block, update: ShapeUpdate) -> &'static Block {
        if update.from != block.holder || self.is_held(update.at, block) {
            block
        } else {
            self.air()
        }
    }

    /// What a block becomes that comes into a cell, once it has seen all six neighbours.
    pub fn fitted(&mut self, at: Cell, mut block: &'static Block) -> &'static Block {
        for from in Side::FOR_SHAPE_UPDATES {
            let neighbour = self.block(at.beside(from));
            block = self.reshaped(
                block,
                ShapeUpdate {
                    at,
                    from,
                    neighbour,
                    flags: SetFlags::SHAPES,
                    depth: 0,
                },
            );
        }
        block
    }

    #[inline]
    fn reshaped(&mut self, block: &'static Block, update: ShapeUpdate) -> &'static Block {
        if block.is_waterlogged {
            self.book_fluid(update.at, block);
        }
        self.behaviour(block).on_shape_update(self, block, update)
    }

    pub fn notify(&mut self, at: Cell) {
        self.send(Update::Neighbour(at));
    }

    pub fn notify_around(&mut self, at: Cell) {
        self.send(Update::around(at, None));
    }

    /// What a repeater, comparator or observer sends to the cell that it powers, and through it.
    pub fn notify_front(&mut self, at: Cell, block: &Block) {
        let front = at.beside(block.facing.opposite());
        self.notify(front);
        self.send(Update::around(front, Some(block.facing)));
    }

    /// What a lever, plate or the like sends: around itself, and around the block that holds it.
    pub fn notify_with_holder(&mut self, at: Cell, block: &Block) {
        self.notify_around(at);
        self.notify_around(at.beside(block.holder));
    }

    /// Tells the comparators that may read a cell.
    pub fn poke(&mut self, at: Cell) {
        for side in Side::CLOCKWISE {
            let next = at.beside(side);
            let reader = if self.block(next).is_conductor() {
                next.beside(side)
            } else {
                next
            };
            if self.block(reader).part == Part::Comparator {
                self.notify(reader);
            }
        }
    }

    pub fn reshape_around(&mut self, at: Cell, block: &'static Block) {
        self.reshape_around_to_depth(at, block, SetFlags::SHAPES, SHAPE_DEPTH);
    }

    fn reshape_around_to_depth(
        &mut self,
        at: Cell,
        neighbour: &'static Block,
        flags: SetFlags,
        depth: u16,
    ) {
        for side in Side::FOR_SHAPE_UPDATES {
            self.send(Update::Shape(ShapeUpdate {
                at: at.beside(side),
                from: side.opposite(),
                neighbour,
                flags,
                depth,
            }));
        }
    }

    /// For a block that a piston has taken from a cell.
    pub fn reshape_diagonally_from(&mut self, at: Cell, block: &'static Block) {
        self.reshape_diagonally(at, block, SetFlags::SHAPES, SHAPE_DEPTH);
    }

    #[inline]
    fn reshape_diagonally(&mut self, at: Cell, block: &'static Block, flags: SetFlags, depth: u16) {
        let like = ShapeUpdate {
            at,
            from: Side::Down,
            neighbour: block,
            flags,
            depth,
        };
        self.behaviour(block).reshape_diagonally(self, block, like);
    }

    #[inline]
    pub fn send(&mut self, update: Update) {
        // Most shape updates go to air or to plain blocks, and need no queue if none is waiting.
        if let Update::Shape(ShapeUpdate { at, .. }) = update
            && self.updates.is_idle()
            && self.block(at).ignores_shapes()
        {
            return;
        }
        if !self.rules.updates_are_queued && self.nested < MOST_NESTED {
            let outer = std::mem::take(&mut self.updates);
            self.nested += 1;
            self.work_off(update);
            self.nested -= 1;
            self.updates = outer;
        } else {
            self.work_off(update);
        }
    }

    #[inline]
    fn work_off(&mut self, first: Update) {
        if self.is_flooded() || !self.updates.add(first) {
            return;
        }
        while let Some(update) = self.updates.take() {
            self.work += 1;
            self.work_in_this_tick += 1;
            match update {
                Update::Shape(update) => self.handle_shape_update(update),
                Update::Neighbour(at) | Update::Around(at, _) => {
                    let block = self.block(at);
                    if block.part != Part::None {
                        self.behaviour(block).on_neighbour_update(self, at, block);
                    }
                }
            }
        }
    }

    /// Whether this tick has had more updates than we follow. It then sends no more.
    pub fn is_flooded(&self) -> bool {
        self.work_in_this_tick > MOST_UPDATES
    }

    #[inline]
    fn handle_shape_update(&mut self, update: ShapeUpdate) {
        let block = self.block(update.at);
        if block.is_air {
            return;
        }
        let new = self.reshaped(block, update);
        if new.is_air {
            self.destroy(update.at);
        } else {
            self.set_to_depth(update.at, new, update.flags, update.depth);
        }
    }

    pub fn book(&mut self, at: Cell, block: &Block, delay: u32) {
        self.book_with_priority(at, block, delay, 0);
    }

    pub fn book_with_priority(&mut self, at: Cell, block: &Block, delay: u32, priority: i8) {
        self.block_ticks.book(
            Booking {
                at,
                kind: block.kind,
                priority,
            },
            delay,
        );
    }

    pub fn is_booked(&self, at: Cell, block: &Block) -> bool {
        self.block_ticks.is_booked(at, block.kind)
    }

    pub fn is_about_to_run(&self, at: Cell, block: &Block) -> bool {
        self.about_to_run.contains(&(at, block.kind))
    }

    /// Books the tick of the fluid that a block holds.
    pub fn book_fluid(&mut self, at: Cell, block: &Block) {
        let delay = match (block.fluid, self.dimension) {
            (Fluid::None, _) => return,
            (Fluid::Water, _) => 5,
            (Fluid::Lava, Dimension::Nether) => 10,
            (Fluid::Lava, _) => 30,
        };
        self.fluid_ticks.book(
            Booking {
                at,
                kind: fluid_kind(block),
                priority: 0,
            },
            delay,
        );
    }

    pub fn ask_for(&mut self, event: BlockEvent) {
        if !self.block_events.contains(&event) {
            self.block_events.push_back(event);
        }
    }

    /// Gives its number, which a thing that finds no room uses up too.
    pub fn summon(&mut self, mut thing: Thing) -> u32 {
        let number = self.things_made;
        self.things_made += 1;
        if self.things.len() >= MOST_THINGS {
            let is_an_item =
                |own: &&mut Thing| matches!(own.kind, Kind::Item { .. }) && !own.is_gone;
            match self.things.iter_mut().find(is_an_item) {
                Some(oldest) => oldest.is_gone = true,
                None => return number,
            }
        }
        thing.number = number;
        self.things.push(thing);
        number
    }

    /// In the order in which they tick.
    pub fn moving_blocks(&self) -> impl Iterator<Item = &MovingBlock> {
        self.block_entities
            .awake()
            .filter_map(|at| self.block_entities.moving(at))
    }

    pub fn things_in(&self, within: Hitbox) -> impl Iterator<Item = &Thing> {
        self.things
            .iter()
            .filter(move |thing| !thing.is_gone && thing.hitbox().overlaps(&within))
    }

    pub fn mobs_in(&self, within: Hitbox) -> usize {
        self.visitors
            .iter()
            .filter(|mob| mob.hitbox.overlaps(&within))
            .count()
    }

    /// Lets every cell act that an entity's box reaches into.
    pub fn touch(&mut self, hitbox: Hitbox) {
        self.touch_only(hitbox, |block| block.part != Part::None);
    }

    pub fn touch_only(&mut self, hitbox: Hitbox, is_wanted: impl Fn(&Block) -> bool) {
        let cells = hitbox.shrunk(crate::game::TOUCHING).cells();
        for (x, y, z) in itertools::iproduct!(cells.xs(), cells.ys(), cells.zs()) {
            let at = Cell::new(x, y, z);
            let block = self.block(at);
            if is_wanted(block) {
                self.behaviour(block).on_touch(self, at, block);
            }
        }
    }

    pub fn vibrate(&mut self, at: DVec3, frequency: u8) {
        if !self.sculk_sensors.is_empty() {
            self.vibrations.push(Vibration { at, frequency });
        }
    }

    /// The sound of a part that turns on, opens or extends, or of the reverse.
    pub fn click(&mut self, at: Cell, is_on: bool) {
        self.vibrate(centre(at), if is_on { 10 } else { 9 });
    }

    pub fn note_unplayed(&mut self, what: &'static str, at: Cell) {
        if self.unplayed.iter().all(|own| own.0 != what) {
            self.unplayed.push((what, at));
        }
    }

    /// So many of a stack's items have moved.
    pub fn note_handover(&mut self, [from, to]: [Holder; 2], stack: &ItemStack, count: u8) {
        if let Some(all) = &mut self.handovers {
            all.push(Handover {
                from,
                to,
                item: stack.item.clone(),
                count,
            });
        }
    }
}

/// A fluid's booking is for water or lava, and for a source or not.
pub fn fluid_kind(block: &Block) -> State {
    State(2 * block.fluid as u16 + u16::from(block.is_source))
}
