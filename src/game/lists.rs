//! Biomes, kinds of structure, and the list of mobs that each spawns.

use itertools::Itertools;
use rand::Rng;

use super::table::{self, items, number};
use super::{Dimension, MobId, RuleSet, names};
use crate::error::{Error, ErrorKind, Result};
use crate::words::{message_for, name, name_as_typed, plain_name};

pub type ListId = u8;
/// A biome has the number of its list.
pub type BiomeId = ListId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub mob: MobId,
    pub weight: u32,
    /// The least and greatest size of a pack.
    pub min: u32,
    pub max: u32,
}

impl Entry {
    /// The attempts of a pack that has drawn this entry.
    pub fn draw_size(&self, rng: &mut impl Rng) -> u32 {
        rng.random_range(self.min..=self.max)
    }
}

#[derive(Debug)]
pub struct List {
    pub name: &'static str,
    pub entries: Vec<Entry>,
    pub total_weight: u32,
}

impl List {
    /// A mob's share of the packs that are drawn from it.
    pub fn share_of(&self, mob: MobId) -> f64 {
        let entries = self.entries.iter().filter(|entry| entry.mob == mob);
        let weight: u32 = entries.map(|entry| entry.weight).sum();
        f64::from(weight) / f64::from(self.total_weight.max(1))
    }
}

/// What a mob pays to spawn in a biome that limits crowding.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub charge: f64,
    pub budget: f64,
}

#[derive(Debug)]
pub struct Biome {
    /// `None` for a biome that is at home anywhere.
    pub dimension: Option<Dimension>,
    pub river: bool,
    pub surface_slimes: bool,
    /// Bad weather brings rain here, and not snow or nothing.
    pub has_rain: bool,
    pub costs: Vec<(MobId, Cost)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StructureKind {
    pub name: &'static str,
    pub dimension: Dimension,
    pub list: ListId,
    /// Its list holds in its pieces, and not in its whole box.
    pub by_piece: bool,
    /// The list over nether bricks anywhere in its whole box.
    pub bricks_list: Option<ListId>,
    /// How far its whole box reaches beyond its pieces.
    pub margin: i32,
}

/// Name, dimension and margin. Where structures overlap, the earlier one wins.
const STRUCTURES: [(&str, Dimension, i32); 6] = [
    ("swamp_hut", Dimension::Overworld, 0),
    ("pillager_outpost", Dimension::Overworld, 12),
    ("monument", Dimension::Overworld, 0),
    ("fortress", Dimension::Nether, 0),
    ("ancient_city", Dimension::Overworld, 12),
    ("trial_chambers", Dimension::Overworld, 0),
];

#[derive(Debug)]
pub struct Lists {
    version: &'static str,
    /// Those of the biomes first.
    pub lists: Vec<List>,
    pub biomes: Vec<Biome>,
    pub structures: Vec<StructureKind>,
}

impl Lists {
    pub(super) fn load(rules: &RuleSet, mobs: &[&str]) -> Self {
        let mob = |name: &str| {
            mobs.iter()
                .position(|mob| *mob == name)
                .expect("a known mob") as MobId
        };
        let entry = |text: &str| {
            let (name, weight, min, max) =
                text.split(':').collect_tuple().expect("mob:weight:min:max");
            Entry {
                mob: mob(name),
                weight: number(weight),
                min: number(min),
                max: number(max),
            }
        };
        let rows = table::rows(rules.lists)
            .sorted_by_key(|row| row.text("kind") != "biome")
            .collect_vec();
        let list = |row: &table::Row| {
            let entries = items(row.text("entries"), ' ').map(entry).collect_vec();
            List {
                name: row.text("name"),
                total_weight: entries.iter().map(|e| e.weight).sum(),
                entries,
            }
        };

        let traits = table::rows(include_str!("../../data/biome-traits.tsv")).collect_vec();
        let costs = table::rows(rules.tables.costs).collect_vec();
        let biome = |name: &str| {
            let is = |wanted: &str| {
                traits.iter().any(|row| {
                    row.text("trait") == wanted && row.text("biomes").split(' ').contains(name)
                })
            };
            let home = Dimension::ALL
                .into_iter()
                .find(|(dimension, _)| is(dimension));
            let costs = costs
                .iter()
                .filter(|row| row.text("biome") == name && mobs.contains(&row.text("mob")));
            let cost = |row: &table::Row| Cost {
                charge: row.number("charge"),
                budget: row.number("budget"),
            };
            Biome {
                dimension: (!is("anywhere"))
                    .then_some(home.map_or(Dimension::Overworld, |home| home.1)),
                river: is("river"),
                surface_slimes: is("surface_slimes"),
                has_rain: !is("no_rain"),
                costs: costs.map(|row| (mob(row.text("mob")), cost(row))).collect(),
            }
        };

        let find = |name: &str| rows.iter().position(|row| row.text("name") == name);
        let structure = |(name, dimension, margin)| {
            let list = find(name)?;
            let apart = find("fortress_bricks").filter(|_| rules.bricks_list_apart);
            let bricks_list = (name == "fortress").then_some(apart.unwrap_or(list) as ListId);
            let by_piece = rows[list].text("bounds") == "piece";
            Some(StructureKind {
                name,
                dimension,
                list: list as ListId,
                by_piece,
                bricks_list,
                margin,
            })
        };
        let biomes = rows.iter().filter(|row| row.text("kind") == "biome");
        Self {
            version: rules.name,
            lists: rows.iter().map(list).collect(),
            biomes: biomes.map(|row| biome(row.text("name"))).collect(),
            structures: STRUCTURES.into_iter().filter_map(structure).collect(),
        }
    }

    #[inline]
    pub fn list(&self, id: ListId) -> &List {
        &self.lists[usize::from(id)]
    }

    pub fn biome(&self, id: BiomeId) -> &Biome {
        &self.biomes[usize::from(id)]
    }

    /// A biome by its name in this or any other release.
    pub fn biome_named(&self, name: &str) -> Result<BiomeId> {
        let name = plain_name(name);
        let known = self.lists[..self.biomes.len()].iter().map(|list| list.name);
        let id =
            names::ids_meant("biome", &name).find_map(|id| known.clone().position(|own| own == id));
        id.map(|id| id as BiomeId).ok_or_else(|| {
            Error::unknown_in(self.version, "biome", &name, known).of_kind(ErrorKind::NotInVersion)
        })
    }

    /// A biome that a user asks for in a dimension.
    pub fn biome_in(&self, name: &str, dimension: Dimension) -> Result<BiomeId> {
        let id = self.biome_named(name)?;
        let home = self.biome(id).dimension.unwrap_or(dimension);
        at_home("biome", self.list(id).name, home, dimension).map(|()| id)
    }

    pub fn structure_named(&self, name: &str) -> Result<StructureKind> {
        let name = plain_name(name);
        let known = self.structures.iter().map(|kind| kind.name);
        let found = self
            .structures
            .iter()
            .copied()
            .find(|kind| names::ids_meant("structure", &name).any(|id| id == kind.name));
        found.ok_or_else(|| Error::unknown_in(self.version, "structure", &name, known))
    }

    pub fn structure_in(&self, name: &str, dimension: Dimension) -> Result<StructureKind> {
        let kind = self.structure_named(name)?;
        at_home("structure", kind.name, kind.dimension, dimension).map(|()| kind)
    }
}

/// `what` is `biome` or `structure`.
fn at_home(what: &str, id: &str, home: Dimension, dimension: Dimension) -> Result<()> {
    if home == dimension {
        return Ok(());
    }
    let message = message_for("game-elsewhere", what)
        .with("name", name_as_typed(id))
        .with("dimension", name(dimension.name()));
    let fix = message_for("game-elsewhere-fix", what).with("home", name_as_typed(home.name()));
    Err(Error::invalid(message).fix(fix))
}
