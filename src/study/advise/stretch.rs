//! Making a build taller or shorter in the middle: a floor more, a floor less, or a longer drop.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::proposal::{ChangeKind, Farm, Proposal, only_acts};
use crate::scene::keys::{ActEntry, KillZoneEntry, KilledBy, LureEntry};
use crate::scene::{Action, Command, KeyValue, Killer, Machine, Stretch};
use crate::sim::entities::Fate;
use crate::study::roof::place::roof_level;
use crate::words::{Sentence, msg};
use crate::world::{Bounds, Cell};

/// So much more drop kills all but witches and endermen that just lived through it.
const MORE_DROP: i32 = 6;
/// A layer with less than this share of the largest one's floors is no floor of the farm.
const LEAST_LAYER: f64 = 0.25;
/// A build with more cells than this is not rebuilt cell by cell.
const MOST_CELLS: u64 = 4_000_000;

impl Stretch {
    fn boxes(&self, bounds: Bounds) -> Vec<Bounds> {
        let height = bounds.max.y - bounds.min.y;
        self.images(bounds.min.y)
            .map(|y| bounds.with_ys(y..=y + height))
            .collect()
    }

    fn points(&self, [x, y, z]: [f64; 3]) -> impl Iterator<Item = [f64; 3]> {
        self.images(y.floor() as i32)
            .map(move |new| [x, f64::from(new) + y - y.floor(), z])
    }

    /// The keys that switch the stretched machine on: each new dispenser gets the bucket of the one
    /// that it copies. `None` if an act does more than to click and to fill containers.
    fn acts(&self, farm: &Farm) -> Option<[KeyValue; 4]> {
        let places = |at: &Cell| {
            let at = *at;
            self.images(at.y)
                .map(move |y| farm.as_written(Cell { y, ..at }))
        };
        let redstone = farm.site.conditions.machine.redstone.as_ref()?;
        let mut entries = Vec::new();
        for acts in redstone.acts.chunk_by(|a, b| a.tick == b.tick) {
            let mut commands = Vec::new();
            for act in acts {
                match &act.action {
                    Action::Use(at) => commands.extend(places(at).map(Command::Use)),
                    Action::PutItem {
                        at,
                        slot,
                        item,
                        count,
                    } => commands.extend(places(at).map(|at| Command::PutItem {
                        at,
                        slot: *slot,
                        item: item.clone(),
                        count: *count,
                    })),
                    _ => return None,
                }
            }
            let entry = ActEntry {
                tick: acts[0].tick,
                commands: commands.into_iter().collect(),
            };
            entries.push(entry);
        }
        Some(only_acts(entries))
    }

    pub(super) fn proposal(
        &self,
        farm: &Farm,
        kind: ChangeKind,
        what: Sentence,
    ) -> Option<Proposal> {
        let (built, _) = farm
            .blocks
            .filter(|(built, _)| built.volume() <= MOST_CELLS)?;
        let old = &farm.site.conditions;
        if !old.machine.triggers.is_empty() || farm.has_key("bedrock_ceiling") {
            return None;
        }
        let affected = built.with_ys(self.from + self.by.min(0)..=built.max.y + self.by.max(0));
        let new_block = |cell: Cell| {
            (
                cell,
                farm.built.block(Cell {
                    y: self.source(cell.y),
                    ..cell
                }),
            )
        };
        let blocks = affected
            .cells()
            .map(new_block)
            .filter(|&(cell, state)| farm.built.block(cell) != state);
        let mut proposal = Proposal::placing(kind, what, blocks.collect())?;

        let from = farm.as_written(Cell::new(0, self.from, 0)).y;
        proposal.commands = vec![Command::Stretch(Stretch { from, ..*self })];
        let mut machine = Machine::clone(&old.machine);
        for timer in &mut machine.timers {
            let copies = timer.fills.iter().flat_map(|fill| {
                self.boxes(fill.bounds)
                    .into_iter()
                    .map(|bounds| fill.moved_to(bounds))
            });
            timer.fills = copies.collect();
        }
        let zones = machine.kill_zones.iter().flat_map(|zone| {
            let looting = match zone.killer {
                Killer::Nobody | Killer::Frog(_) | Killer::Wither => None,
                Killer::Player { looting } => Some(looting),
            };
            let entry = move |bounds| KillZoneEntry {
                bounds: farm.box_as_written(bounds).into(),
                by: looting.map(|_| KilledBy::Player),
                looting: looting.map(Into::into),
            };
            self.boxes(zone.bounds).into_iter().map(entry).map_into()
        });
        let lures = machine.lures.iter().flat_map(|lure| {
            let entry = |at| {
                LureEntry::new(
                    lure.kind.name,
                    farm.point_as_written(at),
                    lure.count,
                    lure.state,
                )
            };
            self.points(lure.at).map(entry).map_into()
        });
        let players = old
            .players
            .iter()
            .map(|&at| farm.point_as_written(self.points(at).last().unwrap_or(at)));
        let keys = [
            (!machine.timers.is_empty()).then_some(farm.timers_as_written(&machine)?),
            (!machine.kill_zones.is_empty()).then(|| KeyValue::KillZones(zones.collect())),
            (!machine.lures.is_empty()).then(|| KeyValue::Lures(lures.collect())),
            Some(KeyValue::Players(players.collect())),
        ];
        proposal.keys = keys.into_iter().flatten().collect();
        if machine.redstone.is_some_and(|own| !own.acts.is_empty()) {
            proposal.keys.extend(self.acts(farm)?);
        }
        Some(proposal)
    }
}

pub fn proposals(farm: &Farm) -> Vec<Proposal> {
    storeys(farm)
        .into_iter()
        .flatten()
        .chain(longer_drop(farm))
        .collect()
}

fn storeys(farm: &Farm) -> Option<Vec<Proposal>> {
    let layers = farm.floors.iter().map(|floor| floor.y).counts();
    let least = LEAST_LAYER * *layers.values().max()? as f64;
    let heights = layers
        .iter()
        .filter(|&(_, &floors)| floors as f64 >= least)
        .map(|(&y, _)| y)
        .sorted()
        .collect_vec();
    let (&top, lower) = heights.split_last()?;
    // A storey goes from a floor's own blocks to just under the next one's, or to its ceiling.
    let (from, repeats) = match lower.last() {
        Some(below) => (top - 1, top - below),
        None => {
            let ceiling = (top..=roof_level(farm.site, &farm.floors)?).find(|&y| {
                let is_covered = |floor: &&Cell| !farm.built.is_air(Cell { y, ..**floor });
                2 * farm.floors.iter().filter(is_covered).count() > farm.floors.len()
            })?;
            (ceiling, ceiling + 1 - top)
        }
    };
    let with = |by, kind, what| Stretch { from, by, repeats }.proposal(farm, kind, what);
    let added = with(repeats, ChangeKind::AddFloor, msg!("advise-add-floor"));
    let removed = with(
        -repeats,
        ChangeKind::RemoveFloor,
        msg!("advise-remove-floor"),
    );
    Some(
        added
            .into_iter()
            .chain(removed.filter(|_| !lower.is_empty()))
            .collect(),
    )
}

/// For mobs that despawn where others die of their fall, or under the floors with no killer there.
pub fn longer_drop(farm: &Farm) -> Option<Proposal> {
    let lowest_floor = farm
        .outcome
        .layers
        .iter()
        .filter(|(_, rate)| rate.mean > 0.02 * farm.outcome.in_farm.mean)
        .map(|&(y, _)| y)
        .min()?;
    let mut survivors = BTreeMap::<i32, u64>::new();
    let mut lives = 0;
    for (&(cell, fate), &mobs) in farm
        .outcome
        .lives
        .iter()
        .flat_map(|lives| &lives.traces)
        .flat_map(|trace| &trace.ends)
    {
        lives += mobs;
        if fate == Fate::DespawnIdle && cell.y < lowest_floor - MORE_DROP {
            *survivors.entry(cell.y).or_default() += mobs;
        }
    }
    let (landing, mobs) = survivors.into_iter().max_by_key(|&(_, mobs)| mobs)?;
    let stretch = Stretch {
        from: landing.midpoint(lowest_floor),
        by: MORE_DROP,
        repeats: 1,
    };
    let what = msg!("advise-longer-drop", blocks = MORE_DROP, y = stretch.from);
    (50 * mobs >= lives).then(|| stretch.proposal(farm, ChangeKind::Drop, what))?
}
