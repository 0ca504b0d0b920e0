//! Finding a target, and keeping it. Lures work at any idle count.

use glam::DVec3;
use rand::Rng;

use crate::game::LureKind;
use crate::sim::blocks::Flags;
use crate::sim::entities::habitat::Figure;
use crate::sim::entities::hitbox::cell_at;
use crate::sim::entities::mob::Target;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::{BRIGHT, Tick};

/// Each kind of target is looked for once in so many choices.
const LOOK_ODDS: u32 = 5;
/// A target is lost after so many choices out of sight.
const MOST_UNSEEN: u16 = 30;
/// How far up and down a mob looks for other mobs, and a slime for a player.
const LOOKS_UP: f64 = 4.0;
/// The ticks from one thought of a chase to the next.
pub(super) const CHASE_EVERY: u32 = 20;

impl Tick<'_> {
    #[inline]
    pub(super) fn target_place(&self) -> Option<DVec3> {
        Some(self.habitat.figures[self.mob.mind.target?.figure].at)
    }

    pub(super) fn sees(&self, figure: &Figure) -> bool {
        self.land.is_in_sight(self.mob.eyes(), figure.eyes())
    }

    pub(super) fn sees_its_target(&self) -> bool {
        let target = self.mob.mind.target;
        target.is_some_and(|target| self.sees(&self.habitat.figures[target.figure]))
    }

    /// The place of the nearest figure of a kind that passes a test and is in sight.
    pub(super) fn nearest_seen(
        &self,
        kind: &LureKind,
        within: f64,
        test: impl Fn(&Figure) -> bool,
    ) -> Option<usize> {
        let mut nearest = None;
        let mut least = within * within;
        for (place, figure) in self.habitat.figures.iter().enumerate() {
            let distance2 = figure.at.distance_squared(self.mob.motion.at);
            if distance2 <= least
                && std::ptr::eq(figure.kind, kind)
                && test(figure)
                && self.sees(figure)
            {
                least = distance2;
                nearest = Some(place);
            }
        }
        nearest
    }

    #[inline]
    pub(super) fn choose_target(&mut self) {
        if self.mob.mind.target.is_some() {
            self.keep_target();
        }
        let range = f64::from(self.species.follow_range);
        let at = self.mob.motion.at;
        let is_in_range = |figure: &Figure| figure.at.distance_squared(at) <= range * range;
        if !self.habitat.figures.iter().any(is_in_range) {
            return;
        }
        for &(priority, kind) in &self.species.targets {
            if self
                .mob
                .mind
                .target
                .is_some_and(|own| own.priority <= priority)
            {
                break;
            }
            if let Some(figure) = self.look_for(kind) {
                self.take_target(figure, priority);
            }
        }
    }

    fn look_for(&mut self, kind: &LureKind) -> Option<usize> {
        let spares_villagers = !self.habitat.server.switches.zombies_target_villagers;
        if spares_villagers && kind.name == "villager" && self.species.is_a_zombie() {
            return None;
        }
        let range = self.species.follow_range.into();
        let look = |tick: &Self| tick.nearest_seen(kind, range, |figure| tick.would_target(figure));
        // Either order gives the same odds. A resting mob looks first, so that it draws nothing
        // while there is nothing to see, and can sleep.
        if self.mob.still_for > 0 {
            let seen = look(self)?;
            self.is_restless = true;
            self.rng.random_ratio(1, LOOK_ODDS).then_some(seen)
        } else {
            self.rng.random_ratio(1, LOOK_ODDS).then(|| look(self))?
        }
    }

    fn would_target(&self, figure: &Figure) -> bool {
        let at = self.mob.motion.at;
        if self.species.manner == Manner::Spider && self.eye_brightness() >= BRIGHT {
            return false;
        }
        if !figure.is_player() {
            let range = f64::from(self.mob.mind.range);
            let up = if self.habitat.rules.looks_up_and_down {
                range
            } else {
                LOOKS_UP
            };
            return self
                .mob
                .hitbox()
                .grown(DVec3::new(range, up, range))
                .overlaps(&figure.hitbox);
        }
        match self.species.manner {
            Manner::Slime | Manner::MagmaCube => (figure.at.y - at.y).abs() <= LOOKS_UP,
            Manner::Guardian => figure.at.distance(at) > 3.0,
            Manner::Drowned => self.drowned_would_chase(figure.at),
            _ => true,
        }
    }

    pub(super) fn is_in_water(&self, at: DVec3) -> bool {
        self.land.flags(cell_at(at)).has(Flags::WATER)
    }

    pub(super) fn take_target(&mut self, figure: usize, priority: u8) {
        let mind = &mut self.mob.mind;
        // It has been thinking of a chase all along, each time to no end.
        if mind.target.is_none() {
            mind.chase_tried +=
                (self.mob.age - mind.chase_tried).saturating_sub(1) / CHASE_EVERY * CHASE_EVERY;
        }
        mind.target = Some(Target {
            figure,
            priority,
            unseen: 0,
            was_called: false,
        });
        self.is_restless = true;
    }

    fn keep_target(&mut self) {
        let Some(mut target) = self.mob.mind.target else {
            return;
        };
        self.is_restless = true;
        let figure = &self.habitat.figures[target.figure];
        let is_in_range = figure.at.distance(self.mob.motion.at) <= self.mob.mind.range.into();
        let is_seen = is_in_range && (figure.kind.name == "villager" || self.sees(figure));
        target.unseen = if is_seen {
            0
        } else {
            target.unseen.saturating_add(1)
        };
        target.was_called &= !(is_seen && self.rng.random_ratio(1, LOOK_ODDS));
        let is_kept = target.was_called || (is_in_range && target.unseen <= MOST_UNSEEN);
        let is_dazzled = self.species.manner == Manner::Spider
            && self.eye_brightness() >= BRIGHT
            && self.rng.random_ratio(1, 100);
        self.mob.mind.target = (is_kept && !is_dazzled).then_some(target);
    }
}
