//! Every hint, as data and in words.

use itertools::Itertools;

use super::reason::Reason;
use crate::montecarlo::Estimate;
use crate::sim::spawning::Check;
use crate::study::measured::{Measured, noun_of};
use crate::words::{
    Sentence, all_of, key, key_with, listed, msg, name, name_as_typed, percent, plural_name,
    question, shown_as_sentence, verbatim,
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
    /// It in words.
    pub fn sentence(&self) -> Sentence {
        let mobs = all_of(self.ignore_light.iter().copied().map(plural_name));
        let cure = if self.are_in_water {
            msg!("cure-drain")
        } else {
            msg!("cure-cover")
        };
        if self.ignore_light.is_empty() {
            msg!("cure-light")
        } else if self.light_helps {
            msg!("cure-torches-stop-some", cure, mobs)
        } else {
            msg!("cure-torches-stop-none", cure, mobs)
        }
    }
}

shown_as_sentence!(Cure);

/// Why mobs fail at a check, and what a builder can do about it.
fn because_of(check: Check) -> Sentence {
    match check {
        Check::TooFar => msg!("hint-because-too-far", afk = question("afk")),
        Check::SkyLight => msg!("hint-because-sky-light"),
        Check::Light => msg!("hint-because-light"),
        Check::Blocks => msg!("hint-because-blocks"),
        Check::Fluid => msg!("hint-because-fluid"),
        Check::SpawnCost => msg!("hint-because-spawn-cost"),
        Check::OtherMobs => msg!("hint-because-other-mobs"),
        _ => Sentence::from(check.meaning()),
    }
}

fn build_lower(lowest_y: i32, heights: &[Lowered]) -> Sentence {
    let gain = |Lowered { y, times, per_hour }: &Lowered| match per_hour {
        Some(rate) => msg!("hint-rate-at-height", rate, y),
        None => msg!("hint-gain-at-height", times = format!("{times:.1}"), y),
    };
    let both = |first: Sentence, second: Sentence| msg!("hint-both-heights", first, second);
    let gains = heights.iter().map(gain).reduce(both).unwrap_or_default();
    if heights.iter().all(|height| height.per_hour.is_some()) {
        msg!("hint-build-lower", y = lowest_y, gains)
    } else {
        msg!("hint-build-lower-at-most", y = lowest_y, gains)
    }
}

fn needs_slime_chunks(per_hour: Estimate, nearest: Option<[i32; 2]>) -> Sentence {
    let setting = key_with("slime_chunks", "all");
    let hint = msg!("hint-slime-chunks", per_hour, setting);
    let Some([x, z]) = nearest else {
        return hint;
    };
    let (west, north) = (16 * x, 16 * z);
    msg!("hint-nearest-slime-chunk", hint, x, z, west, north)
}

fn span([low, high]: [i32; 2]) -> Sentence {
    if low == high {
        verbatim(low.to_string())
    } else {
        msg!("hint-heights", low, high)
    }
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

    /// It in words.
    pub fn sentence(&self) -> Sentence {
        let names = |mobs: &[&str]| listed(mobs.iter().copied().map(name_as_typed));
        match self {
            Self::WithMonstersOn { mobs, drop } => msg!(
                "hint-with-monsters-on",
                gives = mobs.with_its_drop(drop.as_ref()),
                setting = key_with("spawn_monsters", true)
            ),
            Self::DropsAreOff => msg!("hint-drops-are-off", setting = key_with("mob_drops", true)),
            Self::NeedsAPlayersKill { item } => msg!(
                "hint-needs-a-players-kill",
                items = noun_of(item),
                setting = key_with("looting", 3)
            ),
            Self::NothingDropsIt { item, reason } => msg!(
                "hint-nothing-drops-it",
                items = noun_of(item),
                reason = reason.sentence()
            ),
            Self::AngerIsNoKill => msg!("hint-anger-is-no-kill"),
            Self::BaitIsIgnored { bait, key } => msg!(
                "hint-bait-is-ignored",
                bait = name(bait),
                switch = key,
                setting = key_with(key, true)
            ),
            Self::NameTheFarm { capped_share } => msg!(
                "hint-name-the-farm",
                share = percent(*capped_share),
                farm = key("farm")
            ),
            Self::CapTakenOutside { capped_share, cure } => msg!(
                "hint-cap-taken-outside",
                share = percent(*capped_share),
                cure = cure.sentence()
            ),
            Self::KillFaster { capped_share } => {
                msg!("hint-kill-faster", share = percent(*capped_share))
            }
            Self::TimeAMob => msg!("hint-time-a-mob", lifetime = key("lifetime")),
            Self::PlayerCapFull {
                player,
                feet,
                share,
            } => msg!(
                "hint-player-cap-full",
                player,
                feet = feet.iter().join(" "),
                share = percent(*share)
            ),
            Self::Crowded { check, share } => msg!(
                "hint-crowded",
                share = percent(*share),
                because = because_of(*check)
            ),
            Self::BuildLower { lowest_y, heights } => build_lower(*lowest_y, heights),
            Self::FloorsOutOfRange { share } => msg!(
                "hint-floors-out-of-range",
                share = percent(*share),
                afk = question("afk")
            ),
            Self::FloorsFail { check, share } => msg!(
                "hint-floors-fail",
                share = percent(*share),
                because = because_of(*check)
            ),
            Self::RaisedColumns {
                columns,
                heights,
                example,
                roof_y,
                gain,
            } => msg!(
                "hint-raised-columns",
                columns,
                heights = span(*heights),
                example,
                roof_y,
                gain = percent(*gain)
            ),
            Self::WiderRoof { gain } => msg!(
                "hint-wider-roof",
                gain = percent(*gain),
                roof = question("roof")
            ),
            Self::UnderEmptySection { floor } => msg!("hint-under-empty-section", floor),
            Self::NeedsSlimeChunks { per_hour, nearest } => needs_slime_chunks(*per_hour, *nearest),
            Self::SavedInMidFlush { mobs, per_hour } => msg!(
                "hint-saved-in-mid-flush",
                mobs = names(mobs),
                per_hour,
                setting = key_with("block_map", WITHOUT_WATER)
            ),
            Self::NeedsNight { mobs, per_hour } => msg!(
                "hint-needs-night",
                mobs = names(mobs),
                per_hour,
                setting = key_with("time", "midnight")
            ),
            Self::WorkOutSetting => {
                msg!("hint-work-out-setting", setting = key_with("for", "auto"))
            }
            Self::FindAPlace => msg!("hint-find-a-place", afk = question("afk")),
            Self::AskWhy { floor } => msg!("hint-ask-why", why = question("why"), floor),
        }
    }
}

shown_as_sentence!(Hint);

/// The `block_map` that takes all water away.
pub(crate) const WITHOUT_WATER: &str = "{ water = 'air' }";
