//! Despawning, and the idle counter that it goes by.

use crate::sim::entities::fate::Fate;
use crate::sim::entities::habitat::Habitat;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::tick::{BRIGHT, Tick};

/// Above this idle count a mob may despawn.
pub const IDLE_TO_DESPAWN: u32 = 600;

impl Tick<'_> {
    #[inline]
    pub fn despawn(&mut self) {
        if !self.mob.is_alive() && !self.habitat.rules.dead_despawn {
            return;
        }
        let server = &self.habitat.server;
        let offset = self.habitat.offset_from_player(self.mob.motion.at);
        let is_too_old = server.despawn_times[usize::from(self.species.mob)]
            .is_some_and(|age| self.mob.age >= age);
        if server.despawn_hard.excess(offset) > 0.0 {
            self.leave(Fate::DespawnFar);
        } else if is_too_old {
            self.leave(Fate::DespawnTime);
        } else if server.despawn_soft.excess(offset) < 0.0 {
            self.mob.idle = 0;
        } else if self.mob.idle > IDLE_TO_DESPAWN
            && self.mob.despawn.hits(&self.habitat.despawn_odds, self.rng)
        {
            self.leave(Fate::DespawnIdle);
        }
    }

    /// Neither walking nor having a target resets it.
    #[inline]
    pub fn grow_idle(&mut self) {
        self.idle_gain = self.mob.idle_gain(|| self.eye_brightness());
        self.mob.idle += self.idle_gain;
    }
}

impl Mob {
    #[inline]
    fn idle_gain(&self, brightness: impl Fn() -> u8) -> u32 {
        match self.species.idle {
            Some(gain) => gain,
            // Past this count, nothing depends on how fast it grows.
            None if self.idle > IDLE_TO_DESPAWN => 1,
            None if brightness() >= BRIGHT => 3,
            None => 1,
        }
    }

    /// How long it has left if it stays far from the players.
    pub fn ticks_to_despawn(&self, idle_gain: u32) -> u64 {
        let idling = (IDLE_TO_DESPAWN + 1).saturating_sub(self.idle);
        u64::from(idling.div_ceil(idle_gain.max(1)) + self.despawn.misses)
    }

    /// For a mob that spawns outside the farm. Far from the players it only has to wait for its
    /// despawning, and need not be played.
    pub fn wait_if_far(&mut self, now: u64, habitat: &Habitat, brightness: u8) {
        if !habitat.keeps_from_idling(self.motion.at) {
            self.leaves_at = Some(now + self.ticks_to_despawn(self.idle_gain(|| brightness)));
        }
    }
}
