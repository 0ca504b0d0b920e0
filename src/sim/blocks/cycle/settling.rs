//! The world repeats. With timers and no other redstone, blocks and fluids settle into a cycle,
//! which is worked out once and then looked up.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use xxhash_rust::xxh32::xxh32;

use crate::error::{Error, Result};
use crate::game::{Facts, Fluid, State};
use crate::scene::{Conditions, Machine, Timer};
use crate::sim::blocks::fluids::spread::Spread;
use crate::sim::blocks::terrain::{Arena, Terrain};
use crate::words::msg;
use crate::world::{Cell, World};

/// Without timers, the fluids are looked at again after this many ticks: the slowest one's delay.
const STILL_LAP: u64 = 30;
/// Fluids must repeat within three hours, and within so many of their own ticks and changes.
const MOST_TICKS: u64 = 216_000;
const MOST_WORK: u64 = 10_000_000;
/// Each is a copy of 16×16×16 blocks, and takes 8 kB.
const MOST_SECTIONS: usize = 16_384;

#[derive(Debug)]
pub struct Cycle {
    pub arena: Arena,
    /// The blocks just before its first tick.
    pub start: World,
    /// In ticks. It is 1 if nothing changes.
    pub period: u64,
    pub steps: Vec<Step>,
    /// The first begins at tick 0.
    pub views: Vec<View>,
}

/// What changes in one tick, before its spawn pass.
#[derive(Debug)]
pub struct Step {
    pub tick: u64,
    pub changes: Vec<(Cell, State)>,
}

/// The blocks from one tick on, as spawning and light see them: the depth of water is not kept up.
#[derive(Debug)]
pub struct View {
    pub tick: u64,
    pub world: World,
    /// Views with the same number have the same light.
    pub lighting: usize,
    /// The cells in which it differs from the view before.
    pub changed: Vec<Cell>,
}

/// Two words that stand for a state in a cell. All of them together stand for the terrain.
fn fingerprint(cell: Cell, state: State) -> u64 {
    let words = [cell.x, cell.y, cell.z, state.0.into()];
    let half = |seed| u64::from(xxh32(bytemuck::cast_slice(&words), seed));
    half(0) << 32 | half(1)
}

/// Each timer has its index in the scene's list.
type TimersByOffset<'a> = FxHashMap<u32, Vec<(usize, &'a Timer)>>;

/// Plays fluids and timers until they repeat.
struct Settling<'a> {
    spread: Spread,
    timers_by_period: FxHashMap<u32, TimersByOffset<'a>>,
    fingerprint: u64,
    steps: Vec<Step>,
}

impl Settling<'_> {
    fn play(&mut self, tick: u64) {
        let due = self
            .timers_by_period
            .iter()
            .filter_map(|(&period, timers)| timers.get(&((tick % u64::from(period)) as u32)))
            .flatten()
            .sorted_by_key(|(index, _)| *index);
        let blocks = &self.spread.terrain.game.blocks;
        for fill in due.flat_map(|(_, timer)| &timer.fills) {
            self.spread.work += fill.bounds.volume();
            for cell in fill.bounds.cells() {
                let old = self.spread.terrain.block(cell).state;
                self.spread.set(cell, fill.state_at(cell, old, blocks));
            }
        }
        self.spread.finish_tick();

        let mut changes = Vec::new();
        for (cell, old, new) in self.spread.changes.drain(..) {
            self.fingerprint ^= fingerprint(cell, old) ^ fingerprint(cell, new);
            changes.push((cell, new));
        }
        if !changes.is_empty() {
            self.steps.push(Step { tick, changes });
        }
    }

    fn never_settles(&self) -> Error {
        let latest = self.steps.last().map(|step| step.changes[0].0);
        Error::past_limit(msg!(
            "sim-fluids-never-settle",
            ticks = MOST_TICKS,
            changes = MOST_WORK,
            at = latest.unwrap_or_default()
        ))
        .fix(msg!("sim-fluids-never-settle-fix"))
    }
}

impl Cycle {
    pub fn settle(world: &World, conditions: &Conditions) -> Result<Self> {
        let arena = Arena::of(world, conditions)?;
        let timers = &conditions.machine.timers;
        let mut settling = Settling {
            spread: Spread::new(Terrain::new(world, arena), world.dimension),
            timers_by_period: FxHashMap::default(),
            fingerprint: 0,
            steps: Vec::new(),
        };
        for (index, timer) in timers.iter().enumerate() {
            let by_offset = settling.timers_by_period.entry(timer.period).or_default();
            by_offset
                .entry(timer.offset)
                .or_default()
                .push((index, timer));
        }
        let lap = match Machine::period(timers) {
            1 => STILL_LAP,
            period => period,
        };
        let mut seen = FxHashMap::default();
        for tick in 0..=MOST_TICKS {
            if tick % lap == 0 {
                let waiting = FxBuildHasher.hash_one(&settling.spread.waiting);
                if let Some(first) = seen.insert((settling.fingerprint, waiting), tick) {
                    return Self::from_steps(world, arena, settling.steps, first, tick - first);
                }
            }
            if settling.spread.work > MOST_WORK {
                break;
            }
            settling.play(tick);
        }
        Err(settling.never_settles())
    }

    fn from_steps(
        world: &World,
        arena: Arena,
        mut steps: Vec<Step>,
        first: u64,
        period: u64,
    ) -> Result<Self> {
        let mut start = world.clone();
        let before = steps.partition_point(|step| step.tick < first);
        let settled: FxHashMap<Cell, State> = steps
            .drain(..before)
            .flat_map(|step| step.changes)
            .collect();
        for (cell, state) in settled {
            start.set(cell, state)?;
        }
        steps.iter_mut().for_each(|step| step.tick -= first);
        let mut cycle = Self {
            arena,
            start,
            period: if steps.is_empty() { 1 } else { period },
            steps,
            views: Vec::new(),
        };
        cycle.add_views()?;
        Ok(cycle)
    }

    fn add_views(&mut self) -> Result<()> {
        let mut world = self.start.clone();
        let blocks = &world.game.blocks;
        let mut lighting = 0;
        let mut sections = 0;
        self.views.push(View {
            tick: 0,
            world: world.clone(),
            lighting,
            changed: Vec::new(),
        });
        for step in &self.steps {
            let before = world.clone();
            let mut changed = Vec::new();
            let mut relights = false;
            for &(cell, state) in &step.changes {
                let old = world.block(cell);
                let is_only_deeper =
                    blocks.facts(old).liquid && blocks.block_name(old) == blocks.block_name(state);
                if !is_only_deeper {
                    relights |= lights_differently(blocks.facts(old), blocks.facts(state));
                    world.set(cell, state)?;
                    changed.push(cell);
                }
            }
            if changed.is_empty() {
                continue;
            }
            let moves_the_sky =
                |&cell: &Cell| before.heights(cell).lowest_sky != world.heights(cell).lowest_sky;
            relights |= world.rules().sky_light && changed.iter().any(moves_the_sky);
            lighting += usize::from(relights);
            let copied = changed.iter().map(|cell| (cell.chunk(), cell.y >> 4));
            sections += copied.collect::<FxHashSet<_>>().len();
            if sections > MOST_SECTIONS {
                return Err(
                    Error::past_limit(msg!("sim-too-many-changes", most = MOST_SECTIONS))
                        .fix(msg!("sim-too-many-changes-fix")),
                );
            }
            if step.tick == 0 {
                self.views.clear();
            }
            self.views.push(View {
                tick: step.tick,
                world: world.clone(),
                lighting,
                changed,
            });
        }
        Ok(())
    }

    /// The view with the least fluid in it, in which the farm's floors are to be seen. Of equals,
    /// the one with the fewest blocks.
    pub fn driest(&self) -> &View {
        let mut before = &self.start;
        let mut filled = [0, 0];
        let by_view = self.views.iter().map(|view| {
            for &cell in view.changed.iter().unique() {
                let count = |world: &World| {
                    let is_wet = world.facts(cell).fluid != Fluid::None;
                    [is_wet, !world.is_air(cell)].map(i64::from)
                };
                let (old, new) = (count(before), count(&view.world));
                filled = [0, 1].map(|kind| filled[kind] + new[kind] - old[kind]);
            }
            before = &view.world;
            (filled, view)
        });
        let driest = by_view.min_by_key(|(filled, _)| *filled);
        driest.expect("a cycle has a view").1
    }
}

/// Water dims light no more than air does. It only ends a column of open sky.
fn lights_differently(old: &Facts, new: &Facts) -> bool {
    (old.opacity == 15) != (new.opacity == 15)
        || old.emission != new.emission
        || old.faces != new.faces
}
