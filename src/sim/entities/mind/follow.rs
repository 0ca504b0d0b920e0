//! Following a path, node by node, and giving it up.

use glam::DVec3;

use crate::sim::blocks::{Flags, PathType};
use crate::sim::entities::hitbox::{cell_at, floor};
use crate::sim::entities::mob::Walk;
use crate::sim::entities::paths::Walker;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

/// It checks this often that it gets anywhere.
const CHECK_EVERY: u32 = 101;
/// The ticks from one search that changed blocks cause to the next.
const REPLAN_EVERY: u32 = 21;

#[inline]
fn bottom_centre(cell: Cell) -> DVec3 {
    cell.feet().into()
}

impl Tick<'_> {
    /// Gives the point to steer for.
    #[inline]
    pub(super) fn follow_path(&mut self) -> Option<DVec3> {
        if self.mob.mind.must_replan {
            self.replan();
        }
        let Some(mut walk) = self.mob.mind.walk.take() else {
            return self.remembered_aim();
        };
        self.is_restless = true;
        let goes_on = if self.has_footing() {
            walk.next += usize::from(self.has_reached_its_node(&walk));
            walk.next < walk.nodes.len() && !self.gives_up(&mut walk)
        } else {
            let aim = self.aim_at(walk.nodes[walk.next].cell);
            let at = self.mob.motion.at;
            let is_over_it = at.y > aim.y && cell_at(at.with_y(aim.y)) == cell_at(aim);
            walk.next += usize::from(is_over_it && !self.mob.motion.on_ground);
            walk.next < walk.nodes.len()
        };
        let cell = goes_on.then(|| walk.nodes[walk.next].cell)?;
        self.mob.mind.walk = Some(walk);
        let mut aim = self.aim_at(cell);
        let below = self.land.block(cell_at(aim).up(-1));
        if !below.is_air && !self.swims() {
            aim.y += below.top - 1.0;
        }
        Some(aim)
    }

    fn replan(&mut self) {
        let mind = &self.mob.mind;
        if self.mob.age < mind.replans_from {
            return;
        }
        self.mob.mind.must_replan = false;
        self.mob.mind.replans_from = self.mob.age + REPLAN_EVERY;
        if let Some(walk) = self.mob.mind.walk.take().filter(|_| self.has_footing()) {
            self.plan(walk.goal, 1);
        }
    }

    /// The middle of the cells that a node covers.
    #[inline]
    fn aim_at(&self, cell: Cell) -> DVec3 {
        let beyond = f64::from(Walker::span(self.species) - 1) / 2.0;
        bottom_centre(cell) + DVec3::new(beyond, 0.0, beyond)
    }

    /// Where it takes itself to be, for a path.
    #[inline]
    fn place_on_path(&self) -> DVec3 {
        let at = self.mob.motion.at;
        if !self.species.floats || !self.mob.immersion.in_water {
            return at.with_y(floor(at.y + 0.5).into());
        }
        let feet = self.mob.feet_cell();
        let is_water = |&up: &i32| self.land.flags(feet.up(up)).has(Flags::WATER);
        at.with_y((feet.y + (0..16).take_while(is_water).count() as i32).into())
    }

    #[inline]
    fn has_reached_its_node(&self, walk: &Walk) -> bool {
        let node = walk.nodes[walk.next];
        let half = self.species.body.half_width;
        let near = f64::from(if half > 0.375 { half } else { 0.75 - half });
        let apart = (bottom_centre(node.cell) - self.mob.motion.at).abs();
        if apart.x < near && apart.z < near && apart.y < 1.0 {
            return true;
        }
        let is_careful = matches!(node.path_type, PathType::DangerFire | PathType::DangerOther);
        let Some(after) = walk.nodes.get(walk.next + 1).filter(|_| !is_careful) else {
            return false;
        };
        let here = self.place_on_path();
        let to_node = bottom_centre(node.cell) - here;
        let to_next = bottom_centre(after.cell) - here;
        let distance2 = to_node.length_squared();
        if distance2 >= 4.0 {
            return false;
        }
        if self.species.manner == Manner::Guardian {
            return self
                .land
                .is_in_sight(self.mob.eyes(), self.aim_at(node.cell) + DVec3::Y * 0.5);
        }
        to_node.dot(to_next) < 0.0 && (to_next.length_squared() < distance2 || distance2 < 0.5)
    }

    #[inline]
    fn gives_up(&self, walk: &mut Walk) -> bool {
        let at = self.mob.motion.at;
        let speed = f64::from(self.mob.motion.speed);
        if self.mob.age - walk.checked.0 >= CHECK_EVERY {
            let (_, before) = std::mem::replace(&mut walk.checked, (self.mob.age, at));
            if before.distance(at) < 25.0 * speed * speed {
                return true;
            }
        }
        // The ticks add up over the whole path, but the limit goes by the way to the next node.
        match walk.patience {
            Some((node, most)) if node == walk.next => {
                walk.lingered += 1;
                f64::from(walk.lingered) > most
            }
            _ => {
                let way = self
                    .place_on_path()
                    .distance(bottom_centre(walk.nodes[walk.next].cell));
                walk.patience = Some((walk.next, 60.0 * way / speed));
                false
            }
        }
    }
}
