//! The order of a mob's thoughts, and which of its goals gets its legs.

use rand::Rng;

use crate::sim::entities::species::{Aim, Goal, Manner};
use crate::sim::entities::tick::Tick;

/// The chance in each tick that a mob which floats swims up.
pub(super) const SWIMS_UP: f32 = 0.8;

impl Tick<'_> {
    /// The step that some kinds take before they think.
    #[inline]
    pub fn act_by_kind(&mut self) {
        match self.species.manner {
            Manner::Witch => self.drink(),
            Manner::Guardian => self.flop(),
            Manner::Blaze if !self.mob.motion.on_ground && self.mob.motion.velocity.y < 0.0 => {
                self.mob.motion.velocity.y *= 0.6;
            }
            _ => {}
        }
    }

    #[inline]
    pub fn think(&mut self) {
        let every = self.habitat.rules.ticks_per_choice;
        let is_choosing =
            self.mob.age == 1 || (self.mob.age + self.mob.mind.beat).is_multiple_of(every);
        if is_choosing {
            self.choose_target();
        }
        if self.species.is_cube() {
            self.hop(is_choosing);
        } else if self.species.manner == Manner::Ghast {
            self.drift(is_choosing);
        } else {
            self.float(is_choosing);
            if is_choosing {
                self.choose_goal();
            }
            self.pursue_goal(is_choosing);
            let aim = self.follow_path();
            match self.species.manner {
                Manner::Enderman => self.be_an_enderman(is_choosing),
                Manner::ZombifiedPiglin => self.stay_angry(),
                Manner::Drowned if is_choosing => self.swim_up(),
                _ => {}
            }
            self.steer(aim);
        }
        self.mob.motion.is_jumping = self.wants_to_jump;
    }

    /// It needs only the jump, so it runs beside the other goals.
    #[inline]
    fn float(&mut self, is_choosing: bool) {
        if is_choosing {
            let immersion = &self.mob.immersion;
            let is_deep = immersion.in_water && immersion.water_depth > self.species.wading_depth();
            self.mob.mind.is_floating = self.species.floats && (is_deep || immersion.in_lava);
        }
        if self.mob.mind.is_floating {
            self.is_restless = true;
            self.wants_to_jump |= self.rng.random::<f32>() < SWIMS_UP;
        }
    }

    #[inline]
    fn running(&self) -> Option<&'static Goal> {
        Some(&self.species.goals[self.mob.mind.goal?])
    }

    /// A goal takes the legs only from one of a higher number.
    #[inline]
    fn choose_goal(&mut self) {
        if let Some(goal) = self.running()
            && !self.goes_on(goal)
        {
            self.is_restless = true;
            self.mob.mind.goal = None;
            self.mob.mind.walk = None;
            self.mob.mind.seen_for = 0;
            self.mob.motion.sideways = 0.0;
        }
        for (place, goal) in self.species.goals.iter().enumerate() {
            if self
                .running()
                .is_some_and(|own| own.priority <= goal.priority)
            {
                break;
            }
            if self.starts(goal) {
                self.mob.mind.goal = Some(place);
                self.mob.mind.goal_ticks = 0;
            }
        }
    }

    /// A goal that starts sets its own path, in place of any that the mob had.
    #[inline]
    fn starts(&mut self, goal: &Goal) -> bool {
        let has_target = self.mob.mind.target.is_some();
        match goal.aim {
            Aim::Swell => has_target && self.starts_to_swell(),
            Aim::Flee(feared) => self.starts_to_flee(feared),
            Aim::Leap => has_target && self.leaps(),
            Aim::Chase => has_target && self.starts_to_chase(goal.pace),
            Aim::Shoot { .. } | Aim::Hover | Aim::Beam => has_target && self.stand(),
            Aim::Egg => self.starts_for_an_egg(),
            Aim::SeekShade => self.starts_to_seek_shade(),
            Aim::SeekWater => self.starts_to_seek_water(),
            Aim::Stroll { is_plain } => self.starts_to_stroll(is_plain, goal.pace),
            Aim::Roam => true,
        }
    }

    fn goes_on(&mut self, goal: &Goal) -> bool {
        let mind = &self.mob.mind;
        match goal.aim {
            Aim::Swell => mind.fuse > 0,
            Aim::Leap => !self.mob.motion.on_ground,
            Aim::Chase => self.goes_on_chasing(),
            Aim::Shoot { .. } | Aim::Hover | Aim::Beam => mind.target.is_some(),
            Aim::Egg => self.goes_on_for_the_egg(),
            Aim::Roam => true,
            _ => mind.walk.is_some(),
        }
    }

    #[inline]
    fn pursue_goal(&mut self, is_choosing: bool) {
        let Some(goal) = self.running() else {
            return;
        };
        self.is_restless = true;
        self.mob.mind.goal_ticks = self.mob.mind.goal_ticks.saturating_add(1);
        match goal.aim {
            Aim::Swell => self.swell(),
            Aim::Flee(_) if is_choosing => self.flee(),
            Aim::Shoot {
                near,
                seen_for,
                strafes,
            } => self.shoot(near, seen_for, strafes),
            Aim::Beam => self.beam(),
            Aim::Egg => self.walk_to_the_egg(),
            Aim::Roam => self.roam(goal.pace),
            _ => {}
        }
    }

    /// Drops its path. Always true, so that it can end a test.
    pub(super) fn stand(&mut self) -> bool {
        self.mob.mind.walk = None;
        true
    }
}
