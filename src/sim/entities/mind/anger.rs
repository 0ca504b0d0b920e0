//! Zombified piglins are calm until one is attacked. Then they call each other, and the anger lasts
//! as long as one of them sees the player.

use glam::DVec3;
use rand::Rng;

use crate::sim::entities::mob::Target;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

/// How far up and down a call carries.
const CALL_HEIGHT: f64 = 10.0;
/// A player who wants them angry shoots at one that he sees calm for about this long.
const SHOT_EVERY: u32 = 100;
/// The first of the habitat's figures.
const PLAYER: usize = 0;

impl Tick<'_> {
    pub(super) fn stay_angry(&mut self) {
        if !self.habitat.machine.anger {
            return;
        }
        self.is_restless = true;
        let Some(target) = self.mob.mind.target else {
            self.mob.mind.anger = self.mob.mind.anger.saturating_sub(1);
            return self.look_for_the_player();
        };
        if self.mob.mind.anger == 0 || self.mob.mind.call_in == 0 {
            self.mob.mind.anger = self.rng.random_range(400..=780);
        }
        if self.mob.mind.call_in > 0 {
            self.mob.mind.call_in -= 1;
            return;
        }
        self.mob.mind.call_in = self.rng.random_range(80..=120);
        if self.sees_its_target() {
            self.call_the_others(target);
        }
    }

    fn look_for_the_player(&mut self) {
        let is_looking = if self.mob.mind.anger > 0 {
            self.rng.random_ratio(1, 10)
        } else {
            self.mob.age.is_multiple_of(SHOT_EVERY)
        };
        if !is_looking {
            return;
        }
        let player = self.habitat.figures[PLAYER].kind;
        if let Some(figure) = self.nearest_seen(player, self.mob.mind.range.into(), |_| true) {
            self.take_target(figure, 1);
            self.mob.mind.call_in = 0;
        } else if self.mob.age.is_multiple_of(SHOT_EVERY) && self.most_are_calm() {
            self.be_shot();
        }
    }

    fn most_are_calm(&mut self) -> bool {
        let mut calm = 1;
        let mut chasing = 0;
        for place in self.others.places() {
            let other = self.others.get(place);
            if other.species.manner == Manner::ZombifiedPiglin {
                calm += usize::from(other.mind.target.is_none());
                chasing += usize::from(other.mind.target.is_some());
            }
        }
        calm > chasing
    }

    /// The calls have died out, and none is in sight of the AFK spot. No player waits for hours in
    /// a farm that has stopped: he steps out and shoots one.
    fn be_shot(&mut self) {
        let attacker = Target {
            figure: PLAYER,
            priority: 1,
            unseen: 0,
            was_called: true,
        };
        self.mob.mind.target = Some(attacker);
        self.call_the_others(attacker);
    }

    fn call_the_others(&mut self, target: Target) {
        let range = f64::from(self.mob.mind.range);
        let heard = self
            .mob
            .hitbox()
            .grown(DVec3::new(range, CALL_HEIGHT, range));
        for place in self.others.places() {
            let other = self.others.get(place);
            let answers = other.species.manner == Manner::ZombifiedPiglin
                && other.mind.target.is_none()
                && other.hitbox().overlaps(&heard);
            if answers {
                other.mind.call_in = self.rng.random_range(80..=120);
                other.mind.target = Some(Target {
                    was_called: true,
                    ..target
                });
            }
        }
    }
}
