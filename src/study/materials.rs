//! What a builder must gather, as the items that he will hold.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::basis::ByName;
use crate::formats::{Counts, Inventory, SavedEntity, Schematic};
use crate::game::{BlockName, LureKind, is_among, table};
use crate::scene::bait::name_of;
use crate::scene::{Action, Machine};
use crate::sim::blocks::live::items::ItemStack;

/// Which items place a block. The first row that fits it counts.
///
/// In `items`, `=` is the block's own name, less the text in `without`. `each` is a number or a
/// property. `most` is for what is not used up: two buckets of water make as much as is wanted.
const ITEMS_OF_BLOCKS: &str = include_str!("../../data/materials.tsv");
/// The entities that an item of the same name places.
const PLACED_BY_ITEMS: &str = "*minecart|*boat|*raft|armor_stand|*item_frame|painting|end_crystal";
/// The bait that vanishes unless it has a name, beside the monsters that scare villagers.
const VANISHING: &str = "endermite|piglin";
/// Villagers make these by themselves.
const MADE_BY_VILLAGERS: &str = "iron_golem|cat";
/// Of a shulker box, or of a chest.
pub const SLOTS_OF_A_BOX: u64 = 27;

/// A shopping list.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Materials {
    /// By the game's name for each item, the commonest first, with what the containers hold.
    #[serde(rename = "materials")]
    pub items: ByName<u64>,
    /// Those of them that go into containers.
    pub in_containers: ByName<u64>,
    /// The bait, villagers and other mobs that live in the build.
    pub mobs_to_bring: ByName<u64>,
}

/// How many of an item fit in one slot.
pub fn stack_of(item: &str) -> u64 {
    ItemStack::new(item, 1).most.into()
}

fn commonest_first(counts: Counts) -> ByName<u64> {
    let counts = counts.into_iter().filter(|(_, count)| *count > 0);
    counts.sorted_by_key(|(_, count)| Reverse(*count)).collect()
}

fn add_block(items: &mut Counts, block: &BlockName, count: u64) {
    let fits = |row: &table::Row| {
        let has = |(key, value)| block.property(key).unwrap_or("0") == value;
        is_among(&block.block, row.text("blocks"))
            && row.text("when").split_once('=').is_none_or(has)
    };
    let row = table::rows(ITEMS_OF_BLOCKS)
        .find(fits)
        .expect("the last row fits all");
    let each = block.property(row.text("each")).unwrap_or(row.text("each"));
    for item in table::items(row.text("items"), '|') {
        let item = match (item, row.text("without")) {
            ("=", "-") => block.block.clone(),
            ("=", without) => block.block.replace(without, ""),
            _ => item.to_owned(),
        };
        let sum = items.entry(item).or_default();
        let most = row.text("most").parse().unwrap_or(u64::MAX);
        *sum = most.min(*sum + count * each.parse().unwrap_or(1));
    }
}

/// The monsters that had just spawned when the build was saved are not among them.
fn mobs_to_bring(entities: &[SavedEntity]) -> Vec<&'static LureKind> {
    let has_villagers = entities.iter().any(|own| name_of(own) == "villager");
    let wanted = |entity: &SavedEntity| {
        let kind = LureKind::named(name_of(entity)).filter(|own| !own.is_minecart())?;
        let is_a_stray = needs_a_name(kind) && !entity.mob.is_persistent && !entity.mob.is_held;
        let is_made_here = has_villagers && is_among(kind.name, MADE_BY_VILLAGERS);
        (!is_a_stray && !is_made_here).then_some(kind)
    };
    entities.iter().filter_map(wanted).collect()
}

fn needs_a_name(kind: &LureKind) -> bool {
    kind.is_a_threat() || is_among(kind.name, VANISHING)
}

impl Materials {
    /// `machine` may have bait and buckets that the file was saved without.
    pub(crate) fn of(schematic: &Schematic, machine: &Machine) -> Self {
        let mut items = Counts::new();
        let blocks = schematic.palette.iter().zip(schematic.counts());
        for (block, count) in blocks.filter(|(_, count)| *count > 0) {
            add_block(&mut items, block, count);
            if block.property("waterlogged") == Some("true") {
                add_block(&mut items, &BlockName::bare("water"), count);
            }
        }
        let mut inventory = Inventory::of(&schematic.contents());
        for act in machine.redstone.iter().flat_map(|own| &own.acts) {
            if let Action::PutItem { item, count, .. } = &act.action {
                *inventory.items.entry(item.clone()).or_default() += u64::from(*count);
            }
        }
        let mut mobs = mobs_to_bring(&inventory.placed);
        let is_lacking = |kind: &&LureKind| !kind.is_minecart() && !mobs.contains(kind);
        let lacking = machine
            .lures
            .iter()
            .map(|lure| lure.kind)
            .filter(is_lacking)
            .collect_vec();
        mobs.extend(lacking);
        let placed = inventory.placed.iter().map(|own| own.name.as_str());
        let placed = placed.filter(|name| is_among(name, PLACED_BY_ITEMS));
        let name_tags = mobs
            .iter()
            .filter(|own| needs_a_name(own))
            .map(|_| "name_tag");
        let held = inventory
            .items
            .iter()
            .map(|(item, count)| (item.as_str(), *count));
        for (item, count) in placed.chain(name_tags).map(|item| (item, 1)).chain(held) {
            *items.entry(item.into()).or_default() += count;
        }
        let mobs = mobs.iter().map(|own| (own.name.to_owned(), 1));
        Self {
            items: commonest_first(items),
            in_containers: commonest_first(inventory.items),
            mobs_to_bring: commonest_first(mobs.into_grouping_map().sum().into_iter().collect()),
        }
    }

    /// The slots that it all takes.
    pub fn stacks(&self) -> u64 {
        let items = self.items.iter();
        items
            .map(|(item, count)| count.div_ceil(stack_of(item)))
            .sum()
    }
}
