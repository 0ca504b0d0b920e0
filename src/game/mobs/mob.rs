//! The mobs of the hostile lists: their boxes, limits and own rules.

use crate::game::table::{self, Row, items, number};
use crate::game::{BlockSet, Blocks, Body, MOST_MOBS, Ride, RuleSet};
use crate::words::{Sentence, msg};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    OnGround,
    InWater,
}

/// How a mob comes by one of its sizes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Growth {
    Fixed,
    /// One pack in 20 is all babies.
    PackOfBabies,
    /// One mob in 5 is a baby.
    SomeBabies,
    /// All but a pack's first are babies.
    BabiesFollow,
    /// One in 20 of all but a pack's first is a baby.
    FewBabiesFollow,
    /// One in 7 brings two kittens, which take its place.
    Kittens,
    /// Three sizes, by the regional difficulty.
    Slime,
}

/// One condition of a mob's own rule. `spawn::mob_rule` says what each means.
#[derive(Debug, Clone)]
pub enum MobRule {
    Dark,
    Dim { unless_on: BlockSet },
    Bright { unless_on: BlockSet },
    MostBlockLight(u8),
    OpenSky { above: BlockSet },
    Chance(u32, u32),
    On(BlockSet),
    NotOn(BlockSet),
    AboveSea,
    Drowned,
    Guardian,
    Slime,
}

impl MobRule {
    fn parse(word: &str, blocks: &Blocks) -> Self {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        match name {
            "dark" => Self::Dark,
            "dim" | "dim_unless_on" => Self::Dim {
                unless_on: blocks.set(value),
            },
            "bright_unless_on" => Self::Bright {
                unless_on: blocks.set(value),
            },
            "most_block_light" => Self::MostBlockLight(number(value)),
            "open_sky" | "open_sky_above" => Self::OpenSky {
                above: blocks.set(value),
            },
            "chance" => {
                let (times, in_every) = value.split_once('/').expect("a chance is a fraction");
                Self::Chance(number(times), number(in_every))
            }
            "on" => Self::On(blocks.set(value)),
            "not_on" => Self::NotOn(blocks.set(value)),
            "above_sea" => Self::AboveSea,
            "drowned" => Self::Drowned,
            "guardian" => Self::Guardian,
            "slime" => Self::Slime,
            _ => panic!("no mob rule is called {name}"),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Mob {
    pub name: &'static str,
    pub placement: Placement,
    /// A chunk's turn ends when this mob brings its count to this many.
    pub max_per_chunk: u32,
    pub counts_for_cap: bool,
    pub spawns_past_128: bool,
    /// The box that must be clear of blocks.
    pub block_box: Body,
    /// The box that must be clear of fluid and of other mobs.
    pub body_box: Body,
    /// The boxes that it can end up with, smallest first.
    pub sizes: Vec<Body>,
    pub growth: Growth,
    pub rules: Vec<MobRule>,
    pub spawns_on_peaceful: bool,
    pub ride: Option<Ride>,
}

/// The rows of a rule set's mobs, with its changes made.
pub fn rows(rules: &RuleSet) -> Vec<Row> {
    let find = |rows: &[Row], name| {
        rows.iter()
            .position(|row| row.text("mob") == name)
            .expect("a known mob")
    };
    let mut rows: Vec<Row> = table::rows(rules.tables.mobs).collect();
    for own_rules in table::rows(rules.tables.mob_rules) {
        let mob = find(&rows, own_rules.text("mob"));
        rows[mob].0.extend(own_rules.0);
    }
    for (name, column, value) in rules.changes("mob") {
        if column == "like" {
            let mut row = rows[find(&rows, value)].clone();
            row.set("mob", name);
            rows.push(row);
        } else {
            let mob = find(&rows, name);
            rows[mob].set(column, value);
        }
    }
    assert!(
        rows.len() <= MOST_MOBS,
        "a version has more mobs than a set can hold"
    );
    rows
}

impl Mob {
    pub(in crate::game) fn parse(row: &Row, rules: &RuleSet, blocks: &Blocks) -> Self {
        Self {
            spawns_on_peaceful: rules.on_peaceful.contains(&row.text("mob")),
            ride: Ride::of(row.text("mob"), rules),
            name: row.text("mob"),
            placement: if row.text("placement") == "in_water" {
                Placement::InWater
            } else {
                Placement::OnGround
            },
            max_per_chunk: row.number("max_per_chunk"),
            counts_for_cap: row.flag("counts_for_cap"),
            spawns_past_128: row.flag("spawns_past_128"),
            block_box: Body::parse(row.text("block_box")),
            body_box: Body::parse(row.text("body_box")),
            sizes: items(row.text("sizes_after_spawn"), ';')
                .map(Body::parse)
                .collect(),
            growth: match row.text("growth") {
                "fixed" => Growth::Fixed,
                "pack_of_babies" => Growth::PackOfBabies,
                "some_babies" => Growth::SomeBabies,
                "babies_follow" => Growth::BabiesFollow,
                "few_babies_follow" => Growth::FewBabiesFollow,
                "kittens" => Growth::Kittens,
                "slime" => Growth::Slime,
                other => panic!("no growth is called {other}"),
            },
            rules: items(row.text("rules"), ' ')
                .map(|word| MobRule::parse(word, blocks))
                .collect(),
        }
    }

    /// Whether torches keep it from spawning. Mobs that only shun bright light spawn between them.
    pub fn minds_torches(&self) -> bool {
        self.rules
            .iter()
            .any(|rule| matches!(rule, MobRule::Dark | MobRule::MostBlockLight(_)))
    }

    /// Whether this is the mob that a user means, by any release's name for it.
    pub fn is_called(&self, name: &str) -> bool {
        crate::game::names::ids_meant("mob", name).any(|id| id == self.name)
    }
}

impl MobRule {
    /// What it asks for, unless that is darkness or light.
    pub fn asks(&self) -> Option<Sentence> {
        Some(match self {
            Self::Dark | Self::Dim { .. } | Self::Bright { .. } | Self::MostBlockLight(_) => {
                return None;
            }
            Self::OpenSky { .. } => msg!("game-asks-open-sky"),
            Self::Chance(times, in_every) => msg!("game-asks-chance", times, in_every),
            Self::On(_) => msg!("game-asks-special-floor"),
            Self::NotOn(_) => msg!("game-asks-other-floor"),
            Self::AboveSea => msg!("game-asks-sea-level"),
            Self::Drowned => msg!("game-asks-drowned"),
            Self::Guardian => msg!("game-asks-guardian"),
            Self::Slime => msg!("game-asks-slime"),
        })
    }
}
