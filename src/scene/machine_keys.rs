//! The keys `timers`, `triggers`, `kill_zones` and `lures`, and the few that go with them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::commands::Builder;
use super::fill::Fill;
use super::key_reader::Keys;
use super::machine::{KillZone, Killer, Lure, Machine, PlayerKills, Timer};
use super::template::Template;
use super::{Value, places};
use crate::error::{Error, ErrorKind, Result};
use crate::game::LureKind;
use crate::words::{commas, plain_name};
use crate::world::{Bounds, Cell, WORLD_EDGE, World};

/// An hour. The timers together must repeat within this too.
const MOST_PERIOD: u64 = 72_000;
const MOST_TIMERS: usize = 4_096;
/// The cells that the timers set until they all repeat.
const MOST_TIMED_CELLS: u64 = 4_000_000;
const ONLY_SOURCES: &str = "set only the sources of water, and let it flow";
const MOST_ZONES: usize = 256;
const MOST_TRIGGERS: usize = 256;
pub const MOST_LURES: usize = 1_024;
const MOST_IN_ONE_SPOT: i64 = 1_000;

fn items<'a>(list: Option<&'a Value>, most: usize, what: &str) -> Result<&'a [Value]> {
    list.map_or(Ok(&[]), |list| list.list(most, what))
}

pub fn timers(
    list: Option<&Value>,
    template: &Template,
    builder: &mut Builder,
) -> Result<Vec<Timer>> {
    let mut timers = Vec::new();
    let mut period = 1;
    let mut cells = 0u64;
    for value in items(list, MOST_TIMERS, "timers")? {
        let timer = timer(value, template, builder)?;
        let too_much = |what: String| value.error(what).of_kind(ErrorKind::PastLimit);
        let longer = num_integer::lcm(period, timer.period.into());
        if longer > MOST_PERIOD {
            return Err(too_much(format!(
                "with this timer, the timers repeat only after {} ticks, and the limit is {}",
                commas(longer),
                commas(MOST_PERIOD)
            ))
            .fix("give them one period, or periods that divide the longest"));
        }
        let own: u64 = timer.fills.iter().map(|fill| fill.bounds.volume()).sum();
        cells = cells * (longer / period) + own * (longer / u64::from(timer.period));
        period = longer;
        if cells > MOST_TIMED_CELLS {
            return Err(too_much(format!(
                "the timers set more than {} cells before they repeat",
                commas(MOST_TIMED_CELLS)
            ))
            .fix(ONLY_SOURCES));
        }
        timers.push(timer);
    }
    Ok(timers)
}

fn timer(value: &Value, template: &Template, builder: &mut Builder) -> Result<Timer> {
    value.table(&["period", "offset", "build"])?;
    let period = template
        .fill(value.require("period")?)?
        .integer(1..=MOST_PERIOD as i64)
        .map_err(|error| error.about("period"))?;
    let offset = match value.get("offset")? {
        Some(offset) => template
            .fill(offset)?
            .integer(0..=period - 1)
            .map_err(|error| error.about("offset").fix("keep it below the period"))?,
        None => 0,
    };
    Ok(Timer {
        period: period as u32,
        offset: offset as u32,
        fills: fills(value.require("build")?, template, builder)?,
    })
}

fn fills(commands: &Value, template: &Template, builder: &mut Builder) -> Result<Vec<Fill>> {
    let mut fills = Vec::new();
    template.for_each_line(commands, |line| {
        builder.read_fill(line).map(|fill| fills.extend(fill))
    })?;
    Ok(fills)
}

/// Gives their boxes. What they do is added to the timers, as one press of them all.
pub fn triggers(
    list: Option<&Value>,
    timers: &mut Vec<Timer>,
    template: &Template,
    builder: &mut Builder,
) -> Result<Vec<Bounds>> {
    let all = items(list, MOST_TRIGGERS, "triggers")?;
    if let Some(first) = all.first().filter(|_| !timers.is_empty()) {
        return Err(first
            .error("a scene cannot have both timers and triggers")
            .fix("keep one kind"));
    }
    let mut boxes = Vec::new();
    let mut cells = 0;
    for value in all {
        value.table(&["box", "on", "off"])?;
        boxes.push(places::bounds(&template.fill(value.require("box")?)?)?);
        for (key, offset) in [("on", 0), ("off", Machine::PRESSED as u32)] {
            let fills = fills(value.require(key)?, template, builder)?;
            cells += fills.iter().map(|fill| fill.bounds.volume()).sum::<u64>();
            timers.push(Timer {
                period: 2 * Machine::PRESSED as u32,
                offset,
                fills,
            });
        }
        if cells > MOST_TIMED_CELLS {
            let what = format!(
                "the triggers set more than {} cells",
                commas(MOST_TIMED_CELLS)
            );
            return Err(value
                .error(what)
                .of_kind(ErrorKind::PastLimit)
                .fix(ONLY_SOURCES));
        }
    }
    Ok(boxes)
}

/// The period, and the ticks of it for which the water is out.
pub fn flush(value: &Value) -> Result<[u32; 2]> {
    let [period, wet] = value.tuple("[period, wet]", |ticks| {
        ticks.integer(1..=MOST_PERIOD as i64)
    })?;
    if wet >= period {
        return Err(value
            .error(format!(
                "the floors would never be dry: {wet} wet ticks in every {period}"
            ))
            .fix("give the whole period first, and then its wet part, as in 600 150"));
    }
    Ok([period as u32, wet as u32])
}

pub fn read(
    keys: &BTreeMap<String, Value>,
    timers: Vec<Timer>,
    triggers: Vec<Bounds>,
    world: &World,
) -> Result<Machine> {
    if let Some(flush) = keys.get("flush") {
        return Err(flush
            .error(
                "`flush` makes timers for the dispensers of a schematic, or of a save's `farm` box",
            )
            .fix("leave it out where the scene has timers or triggers, or is neither"));
    }
    let is_on = |key: &str, usual| keys.get(key).map_or(Ok(usual), Value::boolean);
    Ok(Machine {
        timers,
        triggers,
        kill_zones: items(keys.get("kill_zones"), MOST_ZONES, "kill zones")?
            .iter()
            .map(|value| kill_zone(value, world))
            .try_collect()?,
        lures: items(keys.get("lures"), MOST_LURES, "lures")?
            .iter()
            .map(|value| lure(value, world))
            .try_collect()?,
        looting: keys.get("looting").map(looting).transpose()?,
        player_kills: Keys(keys).choice("player_kills", &PlayerKills::ALL, PlayerKills::All)?,
        anger: is_on("anger", false)?,
        mob_griefing: is_on("mob_griefing", true)?,
    })
}

fn looting(value: &Value) -> Result<u8> {
    let level = value.integer(0..=Killer::MOST_LOOTING.into());
    Ok(level.map_err(|error| error.about("looting"))? as u8)
}

fn kill_zone(value: &Value, world: &World) -> Result<KillZone> {
    value.table(&["box", "by", "looting"])?;
    let written = value.require("box")?;
    let bounds = places::bounds(written)?;
    // A zone may reach out of the world, to catch what falls, but not lie wholly outside.
    let nearest = (world.rules().bottom - 1).clamp(bounds.min.y, bounds.max.y);
    if nearest != world.rules().bottom - 1 {
        world
            .check_heights(bounds.with_ys(nearest..=nearest))
            .map_err(|error| error.at(&written.place))?;
    }
    let by_player = value
        .get("by")?
        .map(|by| by.choice("killer", &[("player", true), ("nobody", false)]))
        .transpose()?;
    let killer = match (by_player, value.get("looting")?) {
        (Some(true), None) => Killer::Player { looting: 0 },
        (Some(true), Some(level)) => Killer::Player {
            looting: looting(level)?,
        },
        (_, None) => Killer::Nobody,
        (_, Some(level)) => {
            return Err(level
                .error("Looting needs a player to make the kill")
                .fix("add a line: by = \"player\""));
        }
    };
    Ok(KillZone { bounds, killer })
}

fn lure(value: &Value, world: &World) -> Result<Lure> {
    value.table(&["mob", "at", "count"])?;
    let mob = value.require("mob")?;
    let name = plain_name(mob.text()?).replace([' ', '-'], "_");
    let known = || LureKind::all().iter().filter(|kind| kind.name != "player");
    let kind = known().find(|kind| kind.name == name).ok_or_else(|| {
        Error::unknown("lure", &name, known().map(|kind| kind.name)).at(&mob.place)
    })?;
    let written = value.require("at")?;
    let at = written.tuple("[x, y, z]", |number| number.number(WORLD_EDGE.into()))?;
    world
        .check_heights(Bounds::of(Cell::holding(at)))
        .map_err(|error| error.at(&written.place))?;
    let count = value
        .get("count")?
        .map_or(Ok(1), |count| count.integer(1..=MOST_IN_ONE_SPOT))?;
    Ok(Lure {
        kind,
        at,
        count: count as u32,
    })
}
