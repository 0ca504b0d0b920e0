//! A world in play: its clock, its caps, and the last steps of an attempt, which depend on other mobs.

use rand::Rng;
use rand_distr::Exp1;

use super::population::{Living, Population, each_player};
use super::record::{
    CAPPED_PASSES, CLOSED_PASSES, FARM_MOBS, IN_FARM, MOBS, OUTSIDE, Record, SPAWNING_PASSES, SPAWNS, STAYS,
};
use crate::game::{MIDNIGHT, MobId, Sky};
use crate::montecarlo::Stream;
use crate::spawn::cap::Players;
use crate::spawn::{Charge, Check, Passed, Site, size, within_budget};
use crate::world::{Cell, ChunkPos};

/// A way of playing spawn passes.
pub trait Play: Sync {
    /// Plays every pass from the run's own up to, but not with, `until`.
    fn play(&self, run: &mut Run, until: u64, rng: &mut Stream);

    /// Plays passes that are not counted.
    fn warm_up(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        self.play(run, until, rng);
    }

    /// Whether day and night pass as it plays.
    fn follows_the_clock(&self) -> bool {
        false
    }
}

/// A pack that has its mob.
pub struct Pack {
    pub mob: MobId,
    pub origin: ChunkPos,
    /// The size of its first mob, once there is one.
    pub first_size: Option<usize>,
}

pub struct Run<'a> {
    pub site: &'a Site,
    /// The number of the spawn pass. Ticks between passes are not played.
    pub pass: u64,
    /// The world's time at pass 0, where the clock runs.
    pub first_tick: u64,
    pub sky: Sky,
    /// That sky's place among those of the site's days. With none, chances are their means over all hours.
    pub phase: Option<usize>,
    pub population: Population,
    pub record: Record,
    /// For each eligible chunk, one more than the last pass in which it had a live origin.
    claimed: Vec<u64>,
    held: u32,
    held_until: u64,
}

/// The passes that a mob is there for, with the one that it spawns in.
#[inline]
pub fn stay(lifetime: u32, spawn_interval: u32) -> u64 {
    u64::from(if spawn_interval == 1 { lifetime } else { lifetime / spawn_interval }) + 1
}

impl<'a> Run<'a> {
    pub fn new(site: &'a Site) -> Self {
        let (population, record, claimed) =
            (Population::new(), Record::new(site), vec![0; site.chunks.len()]);
        Self {
            site,
            pass: 0,
            first_tick: MIDNIGHT as u64,
            sky: site.sky,
            phase: None,
            population,
            record,
            claimed,
            held: 0,
            held_until: 0,
        }
    }

    /// Goes back to an empty world at pass 0.
    pub fn restart(&mut self) {
        self.population.remove_until(u64::MAX);
        self.claimed.fill(0);
        (self.pass, self.held_until) = (0, 0);
    }

    /// The mob count, with those held elsewhere.
    #[inline]
    pub fn count(&self) -> u32 {
        self.population.count + self.held
    }

    /// The passes from now on that the living mobs will still be counted for.
    pub fn stays_left(&self) -> f64 {
        self.population
            .iter()
            .map(|mob| u64::from(mob.count) * mob.leaves.saturating_sub(self.pass))
            .sum::<u64>() as f64
    }

    #[inline]
    fn has_room(&self, players: Players) -> bool {
        let below = |cap| each_player(players).any(|player| self.population.near_player(player) < cap);
        self.site.cap.per_player.is_none_or(below)
    }

    /// Takes the census before a pass, and says whether the caps let any turn run.
    #[inline]
    pub fn begin_pass(&mut self) -> bool {
        self.population.remove_until(self.pass);
        if self.pass >= self.held_until {
            (self.held, self.held_until) = self.site.conditions.held.at(self.pass);
        }
        self.count() < self.site.cap.stops_pass && !self.is_full()
    }

    /// Whether the caps let no more turns run in this pass.
    #[inline]
    pub fn is_full(&self) -> bool {
        let everyone = Players::MAX >> (Players::BITS as usize - self.site.conditions.players.len());
        self.count() >= self.site.cap.stops_turn || !self.has_room(everyone)
    }

    /// Those of several players whose own caps are full, which stops only their chunks.
    #[inline]
    pub fn full_players(&self) -> Players {
        let players = self.site.conditions.players.len();
        let Some(cap) = self.site.cap.per_player.filter(|_| players > 1) else { return 0 };
        (0..players)
            .filter(|&player| self.population.near_player(player) >= cap)
            .map(|player| 1 << player)
            .sum()
    }

    /// Notes that some players' own caps were full for so many passes.
    #[inline]
    pub fn note_full(&mut self, players: Players, passes: u64) {
        for player in each_player(players) {
            if let Some(full) = self.record.maps.full_caps.get_mut(player) {
                *full += passes;
            }
        }
    }

    /// Whether the caps let an eligible chunk have its turn now.
    #[inline]
    pub fn check_cap(&self, chunk: usize) -> Passed {
        Check::Cap
            .needs(self.count() < self.site.cap.stops_turn && self.has_room(self.site.players_near[chunk]))
    }

    /// Plays the turns of a pass, and moves on to the next.
    #[inline]
    pub fn with_pass(&mut self, turns: impl FnOnce(&mut Self)) {
        let before = self.record.sums[SPAWNS];
        turns(self);
        self.record.sums[SPAWNING_PASSES] += f64::from(self.record.sums[SPAWNS] > before);
        self.pass += 1;
    }

    /// True the first time that it is asked of a chunk in a pass: a chunk has one origin.
    #[inline]
    pub fn claim(&mut self, chunk: usize) -> bool {
        std::mem::replace(&mut self.claimed[chunk], self.pass + 1) <= self.pass
    }

    pub fn is_claimed(&self, chunk: usize) -> bool {
        self.claimed[chunk] > self.pass
    }

    /// Plays only the passes that are open and in which something arrives, where arrivals are a
    /// Poisson process of `rate` per pass. `pass` is told how many there are. Gives the number of
    /// passes that were open.
    #[inline]
    pub fn skip_along(
        &mut self,
        until: u64,
        rate: f64,
        rng: &mut Stream,
        mut pass: impl FnMut(&mut Self, u32, &mut Stream),
    ) -> f64 {
        let mean_gap = rate.recip();
        let gap = |rng: &mut Stream| rng.sample::<f64, _>(Exp1) * mean_gap;
        let (start, mut capped, mut closed, mut wait) = (self.pass, 0, 0, gap(rng));
        while self.pass < until {
            let (open, before) = (self.begin_pass(), self.pass);
            let full_players = self.full_players();
            let is_capped = !open || full_players != 0;
            // Mobs only leave in the meantime, so a cap that is open stays so.
            let steady_until = until.min(self.held_until).min(if is_capped {
                self.population.next_leaving()
            } else {
                until
            });
            if !open {
                closed += steady_until - self.pass;
                self.pass = steady_until;
            } else if wait < 1.0 {
                let mut arrivals = 0;
                while wait < 1.0 {
                    arrivals += 1;
                    wait += gap(rng);
                }
                wait -= 1.0;
                self.with_pass(|run| pass(run, arrivals, rng));
            } else {
                let quiet = (wait as u64).clamp(1, steady_until - self.pass);
                self.pass += quiet;
                wait -= quiet as f64;
            }
            self.note_full(full_players, self.pass - before);
            capped += u64::from(is_capped) * (self.pass - before);
        }
        self.record.sums[CAPPED_PASSES] += capped as f64;
        self.record.sums[CLOSED_PASSES] += closed as f64;
        (until - start - closed) as f64
    }

    fn check_cost(&self, cell: Cell, pack: &Pack) -> Result<Charge, Check> {
        let (cost, charge) = self.site.cost(cell, pack.mob, pack.origin);
        let now = |mob: &Living| if mob.born == self.pass { mob.charge.at_once } else { mob.charge.later };
        let charges = self.population.iter().map(|mob| (mob.cell, now(mob)));
        Check::SpawnCost.needs(cost.is_none_or(|cost| within_budget(cost, cell, charges)))?;
        Ok(charge)
    }

    /// Spawns a mob in one of the site's floors, if the living allow it. `fits` says whether the
    /// blocks allow a final size.
    #[inline]
    pub fn admit(
        &mut self,
        floor: usize,
        pack: &mut Pack,
        fits: impl Fn(usize) -> bool,
        rng: &mut Stream,
    ) -> Passed {
        let site = self.site;
        let (cell, mob, conditions) = (site.floors[floor], site.world.game.mob(pack.mob), &site.conditions);
        let charge = if site.has_costs { self.check_cost(cell, pack)? } else { Charge::default() };
        Check::OtherMobs.needs(!self.population.is_in_the_way(cell, mob.body_box))?;
        let size = size::draw(mob, pack.first_size, site.slime_growth, rng);
        let body = mob.sizes[size];
        if site.retests(mob, body) {
            Check::Size.needs(fits(size) && !self.population.is_in_the_way(cell, body))?;
        }
        pack.first_size.get_or_insert(size);

        let outside = conditions.farm.as_ref().filter(|farm| !farm.bounds.contains(cell));
        let lifetime =
            outside.map_or(conditions.lifetimes[usize::from(pack.mob)], |farm| farm.lifetime_outside);
        let ticks = match lifetime.least == lifetime.most {
            true => lifetime.least,
            false => rng.random_range(lifetime.least..=lifetime.most),
        };
        let (stay, count) = (stay(ticks, conditions.spawn_interval), u32::from(mob.counts_for_cap));
        let near = site.cap.players_near(conditions, cell.chunk());
        self.population.add(Living {
            cell,
            body,
            born: self.pass,
            leaves: self.pass + stay,
            count,
            near,
            charge,
        });

        self.record.peak = self.record.peak.max(self.count());
        let kittens = size::brings_kittens(mob, rng);
        let born = if kittens { 2.0 } else { 1.0 };
        let record = &mut self.record;
        record.sums[SPAWNS] += born;
        record.sums[if outside.is_none() { IN_FARM } else { OUTSIDE }] += born;
        record.sums[STAYS] += f64::from(stay as u32 * count);
        record.sums[MOBS + usize::from(pack.mob)] += born;
        record.sums[FARM_MOBS + usize::from(pack.mob)] += if outside.is_none() { born } else { 0.0 };
        record.layers[(cell.y - record.lowest_layer) as usize] += born;
        if let Some(spawns) = record.maps.floors.get_mut(floor) {
            *spawns += 1 + u64::from(kittens);
        }
        Check::Size.needs(!kittens)
    }
}
