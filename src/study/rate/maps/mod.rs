//! Where mobs spawn, linger and die, cell by cell.

pub mod columns;
mod fitted;
pub mod smooth;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::explain::Simulation;
use crate::engine::{MobSource, ratio_of};
use crate::montecarlo::Estimate;
use crate::sim::entities::Traces;
use crate::sim::spawning::Counted;
use crate::study::measured::noun_of;
use crate::words::{Sentence, msg};
use crate::world::Cell;

/// Each has the cells whose value is above 0, by the place of the mobs' feet.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Maps {
    /// Spawns per hour. In the farm, only of the mobs that the measure counts.
    pub spawns: Vec<(Cell, Estimate)>,
    /// The mobs that are there, on average. Empty unless lives are simulated.
    pub stays: Vec<(Cell, Estimate)>,
    /// Kills per hour. The same holds.
    pub deaths: Vec<(Cell, Estimate)>,
}

/// From each chain's counts, and what it takes for a count to stand for 1.
fn over_worlds(counts: &[BTreeMap<Cell, u64>], units: &[f64]) -> Vec<(Cell, Estimate)> {
    let estimate = |&cell: &Cell| {
        let own = counts
            .iter()
            .map(|chain| chain.get(&cell).copied().unwrap_or(0) as f64);
        (cell, ratio_of(own.zip(units.iter().copied())))
    };
    counts
        .iter()
        .map(BTreeMap::keys)
        .kmerge()
        .dedup()
        .map(estimate)
        .collect()
}

impl Simulation {
    /// The mobs that its map of spawns counts in the farm: "creepers", or "mobs that drop gunpowder".
    pub fn mapped_mobs(&self) -> Sentence {
        let measure = self.site.0.measure;
        match measure.counted {
            Counted::Mob(_) => noun_of(measure.name),
            _ if self.source == MobSource::Villagers => noun_of("iron_golem"),
            Counted::Item(_) => match self.spawned_of_measure().exactly_one() {
                Ok(mob) => noun_of(mob),
                Err(_) => msg!("rate-mobs-that-drop", items = noun_of(measure.name)),
            },
            _ => noun_of("mobs"),
        }
    }

    fn spawned_of_measure(&self) -> impl Iterator<Item = &'static str> {
        let site = &self.site.0;
        let counts = |name| {
            site.world
                .game
                .mob_named(name)
                .is_some_and(|mob| site.measure.has(mob))
        };
        let spawned = self.outcome.0.mobs.iter().filter(|own| own.1.mean > 0.0);
        spawned.map(|own| own.0).filter(move |&name| counts(name))
    }

    /// The numbers behind its maps.
    ///
    /// ```
    /// let scene = spawnlab::Scene::parse(include_str!("../../../../examples/room.toml"), "room")?;
    /// let answer = spawnlab::explain(&scene, &Default::default(), spawnlab::UNWATCHED)?;
    /// let total: f64 = answer.maps().spawns.iter().map(|(_, rate)| rate.mean).sum();
    /// assert!((total / answer.spawns_per_hour.mean - 1.0).abs() < 0.05);
    /// # Ok::<(), spawnlab::Error>(())
    /// ```
    pub fn maps(&self) -> Maps {
        let outcome = &self.outcome.0;
        let worlds = outcome
            .lives
            .as_ref()
            .map_or(&[][..], |lives| &lives.traces);
        let looks = worlds.iter().map(|chain| chain.looks as f64).collect_vec();
        let hours = vec![outcome.hours() / worlds.len() as f64; worlds.len()];
        Maps {
            spawns: columns::spawns_by_cell(&self.site.0, outcome),
            stays: over_worlds(&worlds.iter().map(Traces::sightings).collect_vec(), &looks),
            deaths: over_worlds(&worlds.iter().map(Traces::deaths).collect_vec(), &hours),
        }
    }
}
