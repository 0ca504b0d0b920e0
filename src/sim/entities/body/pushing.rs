//! Mobs against each other: they push, and in a heap they are crammed.

use glam::DVec3;
use rand::Rng;

use crate::scene::server::Server;
use crate::sim::blocks::{Flags, Land};
use crate::sim::entities::fate::Fate;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

const PUSH: f64 = 0.05_f32 as f64;

#[inline]
fn is_pushable(mob: &Mob, land: Land, server: &Server) -> bool {
    let climbs = match mob.species.manner {
        _ if server.switches.climbers_are_crammed => false,
        Manner::Spider => mob.motion.is_climbing,
        _ => land.layout.has_climbables && land.flags(mob.feet_cell()).has(Flags::CLIMBABLE),
    };
    mob.is_alive() && mob.leaves_at.is_none() && !climbs
}

impl Tick<'_> {
    #[inline]
    pub fn push_and_cram(&mut self) {
        let at = self.mob.motion.at;
        let hitbox = self.mob.hitbox();
        let server = &*self.habitat.server;
        let most_collisions = server.most_collisions;
        if let Some(most) = most_collisions {
            self.mob.collisions = self.mob.collisions.saturating_sub(most);
        }
        self.others.move_to(hitbox, &mut self.scratch.near);
        if self.scratch.near.is_empty() && self.habitat.minecarts.is_empty() {
            return;
        }
        let is_pushed = is_pushable(self.mob, self.land, server);
        if server.rules.only_pushable_push && !is_pushed {
            self.is_restless = true;
            return;
        }
        // A spider that has let go of its wall can be pushed from the next tick on.
        let lets_go = self.mob.motion.is_climbing && !self.mob.motion.hit_wall;
        let mut touching = 0;
        let mut pushes = DVec3::ZERO;
        for &place in &self.scratch.near {
            let other = self.others.get(place);
            if !other.hitbox().overlaps(&hitbox) || other.leaves_at.is_some() {
                continue;
            }
            let gives_way = is_pushable(other, self.land, server);
            let apart = (at - other.motion.at).with_y(0.0);
            let most = apart.x.abs().max(apart.z.abs());
            let collides =
                gives_way && most_collisions.is_none_or(|most| self.mob.collisions < most);
            if collides && most_collisions.is_some() {
                self.mob.collisions += 1;
                other.collisions += 1;
            }
            if collides && most >= 0.01_f32.into() && !server.switches.only_players_collide {
                let push = apart * (PUSH / most.sqrt().max(most));
                other.motion.velocity -= push;
                pushes += push;
            }
            touching += u32::from(gives_way);
            if gives_way || is_pushed || lets_go {
                self.others.wake(place);
                self.is_restless = true;
            }
        }
        // Their push is left out. A real heap is walled in, though a file may lack the ground that
        // does it.
        for minecarts in &self.habitat.minecarts {
            if minecarts.hitbox.overlaps(&hitbox) {
                touching += minecarts.count;
                self.is_restless = true;
            }
        }
        if is_pushed {
            self.mob.motion.velocity += pushes;
        }
        let crammed_by = server.cramming;
        if crammed_by > 0 && touching >= crammed_by && self.rng.random_ratio(1, 4) {
            self.hurt(Fate::Cramming, 6.0);
        }
    }
}
