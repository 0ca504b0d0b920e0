//! From a farm's gates and its clock or tripwire to the key `timers` or `triggers`.

use std::collections::BTreeMap;

use super::PlacedFarm;
use super::clock::Clock;
use super::gates::{self, WaterGate};
use crate::error::{Error, Result};
use crate::notes::Warning;
use crate::scene::keys::{Flush, TimerEntry, TriggerEntry};
use crate::scene::{Assumption, KeyValue, Scene};
use crate::words::{Sentence, key, msg};
use crate::world::{Bounds, Cell};

/// The period and the wet ticks for a clock that cannot be read. Real ones lie close to these.
const USUAL_FLUSH: Flush = Flush {
    period: 400,
    wet: 200,
};
/// A gate belongs to tripwire or plates that are no further from it than this.
const WIRING: f64 = 4.0;

pub struct Flushing {
    pub assumption: Assumption,
    pub warning: Option<Warning>,
}

/// Whether the scene itself says where its water goes, and when.
pub fn has_own_flush(scene: &Scene) -> bool {
    scene.has_key("timers") || scene.has_key("triggers")
}

/// `None` if nothing flushes the farm, or if the scene says how.
pub fn read(scene: &Scene, farm: &PlacedFarm) -> Result<Option<Flushing>> {
    let flush = scene.keys()?.flush;
    let given = flush.cloned();
    if has_own_flush(scene) {
        return Ok(None);
    }
    let gates = gates::find(farm);
    if gates.is_empty() {
        let fix = msg!("setting-nothing-flushes-fix", timers = key("timers"));
        return flush.check(|_| Err(Error::invalid(msg!("setting-nothing-flushes")).fix(fix)));
    }
    let by_mobs = given.is_none().then(|| triggers(farm, &gates)).flatten();
    Ok(Some(by_mobs.unwrap_or_else(|| timers(farm, &gates, given))))
}

fn in_words(gates: &[WaterGate]) -> Sentence {
    let is_mostly_dispensers =
        2 * gates.iter().filter(|gate| gate.is_a_dispenser).count() >= gates.len();
    if is_mostly_dispensers {
        msg!("setting-dispensers", count = gates.len())
    } else {
        msg!("setting-trapdoors", count = gates.len())
    }
}

fn timers(farm: &PlacedFarm, gates: &[WaterGate], given: Option<Flush>) -> Flushing {
    let clock = Clock::find(farm).filter(|_| given.is_none());
    // An observer makes a pulse of each change. Without one, a dispenser acts on every other.
    let is_halved = gates[0].is_a_dispenser && farm.find("observer").is_empty();
    let read = clock.as_ref().map(|clock| {
        let wet = clock.half_period << u32::from(is_halved);
        Flush {
            period: 2 * wet,
            wet,
        }
    });
    let Flush { period, wet } = given.or(read).unwrap_or(USUAL_FLUSH);

    let lag = |gate: &WaterGate| clock.as_ref().map_or(0, |clock| clock.lag_over(gate.at));
    let earliest = gates.iter().map(lag).min().unwrap_or(0);
    let mut by_start = BTreeMap::<u32, Vec<&WaterGate>>::new();
    for gate in gates {
        // Each pulse turns a dispenser around, so one that was saved the other way stays so.
        let is_opposite = gate.is_a_dispenser && gate.is_out != gates[0].is_out;
        let start = lag(gate) - earliest + u32::from(is_opposite) * period / 2;
        by_start.entry(start % period).or_default().push(gate);
    }
    let timers = by_start.iter().flat_map(|(start, gates)| {
        [(0, true), (wet, false)].map(|(later, is_wet)| {
            let offset = (start + later) % period;
            let build = gates::commands(gates.iter().copied(), is_wet);
            TimerEntry {
                period,
                offset: offset.into(),
                build,
            }
            .into()
        })
    });

    let pace = match (&clock, given) {
        (Some(clock), _) => msg!("setting-pace-of-clock", clock = clock.in_words),
        (None, Some(_)) => msg!("setting-pace-given"),
        (None, None) => msg!("setting-pace-usual"),
    };
    let reason = match by_start.len() {
        1 => msg!("setting-flush", gates = in_words(gates), pace),
        turns => msg!(
            "setting-flush-in-turns",
            gates = in_words(gates),
            turns,
            pace
        ),
    };
    let assumption = Assumption::of(KeyValue::Timers(timers.collect()), reason);
    Flushing {
        assumption: assumption
            .shown_as(msg!("setting-wet-ticks", wet, period))
            .changed_with("flush"),
        warning: given
            .or(read)
            .is_none()
            .then_some(Warning::ClockNotRead { period, wet }),
    }
}

/// Boxes around the cells that touch each other at one height.
fn patches(cells: Vec<Cell>) -> Vec<Bounds> {
    let mut patches: Vec<Bounds> = Vec::new();
    for cell in cells {
        let mut patch = Bounds::of(cell);
        let touches = |a: Bounds, b: Bounds| a.grown(1, 0).intersection(b).is_some();
        while let Some(place) = patches.iter().position(|&other| touches(patch, other)) {
            patch = patch.union(patches.swap_remove(place));
        }
        patches.push(patch);
    }
    patches
}

/// `None` unless most gates have tripwire or plates on the floor beside them.
fn triggers(farm: &PlacedFarm, gates: &[WaterGate]) -> Option<Flushing> {
    let mut sensors = farm.find("tripwire|*pressure_plate");
    sensors.retain(|&cell| farm.has_floor_near(cell, 0, [1, 0]));
    let is_tripwire = farm.name_at(*sensors.first()?) == "tripwire";
    let patches = patches(sensors);
    let mut by_patch = BTreeMap::<usize, Vec<&WaterGate>>::new();
    for gate in gates {
        let distance = |place: &usize| patches[*place].nearest_to(gate.at).distance(gate.at);
        let nearest = (0..patches.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(place) = nearest.filter(|place| distance(place) <= WIRING) {
            by_patch.entry(place).or_default().push(gate);
        }
    }
    if 2 * by_patch.values().map(Vec::len).sum::<usize>() <= gates.len() {
        return None;
    }
    let triggers = by_patch.iter().map(|(&place, gates)| {
        let [on, off] = [true, false].map(|is_wet| gates::commands(gates.iter().copied(), is_wet));
        TriggerEntry {
            bounds: patches[place].into(),
            on,
            off,
        }
        .into()
    });
    let reason = if is_tripwire {
        msg!("setting-flush-by-tripwire", gates = in_words(gates))
    } else {
        msg!("setting-flush-by-plate", gates = in_words(gates))
    };
    let assumption = Assumption::of(KeyValue::Triggers(triggers.collect()), reason);
    Some(Flushing {
        assumption: assumption.shown_as(msg!("setting-triggered-floors", count = by_patch.len())),
        warning: None,
    })
}
