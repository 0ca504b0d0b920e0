//! How far a step gets among the blocks' shapes.

use glam::DVec3;

use crate::game::TOUCHING;
use crate::sim::blocks::{Blocks, CollisionContext, HAIR, Shapes};
use crate::sim::entities::mob::Mob;
use crate::sim::entities::view::WorldView;
use crate::sim::hitbox::{Hitbox, centre};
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

#[inline]
fn gather(
    mob: &Mob,
    world: &WorldView<impl Blocks>,
    obstacles: &mut Vec<(Hitbox, Cell)>,
    within: Hitbox,
) {
    let context = CollisionContext {
        feet: mob.motion.at.y,
        fall_distance: mob.motion.fall_distance,
    };

    world
        .blocks
        .for_each_obstacle(within, context, |shape, cell| obstacles.push((shape, cell)));
}

/// The step that the mob really takes.
#[inline(never)]
pub fn collide(
    mob: &Mob,
    world: &WorldView<impl Blocks>,
    obstacles: &mut Vec<(Hitbox, Cell)>,
    wanted: DVec3,
) -> DVec3 {
    let hitbox = mob.hitbox();
    obstacles.clear();
    gather(mob, world, obstacles, hitbox.swept(wanted));
    let step = slide(hitbox, wanted, obstacles);
    let lands = wanted.y < 0.0 && step.y != wanted.y;
    let is_cut_short = step.x != wanted.x || step.z != wanted.z;
    if is_cut_short && (lands || mob.motion.on_ground) {
        return step_up(mob, world, obstacles, wanted, step, lands).unwrap_or(step);
    }
    step
}

fn step_up(
    mob: &Mob,
    world: &WorldView<impl Blocks>,
    obstacles: &mut Vec<(Hitbox, Cell)>,
    wanted: DVec3,
    plain: DVec3,
    lands: bool,
) -> Option<DVec3> {
    let lowered = DVec3::Y * if lands { plain.y } else { 0.0 };
    let start = mob.hitbox().moved(lowered);
    let highest = mob.species.step;
    let mut within = start.swept(wanted.with_y(highest.into()));
    within.min.y -= if lands { 0.0 } else { HAIR };
    let first = obstacles.len();
    gather(mob, world, obstacles, within);

    let obstacles = &obstacles[first..];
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
pub fn support_under(mob: &Mob, obstacles: &[(Hitbox, Cell)], hitbox: Hitbox) -> Option<Cell> {
    let slice = Hitbox {
        min: hitbox.min - DVec3::Y * 1e-6,
        max: hitbox.max.with_y(hitbox.min.y),
    };
    let mut nearest: Option<(f64, Cell)> = None;
    let order = |cell: Cell| (cell.y, cell.z, cell.x);
    for &(shape, cell) in obstacles {
        if shape.overlaps(&slice) {
            let own = centre(cell).distance_squared(mob.motion.at);
            let wins = |(least, other)| own < least || (own == least && order(cell) > order(other));
            if nearest.is_none_or(wins) {
                nearest = Some((own, cell));
            }
        }
    }
    nearest.map(|(_, cell)| cell)
}
