//! Skeletons keep out of the sun. Zombies do not.

use rand::Rng;

use super::stroll::DRAWS;
use crate::montecarlo::Stream;
use crate::sim::blocks::Blocks;
use crate::sim::entities::mind::navigation::plan;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::paths::Paths;
use crate::sim::entities::senses::BRIGHT;
use crate::sim::entities::view::WorldView;
use crate::world::Cell;

#[inline]
pub fn starts_to_seek_shade(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
) -> bool {
    let burns = mob.health.fire > 0 && world.is_day() && mob.mind.target.is_none();
    // The game asks for bright shade, where it surely meant dark.
    let is_shade = |cell| !world.blocks.sees_sky(cell) && world.brightness(cell) >= BRIGHT;
    burns && world.blocks.sees_sky(mob.feet_cell()) && seek(mob, world, rng, paths, -3..3, is_shade)
}

/// Walks to the first of a few cells nearby that passes a test.
pub fn seek(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
    heights: std::ops::Range<i32>,
    is_wanted: impl Fn(Cell) -> bool,
) -> bool {
    mob.is_restless = true;
    for _ in 0..DRAWS {
        let [x, y, z] = [-10..10, heights.clone(), -10..10].map(|own| rng.random_range(own));
        let cell = mob.feet_cell().offset(x, y, z);
        if is_wanted(cell) {
            plan::walk_to(mob, world, paths, cell, 1, 1.0);
            return true;
        }
    }
    false
}
