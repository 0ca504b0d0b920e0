//! What a builder wrote on his signs: his rate, where to stand, and how high to build. English and
//! Chinese are read.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::game::spellings;
use crate::words::{Sentence, half_width, msg, shorten};
use crate::world::Cell;

/// "7,100", "2.5k", "1.3万".
const AMOUNT: &str = r"(?<number>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?) ?(?<scale>k\b|w\b|千|万)?\+?";
const HOUR: &str = r"(?:/ ?|per |an |each )(?:hour\b|hr\b|h\b|小时|时)|每小时|每时";

/// "7100 items/h", and "每小时铁锭2300".
static RATES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [
        pattern(&format!(r"{AMOUNT}(?<what>[^\d/]{{0,30}}?)(?:{HOUR})")),
        pattern(&format!(
            r"(?:每小时|时产|per hour:|/h:)(?<what>\D{{0,12}}){AMOUNT}"
        )),
    ]
});
static HEIGHT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:\by(?:[ -]level)?|height|高度)(?: is| of|为|是)? ?[=:]? ?(-?\d{1,3})\b")
});
static ABOVE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b(\d{1,3}) ?(?:blocks? )?(?:above|up|higher)\b|(?:上方|往上|向上) ?(\d{1,3})")
});
static STANDING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\bafk|\bstand (?:here|at|on)\b|挂机"));
static OF_A_BLOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"block\b|platform|方块|平台"));
static OF_THE_FLOORS: LazyLock<Regex> = LazyLock::new(|| pattern(r"floor|platform|刷怪|平台"));
static OF_THE_BOTTOM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"build|bottom|lowest|base\b|start|底|最低|建"));
static OF_ITS_OWN_PLACE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\bthis (?:block|sign|layer|level)|\bhere\b|此|这"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a sound pattern")
}

#[derive(Debug, Clone)]
pub struct Sign {
    pub at: Cell,
    /// The block that it stands or hangs on.
    pub on: Cell,
    /// As it can be quoted in a sentence.
    text: String,
    /// In lower case, with plain digits and marks.
    plain: String,
}

/// Where a sign tells the player to stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stand {
    Here,
    /// With his feet at this Y of the world.
    AtHeight(i32),
    /// So many blocks over the sign.
    Above(i32),
}

/// The part of a build that a sign gives the height of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The block that the sign is on.
    OwnBlock,
    LowestFloor,
    Bottom,
}

/// A rate that a builder gives for his farm.
#[derive(Debug, Clone, PartialEq)]
pub struct Claim {
    pub sign: String,
    pub per_hour: f64,
    /// The words that may name what it counts, the likeliest first.
    words: [String; 2],
}

impl Claim {
    /// The first of some names that the sign has, in any spelling; of two, the longer.
    pub fn counts<'a>(&self, names: &[&'a str]) -> Option<&'a str> {
        self.words.iter().find_map(|words| {
            let length = |name: &str| {
                let found = spellings(name)
                    .into_iter()
                    .filter(|own| words.contains(own));
                found.map(|own| own.len()).max()
            };
            let found = names.iter().filter_map(|&name| Some((length(name)?, name)));
            found.max().map(|(_, name)| name)
        })
    }
}

impl Sign {
    pub fn new(at: Cell, on: Cell, text: &str) -> Self {
        let text = shorten(&text.replace(char::is_control, " ").replace('"', "'"));
        Self {
            at,
            on,
            plain: half_width(&text).to_lowercase(),
            text,
        }
    }

    /// Its text, as the reason for an assumption.
    pub fn quoted(&self) -> Sentence {
        msg!("setting-sign-says", text = self.text)
    }

    pub fn claims(&self) -> Vec<Claim> {
        let claim = |found: Captures| {
            let scale = match found.name("scale").map(|own| own.as_str()) {
                Some("k" | "千") => 1e3,
                Some(_) => 1e4,
                None => 1.0,
            };
            let number: f64 = found["number"].replace(',', "").parse().ok()?;
            Some(Claim {
                sign: self.text.clone(),
                per_hour: number * scale,
                words: [found["what"].to_owned(), self.plain.clone()],
            })
        };
        let by_pattern = RATES
            .iter()
            .map(|rate| rate.captures_iter(&self.plain).filter_map(claim).collect());
        by_pattern
            .into_iter()
            .find(|claims: &Vec<_>| !claims.is_empty())
            .unwrap_or_default()
    }

    fn number(&self, pattern: &Regex) -> Option<i32> {
        let found = pattern.captures(&self.plain)?;
        found.iter().skip(1).flatten().next()?.as_str().parse().ok()
    }

    pub fn stand(&self) -> Option<Stand> {
        let on_top = i32::from(OF_A_BLOCK.is_match(&self.plain));
        let at_height = self.number(&HEIGHT).map(|y| Stand::AtHeight(y + on_top));
        let place = at_height.or(self.number(&ABOVE).map(Stand::Above));
        STANDING
            .is_match(&self.plain)
            .then(|| place.unwrap_or(Stand::Here))
    }

    /// A part of the build, and its Y in the world.
    pub fn height(&self) -> Option<(Part, i32)> {
        let y = self.number(&HEIGHT).filter(|_| self.stand().is_none())?;
        let parts = [
            (&OF_ITS_OWN_PLACE, Part::OwnBlock),
            (&OF_THE_FLOORS, Part::LowestFloor),
            (&OF_THE_BOTTOM, Part::Bottom),
        ];
        let named = parts
            .into_iter()
            .find(|(words, _)| words.is_match(&self.plain));
        Some((named.map_or(Part::OwnBlock, |own| own.1), y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sign(text: &str) -> Sign {
        Sign::new(Cell::default(), Cell::default(), text)
    }

    #[test]
    fn rates_are_read_with_what_they_count() {
        let names = [
            "gunpowder",
            "gold_nugget",
            "gold_ingot",
            "item",
            "rotten_flesh",
        ];
        let cases = [
            ("~2.5k Gunpowder / hr", vec![(2_500.0, Some("gunpowder"))]),
            (
                "Gold nuggets: 12,000 per hour",
                vec![(12_000.0, Some("gold_nugget"))],
            ),
            (
                "900 items/h 300 gunpowder/h",
                vec![(900.0, Some("item")), (300.0, Some("gunpowder"))],
            ),
            ("产量 1.2万金粒/小时", vec![(12_000.0, Some("gold_nugget"))]),
            ("每小时腐肉５００+", vec![(500.0, Some("rotten_flesh"))]),
            ("rates 640/h", vec![(640.0, None)]),
            ("12 items", vec![]),
            ("1/2 hopper speed", vec![]),
        ];
        for (text, wanted) in cases {
            let claims = sign(text).claims();
            let read: Vec<_> = claims
                .iter()
                .map(|own| (own.per_hour, own.counts(&names)))
                .collect();
            assert_eq!(read, wanted, "{text}");
        }
    }

    #[test]
    fn places_and_heights_are_told_apart() {
        let cases = [
            ("AFK here!", Some(Stand::Here), None),
            ("AFK at y=190", Some(Stand::AtHeight(190)), None),
            ("挂机平台 高度：200", Some(Stand::AtHeight(201)), None),
            ("afk 100 blocks above", Some(Stand::Above(100)), None),
            ("Build at Y -59", None, Some((Part::Bottom, -59))),
            ("this block Y: 40", None, Some((Part::OwnBlock, 40))),
            ("first floor at y=12", None, Some((Part::LowestFloor, 12))),
            ("made by 42, only 16 items", None, None),
        ];
        for (text, stand, height) in cases {
            assert_eq!(
                (sign(text).stand(), sign(text).height()),
                (stand, height),
                "{text}"
            );
        }
    }
}
