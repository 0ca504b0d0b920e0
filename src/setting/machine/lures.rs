//! A farm's bait: the mobs that were saved with it, the one that an empty seat is meant for, and
//! the player.

use itertools::Itertools;

use super::{PlacedFarm, residents};
use crate::engine::MobSource;
use crate::formats::SavedEntity;
use crate::game::{BaitKind, Dimension, LureKind, is_among};
use crate::notes::Warning;
use crate::scene::bait::{feet_of, name_of, seated, state_of};
use crate::scene::keys::{LureEntry, MOST_LURES, rounded};
use crate::scene::{Assumption, BaitState, KeyValue};
use crate::setting::phrases::{all_reasons, name_after};
use crate::words::{Sentence, listed, msg};
use crate::world::Cell;

/// Fewer minecarts than this in one cell carry something. More are there to cram.
const LEAST_HEAP: usize = 8;
/// A seat is for bait if floors lie within so many cells to the side of it, and below it.
const SEAT_REACH: [i32; 2] = [8, 6];
/// Places are kept to a thousandth of a block.
const DECIMALS: usize = 3;

/// The Overworld's biomes in which a snow golem melts.
const HOT: &str = "desert*|savanna*|*savanna|badlands*|*badlands|*badlands_plateau";
/// The ticks after which a player who keeps piglins angry looks at them again.
const PROVOKE_EVERY: u32 = 200;

struct Lure<'a> {
    name: &'a str,
    at: [f64; 3],
    count: usize,
    state: BaitState,
}

fn cell_of(entity: &SavedEntity) -> Cell {
    Cell::holding(entity.at)
}

/// Why a saved mob would be of no use in this world, if it would not. It is then left out.
fn why_useless(farm: &PlacedFarm, entity: &SavedEntity) -> Option<Warning> {
    let kind = BaitKind::named(name_of(entity))?;
    let (bait, at) = (kind.name, cell_of(entity));
    let world = &farm.world;
    let is_hot = || {
        let biome = world.game.lists.list(world.biomes.at(at)).name;
        world.dimension == Dimension::Nether || is_among(biome, HOT)
    };
    if !farm.conditions.version.is_from(kind.since) {
        Some(Warning::BaitIsTooNew {
            bait,
            since: kind.since,
        })
    } else {
        (bait == "snow_golem" && is_hot()).then_some(Warning::BaitMelts { at })
    }
}

/// One for each kind of mob that will not work as it was saved.
pub fn warnings(farm: &PlacedFarm) -> Vec<Warning> {
    let warning = |entity: &SavedEntity| {
        let vanishes = name_of(entity) == "endermite" && !entity.mob.is_persistent;
        why_useless(farm, entity).or(vanishes.then_some(Warning::BaitHasNoName {
            at: cell_of(entity),
        }))
    };
    let warned = farm
        .entities
        .iter()
        .filter_map(|entity| Some((name_of(entity), warning(entity)?)));
    warned.unique_by(|own| own.0).map(|own| own.1).collect()
}

fn saved(farm: &PlacedFarm, is_alive: bool) -> Vec<Lure<'_>> {
    // A piglin in any other farm has just spawned there.
    let is_bait = |name: &str| match name {
        "player" | "minecart" => false,
        // The golems of an iron farm, and its cats, are what it has made.
        _ if farm.source == MobSource::Villagers => {
            LureKind::named(name).is_some_and(LureKind::lives_in_a_village)
        }
        "snow_golem" | "frog" | "wither" => is_alive,
        "piglin" => farm.usual_lure == Some(name),
        _ => LureKind::named(name).is_some_and(|kind| !kind.is_a_threat()),
    };
    let is_of_use = |entity: &&SavedEntity| !is_alive || why_useless(farm, entity).is_none();
    let lures = farm.entities.iter().filter(is_of_use).map(|entity| Lure {
        name: name_of(entity),
        state: state_of(entity),
        at: feet_of(entity),
        count: 1,
    });
    lures.filter(|lure| is_bait(lure.name)).collect()
}

fn heaps(farm: &PlacedFarm) -> Vec<Lure<'_>> {
    let minecarts = farm
        .entities
        .iter()
        .filter(|entity| entity.name.ends_with("minecart"));
    let sorted = minecarts
        .sorted_by_key(|entity| cell_of(entity))
        .collect_vec();
    let heaps = sorted.chunk_by(|a, b| cell_of(a) == cell_of(b));
    let lure = |heap: &[&SavedEntity]| Lure {
        name: "minecart",
        at: heap[0].at,
        count: heap.len().min(1_000),
        state: BaitState::default(),
    };
    heaps
        .filter(|heap| heap.len() >= LEAST_HEAP)
        .map(lure)
        .collect()
}

fn for_empty_seats<'a>(farm: &'a PlacedFarm, taken: &[Lure]) -> Vec<Lure<'a>> {
    let is_missing = |name: &&str| taken.iter().all(|lure| lure.name != *name);
    let Some(name) = farm.usual_lure.filter(is_missing) else {
        return Vec::new();
    };
    let is_seat = |entity: &&SavedEntity| {
        (entity.name == "minecart" || entity.name.ends_with("boat"))
            && entity.rider.is_none()
            && taken
                .iter()
                .all(|lure| Cell::holding(lure.at) != cell_of(entity))
            && farm.has_floor_near(cell_of(entity), SEAT_REACH[0], [SEAT_REACH[1], 2])
    };
    let lure = |seat: &SavedEntity| Lure {
        name,
        at: seated(seat, name),
        count: 1,
        state: BaitState {
            is_held: true,
            ..BaitState::default()
        },
    };
    farm.entities.iter().filter(is_seat).map(lure).collect()
}

fn for_an_empty_village<'a>(farm: &PlacedFarm, saved: &[Lure]) -> Vec<Lure<'a>> {
    if farm.source != MobSource::Villagers {
        return Vec::new();
    }
    let (villagers, threats): (Vec<_>, Vec<_>) = saved
        .iter()
        .filter(|own| own.name != "minecart")
        .partition(|own| own.name == "villager");
    let places = |lures: Vec<&Lure>| lures.iter().map(|own| own.at.into()).collect();
    let lure = |own: residents::Missing| Lure {
        name: own.name,
        at: own.at.into(),
        count: 1,
        state: BaitState {
            is_held: own.rides,
            ..BaitState::default()
        },
    };
    residents::missing(farm, places(villagers), places(threats))
        .into_iter()
        .map(lure)
        .collect()
}

fn tally(lures: &[Lure]) -> Sentence {
    let by_name = lures.iter().into_group_map_by(|lure| lure.name);
    let sum = |(name, own): (&str, Vec<&Lure>)| {
        let count: u64 = own.iter().map(|lure| lure.count as u64).sum();
        msg!("setting-bait-count", count, bait = name_after(count, name))
    };
    listed(by_name.into_iter().sorted_by_key(|own| own.0).map(sum))
}

/// With `is_bare`, it is for a schematic or a save by itself, and not for one in a scene file.
pub fn read(farm: &PlacedFarm, is_bare: bool) -> Vec<Assumption> {
    let mut lures = saved(farm, is_bare);
    lures.extend(heaps(farm));
    let seated = for_empty_seats(farm, &lures);
    let moved_in = for_an_empty_village(farm, &lures);
    let reasons = [
        (!lures.is_empty()).then(|| msg!("setting-bait-saved", bait = tally(&lures))),
        (!seated.is_empty()).then(|| msg!("setting-bait-for-seats", bait = tally(&seated))),
        (!moved_in.is_empty()).then(|| {
            msg!(
                "village-moved-in",
                mobs = tally(&moved_in),
                first = Cell::holding(moved_in[moved_in.len() - 1].at)
            )
        }),
    ];
    lures.extend(seated.into_iter().chain(moved_in));
    let heights = farm.world.rules().bottom..=farm.world.rules().top;
    lures.retain(|lure| heights.contains(&Cell::holding(lure.at).y));
    lures.truncate(MOST_LURES);

    let mut assumptions = Vec::new();
    if !lures.is_empty() {
        let entry = |lure: &Lure| {
            LureEntry::new(
                lure.name,
                rounded(lure.at, DECIMALS),
                lure.count as u32,
                lure.state,
            )
        };
        let value = KeyValue::Lures(lures.iter().map(|lure| entry(lure).into()).collect());
        let reason = all_reasons(reasons.into_iter().flatten()).unwrap_or_default();
        let assumed = Assumption::of_rounded(value, DECIMALS, reason);
        assumptions.push(assumed.shown_as(tally(&lures)));
    }
    let has_eggs = !farm.find("turtle_egg").is_empty();
    if farm.source != MobSource::Villagers && is_bare && (has_eggs || !lures.is_empty()) {
        assumptions.push(Assumption::of(
            KeyValue::LiveBait(true),
            msg!("setting-bait-lives"),
        ));
    }
    if farm.is_for_angry_mobs && !has_eggs {
        let reason = msg!("setting-bait-is-player");
        assumptions.push(Assumption::of(KeyValue::Anger(true), reason));
        let upkeep = msg!("setting-provoke", seconds = u64::from(PROVOKE_EVERY / 20));
        assumptions
            .extend(is_bare.then(|| Assumption::of(KeyValue::ProvokeEvery(PROVOKE_EVERY), upkeep)));
    }
    assumptions
}
