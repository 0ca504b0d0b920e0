//! Every hint, as data and in English. `hints.rs` and `remedy.rs` find them.

use itertools::Itertools;

use super::reason::Reason;
use crate::montecarlo::Estimate;
use crate::sim::spawning::Check;
use crate::study::measured::{Measured, noun_of};
use crate::words::{
    Sentence, count, key, key_with, percent, plural, question, say, shown_as_sentence,
};
use crate::world::Cell;

/// Something to change in a farm, or to try. Shares and gains are from 0 to 1.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "each variant's own line says what its fields are"
)]
pub enum Hint {
    /// Monsters are turned off. With them on it would give so many of its mobs, and this drop.
    WithMonstersOn {
        mobs: Measured,
        drop: Option<Measured>,
    },
    /// A game rule has turned drops and experience off.
    DropsAreOff,
    /// Only a player's kill gives this item, or `xp`, and no player kills here.
    NeedsAPlayersKill { item: &'static str },
    /// No mob that drops this item spawns here, for this reason.
    NothingDropsIt { item: &'static str, reason: Reason },
    /// In this version the death of an angry zombified piglin is no player's kill.
    AngerIsNoKill,
    /// No zombie goes for this bait, since this key is off.
    BaitIsIgnored {
        bait: &'static str,
        key: &'static str,
    },
    /// The cap is full in this share of ticks, and the scene does not say which part of the world
    /// is the farm.
    NameTheFarm { capped_share: f64 },
    /// It is full because of mobs outside the farm.
    CapTakenOutside { capped_share: f64, cure: Cure },
    /// It is full because of the farm's own.
    KillFaster { capped_share: f64 },
    /// The lifetime was assumed, and decides the rate.
    TimeAMob,
    /// One player's own cap is full in this share of ticks. Players are counted from 1.
    PlayerCapFull {
        player: usize,
        feet: [f64; 3],
        share: f64,
    },
    /// Living mobs stop this share of those that could spawn, at some check.
    Crowded { check: Check, share: f64 },
    /// The farm would be faster at these heights than with its lowest block where it is.
    BuildLower {
        lowest_y: i32,
        heights: Vec<Lowered>,
    },
    /// This share of the floor is too near, or out of view.
    FloorsOutOfRange { share: f64 },
    /// This share of the attempts on the floors fail at a check that the builder can do something
    /// about.
    FloorsFail { check: Check, share: f64 },
    /// So many columns have blocks above the roof, between two heights, which costs up to this
    /// share of the rate.
    RaisedColumns {
        columns: usize,
        heights: [i32; 2],
        example: Cell,
        roof_y: i32,
        gain: f64,
    },
    /// A wider roof would add up to this share of the rate.
    WiderRoof { gain: f64 },
    /// In 1.13.2, the game may guess the light over this floor.
    UnderEmptySection { floor: Cell },
    /// It would give so many slimes an hour in slime chunks. The nearest is given as a chunk's X
    /// and Z.
    NeedsSlimeChunks {
        per_hour: Estimate,
        nearest: Option<[i32; 2]>,
    },
    /// These mobs would spawn if the water on its floors were gone.
    SavedInMidFlush {
        mobs: Vec<&'static str>,
        per_hour: Estimate,
    },
    /// These mobs would spawn at night.
    NeedsNight {
        mobs: Vec<&'static str>,
        per_hour: Estimate,
    },
    /// A scene file has a schematic whose setting could be worked out.
    WorkOutSetting,
    /// The player has no floors in range.
    FindAPlace,
    /// This floor is one to ask about.
    AskWhy { floor: Cell },
}

/// What a farm would give with its lowest block at another height.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Lowered {
    /// That height.
    pub y: i32,
    /// How many times as many packs would start.
    pub times: f64,
    /// The rate there. `None` if mobs stay, since they then take up room and the cap, and `times`
    /// is only a bound.
    pub per_hour: Option<Estimate>,
}

/// What stops the mobs outside a farm.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Cure {
    /// Whether torches stop any of them.
    pub light_helps: bool,
    /// Those that torches do not stop.
    pub ignore_light: Vec<&'static str>,
    /// Whether all of those are water mobs.
    pub are_in_water: bool,
}

impl Cure {
    /// It in English.
    pub fn sentence(&self) -> Sentence {
        let mobs = self
            .ignore_light
            .iter()
            .map(|mob| plural(mob))
            .join(" and ");
        let cover = if self.are_in_water {
            "drain the water"
        } else {
            "cover the floors with slabs or carpet"
        };
        if self.ignore_light.is_empty() {
            say!["light up the places where they spawn"]
        } else if self.light_helps {
            say![cover, "; torches stop some of them, but not ", mobs]
        } else {
            say![cover, ", since torches do not stop ", mobs]
        }
    }
}

shown_as_sentence!(Cure);

/// Why mobs fail at a check, and what a builder can do about it.
fn cure_for(check: Check) -> Sentence {
    match check {
        Check::TooFar => {
            say![
                "they are over 128 blocks from the player; ",
                question("afk"),
                " finds a better place"
            ]
        }
        Check::SkyLight => say!["sky light gets in; close the walls or widen the roof"],
        Check::Light => say!["it is too bright there"],
        Check::Blocks => say!["a block is in the mob's way; wide and tall mobs need more room"],
        Check::Fluid => say!["water or lava is in the mob's way"],
        Check::SpawnCost => {
            say!["the biome's spawn cost is too high; kill faster, or spread the floors"]
        }
        Check::OtherMobs => say!["another mob is in the way; clear the floors faster"],
        _ => check.meaning().into(),
    }
}

fn build_lower(lowest_y: i32, heights: &[Lowered]) -> Sentence {
    let gain = |Lowered { y, times, per_hour }: &Lowered| match per_hour {
        Some(rate) => format!("{rate} mobs an hour at Y {y}"),
        None => format!("{times:.1} times as fast at Y {y}"),
    };
    let is_exact = heights.iter().all(|height| height.per_hour.is_some());
    say![
        "build lower, since packs start anywhere in a column's height: ",
        format!("its lowest block is at Y {lowest_y}, and it would "),
        if is_exact { "give " } else { "spawn up to " },
        heights.iter().map(gain).join(", and "),
    ]
}

impl Hint {
    /// Whether it says why the headline is as it is, and so belongs beside it.
    pub(crate) fn explains_the_headline(&self) -> bool {
        matches!(
            self,
            Self::WithMonstersOn { .. }
                | Self::DropsAreOff
                | Self::NeedsAPlayersKill { .. }
                | Self::NothingDropsIt { .. }
                | Self::AngerIsNoKill
                | Self::BaitIsIgnored { .. }
        )
    }

    /// The scene key that it concerns, if there is one.
    pub fn key(&self) -> Option<&'static str> {
        match self {
            Self::KillFaster { .. } | Self::Crowded { .. } => Some("lifetime"),
            Self::BuildLower { .. } => Some("at"),
            Self::PlayerCapFull { .. } | Self::FloorsOutOfRange { .. } | Self::FindAPlace => {
                Some("players")
            }
            _ => self.sentence().key(),
        }
    }

    /// It in English.
    pub fn sentence(&self) -> Sentence {
        let cap_full = |share: &f64| format!("cap full in {} of ticks: ", percent(*share));
        match self {
            Self::WithMonstersOn { mobs, drop } => say![
                format!(
                    "with monsters on it gives {} per hour (",
                    mobs.with_its_drop(drop.as_ref())
                ),
                key_with("spawn_monsters", true),
                ")"
            ],
            Self::DropsAreOff => say![
                "mobs leave no items and no experience, since the game rule `doMobLoot` is off; see ",
                key_with("mob_drops", true)
            ],
            Self::NeedsAPlayersKill { item } => say![
                format!(
                    "it gives no {}, since only a player's kill does; for the rate with a sword, add ",
                    noun_of(item)
                ),
                key_with("looting", 3)
            ],
            Self::NothingDropsIt { item, reason } => say![
                format!("it gives no {}, since ", noun_of(item)),
                reason.sentence()
            ],
            Self::AngerIsNoKill => say![
                "it gives no experience, gold ingots or swords: from 1.21.5 the death of an angry zombified piglin is no player's kill, unless a player has hit it"
            ],
            Self::BaitIsIgnored { bait, key } => say![
                format!(
                    "no mob goes for its {}, since `{key}` is off; see ",
                    bait.replace('_', " ")
                ),
                key_with(key, true)
            ],
            Self::NameTheFarm { capped_share } => {
                say![
                    cap_full(capped_share),
                    "name your farm's box with ",
                    key("farm"),
                    ", to see what competes with it"
                ]
            }
            Self::CapTakenOutside { capped_share, cure } => {
                say![
                    cap_full(capped_share),
                    "mobs outside the farm take it up; ",
                    cure.sentence()
                ]
            }
            Self::KillFaster { capped_share } => say![cap_full(capped_share), "kill faster"],
            Self::TimeAMob => say![
                "for the farm's own rate, time a mob from its spawn to its death, ",
                "at 20 ticks a second, and give that as ",
                key("lifetime"),
            ],
            Self::PlayerCapFull {
                player,
                feet,
                share,
            } => say![
                format!(
                    "the own cap of player {player}, at {}, ",
                    feet.iter().join(" ")
                ),
                format!("is full in {} of ticks, ", percent(*share)),
                "which stops the chunks that only this player is near",
            ],
            Self::Crowded { check, share } => {
                say![
                    percent(*share),
                    " of the mobs that could spawn do not, because ",
                    cure_for(*check)
                ]
            }
            Self::BuildLower { lowest_y, heights } => build_lower(*lowest_y, heights),
            Self::FloorsOutOfRange { share } => say![
                percent(*share),
                " of the floor is too near the player or the world spawn, or out of view: try ",
                question("afk"),
            ],
            Self::FloorsFail { check, share } => {
                say![
                    percent(*share),
                    " of the attempts on the floors fail because ",
                    cure_for(*check)
                ]
            }
            Self::RaisedColumns {
                columns,
                heights,
                example,
                roof_y,
                gain,
            } => say![
                count(columns, "column"),
                " are raised by blocks at Y ",
                heights.iter().dedup().join(" to "),
                format!(", such as {example}: with nothing above Y {roof_y} "),
                format!("the farm would give up to {} more", percent(*gain)),
            ],
            Self::WiderRoof { gain } => say![
                "packs cannot start in the open columns around: ",
                format!("a wider roof would add up to {}; see ", percent(*gain)),
                question("roof"),
            ],
            Self::UnderEmptySection { floor } => say![
                format!("the floor under {floor} lies directly under a section without blocks, "),
                "where the game may guess the light and give another rate: ",
                "put any block in the 16 layers above it",
            ],
            Self::NeedsSlimeChunks { per_hour, nearest } => {
                let nearest = nearest.map(|[x, z]| {
                    let west = 16 * x;
                    let north = 16 * z;
                    format!(
                        "; the nearest with this seed is chunk {x} {z}, which starts at X {west} \
                         Z {north}"
                    )
                });
                say![
                    format!("in slime chunks it would give {per_hour} slimes an hour ("),
                    key_with("slime_chunks", "all"),
                    ")",
                    nearest.unwrap_or_default(),
                ]
            }
            Self::SavedInMidFlush { mobs, per_hour } => say![
                format!(
                    "if it was saved in mid-flush, {} would spawn ",
                    mobs.join(", ")
                ),
                format!("with the water gone, {per_hour} mobs an hour: "),
                key_with("block_map", WITHOUT_WATER),
            ],
            Self::NeedsNight { mobs, per_hour } => say![
                format!(
                    "{} would spawn at night, {per_hour} mobs an hour: ",
                    mobs.join(", ")
                ),
                key_with("time", "midnight"),
            ],
            Self::WorkOutSetting => say![
                "to have its dimension, biome and structure worked out from its blocks, add ",
                key_with("for", "auto"),
            ],
            Self::FindAPlace => {
                say![
                    question("afk"),
                    " looks for a place where the player has floors in range"
                ]
            }
            Self::AskWhy { floor } => {
                say![
                    question("why"),
                    format!(" gives each mob's reason at one floor, such as {floor}")
                ]
            }
        }
    }
}

shown_as_sentence!(Hint);

/// The `block_map` that takes all water away.
pub(crate) const WITHOUT_WATER: &str = "{ water = 'air' }";
