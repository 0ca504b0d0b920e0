//! What a player asks for, and what he will not do for it.

use itertools::Itertools;
use serde::Deserialize;

use super::family::Family;
use crate::error::{Error, Result};
use crate::game::{Game, Release, Version, name_meant};
use crate::scene::keys::Keys;
use crate::scene::{KeyValue, Purpose, Scene};
use crate::words::{key, key_with, listed, msg, name_as_typed, plural_name};
use crate::world::Cell;

/// The keys that say how a farm is built, and not in what world.
const CHOSEN_BY_DESIGN: &str = "measure dimension players lifetime farm lifetime_outside build move_by \
    natural_spawning spawners villagers cells_apart redstone restart_clocks levers buckets \
    clock_items acts flush timers triggers kill_zones lures player_kills sword anger provoke_every \
    live_bait world schematic at drain ground bedrock_ceiling underground remove_torches block_map \
    biome_map";
const BEST_LOOTING: u8 = 3;
/// The size of a swamp hut's box, as it may lie.
const HUTS: [[usize; 3]; 2] = [[7, 7, 9], [9, 7, 7]];
const A_HUT: &str = "[{ kind = 'swamp_hut', box = [0, 64, 0, 6, 70, 8] }]";

/// A rate, and the limits within which to reach it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Order {
    /// The game's name for an item, or `items` for all that a general farm drops.
    pub item: String,
    /// How many are to reach the chests.
    pub per_hour: f64,
    /// No block is to be higher.
    pub highest_y: Option<i32>,
    /// No block is to be lower.
    pub lowest_y: Option<i32>,
    /// No block is to be under the ground, which is taken to be just above the sea.
    #[serde(default)]
    pub no_digging: bool,
    /// The most blocks to place.
    pub budget: Option<u64>,
}

impl Order {
    /// With no limits.
    pub fn new(item: &str, per_hour: f64) -> Self {
        Self {
            item: item.into(),
            per_hour,
            highest_y: None,
            lowest_y: None,
            no_digging: false,
            budget: None,
        }
    }
}

/// An order that has been checked, with the world that it is for.
pub struct Brief {
    /// Its item has the game's name.
    pub order: Order,
    pub families: Vec<&'static Family>,
    /// The keys that every design gets.
    pub world: Scene,
    pub version: Version,
    /// Only a design in which the player kills gets it.
    pub looting: u8,
    /// The parameters that put a witch farm into the user's own hut.
    pub hut: Vec<(&'static str, i32)>,
}

impl Brief {
    pub fn new(order: &Order, world: &Scene) -> Result<Self> {
        check_numbers(order)?;
        let keys = world.keys()?;
        let mut refused = CHOSEN_BY_DESIGN.split_whitespace();
        if let Some((name, place)) = refused.find_map(|name| Some((name, keys.place_of(name)?))) {
            let error = Error::invalid(msg!("design-own-key", key = name)).at(place);
            return Err(error.fix(msg!(
                "design-own-key-fix",
                highest = key("highest_y"),
                lowest = key("lowest_y")
            )));
        }
        let given = keys.version.check(|name| Version::parse(name))?;
        let version = given.map_or_else(|| Version::parse(Release::newest().name), Ok)?;
        let game = Game::of(version.rules);
        let item = item_meant(&order.item)?;
        let purpose = keys
            .r#for
            .check(|name| Purpose::named(name, game))?
            .flatten();

        let mut families = Family::all()
            .iter()
            .filter(|own| own.gives(&item))
            .collect_vec();
        let since = families[0].since;
        families.retain(|own| version.is_from(own.since));
        if families.is_empty() {
            let message = msg!("design-too-old", items = plural_name(&item), since);
            return Err(Error::not_in_version(message).at_option("version"));
        }
        if purpose.is_some() {
            let all = families.iter().map(|own| own.name).join(", ");
            families.retain(|own| own.purpose(game) == purpose);
            if families.is_empty() {
                let message = msg!("design-other-family", items = plural_name(&item), all);
                return Err(Error::invalid(message).at_option("for"));
            }
        }
        let hut = hut_of(&keys, &families)?;
        let mut world = world.without(&["for", "looting", "structures"]);
        world.put(KeyValue::Version(version.release.clone()));
        world.put(KeyValue::Measure(item.clone()));
        Ok(Self {
            order: Order {
                item,
                ..order.clone()
            },
            families,
            world,
            version,
            hut,
            looting: keys.looting.or(BEST_LOOTING),
        })
    }
}

fn check_numbers(order: &Order) -> Result<()> {
    if !(order.per_hour.is_finite() && order.per_hour > 0.0) {
        return Err(Error::invalid(msg!("command-write-positive")).at_option("want"));
    }
    match order.lowest_y.zip(order.highest_y) {
        Some((lowest, highest)) if lowest > highest => {
            Err(
                Error::invalid(msg!("design-heights-crossed", lowest, highest))
                    .at_option("lowest_y"),
            )
        }
        _ => Ok(()),
    }
}

fn hut_of(keys: &Keys, families: &[&Family]) -> Result<Vec<(&'static str, i32)>> {
    let Some(place) = keys.place_of("structures") else {
        return Ok(Vec::new());
    };
    let is_for_a_hut = families.iter().all(|own| own.usual("hut").is_some());
    match keys.structures.items() {
        [hut] if is_for_a_hut && hut.kind.contains("hut") && HUTS.contains(&hut.bounds.size()) => {
            let Cell { x, y, z } = hut.bounds.min;
            let turned = hut.bounds.size() == HUTS[1];
            Ok(vec![
                ("x", x),
                ("hut", y),
                ("z", z),
                ("turned", turned.into()),
            ])
        }
        _ => Err(Error::invalid(msg!("design-not-a-hut")).at(place).fix(msg!(
            "design-not-a-hut-fix",
            example = key_with("structures", A_HUT)
        ))),
    }
}

/// Also by one word of its name, as in `iron` or `pearls`.
/// The items that a design can be ordered for.
pub fn orderable() -> Vec<&'static str> {
    Family::all()
        .iter()
        .flat_map(Family::items)
        .unique()
        .collect()
}

fn item_meant(typed: &str) -> Result<String> {
    let known = orderable();
    let item = name_meant(typed, known.iter().copied());
    let word = item.trim_end_matches('s');
    let is_meant =
        |own: &&&str| own.split('_').any(|part| part == word) || own.replace('_', "") == word;
    let error = Error::unknown("design item", typed, &known).at_option("want");
    match known.iter().filter(is_meant).exactly_one() {
        _ if known.contains(&item.as_str()) => Ok(item.clone()),
        // Most who say "gold" count ingots, and the farm drops nuggets.
        _ if ["gold", "gold_ingot"].contains(&word) => Err(error.fix(msg!("design-gold-fix"))),
        Ok(&own) => Ok(own.into()),
        Err(_) => Err(error.fix(msg!(
            "design-item-fix",
            all = listed(known.iter().map(|own| name_as_typed(own)))
        ))),
    }
}
