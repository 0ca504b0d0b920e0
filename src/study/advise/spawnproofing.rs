//! Spawnproofing the floors whose mobs only take up the cap.

use itertools::Itertools;

use super::proposal::{ChangeKind, Farm, Proposal};
use crate::study::rate::outside::places;
use crate::words::{Sentence, msg};
use crate::world::{Bounds, Cell};

/// Below this share of ticks with a full cap, other mobs do no harm.
const OFTEN_FULL: f64 = 0.02;
/// A ceiling further over a floor than this is not its usable.
const HIGHEST_CEILING: i32 = 8;
/// A spider needs three by three cells with nothing on them.
const SPIDER: i32 = 3;

pub fn proposals(farm: &Farm) -> Vec<Proposal> {
    if farm.outcome.capped.mean < OFTEN_FULL {
        return Vec::new();
    }
    [
        caves(farm),
        of_other_mobs(farm),
        in_the_open(farm),
        spiders(farm),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// `what` is given the number of slabs, and where the first goes.
fn cover(
    farm: &Farm,
    floors: impl IntoIterator<Item = Cell>,
    what: fn(usize, Cell) -> Sentence,
) -> Option<Proposal> {
    let slab = farm.state("stone_slab[type=bottom]");
    let blocks = floors
        .into_iter()
        .filter(|&floor| farm.site.world.is_air(floor))
        .map(|floor| (floor, slab))
        .collect_vec();
    let what = what(blocks.len(), blocks.first()?.0);
    Proposal::placing(ChangeKind::Cover, what, blocks)
}

fn caves(farm: &Farm) -> Option<Proposal> {
    farm.site.conditions.farm?;
    let worst = places::find(farm.site, farm.outcome, None).into_iter();
    cover(
        farm,
        worst.flat_map(|place| place.floors.0),
        |cells, first| msg!("advise-slab-outside", cells, first),
    )
}

fn of_other_mobs(farm: &Farm) -> Option<Proposal> {
    let useless = farm
        .outcome
        .usable
        .iter()
        .filter(|usable| usable.chance == 0.0);
    let floors = useless.map(|usable| farm.site.floors[usable.floor as usize]);
    cover(
        farm,
        floors.filter(|&floor| farm.site.in_farm(floor)),
        |cells, first| msg!("advise-slab-other-mobs", cells, first),
    )
}

/// With lives, mobs on a roof or a ledge never get to the kill.
fn in_the_open(farm: &Farm) -> Option<Proposal> {
    let is_open =
        |floor: &Cell| (1..=HIGHEST_CEILING).all(|up| farm.site.world.is_air(floor.up(up)));
    let open = farm.floors.iter().copied().filter(is_open).collect_vec();
    let is_tried = farm.site.conditions.simulates_lives && open.len() < farm.floors.len();
    let what = |cells: usize, first: Cell| msg!("advise-slab-in-the-open", cells, first);
    is_tried.then(|| cover(farm, open, what))?
}

fn spiders(farm: &Farm) -> Option<Proposal> {
    let outcome = farm.outcome;
    if outcome.rate_of("spider").mean < 0.05 * outcome.in_farm.mean {
        return None;
    }
    let carpet = farm.state("white_carpet");
    let corner = Bounds::around(farm.floors.iter().copied())?.min;
    let is_on_the_grid =
        |floor: &&Cell| (floor.x - corner.x) % SPIDER == 1 && (floor.z - corner.z) % SPIDER == 1;
    let blocks = farm
        .floors
        .iter()
        .filter(is_on_the_grid)
        .map(|&floor| (floor, carpet))
        .collect();
    Proposal::placing(ChangeKind::Spiders, msg!("advise-spiders"), blocks)
}
