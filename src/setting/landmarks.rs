//! The parts of a build that say where its mobs die and where its player was meant to stand.

use itertools::Itertools;

use crate::world::{Bounds, Cell, World};

/// Blocks that end a mob's stay. Lava is left out, since rock is full of it, and hoppers lie under
/// any that kills.
const KILLERS: &str = "magma_block|campfire|soul_campfire|wither_rose|sweet_berry_bush|pointed_dripstone|powder_snow|nether_portal";
/// Fewer than this are there for another purpose, such as to pull items down or to throw them away.
const FEWEST_KILLERS: usize = 4;
/// How far to the side of its floors a farm may bring its mobs.
const STREAMS: i32 = 32;
/// A shorter ladder only leads from one part of the machinery to another.
const SHORTEST_CLIMB: usize = 6;
/// A platform with so many empty layers under it is no part of the farm.
const GAP_UNDER_PERCH: i32 = 16;

/// Where mobs die, if that is below the box of their floors: on the killers there, or else on the
/// hoppers.
pub fn kill_place(world: &World, floors: Bounds) -> Option<Cell> {
    let highest = floors.min.y - 2;
    let below = floors
        .grown(STREAMS, 0)
        .with_ys(world.rules().bottom.min(highest)..=highest);
    let killers =
        Some(world.find(below, KILLERS)).filter(|killers| killers.len() >= FEWEST_KILLERS);
    let blocks = killers.unwrap_or_else(|| world.find(below, "hopper"));
    let layers = blocks.iter().map(|block| block.y).counts();
    let (y, _) = layers.into_iter().max_by_key(|&(y, blocks)| (blocks, y))?;
    let middle = Cell {
        y,
        ..floors.centre()
    };
    let in_layer = blocks.into_iter().filter(|block| block.y == y);
    in_layer
        .min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)))
        .map(|block| block.up(1))
}

/// A place that was built for the player.
#[derive(Debug, Clone, Copy)]
pub struct Perch {
    pub feet: Cell,
    pub in_words: &'static str,
}

/// Whoever climbs to a trapdoor goes through it, and stands on it.
fn over_the_hatch(world: &World, top_rung: Cell) -> Cell {
    let hatches = world.find(Bounds::between(top_rung, top_rung.up(2)), "*trapdoor");
    hatches.first().map_or(top_rung, |hatch| hatch.up(1))
}

/// The tops of long ladders and scaffolds, and a platform that floats over all else. `layers` are
/// the heights with blocks.
pub fn perches(world: &World, build: Bounds, layers: &[i32]) -> Vec<Perch> {
    let mut perches = Vec::new();
    for (block, in_words) in [
        ("ladder", "the top of its ladder"),
        ("scaffolding", "the top of its scaffolding"),
    ] {
        let mut rungs = world.find(build, block);
        rungs.sort_by_key(|rung| (rung.x, rung.z, rung.y));
        let climbs = rungs
            .chunk_by(|lower, upper| lower.up(1) == *upper)
            .filter(|climb| climb.len() >= SHORTEST_CLIMB);
        perches.extend(climbs.map(|climb| Perch {
            feet: over_the_hatch(world, climb[climb.len() - 1]),
            in_words,
        }));
    }
    let floating = layers
        .windows(2)
        .rfind(|pair| pair[1] - pair[0] > GAP_UNDER_PERCH)
        .map(|pair| pair[1]);
    if let Some(y) = floating.filter(|y| build.max.y - y < SHORTEST_CLIMB as i32) {
        let mut platform = Vec::new();
        world.for_blocks_in(build.with_ys(y..=y), |cell, _| platform.push(cell));
        // A wide one is the farm's own floor, over a long drop.
        let small = Bounds::around(platform).filter(|platform| platform.volume() <= 144);
        perches.extend(small.map(|platform| Perch {
            feet: platform.centre().up(1),
            in_words: "its platform, high over the rest",
        }));
    }
    perches
}
