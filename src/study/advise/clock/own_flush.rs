//! The timers that flush a farm as its own machine does, so that other periods can be tried.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::game::{Fluid, State};
use crate::scene::{Action, Fill};
use crate::sim::blocks::block::Catalogue;
use crate::sim::blocks::part::Part;
use crate::sim::spawning::Site;
use crate::study::flush::gates::{self, Gate, is_wet};
use crate::world::Cell;

/// One gate, or several that open together.
pub struct Sluice {
    /// The tick of the cycle in which the water comes.
    pub opens_at: u64,
    pub open: Vec<Fill>,
    pub shut: Vec<Fill>,
}

pub struct Flush {
    pub period: u64,
    pub sluices: Vec<Sluice>,
}

/// The blocks of a whole cycle, each with the tick in which it begins and the one after its last.
fn cycle(site: &Site) -> Option<Vec<(&Site, u64, u64)>> {
    let changes = site
        .changes
        .as_ref()
        .filter(|changes| !changes.is_a_sample)?;
    let from = |tick: u64| {
        let (blocks, until) = changes.at(tick);
        (tick < changes.period).then_some((blocks, tick, until))
    };
    Some(std::iter::successors(from(0), |before| from(before.2)).collect())
}

/// The outlet's state while the gate is open and while it is shut. `None` if it has only one.
fn open_and_shut(gate: &Gate, cycle: &[(&Site, u64, u64)]) -> Option<[State; 2]> {
    let catalogue = Catalogue::of(cycle[0].0.world.game);
    let state = |blocks: &Site| blocks.world.block(gate.outlet);
    let wet_cells = |blocks: &Site| {
        gate.floor
            .iter()
            .filter(|&&cell| is_wet(blocks, cell))
            .count()
    };
    if gate.is_a_dispenser() {
        let mut blocks = cycle.iter().map(|own| catalogue.block(state(own.0)));
        let wet = blocks.clone().find(|block| block.fluid == Fluid::Water)?;
        let dry = blocks.find(|block| block.fluid == Fluid::None)?;
        let source = if wet.is_waterlogged {
            wet
        } else {
            catalogue.named("water")
        };
        return Some([source.state, dry.state]);
    }
    let by_state = cycle.iter().into_group_map_by(|own| state(own.0));
    let wetness = |(state, views): (State, Vec<&(&Site, u64, u64)>)| {
        let ticks: u64 = views.iter().map(|own| own.2 - own.1).sum();
        let wet: u64 = views
            .iter()
            .map(|own| wet_cells(own.0) as u64 * (own.2 - own.1))
            .sum();
        (wet as f64 / ticks as f64, state)
    };
    let ranked = by_state
        .into_iter()
        .map(wetness)
        .sorted_by(|a, b| b.0.total_cmp(&a.0).then(a.1.0.cmp(&b.1.0)));
    let (open, shut) = ranked.map(|own| own.1).collect_tuple()?;
    Some([open, shut])
}

/// `None` unless the machine repeats, and some gate opens and shuts in its cycle.
pub fn of(site: &Site) -> Option<Flush> {
    let cycle = cycle(site)?;
    let mut period = cycle.last()?.2;
    let mut gates = Vec::new();
    for gate in gates::find(site) {
        let Some([open, shut]) = open_and_shut(&gate, &cycle) else {
            continue;
        };
        let is_shut = |blocks: &Site| blocks.world.block(gate.outlet) == shut;
        let turns = cycle.iter().circular_tuple_windows();
        let openings = turns.filter(|(before, now)| is_shut(before.0) && !is_shut(now.0));
        let ticks = openings.map(|(_, now)| now.1).collect_vec();
        // The cycle is longer than the flush where another clock runs beside it.
        period = period.min(cycle.last()?.2 / ticks.len().max(1) as u64);
        let fills = [open, shut].map(|state| Fill::of_cell(gate.outlet, state));
        gates.push((*ticks.iter().min()?, fills));
    }
    let together = gates
        .into_iter()
        .map(|(tick, fills)| (tick % period, fills))
        .into_group_map();
    let sluice = |(opens_at, fills): (u64, Vec<[Fill; 2]>)| {
        let (open, shut) = fills.into_iter().map(|[open, shut]| (open, shut)).unzip();
        Sluice {
            opens_at,
            open,
            shut,
        }
    };
    let sluices = together
        .into_iter()
        .sorted_by_key(|own| own.0)
        .map(sluice)
        .collect_vec();
    (!sluices.is_empty()).then_some(Flush { period, sluices })
}

/// Whether the build's machine does nothing for mobs but to work these gates. It can then be left off
/// beside the timers, whose cycle is far shorter than that of both together.
pub fn is_the_whole_machine(flush: &Flush, site: &Site) -> bool {
    let (Some(start), Some(cycle)) = (&site.start, cycle(site)) else {
        return false;
    };
    let level = &start.whole.blocks;
    let catalogue = level.terrain.catalogue;
    let outlets: FxHashSet<Cell> = flush
        .sluices
        .iter()
        .flat_map(|own| &own.open)
        .map(|fill| fill.bounds.min)
        .collect();
    let does_something = |at: Cell| {
        let built = level.block(at);
        if built.part == Part::Dispenser {
            let outlet = at.beside(built.facing);
            let is_as_built =
                |blocks: &Site| blocks.world.block(outlet) == level.block(outlet).state;
            return !outlets.contains(&outlet) && !cycle.iter().all(|own| is_as_built(own.0));
        }
        let is_as_built = |blocks: &Site| catalogue.block(blocks.world.block(at)).looks_like(built);
        !outlets.contains(&at) && !cycle.iter().all(|own| is_as_built(own.0))
    };
    let outputs = level.terrain.find(|block| {
        use Part::*;
        matches!(
            block.part,
            Dispenser | Piston | Trapdoor | Gate | Door | Lamp | Bulb
        )
    });
    let mut acts = site
        .conditions
        .machine
        .redstone
        .iter()
        .flat_map(|own| &own.acts);
    acts.all(|act| {
        matches!(
            act.action,
            Action::Use(_) | Action::PutItem { .. } | Action::MergeData(..)
        )
    }) && level.things.is_empty()
        && !outputs.into_iter().any(does_something)
}
