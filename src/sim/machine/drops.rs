//! Follows the drops of some kills through the running machine, to see which hoppers they come to.
//!
//! One item stands for all that a kill leaves. It goes its way alone and nothing takes it, so that
//! the hoppers further on are known too, which get what a full one leaves.

use std::sync::Arc;

use glam::DVec3;
use itertools::Itertools;
use rand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::live_world::LiveWorld;
use super::settling::leave_out_lures;
use crate::error::Result;
use crate::montecarlo::{Reporter, Stream};
use crate::scene::{Conditions, Redstone};
use crate::sim::blocks::Touch;
use crate::sim::blocks::containers::hopper;
use crate::sim::blocks::live::items::ItemStack;
use crate::sim::blocks::live::level::LiveBlocks;
use crate::sim::blocks::live::things::{Kind, Thing};
use crate::sim::entities::things::{self, ITEM_LIFETIME};
use crate::sim::entities::{Environment, Kill};
use crate::sim::hitbox::{Hitbox, cell_at};
use crate::world::{Cell, World};

/// Fluids that were not saved as they flow get so many ticks to spread.
const WARM_UP: u64 = 200;
/// An item that keeps so near to one point for so many ticks is only bobbing or rocking.
const STILL_WITHIN: f64 = 0.25;
const STILL_FOR: u64 = 100;
/// Past a hopper that takes it, an item is followed for at most so many ticks, or so many at rest.
const PAST_A_HOPPER: u64 = 200;
const STILL_AT_A_HOPPER: u64 = 10;
/// Each time that an item's ticks in play double from here, every other one is given up, and those
/// that go on count twice. So items that circle for minutes cost little, and no share is biased.
const FIRST_THINNING: u32 = 128;
/// A player picks up the items so near to his box, once they are so many ticks old.
const PICK_UP_REACH: DVec3 = DVec3::new(1.0, 0.5, 1.0);
const PICK_UP_DELAY: u32 = 10;
/// The most updates that the machine may have meanwhile.
const MOST_WORK: u64 = 100_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hopper {
    Block(Cell),
    /// By the thing's number.
    Minecart(u32),
}

/// How an item ends if nothing takes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Lies,
    Floats,
    Burns,
    Cactus,
    FallsOut,
    Portal,
}

/// The way that one kill's drops go.
#[derive(Debug, Clone)]
pub struct Way {
    /// Those that could have taken them.
    pub hoppers: Vec<Hopper>,
    /// For how many ticks any of those could.
    pub ticks_in_reach: u32,
    pub passes_a_player: bool,
    /// `None` if they were not followed to their end.
    pub end: Option<End>,
    pub last_at: Cell,
    /// How many such ways it stands for: 0 if it was given up.
    pub weight: f64,
}

struct Followed {
    /// `None` only while it is being played.
    item: Option<Thing>,
    way: Way,
    dropped_in: u64,
    /// The tick in which it met a hopper that takes anything.
    caught_in: Option<u64>,
    /// It has stayed near this point since this tick.
    still: (DVec3, u64),
    /// The tick in which a block near it last changed while it rested.
    woken_in: u64,
    played: u32,
    is_resting: bool,
    is_done: bool,
}

pub fn is_a_hopper_minecart(thing: &Thing) -> bool {
    &*thing.name == "hopper_minecart"
}

/// Where a hopper minecart takes items in this tick.
struct Minecart {
    number: u32,
    at: DVec3,
    takes_from: [Hitbox; 2],
}

fn working_minecarts(level: &LiveBlocks) -> Vec<Minecart> {
    let works = |thing: &&Thing| {
        is_a_hopper_minecart(thing) && matches!(thing.kind, Kind::Minecart { is_off: false, .. })
    };
    let minecart = |thing: &Thing| Minecart {
        number: thing.number,
        at: thing.motion.at,
        takes_from: [
            hopper::mouth(thing.motion.at),
            hopper::beside(thing.hitbox()),
        ],
    };
    level.things.iter().filter(works).map(minecart).collect()
}

impl Minecart {
    fn reaches(&self, item: Hitbox) -> bool {
        self.takes_from.iter().any(|own| own.overlaps(&item))
    }
}

impl Followed {
    fn new(kill: &Kill, tick: u64, stack: &ItemStack, rng: &mut Stream) -> Self {
        let mut item = Thing::dropped(stack.clone(), kill.at, rng);
        // Above the numbers of the machine's own things.
        item.number = rng.random_range(1 << 30..1 << 31);
        Self {
            item: Some(item),
            way: Way {
                hoppers: Vec::new(),
                ticks_in_reach: 0,
                passes_a_player: false,
                end: None,
                last_at: cell_at(kill.at),
                weight: 1.0,
            },
            dropped_in: tick,
            caught_in: None,
            still: (kill.at, tick),
            woken_in: tick,
            played: 0,
            is_resting: false,
            is_done: false,
        }
    }

    fn item(&self) -> &Thing {
        self.item.as_ref().expect("it is not being played")
    }

    fn end(&mut self, end: End) {
        self.way.end = Some(end);
        self.is_done = true;
    }

    fn meet(&mut self, hopper: Hopper) {
        if !self.way.hoppers.contains(&hopper) {
            self.way.hoppers.push(hopper);
        }
    }

    fn where_it_stays(&self) -> End {
        if self.item().motion.in_water {
            End::Floats
        } else {
            End::Lies
        }
    }

    /// What has destroyed it, if it was not its age.
    fn destroyer(&self, level: &LiveBlocks) -> Option<End> {
        let item = self.item();
        let is_a_portal = |cell| {
            matches!(
                level.block(cell).touch,
                Touch::NetherPortal | Touch::EndPortal
            )
        };
        match item.kind {
            Kind::Item {
                health: ..=0,
                fire: 0,
                ..
            } => Some(End::Cactus),
            Kind::Item { health: ..=0, .. } => Some(End::Burns),
            _ => item
                .hitbox()
                .cells()
                .cells()
                .any(is_a_portal)
                .then_some(End::Portal),
        }
    }

    fn is_at_rest(&self, now: u64) -> bool {
        let Thing { motion, kind, .. } = self.item();
        // One that has not had its turn to move still has the speed of its fall.
        let lies_still =
            motion.on_ground && !motion.in_water && motion.velocity.length_squared() < 1e-5;
        let still_for = match self.caught_in {
            Some(_) => STILL_AT_A_HOPPER,
            None => STILL_FOR,
        };
        matches!(kind, Kind::Item { fire: 0, .. })
            && (lies_still || now - self.still.1.max(self.woken_in) >= still_for)
    }
}

/// A build's machine, to drop items into.
pub struct Course<'a> {
    pub world: LiveWorld,
    env: &'a Environment,
    /// The machine's tick that answers to the mobs' tick 0.
    first_tick: u64,
    /// The Y of the lowest block.
    bottom: i32,
    /// The hoppers that take only some kinds of item.
    pub filters: FxHashSet<Cell>,
}

impl<'a> Course<'a> {
    /// With `is_in_step`, the blocks are those that the mobs' cycle was worked out from.
    pub fn new(
        blocks: &World,
        conditions: &Conditions,
        env: &'a Environment,
        is_in_step: bool,
    ) -> Self {
        let mut conditions = conditions.clone();
        if conditions.machine.redstone.is_none() && has_hopper_minecarts(blocks, env) {
            // They would stand still, and seem to miss everything.
            Arc::make_mut(&mut conditions.machine).redstone = Some(Redstone {
                acts: Vec::new(),
                restarts_clocks: true,
                restarts_all: false,
                pasted: vec![env.arena.bounds],
            });
        }
        let mut world = LiveWorld::in_arena(blocks, &conditions, env.arena);
        let level = &mut world.blocks;
        let minecarts =
            (level.things.extract_if(.., |own| is_a_hopper_minecart(own))).collect_vec();
        leave_out_lures(level, &conditions.machine);
        level.things.extend(minecarts);
        level.things.sort_by_key(|thing| thing.number);
        let warm_up = if is_in_step { 0 } else { WARM_UP };
        let built = blocks.bounds_of_blocks(env.arena.bounds);
        Self {
            world,
            env,
            first_tick: env.layout.settled_at + warm_up.next_multiple_of(env.layout.period),
            bottom: built.unwrap_or(env.arena.bounds).min.y,
            filters: FxHashSet::default(),
        }
    }

    /// Each kill is made at the point of the machine's cycle at which it was. `None` if the machine
    /// is too busy to be played for so long.
    pub fn follow(
        &mut self,
        kills: &[&Kill],
        rng: &mut Stream,
        reporter: Reporter,
    ) -> Result<Option<Vec<Way>>> {
        let period = self.env.layout.period;
        let stack = ItemStack::new("bone", 1);
        let drop =
            |kill: &&Kill| Followed::new(kill, self.first_tick + kill.tick % period, &stack, rng);
        let mut all = kills.iter().map(drop).collect_vec();
        let mut coming = (0..all.len())
            .sorted_by_key(|&index| all[index].dropped_in)
            .peekable();
        let mut moving = Vec::new();
        // Those at rest are played again only if one of the cells around them changes.
        let mut resting_by = FxHashMap::<Cell, Vec<usize>>::default();
        let mut minecarts = Vec::new();
        let mut minecart_moved_in = 0;

        for now in 0.. {
            self.world.run_scheduled_ticks();
            self.world.run_block_events();
            let changes = self.world.take_changes();
            let level = &self.world.blocks;
            if level.is_flooded() || level.work > MOST_WORK {
                return Ok(None);
            }
            for change in changes {
                for index in resting_by.remove(&change.at).unwrap_or_default() {
                    let own = &mut all[index];
                    if std::mem::take(&mut own.is_resting) {
                        own.woken_in = now;
                        moving.push(index);
                    }
                }
            }
            let before = std::mem::replace(&mut minecarts, working_minecarts(level));
            if before
                .iter()
                .zip(&minecarts)
                .any(|(a, b)| a.at.distance(b.at) > 0.01)
            {
                minecart_moved_in = now;
            }
            for minecart in &minecarts {
                let near = resting_by.get(&cell_at(minecart.at).up(1));
                for &index in near.into_iter().flatten() {
                    let own = &mut all[index];
                    if own.is_resting && minecart.reaches(own.item().hitbox()) {
                        own.is_resting = false;
                        moving.push(index);
                    }
                }
            }

            let pushing = level.moving_blocks().copied().collect_vec();
            moving.extend(coming.peeking_take_while(|&index| all[index].dropped_in == now));
            moving.retain(|&index| {
                let own = &mut all[index];
                // Its first tick is the one after the kill, but hoppers can take it at once.
                if own.dropped_in < now {
                    own.item = (own.item.take())
                        .map(|item| things::tick_alone(&mut self.world.blocks, item, &pushing));
                    own.played += 1;
                }
                self.look_at(own, &minecarts, rng);
                if own.is_resting {
                    for cell in own.item().hitbox().cells().grown(1, 1).cells() {
                        let resting = resting_by.entry(cell).or_default();
                        resting.extend((resting.last() != Some(&index)).then_some(index));
                    }
                }
                !own.is_resting && !own.is_done
            });
            self.world.tick_block_entities();

            if now % STILL_FOR == 0 {
                reporter.ask_to_go_on()?;
                // What a whole cycle of the machine has not moved will stay until it despawns.
                for own in all
                    .iter_mut()
                    .filter(|own| !own.is_done && own.dropped_in < now)
                {
                    let stays = now - own.still.1.max(minecart_moved_in) > period + STILL_FOR;
                    if stays || now - own.dropped_in >= ITEM_LIFETIME.into() {
                        own.end(own.where_it_stays());
                        own.is_resting = false;
                    }
                }
                moving.retain(|&index| !all[index].is_done);
                if all.iter().all(|own| own.is_done) {
                    break;
                }
            }
        }
        Ok(Some(all.into_iter().map(|own| own.way).collect()))
    }

    /// Notes what could take an item in this tick, and whether it need be played on.
    fn look_at(&self, own: &mut Followed, minecarts: &[Minecart], rng: &mut Stream) {
        let level = &self.world.blocks;
        let now = level.tick;
        let item = own.item();
        let (at, hitbox, age) = (item.motion.at, item.hitbox(), item.ticks_lived);
        let (is_gone, is_in_a_cobweb) = (item.is_gone, item.motion.stuck.is_some());
        own.way.last_at = cell_at(at);
        if is_gone {
            return own.end(own.destroyer(level).unwrap_or(own.where_it_stays()));
        }
        if own.way.last_at.y < self.bottom {
            return own.end(End::FallsOut);
        }
        if at.distance(own.still.0) > STILL_WITHIN || is_in_a_cobweb {
            own.still = (at, now);
        }

        let cells = hitbox.cells();
        let under = cells.with_ys(cells.min.y - 1..=cells.max.y).cells();
        let blocks = under.filter(|&cell| hopper::reaches(level, cell, hitbox));
        let near = minecarts.iter().filter(|minecart| minecart.reaches(hitbox));
        let mut is_in_reach = false;
        for hopper in blocks
            .map(Hopper::Block)
            .chain(near.map(|own| Hopper::Minecart(own.number)))
        {
            own.meet(hopper);
            is_in_reach = true;
            if !matches!(hopper, Hopper::Block(cell) if self.filters.contains(&cell)) {
                own.caught_in.get_or_insert(now);
            }
        }
        own.way.ticks_in_reach += u32::from(is_in_reach);

        let is_at_rest = own.is_at_rest(now);
        let mut players = self.env.entities.iter().filter(|own| own.is_player());
        own.way.passes_a_player |= (age >= PICK_UP_DELAY || is_at_rest)
            && players.any(|player| player.hitbox.grown(PICK_UP_REACH).overlaps(&hitbox));
        if let Some(caught_in) = own.caught_in {
            own.is_done = is_at_rest || now - caught_in >= PAST_A_HOPPER;
        } else if own.played >= FIRST_THINNING && own.played.is_power_of_two() {
            own.is_done = rng.random();
            own.way.weight *= if own.is_done { 0.0 } else { 2.0 };
        }
        own.is_resting = is_at_rest && !own.is_done;
    }
}

pub fn has_hopper_minecarts(blocks: &World, env: &Environment) -> bool {
    let entities = blocks.contents.entities.iter();
    entities
        .filter(|entity| env.arena.bounds.contains(entity.cell()))
        .filter_map(|entity| things::saved::thing_of(blocks.game, entity, false))
        .any(|thing| is_a_hopper_minecart(&thing))
}
