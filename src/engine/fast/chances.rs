//! What the rules say of each floor cell, worked out once: each mob's chance of passing there.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::game::{ListId, MOST_MOBS, Placement, Traits};
use crate::sim::spawning::{Check, Days, Exposure, Site};
use crate::world::Cell;

/// Chances are whole numbers, out of this many.
pub const ONE: f64 = (1u64 << 32) as f64;
/// Stands for a chance of exactly 1, which needs no draw.
pub const CERTAIN: u32 = u32::MAX;
/// The weight of open sea, which no other floor has.
pub const SEA_WEIGHT: u8 = 1;
/// With fewer floors than this, water is surveyed like the rest.
const FEWEST_FLOORS_FOR_SEA: usize = 50_000;
/// The floors that are looked at to learn what is common among them.
const SAMPLED_FLOORS: usize = 4_000;

/// All that an attempt needs to know of a cell. Most scenes have only a few profiles.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    /// `None` for open sea: it is vast and few packs are of water mobs, so the rules are asked when
    /// one comes.
    pub list: Option<ListId>,
    /// For each mob, its chance in 2³². Where that changes with the hour, this is its mean.
    pub chances: [u32; MOST_MOBS],
    /// Set where the chances change with the hour, which are then given for each phase of the days.
    exposure: Option<Exposure>,
    by_phase: Vec<[u32; MOST_MOBS]>,
    /// For each mob, a bit for each final size that the blocks allow.
    pub fits: [u8; MOST_MOBS],
    /// About the chance that an attempt passes, in 255ths. It is 0 only if none can.
    pub weight: u8,
    /// Blocks or light change here, so the rules are asked at each attempt. The rest only steers
    /// the controls.
    pub changes: bool,
}

/// The first two profiles of every scene.
const UNUSABLE: u32 = 0;
const OPEN_SEA: u32 = 1;

pub struct FloorChances {
    pub profiles: Vec<Profile>,
    /// For each of the site's floors, its index in `profiles`.
    profile_of: Vec<u32>,
    /// Where the clock runs: for each phase of the days, the sum over all floors of the chance that
    /// an attempt passes.
    pub sums_by_phase: Vec<f64>,
}

impl Profile {
    #[inline]
    pub fn chances_in(&self, phase: Option<usize>) -> &[u32; MOST_MOBS] {
        phase
            .and_then(|phase| self.by_phase.get(phase))
            .unwrap_or(&self.chances)
    }

    /// The chance that an attempt passes, whatever its mob.
    fn passing(&self, site: &Site, phase: Option<usize>) -> f64 {
        let Some(list) = self.list.map(|list| site.world.game.lists.list(list)) else {
            return f64::from(self.weight) / 255.0;
        };
        let chances = self.chances_in(phase);
        let weighted = list
            .entries
            .iter()
            .map(|entry| f64::from(chances[usize::from(entry.mob)]) * f64::from(entry.weight));
        weighted.sum::<f64>() / f64::from(list.total_weight) / ONE
    }

    /// Applies the tests that depend on the hour, which the survey left out. `cell` is any floor of
    /// this profile.
    fn pass_the_days(&mut self, site: &Site, days: &Days, cell: Cell) {
        let chance = |mob: usize, sky| match self.chances[mob] {
            0 => 0,
            _ => (site.rule_chance(cell, mob as u8, sky) * ONE) as u32,
        };
        self.by_phase = days
            .skies
            .iter()
            .map(|&sky| std::array::from_fn(|mob| chance(mob, sky)))
            .collect();
        self.chances = std::array::from_fn(|mob| {
            days.mean(|phase| self.by_phase[phase][mob].into()).ceil() as u32
        });
        self.weight = weight_of(self.passing(site, None), self.changes);
    }
}

fn weight_of(passing: f64, changes: bool) -> u8 {
    if passing > 0.0 || changes {
        ((255.0 * passing).ceil() as u8).max(SEA_WEIGHT + 1)
    } else {
        0
    }
}

/// `None` if no mob can pass under the site's own sky. `stopped` is told of each entry that cannot,
/// with its weight.
pub fn profile_at(site: &Site, cell: Cell, stopped: impl FnMut(Check, u32)) -> Option<Profile> {
    survey_cell(site, cell, None, stopped)
}

/// With an `exposure`, the tests that depend on the hour are left for later, so that like cells
/// share that work.
#[inline]
fn survey_cell(
    site: &Site,
    cell: Cell,
    exposure: Option<Exposure>,
    mut stopped: impl FnMut(Check, u32),
) -> Option<Profile> {
    let id = site.list_at(cell);
    let list = site.world.game.lists.list(id);
    let drawn = site
        .distances()
        .check_not_near(cell)
        .and(Check::EmptyList.needs(list.total_weight > 0));
    // An empty list has no weight, so it counts as much as one common mob.
    drawn
        .map_err(|check| stopped(check, list.total_weight.max(100)))
        .ok()?;
    let mut profile = Profile {
        list: Some(id),
        exposure,
        changes: site
            .changes
            .as_ref()
            .is_some_and(|changes| changes.touch_floor(cell)),
        ..Profile::default()
    };
    let mut mean = 0.0;
    let mut here = site.surroundings(cell).for_many();
    here.sky = here.sky.filter(|_| exposure.is_none());
    for entry in &list.entries {
        let mut chance = 1.0;
        if let Err(check) = site.check_attempt(&here, entry.mob, &mut chance) {
            stopped(check, entry.weight);
            continue;
        }
        let mob = site.world.game.mob(entry.mob);
        let id = usize::from(entry.mob);
        let fitting = mob
            .sizes
            .iter()
            .positions(|&size| site.collisions().size_fits(&here, mob, size));
        profile.chances[id] = (chance * ONE) as u32;
        profile.fits[id] = fitting.map(|bit| 1 << bit).sum();
        mean += chance * f64::from(entry.weight);
    }
    profile.weight = weight_of(mean / f64::from(list.total_weight), profile.changes);
    (mean > 0.0 || profile.changes).then_some(profile)
}

/// `None` also where the clock stands still.
fn exposure_at(site: &Site, cell: Cell) -> Option<Exposure> {
    site.days
        .as_ref()
        .and_then(|_| site.mob_rules().exposure(cell, site.light_at(cell)))
}

/// A few thousand of them, evenly spread.
pub fn sample<T>(all: &[T]) -> impl Iterator<Item = &T> {
    // A step that no side of a farm shares, so that the sample has no stripes.
    let step = [1, 7, 61, 509]
        .into_iter()
        .find(|step| all.len() / step <= SAMPLED_FLOORS)
        .unwrap_or(4093);
    all.iter().step_by(step)
}

fn is_open_water(site: &Site, cell: Cell) -> bool {
    site.world
        .game
        .blocks
        .traits(site.world.block(cell))
        .any(Traits::WATER)
        && site
            .world
            .structures
            .iter()
            .all(|structure| !structure.whole.contains(cell))
}

impl FloorChances {
    pub fn new(site: &Site) -> Self {
        // Unless some of it is known to spawn, only a survey can tell that nothing does.
        let is_live_water =
            |&cell: &Cell| is_open_water(site, cell) && profile_at(site, cell, |_, _| ()).is_some();
        let has_sea = site.floors.len() >= FEWEST_FLOORS_FOR_SEA
            && site.changes.is_none()
            && sample(&site.floors).any(is_live_water);
        let mut sea = Profile {
            weight: if has_sea { SEA_WEIGHT } else { 0 },
            ..Profile::default()
        };
        for (chance, mob) in sea.chances.iter_mut().zip(&site.world.game.mobs) {
            *chance = if mob.placement == Placement::InWater {
                CERTAIN
            } else {
                0
            };
        }

        // Gives the profiles of some floors, and each floor's index in them, after the two that
        // every scene has.
        let survey = |floors: &[Cell]| {
            let mut profiles = Vec::<Profile>::new();
            let mut index_of = |cell| {
                if has_sea && is_open_water(site, cell) {
                    return OPEN_SEA;
                }
                let Some(profile) = survey_cell(site, cell, exposure_at(site, cell), |_, _| ())
                else {
                    return UNUSABLE;
                };
                // Neighbours are often alike. Other repeats are merged later.
                let recent = (0..profiles.len())
                    .rev()
                    .take(4)
                    .find(|&known| profiles[known] == profile);
                let index = recent.unwrap_or(profiles.len());
                if recent.is_none() {
                    profiles.push(profile);
                }
                OPEN_SEA + 1 + index as u32
            };
            let indices = floors.iter().map(|&cell| index_of(cell)).collect_vec();
            (profiles, indices)
        };
        let mut chances = Self {
            profiles: vec![Profile::default(), sea],
            profile_of: Vec::with_capacity(site.floors.len()),
            sums_by_phase: Vec::new(),
        };
        let mut known = FxHashMap::default();
        // A part at a time, so that the profiles waiting to be merged take little memory.
        for part in site.floors.chunks(1 << 16) {
            for (profiles, ids) in part.par_chunks(1024).map(survey).collect::<Vec<_>>() {
                let merged = profiles.into_iter().map(|profile| {
                    *known.entry(profile).or_insert_with_key(|profile| {
                        chances.profiles.push(profile.clone());
                        chances.profiles.len() as u32 - 1
                    })
                });
                let merged = [UNUSABLE, OPEN_SEA].into_iter().chain(merged).collect_vec();
                chances
                    .profile_of
                    .extend(ids.into_iter().map(|id| merged[id as usize]));
            }
        }
        if let Some(days) = &site.days {
            chances.pass_the_days(site, days);
        }
        chances
    }

    fn pass_the_days(&mut self, site: &Site, days: &Days) {
        let mut examples = vec![Cell::default(); self.profiles.len()];
        let mut floors = vec![0.0; self.profiles.len()];
        for (&profile, &cell) in self.profile_of.iter().zip(&site.floors) {
            examples[profile as usize] = cell;
            floors[profile as usize] += 1.0;
        }
        let exposed = self
            .profiles
            .par_iter_mut()
            .zip(examples)
            .filter(|(profile, _)| profile.exposure.is_some());
        exposed.for_each(|(profile, cell)| profile.pass_the_days(site, days, cell));
        for profile in self
            .profile_of
            .iter_mut()
            .filter(|profile| self.profiles[**profile as usize].weight == 0)
        {
            *profile = UNUSABLE;
        }
        let sum_in = |phase| {
            self.profiles
                .iter()
                .zip(&floors)
                .map(|(profile, floors)| floors * profile.passing(site, Some(phase)))
                .sum()
        };
        self.sums_by_phase = (0..days.skies.len()).map(sum_in).collect();
    }

    /// False only if it is certain that no mob ever passes on any floor.
    pub fn let_any_pass(&self, site: &Site) -> bool {
        /// A longer search would cost more than a run that finds nothing.
        const MOST_SURVEYS: usize = 1_000_000;
        let is_usable = |profile: &Profile| profile.weight > 0;
        let passes_as_it_stands =
            |profile: &Profile| profile.chances.iter().any(|&chance| chance > 0);
        if self
            .profiles
            .iter()
            .any(|profile| is_usable(profile) && passes_as_it_stands(profile))
        {
            return true;
        }
        let Some(changes) = &site.changes else {
            return false;
        };
        let floors = self
            .usable()
            .map(|floor| site.floors[floor as usize])
            .collect_vec();
        // With an exposure, the tests that depend on the hour are taken as passed.
        let passes = |view: &Site, cell: Cell| {
            survey_cell(view, cell, exposure_at(view, cell), |_, _| ()).is_some()
        };
        floors.len() * changes.views().len() > MOST_SURVEYS
            || changes
                .views()
                .any(|view| floors.iter().any(|&cell| passes(view, cell)))
    }

    /// Whether any mob's chance anywhere may change with the hour.
    pub fn go_by_the_hour(&self) -> bool {
        self.profiles[OPEN_SEA as usize].weight > 0
            || self
                .profiles
                .iter()
                .any(|profile| profile.changes || !profile.by_phase.iter().all_equal())
    }

    /// Whether nothing at all can spawn in a phase of the days.
    pub fn are_closed_in(&self, phase: usize) -> bool {
        self.sums_by_phase[phase] == 0.0 && !self.profiles.iter().any(|profile| profile.changes)
    }

    #[inline]
    pub fn profile(&self, floor: usize) -> &Profile {
        &self.profiles[self.profile_of[floor] as usize]
    }

    /// About the chance that an attempt on a floor spawns a mob that the maps count there.
    pub fn of_measure(&self, site: &Site, floor: usize) -> f32 {
        let profile = self.profile(floor);
        let cell = site.floors[floor];
        let Some(list) = profile.list.map(|list| site.world.game.lists.list(list)) else {
            return f32::from(profile.weight) / 255.0;
        };
        let counted = list
            .entries
            .iter()
            .filter(|entry| site.measure.has(entry.mob) || !site.in_farm(cell));
        let passing = counted.map(|entry| {
            f64::from(profile.chances[usize::from(entry.mob)]) * f64::from(entry.weight)
        });
        (passing.sum::<f64>() / f64::from(list.total_weight) / ONE) as f32
    }

    /// Those of some floors on which a mob can pass.
    pub fn usable_among(&self, floors: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        floors.filter(|&floor| self.profile(floor).weight > 0)
    }

    /// The floors on which some mob can pass, and any open sea.
    pub fn usable(&self) -> impl Iterator<Item = u32> {
        (0..self.profile_of.len() as u32)
            .filter(|&floor| self.profile_of[floor as usize] != UNUSABLE)
    }
}

/// The floors on which some mob can pass.
pub fn usable_floors(site: &Site) -> Vec<Cell> {
    FloorChances::new(site)
        .usable()
        .map(|floor| site.floors[floor as usize])
        .collect()
}
