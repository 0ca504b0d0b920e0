//! The population of a scene whose lives are played.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::population::{Census, Newborn, Population};
use super::record::Sums;
use crate::game::{Body, Sky};
use crate::montecarlo::Stream;
use crate::sim::entities::{Crowd, Habitat, Hitbox, Mob, Triggers, middle_of_floor};
use crate::sim::spawning::Site;
use crate::sim::spawning::cap::Players;
use crate::world::Cell;

pub struct SimulatedLives {
    pub crowd: Crowd,
    /// If set, a mob from any other floor is taken as one from outside the farm.
    pub only_floors: Option<FxHashSet<Cell>>,
    habitat: Arc<Habitat>,
    sky: Sky,
    census: Census,
    /// The ticks from one spawn pass to the next.
    interval: u64,
    /// It matters for the caps where each mob is, or how it came to be.
    counts_by_player: bool,
    /// What the mobs of this pass add to the spawn costs. They are the last of the crowd.
    fresh_charges: Vec<f32>,
}

impl SimulatedLives {
    fn players_near(&self, site: &Site, cell: Cell) -> Players {
        if self.counts_by_player {
            site.cap.players_near(&site.conditions, cell.chunk())
        } else {
            1
        }
    }

    fn take_census(&mut self, site: &Site) {
        if !self.counts_by_player {
            self.census.set_alone(self.crowd.mobs.len() as u32);
            return;
        }
        self.census = Census::default();
        let counts = |mob: &&Mob| mob.is_natural || site.conditions.server.counts_all_mobs;
        for mob in self.crowd.mobs.iter().filter(counts) {
            let near = self.players_near(site, mob.feet_cell());
            self.census.add(1, near);
        }
    }
}

impl Population for SimulatedLives {
    fn new(site: &Site) -> Self {
        let has_own_caps = |own| site.conditions.players.len() > 1 || own < site.cap.global;
        let mut crowd = Crowd::default();
        crowd.triggers = Triggers::new(&site.conditions.machine.triggers);
        Self {
            crowd,
            habitat: site.habitat.clone().expect("its lives are simulated"),
            only_floors: None,
            sky: site.sky,
            census: Census::default(),
            interval: site.conditions.spawn_interval.into(),
            counts_by_player: site.cap.per_player.is_some_and(has_own_caps)
                || !site.conditions.server.counts_all_mobs
                || site.cap.needs_every_player,
            fresh_charges: Vec::new(),
        }
    }

    fn add(&mut self, site: &Site, newborn: Newborn, rng: &mut Stream) {
        let bestiary = self.habitat.bestiary;
        // An ocelot is no monster, and its life is not played.
        let Some(species) = bestiary.species(newborn.mob, newborn.size) else {
            return;
        };
        let now = self.crowd.now;
        let at = middle_of_floor(newborn.cell);
        let mut mob = Mob::new(species, at, now, &self.habitat, rng);
        let outside = site.conditions.farm.filter(|_| !site.in_farm(newborn.cell));
        mob.is_outsider = outside.is_some()
            || self
                .only_floors
                .as_ref()
                .is_some_and(|floors| !floors.contains(&newborn.cell));
        match outside {
            _ if site.loses_mobs_in(newborn.cell) => mob.leaves_at = Some(now),
            None => mob.spawned = (!mob.is_outsider).then_some(now),
            Some(farm) if farm.is_lifetime_outside_a_guess => {
                let brightness = site.light_at(newborn.cell).brightness(self.sky.darkening);
                mob.wait_if_far(now, &self.habitat, brightness);
            }
            Some(farm) => mob.leaves_at = Some(now + u64::from(farm.lifetime_outside.draw(rng))),
        }
        self.crowd.add(mob);
        self.census.add(1, self.players_near(site, newborn.cell));
        self.fresh_charges.push(newborn.charge.at_once);
    }

    #[inline]
    fn advance(&mut self, site: &Site, pass: u64, rng: &mut Stream) {
        let tick = pass * self.interval;
        if tick > self.crowd.now {
            self.crowd.play_until(tick, &self.habitat, self.sky, rng);
            self.fresh_charges.clear();
            self.take_census(site);
        }
    }

    fn change_sky(&mut self, site: &Site, pass: u64, sky: Sky, rng: &mut Stream) {
        self.advance(site, pass, rng);
        self.sky = sky;
    }

    /// A mob's tick comes after the spawn pass, so it is the next pass that sees what it did.
    #[inline]
    fn steady_until(&self, _: bool) -> u64 {
        let tick = self.crowd.steady_until();
        let pass = if self.interval == 1 {
            tick
        } else {
            tick / self.interval
        };
        pass.saturating_add(1)
    }

    #[inline]
    fn census(&self) -> &Census {
        &self.census
    }

    #[inline]
    fn triggered_phase(&self, floor: Cell) -> Option<u64> {
        self.crowd
            .triggers
            .phase_at(middle_of_floor(floor), self.crowd.now)
    }

    fn is_in_the_way(&self, cell: Cell, body: Body) -> bool {
        let hitbox = Hitbox::of(body, middle_of_floor(cell));
        self.crowd.is_in_the_way(hitbox) || self.habitat.has_a_lure_in(hitbox)
    }

    fn charges(&self, site: &Site, _: u64) -> impl Iterator<Item = (Cell, f32)> {
        let mobs = &self.crowd.mobs;
        let (older, fresh) = mobs.split_at(mobs.len() - self.fresh_charges.len());
        let settled = older.iter().map(|mob| {
            let cell = mob.feet_cell();
            (cell, site.charge_in(cell, mob.species.mob))
        });
        let fresh = fresh.iter().map(Mob::feet_cell);
        settled.chain(fresh.zip(self.fresh_charges.iter().copied()))
    }

    fn start_counting(&mut self, _: u64) {
        self.crowd.ledger.clear_sums();
    }

    fn finish_counting(&mut self, _: u64, sums: &mut Sums) {
        let ledger = &self.crowd.ledger;
        sums.mob_passes = ledger.sums.mob_ticks / self.interval as f64;
        sums.work += ledger.work;
        sums.haul = ledger.haul;
    }
}
