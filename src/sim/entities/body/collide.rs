//! How far a step gets among the blocks' shapes.

use glam::DVec3;

use crate::game::TOUCHING;
use crate::sim::blocks::{Comer, HAIR};
use crate::sim::entities::hitbox::{Hitbox, centre};
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;

/// Moves a box along one axis as far as it can go, and gives that distance.
#[inline]
fn slide_along<const AXIS: usize>(
    hitbox: &mut Hitbox,
    mut step: f64,
    obstacles: &[(Hitbox, Cell)],
) -> f64 {
    if step.abs() < TOUCHING {
        return 0.0;
    }
    for (obstacle, _) in obstacles {
        let overlaps = |axis: usize| {
            (obstacle.min[axis] < hitbox.max[axis] - TOUCHING)
                & (obstacle.max[axis] > hitbox.min[axis] + TOUCHING)
        };
        if overlaps((AXIS + 1) % 3) & overlaps((AXIS + 2) % 3) {
            let ahead = obstacle.min[AXIS] - hitbox.max[AXIS];
            let behind = obstacle.max[AXIS] - hitbox.min[AXIS];
            // What it is already inside of does not stop it.
            if step > 0.0 && ahead >= -TOUCHING && ahead < step {
                step = ahead;
            } else if step < 0.0 && behind <= TOUCHING && behind > step {
                step = behind;
            }
            if step.abs() < TOUCHING {
                return 0.0;
            }
        }
    }
    hitbox.min[AXIS] += step;
    hitbox.max[AXIS] += step;
    step
}

#[inline]
fn slide(mut hitbox: Hitbox, wanted: DVec3, obstacles: &[(Hitbox, Cell)]) -> DVec3 {
    let mut step = DVec3::ZERO;
    step.y = slide_along::<Y>(&mut hitbox, wanted.y, obstacles);
    if wanted.x.abs() < wanted.z.abs() {
        step.z = slide_along::<Z>(&mut hitbox, wanted.z, obstacles);
        step.x = slide_along::<X>(&mut hitbox, wanted.x, obstacles);
    } else {
        step.x = slide_along::<X>(&mut hitbox, wanted.x, obstacles);
        step.z = slide_along::<Z>(&mut hitbox, wanted.z, obstacles);
    }
    step
}

impl Tick<'_> {
    #[inline]
    fn gather(&mut self, within: Hitbox) {
        let comer = Comer {
            feet: self.mob.motion.at.y,
            fall_distance: self.mob.motion.fall_distance,
        };
        let obstacles = &mut self.scratch.obstacles;
        self.land
            .for_each_obstacle(within, comer, |shape, cell| obstacles.push((shape, cell)));
    }

    /// The step that the mob really takes.
    #[inline(never)]
    pub(super) fn collide(&mut self, wanted: DVec3) -> DVec3 {
        let hitbox = self.mob.hitbox();
        self.scratch.obstacles.clear();
        self.gather(hitbox.swept(wanted));
        let step = slide(hitbox, wanted, &self.scratch.obstacles);
        let lands = wanted.y < 0.0 && step.y != wanted.y;
        let is_cut_short = step.x != wanted.x || step.z != wanted.z;
        if is_cut_short && (lands || self.mob.motion.on_ground) {
            return self.step_up(wanted, step, lands).unwrap_or(step);
        }
        step
    }

    fn step_up(&mut self, wanted: DVec3, plain: DVec3, lands: bool) -> Option<DVec3> {
        let lowered = DVec3::Y * if lands { plain.y } else { 0.0 };
        let start = self.mob.hitbox().moved(lowered);
        let highest = self.species.step;
        let mut within = start.swept(wanted.with_y(highest.into()));
        within.min.y -= if lands { 0.0 } else { HAIR };
        let first = self.scratch.obstacles.len();
        self.gather(within);

        let obstacles = &self.scratch.obstacles[first..];
        let heights = obstacles
            .iter()
            .flat_map(|(shape, _)| [shape.min.y, shape.max.y])
            .map(|y| (y - start.min.y) as f32)
            .filter(|&height| (0.0..=highest).contains(&height) && height != plain.y as f32);
        let gets_further =
            |step: &DVec3| step.with_y(0.0).length_squared() > plain.with_y(0.0).length_squared();
        let steps = heights.filter_map(|height| {
            let step = slide(start, wanted.with_y(height.into()), obstacles);
            gets_further(&step).then_some((height, step))
        });
        let (_, step) = steps.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(step + lowered)
    }

    /// The block that holds up a box, among those that the last step met.
    #[inline]
    pub(super) fn support_under(&self, hitbox: Hitbox) -> Option<Cell> {
        let slice = Hitbox {
            min: hitbox.min - DVec3::Y * 1e-6,
            max: hitbox.max.with_y(hitbox.min.y),
        };
        let mut nearest: Option<(f64, Cell)> = None;
        let order = |cell: Cell| (cell.y, cell.z, cell.x);
        for &(shape, cell) in &self.scratch.obstacles {
            if shape.overlaps(&slice) {
                let own = centre(cell).distance_squared(self.mob.motion.at);
                let wins =
                    |(least, other)| own < least || (own == least && order(cell) > order(other));
                if nearest.is_none_or(wins) {
                    nearest = Some((own, cell));
                }
            }
        }
        nearest.map(|(_, cell)| cell)
    }
}
