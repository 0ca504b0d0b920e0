//! The machine that a scene's keys give: its timers, triggers, kill zones and lures.

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::game::LureKind;
use crate::scene::bait;
use crate::scene::blocks::{Builder, Fill};
use crate::scene::commands::Commands;
use crate::scene::conditions::{
    Difficulty, KillZone, Killer, Lure, Machine, PlayerKills, Redstone, Sword, Timer, Trigger,
};
use crate::scene::keys::{
    Keys, KillZoneEntry, KilledBy, LureEntry, MOST_PERIOD, TimerEntry, TriggerEntry,
};
use crate::scene::template::Template;
use crate::scene::text::Placed;
use crate::scene::text::value::check_within;
use crate::words::msg;
use crate::world::{Bounds, Cell, World};

/// The cells that the timers set until they all repeat.
const MOST_TIMED_CELLS: u64 = 4_000_000;

pub fn timers_and_triggers(
    keys: &Keys,
    template: &Template,
    builder: &mut Builder,
) -> Result<(Vec<Timer>, Vec<Trigger>)> {
    let mut fills = |commands: &Commands| {
        let mut fills = Vec::new();
        commands.for_each(template, |command| {
            builder.prepare(command).map(|fill| fills.push(fill))
        })?;
        Ok(fills)
    };
    let timers = of_timers(keys.timers.items(), &mut fills)?;
    Ok((timers, of_triggers(keys.triggers.items(), &mut fills)?))
}

fn cells_of(fills: &[Fill]) -> u64 {
    fills.iter().map(|fill| fill.bounds.volume()).sum()
}

fn of_timers(
    entries: &[Placed<TimerEntry>],
    fills: &mut impl FnMut(&Commands) -> Result<Vec<Fill>>,
) -> Result<Vec<Timer>> {
    let mut timers = Vec::new();
    let mut period = 1;
    let mut cells = 0;
    for entry in entries {
        let offsets = 0..=i64::from(entry.period) - 1;
        let offset = entry
            .offset
            .check(|&offset| check_within("offset", offset.into(), offsets));
        offset.map_err(|error| error.fix(msg!("scene-offset-fix")))?;
        let fills = fills(&entry.build)?;
        let longer = num_integer::lcm(period, u64::from(entry.period));
        if longer > MOST_PERIOD as u64 {
            let message = msg!(
                "scene-timers-too-slow",
                ticks = longer,
                most = MOST_PERIOD as u64
            );
            return Err(
                entry.blame(Error::past_limit(message).fix(msg!("scene-timers-too-slow-fix")))
            );
        }
        cells = cells * (longer / period) + cells_of(&fills) * (longer / u64::from(entry.period));
        period = longer;
        if cells > MOST_TIMED_CELLS {
            let message = msg!("scene-timers-too-large", most = MOST_TIMED_CELLS);
            return Err(entry.blame(Error::past_limit(message).fix(msg!("scene-only-sources"))));
        }
        timers.push(Timer {
            period: entry.period,
            offset: *entry.offset,
            fills,
        });
    }
    Ok(timers)
}

fn of_triggers(
    entries: &[Placed<TriggerEntry>],
    fills: &mut impl FnMut(&Commands) -> Result<Vec<Fill>>,
) -> Result<Vec<Trigger>> {
    let mut triggers = Vec::new();
    let mut cells = 0;
    for entry in entries {
        let trigger = Trigger {
            bounds: *entry.bounds,
            on: fills(&entry.on)?,
            off: fills(&entry.off)?,
        };
        cells += cells_of(&trigger.on) + cells_of(&trigger.off);
        triggers.push(trigger);
        if cells > MOST_TIMED_CELLS {
            let message = msg!("scene-triggers-too-large", most = MOST_TIMED_CELLS);
            return Err(entry.blame(Error::past_limit(message).fix(msg!("scene-only-sources"))));
        }
    }
    Ok(triggers)
}

pub fn of(
    keys: &Keys,
    redstone: Option<Redstone>,
    timers: Vec<Timer>,
    triggers: Vec<Trigger>,
    world: &World,
) -> Result<Machine> {
    // Working out a setting turns it into timers, and takes it away.
    if let Some(flush) = &keys.flush.0 {
        let error = Error::invalid(msg!("scene-flush-unused"));
        return Err(flush.blame(error.fix(msg!("scene-flush-unused-fix"))));
    }
    // The mobs of a schematic or a save are sorted out with its setting.
    let are_summoned = keys.live_bait.or(false)
        && !(keys.lures.is_set() || keys.schematic.is_set() || keys.world.is_set());
    let mut lures: Vec<Lure> = if are_summoned {
        bait::all_in(&world.contents)
    } else {
        let entries = keys.lures.items().iter();
        entries.map(|entry| lure(entry, world)).try_collect()?
    };
    // On Peaceful a monster vanishes, even if it has a name.
    if keys.difficulty.cloned() == Some(Difficulty::Peaceful) {
        lures.retain(|lure| !lure.kind.is_a_threat());
    }
    Ok(Machine {
        redstone,
        timers,
        triggers,
        kill_zones: keys
            .kill_zones
            .items()
            .iter()
            .map(|entry| kill_zone(entry, world))
            .try_collect()?,
        lures,
        looting: keys.looting.cloned(),
        player_kills: keys.player_kills.or(PlayerKills::All),
        anger: keys.anger.or(false),
        provoke_every: keys.provoke_every.cloned(),
        sword: keys.sword.or(Sword::Instant),
        live_bait: keys.live_bait.or(false),
        mob_griefing: keys.mob_griefing.or(true),
        villagers: keys.villagers.or(false),
        cells_apart: keys.cells_apart.or(false),
    })
}

fn kill_zone(entry: &KillZoneEntry, world: &World) -> Result<KillZone> {
    let bounds = *entry.bounds;
    // A zone may reach out of the world, to catch what falls, but not lie wholly outside.
    let under_the_world = world.rules().bottom - 1;
    let nearest = under_the_world.clamp(bounds.min.y, bounds.max.y);
    if nearest != under_the_world {
        entry
            .bounds
            .check(|bounds| world.check_heights(bounds.with_ys(nearest..=nearest)))?;
    }
    let killer = match (entry.by, &entry.looting) {
        (Some(KilledBy::Player), level) => Killer::Player {
            looting: level.as_deref().copied().unwrap_or(0),
        },
        (_, None) => Killer::Nobody,
        (_, Some(level)) => {
            let error = Error::invalid(msg!("scene-looting-needs-player"));
            return Err(level.blame(error.fix(msg!("scene-looting-needs-player-fix"))));
        }
    };
    Ok(KillZone { bounds, killer })
}

fn lure(entry: &LureEntry, world: &World) -> Result<Lure> {
    let known = || LureKind::all().iter().filter(|kind| kind.name != "player");
    let name = crate::game::name_meant(&entry.mob, known().map(|kind| kind.name));
    let unknown = || {
        entry
            .mob
            .blame(Error::unknown("lure", &name, known().map(|kind| kind.name)))
    };
    let kind = known().find(|kind| kind.name == name).ok_or_else(unknown)?;
    entry
        .at
        .check(|&feet| world.check_heights(Bounds::of(Cell::holding(feet))))?;
    Ok(Lure {
        kind,
        at: *entry.at,
        count: entry.count,
        state: entry.state(),
    })
}
