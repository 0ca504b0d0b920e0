//! The order of the steps in a mob's tick.

use super::species::Manner;
use super::tick::Tick;

impl Tick<'_> {
    #[inline]
    pub fn play(&mut self) {
        self.despawn();
        if self.is_gone {
            return;
        }
        self.mob.age += 1;
        self.convert();
        if self.mob.immersion.in_portal && self.mob.is_alive() {
            self.go_through_portal();
        }
        if self.is_gone {
            return;
        }

        let was_in_powder_snow = self.mob.immersion.in_powder_snow;
        match self.mob.around {
            Some((flags, frame)) if frame == self.land.frame => self.around = flags,
            _ => self.look_around(),
        }
        self.sense_fluids();
        self.burn();
        if self.mob.is_alive() {
            self.breathe();
        }
        self.count_down_to_removal();
        if self.is_gone {
            return;
        }
        self.wither();
        self.catch_sun(was_in_powder_snow);
        self.act_by_kind();

        self.stop_if_slow();
        if self.mob.is_alive() {
            self.grow_idle();
            self.think();
        } else {
            let motion = &mut self.mob.motion;
            motion.forward = 0.0;
            motion.sideways = 0.0;
            motion.is_jumping = false;
        }
        self.jump();
        self.travel();

        self.freeze();
        self.push_and_cram();
        self.suffer_from_water();
        let motion = &mut self.mob.motion;
        motion.is_climbing = motion.hit_wall && self.species.manner == Manner::Spider;
        self.enter_kill_zones();
    }
}
