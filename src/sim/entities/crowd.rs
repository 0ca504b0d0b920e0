//! All the mobs of one world, played tick by tick.

use glam::DVec3;
use rand::Rng;

use super::activation::Activity;
use super::fate::Fate;
use super::habitat::Habitat;
use super::hitbox::Hitbox;
use super::ledger::{Ledger, Pose};
use super::mob::Mob;
use super::neighbours::Neighbours;
use super::outlines::{Outline, Outlines};
use super::tick::{Scratch, Tick};
use super::triggers::Triggers;
use crate::game::Sky;
use crate::montecarlo::Stream;
use crate::sim::blocks::{Flags, Land};

/// All mobs are looked at once in so many ticks. A prime keeps out of step with any clock.
const LOOK_EVERY: u64 = 61;

pub struct Crowd {
    /// Oldest first, which is the order in which they are played.
    pub mobs: Vec<Mob>,
    outlines: Outlines,
    /// The tick in which each is next played, and the first of those.
    wakes: Vec<u64>,
    first_wake: u64,
    /// The next tick to be played.
    pub now: u64,
    frame: usize,
    frame_ends: u64,
    sky: Option<Sky>,
    /// Whether resting mobs sleep, and plain steps glide. It changes only the speed.
    pub takes_shortcuts: bool,
    pub triggers: Triggers,
    scratch: Scratch,
    /// The places of those that leave in this tick.
    gone: Vec<usize>,
    pub ledger: Ledger,
}

impl Default for Crowd {
    fn default() -> Self {
        Self {
            mobs: Vec::new(),
            outlines: Outlines::default(),
            wakes: Vec::new(),
            first_wake: u64::MAX,
            now: 0,
            frame: 0,
            frame_ends: 0,
            sky: None,
            takes_shortcuts: true,
            triggers: Triggers::default(),
            scratch: Scratch::default(),
            gone: Vec::new(),
            ledger: Ledger::default(),
        }
    }
}

impl Crowd {
    pub fn add(&mut self, mob: Mob) {
        let hitbox = mob.hitbox();
        let outline = Outline::of(hitbox);
        self.outlines.for_each_near(outline, |place| {
            let other = &self.mobs[place];
            if other.leaves_at.is_none() && other.hitbox().overlaps(&hitbox) {
                self.wakes[place] = 0;
            }
        });
        self.first_wake = 0;
        self.outlines.push(outline);
        self.wakes.push(mob.leaves_at.unwrap_or(0));
        self.mobs.push(mob);
    }

    pub fn is_in_the_way(&self, hitbox: Hitbox) -> bool {
        let mut is_in_the_way = false;
        self.outlines.for_each_near(Outline::of(hitbox), |place| {
            is_in_the_way |= self.mobs[place].hitbox().overlaps(&hitbox);
        });
        is_in_the_way
    }

    /// The first tick in which any mob may move or leave.
    #[inline]
    pub fn steady_until(&self) -> u64 {
        if self.mobs.is_empty() {
            return u64::MAX;
        }
        self.first_wake.min(self.frame_ends).max(self.now)
    }

    /// Plays every tick before `until`.
    pub fn play_until(&mut self, until: u64, habitat: &Habitat, sky: Sky, rng: &mut Stream) {
        if self.sky.replace(sky) != Some(sky) {
            self.wake_all();
        }
        while self.now < until {
            if self.now >= self.frame_ends {
                self.enter_frame(habitat);
            }
            let quiet_until = self.steady_until().min(until);
            if quiet_until > self.now {
                self.pass_time(quiet_until - self.now);
            } else {
                self.play_tick(habitat, sky, rng);
            }
        }
    }

    fn wake_all(&mut self) {
        for (mob, wake) in self.mobs.iter_mut().zip(&mut self.wakes) {
            *wake = mob.leaves_at.unwrap_or(0);
            mob.still_for = 0;
        }
        self.first_wake = 0;
    }

    fn enter_frame(&mut self, habitat: &Habitat) {
        if !self.triggers.are_none() {
            self.frame_ends = u64::MAX;
            return;
        }
        let frames = &habitat.layout.frames;
        let before = frames[self.frame];
        (self.frame, self.frame_ends) = habitat.layout.frame_at(self.now);
        let frame = frames[self.frame];
        if frame.reshapes && habitat.server.switches.paths_follow_blocks {
            for mob in &mut self.mobs {
                mob.mind.must_replan = mob.mind.walk.is_some();
            }
        }
        // What a mob sees and how bright it is can change from far away.
        if frame.reshapes || frame.lighting != before.lighting {
            self.wake_all();
        }
    }

    /// Moves the clock on, and counts who was there meanwhile.
    #[inline]
    fn pass_time(&mut self, ticks: u64) {
        let looks = (self.now + ticks) / LOOK_EVERY - self.now / LOOK_EVERY;
        self.now += ticks;
        self.ledger.sums.mob_ticks += (self.mobs.len() as u64 * ticks) as f64;
        if looks > 0 {
            self.look(looks);
        }
    }

    fn look(&mut self, times: u64) {
        let ledger = &mut self.ledger;
        ledger.traces.looks += times;
        for mob in &self.mobs {
            let age = u64::from(mob.age) + self.now.saturating_sub(mob.played_until);
            ledger.sums.ages += (age * times * LOOK_EVERY) as f64;
            if ledger.with_places {
                let seen = (mob.feet_cell(), mob.species.mob, pose(mob));
                *ledger.traces.seen.entry(seen).or_default() += times;
            }
        }
    }

    fn play_tick(&mut self, habitat: &Habitat, sky: Sky, rng: &mut Stream) {
        let now = self.now;
        let land = Land::new(&habitat.layout, self.frame);
        let mut place = 0;
        while let Some(skipped) = self.wakes[place..].iter().position(|&wake| wake <= now) {
            place += skipped;
            let (older, rest) = self.mobs.split_at_mut(place);
            let (mob, younger) = rest.split_first_mut().expect("a mob for each wake");
            let land = match self.triggers.phase_at(mob.motion.at, now) {
                Some(phase) => Land::new(&habitat.layout, habitat.layout.frame_at(phase).0),
                None => land,
            };
            let mut tick = Tick {
                species: mob.species,
                mob,
                others: Neighbours {
                    older,
                    younger,
                    outlines: &mut self.outlines,
                    wakes: &mut self.wakes,
                },
                habitat,
                land,
                sky,
                rng,
                scratch: &mut self.scratch,
                ledger: &mut self.ledger,
                around: Flags::default(),
                takes_shortcuts: self.takes_shortcuts,
                idle_gain: 1,
                is_restless: false,
                wants_to_jump: false,
                is_gone: false,
            };
            let has_no_triggers = self.triggers.are_none();
            let wake = play_one(&mut tick, now, self.takes_shortcuts && has_no_triggers);
            if !has_no_triggers {
                self.triggers.feel(tick.mob.hitbox(), now);
            }
            if tick.is_gone {
                self.gone.push(place);
            }
            self.wakes[place] = wake;
            place += 1;
        }
        while let Some(place) = self.gone.pop() {
            self.remove(place, habitat, rng);
        }
        self.first_wake = self.wakes.iter().copied().min().unwrap_or(u64::MAX);
        self.pass_time(1);
    }

    fn remove(&mut self, place: usize, habitat: &Habitat, rng: &mut Stream) {
        let mob = self.mobs.remove(place);
        self.outlines.remove(place);
        self.wakes.remove(place);

        let fate = mob.fate.expect("a mob that leaves has a fate");
        let fate = if mob.is_outsider { Fate::Outside } else { fate };
        self.ledger.sums.fates[usize::from(mob.species.mob)][fate as usize] += 1.0;
        if !fate.is_a_kill() {
            self.ledger.note_place(mob.feet_cell(), fate);
        }
        if let Some(spawned) = mob.spawned {
            self.ledger
                .note_lifetime(mob.species.mob, self.now - spawned);
        }
        let has_died = fate.is_a_kill() && fate != Fate::Portal;
        if has_died && mob.species.is_cube() && mob.species.size > 0 {
            self.split(&mob, habitat, rng);
        }
        if let Some((to, _)) = mob.species.converts.filter(|_| fate == Fate::Conversion) {
            let species = habitat.bestiary.species(to, mob.species.size);
            let species = species.expect("a mob turns into one with the same sizes");
            let mut new = Mob::new(species, mob.motion.at, self.now + 1, habitat, rng);
            new.is_converted = true;
            new.is_natural = false;
            new.is_outsider = mob.is_outsider;
            self.ledger.sums.conversions += 1.0;
            self.add(new);
        }
    }

    /// Nothing checks that the children fit.
    fn split(&mut self, parent: &Mob, habitat: &Habitat, rng: &mut Stream) {
        let species = &habitat.bestiary.all[parent.species.id - 1];
        let half = f64::from(parent.species.body.half_width);
        for child in 0..rng.random_range(2..=4) {
            let [x, z] = [child % 2, child / 2].map(|side| (f64::from(side) - 0.5) * half);
            let at = parent.motion.at + DVec3::new(x, 0.5, z);
            self.ledger.sums.splits += 1.0;
            let mut child = Mob::new(species, at, self.now + 1, habitat, rng);
            child.is_outsider = parent.is_outsider;
            child.is_natural = false;
            self.add(child);
        }
    }
}

/// Gives the tick in which the mob is next played.
#[inline]
fn play_one(tick: &mut Tick, now: u64, may_sleep: bool) -> u64 {
    if let Some(leaves_at) = tick.mob.leaves_at {
        if leaves_at <= now {
            tick.leave(Fate::Outside);
        }
        return leaves_at;
    }
    tick.mob.catch_up(now, &tick.habitat.rules);
    tick.ledger.work += 1.0;
    let activity = if tick.habitat.is_all_active {
        Activity::Always
    } else {
        tick.activity(now)
    };
    if let Activity::Inactive | Activity::Frozen = activity {
        tick.stand_by(activity);
        return now + 1;
    }
    let motion = tick.mob.motion;
    let health = tick.mob.health;
    tick.play();
    let mob = &mut *tick.mob;
    let arena = &tick.habitat.arena;
    if arena.is_cut && mob.is_alive() && !arena.holds_column(mob.feet_cell()) {
        return *mob
            .leaves_at
            .insert(now + mob.ticks_to_despawn(tick.idle_gain));
    }
    let is_unchanged = mob.motion.is_as(&motion) && mob.health == health;
    tick.note_stillness(is_unchanged);
    if may_sleep && activity == Activity::Always {
        tick.fall_asleep(now)
    } else {
        now + 1
    }
}

fn pose(mob: &Mob) -> Pose {
    if mob.is_outsider || mob.leaves_at.is_some() {
        Pose::Outside
    } else if !mob.is_alive() {
        Pose::Dying
    } else if mob.motion.is_climbing {
        Pose::Clinging
    } else if mob.immersion.in_water {
        Pose::InWater
    } else if mob.motion.fall_distance > 1.5 {
        Pose::Falling
    } else {
        Pose::Standing
    }
}
