//! A drowned makes for water by day, and swims up at night.

use rand::Rng;

use crate::montecarlo::Stream;
use crate::sim::blocks::{Blocks, Flags};
use crate::sim::entities::mind::goals::stroll::DRAWS;
use crate::sim::entities::mind::goals::sun;
use crate::sim::entities::mind::navigation::plan;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::paths::Paths;
use crate::sim::entities::view::WorldView;

pub fn starts_to_seek_water(
    mob: &mut Mob,
    world: &WorldView<impl Blocks>,
    rng: &mut Stream,
    paths: &mut Paths,
) -> bool {
    let is_water = |cell| world.blocks.block(cell).is("water");
    world.is_day() && !mob.immersion.in_water && sun::seek(mob, world, rng, paths, -5..3, is_water)
}

/// It needs no legs, so it runs beside the other goals.
pub fn swim_up(mob: &mut Mob, world: &WorldView<impl Blocks>, rng: &mut Stream, paths: &mut Paths) {
    let is_deep = mob.motion.at.y < f64::from(world.env.sea_level - 2);
    let swims_up = !world.is_day() && mob.immersion.in_water && is_deep;
    mob.mind.is_swimming_up = swims_up;
    if !swims_up || mob.mind.walk.is_some() {
        return;
    }
    for _ in 0..DRAWS {
        let [x, y, z] = [4, 8, 4].map(|n| rng.random_range(-n..=n));
        let cell = mob.feet_cell().offset(x, y, z);
        if world.blocks.flags(cell).has(Flags::WATER) {
            plan::walk_to(mob, world, paths, cell, 1, 1.0);
            return;
        }
    }
}
