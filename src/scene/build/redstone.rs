//! Whether the build's own machine runs, and the acts and levers that a scene's keys give it.

use crate::error::{Error, Result};
use crate::game::is_among;
use crate::scene::blocks::{Builder, Fill, restock};
use crate::scene::built::Notes;
use crate::scene::conditions::{Act, Action, Redstone, Timer, Trigger};
use crate::scene::containers::{no_such_slot, slots_of};
use crate::scene::keys::{Keys, MOST_ACTS};
use crate::scene::template::Template;
use crate::words::{msg, name};
use crate::world::{Bounds, Cell, World};

/// By then what was saved in mid-change has come to rest.
const LEVER_TICK: u64 = 5;
const MOST_CELLS: u64 = 4_000_000;
/// A piston moves 12 blocks, the last of them to here.
const PISTON_REACH: i32 = 13;

/// What a right click changes. The first are those that a piston can move.
const CLICKED_AND_PUSHED: &str = "*_trapdoor|*_fence_gate|note_block";
const CLICKED: &str =
    "lever|*_button|bell|*_door|repeater|comparator|daylight_detector|redstone_wire";
const NOT_BY_HAND: &str = "iron_door|iron_trapdoor";

/// What was assumed for a machine that the user has then switched off is no fault of his.
pub fn refuse_unused_keys(keys: &Keys, notes: &Notes) -> Result<()> {
    let lists = [
        ("acts", keys.acts.items().len()),
        ("levers", keys.levers.items().len()),
        ("buckets", keys.buckets.items().len()),
        ("clock_items", keys.clock_items.or(0) as usize),
    ];
    for (key, count) in lists {
        let is_assumed = notes
            .assumptions
            .iter()
            .any(|own| own.key == key && !own.is_given());
        let is_unused = count > 0 && !is_assumed && !keys.redstone.or(false);
        if let Some(place) = keys.place_of(key).filter(|_| is_unused) {
            let error = Error::invalid(msg!("scene-needs-redstone", key));
            return Err(error.at(place).fix(msg!("scene-needs-redstone-fix")));
        }
    }
    Ok(())
}

pub fn of(
    keys: &Keys,
    template: &Template,
    builder: &mut Builder,
    timers: &[Timer],
    triggers: &[Trigger],
) -> Result<Option<Redstone>> {
    if !keys.redstone.or(false) {
        return Ok(None);
    }
    let timed = timers.iter().flat_map(|timer| &timer.fills);
    let triggered = triggers
        .iter()
        .flat_map(|own| own.on.iter().chain(&own.off));
    let mut acts = Acts::default();
    timed
        .chain(triggered)
        .for_each(|fill| acts.note(fill, builder.world()));

    let world = builder.world();
    for dispenser in keys.buckets.items() {
        dispenser.check(|&at| acts.add(0, restock::bucket(world, at)?, world))?;
    }
    if let Some(&items) = keys.clock_items.get() {
        for action in restock::clock_items(world, keys.farm.or(World::EVERYWHERE), items) {
            acts.add(0, action, world)?;
        }
    }

    let mut entries = Vec::from_iter(keys.acts.items());
    entries.sort_by_key(|entry| entry.tick);
    let (early, late) = entries.split_at(entries.partition_point(|entry| entry.tick < LEVER_TICK));
    for (entries, levers) in [(early, keys.levers.items()), (late, &[])] {
        for entry in entries {
            entry.commands.for_each_act(template, |command| {
                acts.add(entry.tick, builder.action(command)?, builder.world())
            })?;
        }
        for lever in levers {
            lever.check(|&at| acts.add(LEVER_TICK, Action::Use(at), builder.world()))?;
        }
    }
    Ok(Some(Redstone {
        acts: acts.in_order,
        restarts_clocks: keys.restart_clocks.or(true),
        restarts_all: keys.restart_clocks.cloned() == Some(true),
        pasted: pasted(keys, builder.notes()),
    }))
}

/// Region by region. A `stretch` may have moved blocks out of theirs, so whole columns follow.
fn pasted(keys: &Keys, notes: &Notes) -> Vec<Bounds> {
    let regions = notes.pasted.iter().flat_map(|file| {
        file.schematic
            .regions
            .iter()
            .map(|region| file.place_box(region.bounds))
    });
    let columns = regions
        .clone()
        .map(|region| region.with_ys(World::EVERYWHERE.ys()));

    regions
        .chain(columns)
        .chain(keys.world.is_set().then_some(World::EVERYWHERE))
        .collect()
}

#[derive(Default)]
struct Acts {
    in_order: Vec<Act>,
    cells_filled: u64,
    /// The blocks that may have been put somewhere by now.
    placed: Vec<(Bounds, &'static str)>,
}

impl Acts {
    fn add(&mut self, tick: u64, action: Action, world: &World) -> Result<()> {
        match &action {
            Action::Fill(fill, _) => {
                self.cells_filled += fill.bounds.volume();
                self.note(fill, world);
            }
            Action::Use(at) => self.check_click(*at, world)?,
            Action::PutItem { at, slot, .. } => self.check_slot(*at, *slot, world)?,
            Action::MergeData(at, _) => self.check_not_air(*at, world)?,
            _ => {}
        }
        if self.in_order.len() >= MOST_ACTS || self.cells_filled > MOST_CELLS {
            let message = msg!("scene-too-many-acts", acts = MOST_ACTS, cells = MOST_CELLS);
            return Err(Error::past_limit(message).fix(msg!("scene-too-many-acts-fix")));
        }
        self.in_order.push(Act { tick, action });
        Ok(())
    }

    fn note(&mut self, fill: &Fill, world: &World) {
        self.placed
            .push((fill.bounds, world.game.blocks.block_name(fill.state)));
    }

    /// The build's own block in a cell, if neither it nor any that may be there by now will do.
    fn unfit_block(
        &self,
        at: Cell,
        world: &World,
        will_do: impl Fn(&str) -> bool,
    ) -> Result<Option<&'static str>> {
        world.check_heights(Bounds::of(at))?;
        let own = world.game.blocks.block_name(world.block(at));
        let mut later = self.placed.iter().filter(|(bounds, _)| bounds.contains(at));
        Ok((!will_do(own) && !later.any(|(_, block)| will_do(block))).then_some(own))
    }

    fn check_slot(&self, at: Cell, slot: usize, world: &World) -> Result<()> {
        let Some(block) = self.unfit_block(at, world, |block| slot < slots_of(block))? else {
            return Ok(());
        };
        Err(no_such_slot(at, block))
    }

    fn check_not_air(&self, at: Cell, world: &World) -> Result<()> {
        let Some(block) = self.unfit_block(at, world, |block| block != "air")? else {
            return Ok(());
        };
        Err(
            Error::invalid(msg!("scene-no-container", at, block = name(block)))
                .fix(msg!("scene-no-container-fix")),
        )
    }

    fn check_click(&self, at: Cell, world: &World) -> Result<()> {
        let unfit = self.unfit_block(at, world, is_clickable)?;
        let Some(block) = unfit.filter(|_| !may_be_pushed_to(at, world)) else {
            return Ok(());
        };
        let error = Error::invalid(msg!("scene-nothing-to-click", at, block = name(block)));
        Err(error.fix(msg!("scene-nothing-to-click-fix")))
    }
}

fn is_clickable(block: &str) -> bool {
    (is_among(block, CLICKED) || is_among(block, CLICKED_AND_PUSHED))
        && !is_among(block, NOT_BY_HAND)
}

/// Whether there is a piston in reach, and beside the cell something to click that it could move.
fn may_be_pushed_to(at: Cell, world: &World) -> bool {
    let is_within = |reach: i32, blocks: &str| {
        let set = world.game.blocks.set(blocks);
        let mut is_found = false;
        world.for_blocks_in(Bounds::of(at).grown(reach, reach), |_, state| {
            is_found |= set.contains(state)
        });
        is_found
    };
    is_within(1, CLICKED_AND_PUSHED) && is_within(PISTON_REACH, "piston|sticky_piston")
}
