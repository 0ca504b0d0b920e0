//! All the mobs of one world, played tick by tick.

use std::ops::Range;
use std::sync::Arc;

use glam::DVec3;
use rand::Rng;

use super::counts::fate::Fate;
use super::counts::ledger::{Ledger, Pose};
use super::environment::{Environment, FixedEntity};
use super::fights::Fights;
use super::heaps::Heap;
use super::litter::{self, Litter};
use super::machine::{self, Before};
use super::mob::{Death, Mob};
use super::neighbours::others::Neighbours;
use super::neighbours::outlines::{Outline, Outlines};
use super::reinforcements::{self, Call};
use super::removed::Removed;
use super::riding;
use super::species::Class;
use super::tick::{self, Scratch};
use super::view::WorldView;
use super::village::{Scenery, Village};
use crate::game::Sky;
use crate::montecarlo::Stream;
use crate::sim::blocks::{Change, TickingBlocks};
use crate::sim::hitbox::{Hitbox, cell_at, centre, corner};
use crate::sim::stages::{Stage, begin};
use crate::sim::tick::Entities;
use crate::world::Cell;

/// All mobs are looked at once in so many ticks. A prime keeps out of step with any clock.
const LOOK_EVERY: u64 = 61;
/// A working farm is rid of nearly all of its mobs before this age.
pub const LINGERS_FROM: u64 = 3_000;

pub struct Mobs {
    /// Oldest first, which is the order in which they are played.
    pub all: Vec<Mob>,
    outlines: Outlines,
    /// The tick in which each is next played, and the first of those.
    wakes: Vec<u64>,
    first_wake: u64,
    pub env: Arc<Environment>,
    /// The tick of the next change of blocks, and the sky, as the mobs last met them.
    blocks_change_at: u64,
    sky: Option<Sky>,
    /// Whether mobs at rest skip ticks, and plain steps skip the blocks' shapes. The lives are the
    /// same either way, to the bit.
    pub takes_shortcuts: bool,
    scratch: Scratch,
    /// The indices of those that leave in this tick.
    gone: Vec<usize>,
    /// How many do not count for the cap, and whether that has to be looked at after each tick.
    uncounted: usize,
    may_have_uncounted: bool,
    removed: Removed,
    litter: Litter,
    heaps: Vec<Heap>,
    /// The zombies' calls for help that the last tick has left.
    pub calls: Vec<Call>,
    /// How many mobs there have been.
    added: u64,
    fights: Fights,
    village: Option<Box<Village>>,
    /// Where villagers have made golems, until those are counted as spawns.
    pub golems_made: Vec<Cell>,
    pub ledger: Ledger,
}

impl Mobs {
    pub fn new(env: Arc<Environment>) -> Self {
        Self {
            all: Vec::new(),
            outlines: Outlines::default(),
            wakes: Vec::new(),
            first_wake: u64::MAX,
            fights: Fights::new(&env),
            village: env.village.as_ref().map(|_| Box::default()),
            golems_made: Vec::new(),
            heaps: env
                .minecarts
                .iter()
                .filter(|_| env.machine.live_bait)
                .copied()
                .map(Heap::new)
                .collect(),
            env,
            blocks_change_at: 0,
            sky: None,
            takes_shortcuts: true,
            scratch: Scratch::default(),
            gone: Vec::new(),
            uncounted: 0,
            may_have_uncounted: false,
            removed: Removed::default(),
            litter: Litter::default(),
            calls: Vec::new(),
            added: 0,
            ledger: Ledger::default(),
        }
    }

    /// For mobs that are only tried out.
    pub fn without_village(self) -> Self {
        Self {
            village: None,
            ..self
        }
    }

    pub fn set_time_of_day(&mut self, time: i64, now: u64) {
        if let Some(village) = &mut self.village {
            village.set_time_of_day(time, now);
        }
    }

    pub fn add(&mut self, mut mob: Mob) {
        self.added += 1;
        mob.serial = self.added;

        let hitbox = mob.hitbox();
        let outline = Outline::of(hitbox);
        self.outlines.for_each_near(outline, |index| {
            let other = &self.all[index];
            if other.leaves_at.is_none() && other.hitbox().overlaps(&hitbox) {
                self.wakes[index] = 0;
            }
        });
        self.first_wake = 0;
        self.outlines.push(outline);
        self.wakes.push(mob.leaves_at.unwrap_or(0));
        self.all.push(mob);
    }

    /// Adds mobs that spawn together. If one of them is a mount, the others ride it.
    pub fn add_together(&mut self, mut group: Vec<Mob>) {
        let Some(place) = group.iter().position(|mob| mob.species.is_a_mount) else {
            return group.into_iter().for_each(|mob| self.add(mob));
        };
        let mount = group.remove(place);
        let seat = riding::seat_on(&mount);
        self.add(mount);
        let serial = self.added;
        for mut rider in group {
            rider.motion.at = seat;
            rider.mount = Some(serial);
            self.uncounted += 1;
            self.may_have_uncounted = true;
            self.add(rider);
        }
    }

    pub fn add_reinforcement(&mut self, call: Call, mut newcomer: Mob) {
        call.answer(
            self.all.iter_mut().find(|mob| mob.serial == call.caller),
            &mut newcomer,
        );
        self.ledger.sums.reinforcements += 1.0;
        self.add(newcomer);
    }

    fn drop_litter(&mut self, at: DVec3, now: u64) {
        self.litter.add(at, now);
        for (mob, wake) in self.all.iter().zip(&mut self.wakes) {
            if mob.leaves_at.is_none() && litter::would_take(mob, at) {
                *wake = 0;
            }
        }
    }

    pub fn is_in_the_way(&self, hitbox: Hitbox) -> bool {
        let mut is_in_the_way = false;
        self.outlines.for_each_near(Outline::of(hitbox), |index| {
            is_in_the_way |= self.all[index].hitbox().overlaps(&hitbox);
        });
        is_in_the_way
    }

    /// The first tick in which any mob may move or leave.
    #[inline]
    pub fn steady_until(&self, now: u64) -> u64 {
        if self.village.is_some() {
            return now;
        }
        if self.all.is_empty() {
            return u64::MAX;
        }
        self.first_wake
            .min(self.blocks_change_at)
            .min(self.fights.next_act(now))
            .max(now)
    }

    fn wake_all(&mut self) {
        for (mob, wake) in self.all.iter_mut().zip(&mut self.wakes) {
            *wake = mob.leaves_at.unwrap_or(0);
            mob.still_for = 0;
        }
        self.first_wake = 0;
    }

    fn notice(&mut self, change: Change) {
        self.blocks_change_at = change.next;
        if !change.reshaped.is_empty() && self.env.server.switches.paths_follow_blocks {
            for mob in &mut self.all {
                mob.mind.must_replan |= is_by_its_path(mob, change.reshaped);
            }
        }
        // What a mob sees and how bright it is can change from far away.
        if !change.reshaped.is_empty() || change.relights {
            self.wake_all();
        } else if let Some(changed) = change.unforeseen {
            let is_near = |mob: &Mob| {
                mob.hitbox()
                    .cells()
                    .grown(1, 1)
                    .intersection(changed)
                    .is_some()
            };
            for (_, wake) in self
                .all
                .iter()
                .zip(&mut self.wakes)
                .filter(|own| own.0.leaves_at.is_none() && is_near(own.0))
            {
                *wake = 0;
                self.first_wake = 0;
            }
        }
    }

    /// The bait and the villagers, where they are now. Those that have died lie far under the world.
    pub fn residents(&self) -> &[FixedEntity] {
        &self.fights.entities[self.env.players.len()..]
    }

    /// Those that count for the caps.
    pub fn counted(&self) -> usize {
        self.all.len() - self.uncounted
    }

    /// Counts who was there in some ticks.
    #[inline]
    fn count_time(&mut self, Range { start, end }: Range<u64>) {
        let looks = end / LOOK_EVERY - start / LOOK_EVERY;
        self.ledger.sums.mob_ticks += (self.counted() as u64 * (end - start)) as f64;
        if looks > 0 {
            self.look(looks, end);
        }
    }

    fn look(&mut self, times: u64, now: u64) {
        let ledger = &mut self.ledger;
        ledger.traces.looks += times;
        ledger.traces.wear = self.fights.wear(now);
        let eggs = self.env.eggs.iter().filter(|_| self.env.machine.live_bait);
        ledger
            .traces
            .wear
            .extend(eggs.map(|&egg| self.removed.wear_of_egg(egg, now)));
        for mob in &self.all {
            let age = mob.age_at(now);
            if mob.counts_for_the_cap() {
                ledger.sums.ages += (age * times * LOOK_EVERY) as f64;
            }
            if age > LINGERS_FROM
                && mob.counts_for_the_cap()
                && self.env.keeps_from_idling(mob.motion.at)
            {
                ledger.sums.lingering += (times * LOOK_EVERY) as f64;
                let seen = (mob.feet_cell(), mob.species.mob, mob.gear.pieces > 0);
                *ledger.traces.lingering.entry(seen).or_default() += times;
            }
            if ledger.with_cells && (mob.counts_for_the_cap() || mob.vehicle.is_some()) {
                let seen = (mob.feet_cell(), mob.species.mob, pose(mob));
                *ledger.traces.seen.entry(seen).or_default() += times;
            }
        }
    }

    fn play_tick(&mut self, now: u64, sky: Sky, blocks: &mut impl TickingBlocks, rng: &mut Stream) {
        if self.fights.are_on {
            begin(Stage::Fights);
            let mobs = (&mut self.all[..], &mut self.wakes[..]);
            self.fights.play(
                mobs,
                &self.env,
                (blocks.now(), sky, &self.removed),
                &mut self.scratch,
                now,
                rng,
            );
        }
        begin(Stage::Bookkeeping);
        let mut may_sleep = self.takes_shortcuts && !self.fights.has_roaming_bait;
        if let Some(level) = blocks.live() {
            level.visitors.extend(
                self.all[level.visitors.len()..]
                    .iter()
                    .map(machine::visitor),
            );
            may_sleep &= !level
                .things
                .iter()
                .any(|own| !own.is_parked && (own.is_boat() || own.is_minecart()));
        }
        let mut dropped = Vec::new();
        let mut index = 0;
        while let Some(skipped) = self.wakes[index..].iter().position(|&wake| wake <= now) {
            index += skipped;
            let (older, rest) = self.all.split_at_mut(index);
            let (mob, younger) = rest.split_first_mut().expect("a mob for each wake");
            let before = Before::of(mob);
            let wake = if let Some(leaves_at) = mob.leaves_at {
                if leaves_at <= now {
                    mob.leave(Fate::Outside);
                }
                leaves_at
            } else {
                let world = WorldView {
                    env: &self.env,
                    blocks: blocks.now(),
                    entities: &self.fights.entities,
                    removed: &self.removed,
                    obstacles: &blocks.in_motion().obstacles,
                    shoved: None,
                    sky,
                    takes_shortcuts: self.takes_shortcuts,
                };
                let mut others = Neighbours {
                    older,
                    younger,
                    outlines: &mut self.outlines,
                    wakes: &mut self.wakes,
                };
                self.ledger.work += 1.0;
                let wake = tick::play(
                    mob,
                    &world,
                    rng,
                    &mut others,
                    &mut self.scratch,
                    now,
                    may_sleep,
                );
                if mob.fresh_death.is_some() && litter::stays(mob, &world) {
                    dropped.push(mob.motion.at);
                }
                for heap in &mut self.heaps {
                    heap.meet(mob, &world.blocks, now);
                }
                self.calls.extend(reinforcements::call(mob, rng));
                if let Some(removal) = mob.removes.take() {
                    self.removed.note(removal, now);
                }
                let has_picked_up = self.litter.offer(mob, now);
                self.may_have_uncounted |= !mob.counts_for_the_cap();
                if has_picked_up { now + 1 } else { wake }
            };
            if let Some(level) = blocks.live() {
                machine::meet(mob, index, before, level);
                self.outlines.set(index, Outline::of(mob.hitbox()));
            }
            if !mob.is_alive() {
                count_and_sample_loot(mob, &self.env, &mut self.ledger, now);
            }
            if mob.is_gone {
                self.gone.push(index);
            }
            self.wakes[index] = wake;
            index += 1;
        }
        while let Some(index) = self.gone.pop() {
            if let Some(level) = blocks.live() {
                level.visitors.remove(index);
                machine::get_off(&mut self.all[index], level);
            }
            self.remove(index, now, rng);
        }
        self.play_village(now, sky, blocks, rng);
        begin(Stage::Bookkeeping);
        dropped.into_iter().for_each(|at| self.drop_litter(at, now));
        if self.may_have_uncounted || blocks.live().is_some() {
            self.uncounted = self
                .all
                .iter()
                .filter(|mob| !mob.counts_for_the_cap())
                .count();
            self.may_have_uncounted = self.uncounted > 0;
        }
        if !blocks.in_motion().blocks.is_empty() {
            self.let_pistons_push(sky, blocks, rng);
        }
        self.first_wake = self.wakes.iter().copied().min().unwrap_or(u64::MAX);
    }

    #[inline]
    fn play_village(
        &mut self,
        now: u64,
        sky: Sky,
        blocks: &mut impl TickingBlocks,
        rng: &mut Stream,
    ) {
        let Some(village) = &mut self.village else {
            return;
        };
        begin(Stage::Villagers);
        let scenery = Scenery {
            env: &self.env,
            blocks,
            entities: &mut self.fights.entities,
            removed: &self.removed,
            sky,
            now,
        };
        for golem in village.play(
            scenery,
            &self.all,
            (&mut self.ledger, &mut self.scratch),
            rng,
        ) {
            self.may_have_uncounted = true;
            self.golems_made.push(golem.feet_cell());
            self.add(golem);
        }
    }

    fn let_pistons_push(&mut self, sky: Sky, blocks: &mut impl TickingBlocks, rng: &mut Stream) {
        for (index, mob) in self.all.iter_mut().enumerate() {
            let in_motion = blocks.in_motion();
            let world = WorldView {
                env: &self.env,
                blocks: blocks.now(),
                entities: &self.fights.entities,
                removed: &self.removed,
                obstacles: &in_motion.obstacles,
                shoved: None,
                sky,
                takes_shortcuts: false,
            };
            let before = Before::of(mob);
            let can_be_pushed = mob.leaves_at.is_none() && mob.vehicle.is_none();
            if can_be_pushed && machine::let_pistons_push(mob, world, &in_motion.blocks, rng) {
                self.outlines.set(index, Outline::of(mob.hitbox()));
                if let Some(level) = blocks.live().filter(|level| index < level.visitors.len()) {
                    machine::meet(mob, index, before, level);
                }
            }
        }
    }

    fn remove(&mut self, index: usize, now: u64, rng: &mut Stream) {
        let mob = self.all.remove(index);
        self.outlines.remove(index);
        self.wakes.remove(index);
        self.fights.forget(index);

        let fate = mob.fate.expect("a mob that leaves has a fate");
        let fate = if mob.is_outsider { Fate::Outside } else { fate };
        self.ledger.sums.fates[usize::from(mob.species.mob)][fate as usize] += 1.0;
        if !fate.is_a_kill() {
            self.ledger.note_end(mob.feet_cell(), fate);
        }
        if mob.spawned.is_some() || !mob.species.is_cube {
            self.ledger
                .note_loss(mob.feet_cell(), mob.species.mob, fate);
        }
        if let Some(spawned) = mob.spawned {
            self.ledger.note_lifetime(mob.species.mob, now - spawned);
        }
        let has_died = fate.is_a_kill() && fate != Fate::Portal;
        if has_died && mob.species.is_cube && mob.species.size > 0 {
            self.split(&mob, now, rng);
        }
        if let Some((to, _)) = mob.species.converts.filter(|_| fate == Fate::Conversion) {
            let species = self.env.bestiary.species(to, mob.species.size);
            let species = species.expect("a mob turns into one with the same sizes");
            let mut new = Mob::new(species, mob.motion.at, now + 1, &self.env, rng);
            new.is_converted = true;
            new.is_natural = false;
            new.is_outsider = mob.is_outsider;
            self.ledger.sums.conversions += 1.0;
            self.add(new);
        }
    }

    /// Nothing checks that the children fit.
    fn split(&mut self, parent: &Mob, now: u64, rng: &mut Stream) {
        let species = &self.env.bestiary.all[parent.species.id - 1];
        let half = f64::from(parent.species.body.half_width);
        let most = if species.class == Class::SulfurCube {
            2
        } else {
            4
        };
        for child in 0..rng.random_range(2..=most) {
            let [x, z] = [child % 2, child / 2].map(|side| (f64::from(side) - 0.5) * half);
            let at = parent.motion.at + DVec3::new(x, 0.5, z);
            self.ledger.sums.splits += 1.0;
            let mut child = Mob::new(species, at, now + 1, &self.env, rng);
            child.is_outsider = parent.is_outsider;
            child.is_natural = false;
            child.mind.range = species.follow_range;
            self.add(child);
        }
    }
}

impl Entities for Mobs {
    #[inline]
    fn tick(
        &mut self,
        ticks: Range<u64>,
        sky: Sky,
        blocks: &mut impl TickingBlocks,
        rng: &mut Stream,
    ) -> u64 {
        let now = ticks.start;
        if self.sky.replace(sky) != Some(sky) {
            self.wake_all();
        }
        if now >= self.blocks_change_at {
            self.notice(blocks.latest_change());
        }
        let mut next = self.steady_until(now).min(ticks.end);
        if next == now {
            self.play_tick(now, sky, blocks, rng);
            next += 1;
        }
        self.count_time(now..next);
        next
    }
}

/// Whether any of some cells is so near to what is left of its path that it looks for another.
fn is_by_its_path(mob: &Mob, cells: &[Cell]) -> bool {
    let Some((walk, end)) = mob
        .mind
        .walk
        .as_ref()
        .and_then(|walk| Some((walk, walk.nodes.last()?)))
    else {
        return false;
    };
    let middle = mob.motion.at.midpoint(corner(end.cell));
    let left = walk.nodes.len().saturating_sub(walk.next) as f64;
    cells
        .iter()
        .any(|&cell| centre(cell).distance_squared(middle) < left * left)
}

fn count_and_sample_loot(mob: &mut Mob, env: &Environment, ledger: &mut Ledger, now: u64) {
    let at = mob.fresh_death.map_or(mob.motion.at, |death| death.at);
    let before = ledger.with_cells.then_some(ledger.drops);
    count_loot(mob, env, ledger);
    if let Some((before, fate)) = before.zip(mob.fate) {
        ledger
            .traces
            .kills
            .note(mob.serial, at, now, fate, [&before, &ledger.drops]);
    }
}

/// Of a mob that has died or gone through a portal in this tick.
fn count_loot(mob: &mut Mob, env: &Environment, ledger: &mut Ledger) {
    let death = mob.fresh_death.take();
    let Some(fate) = mob.fate.filter(|_| !mob.is_outsider) else {
        return;
    };
    if let Some(Death {
        at,
        killer,
        is_burning,
    }) = death
    {
        env.loot
            .add_death(&mut ledger.drops, mob.species, killer, is_burning);
        env.loot
            .add_armour(&mut ledger.drops, mob.gear.pieces, killer);
        ledger.note_end(cell_at(at), fate);
    } else if fate == Fate::Portal {
        // What happens on the far side is not played. The mob is taken as killed there.
        let killer = env.machine.killer_beyond_portals();
        let kills = ledger.drops.kills;
        env.loot
            .add_families(&mut ledger.drops, mob.species, killer, 1.0);
        ledger.drops.kills = kills + 1.0;
        ledger.note_end(mob.feet_cell(), fate);
    }
}

fn pose(mob: &Mob) -> Pose {
    if mob.is_outsider || mob.leaves_at.is_some() {
        Pose::Outside
    } else if !mob.is_alive() {
        Pose::Dying
    } else if mob.motion.is_climbing {
        Pose::Clinging
    } else if mob.immersion.in_water {
        Pose::InWater
    } else if mob.motion.fall_distance > 1.5 {
        Pose::Falling
    } else {
        Pose::Standing
    }
}
