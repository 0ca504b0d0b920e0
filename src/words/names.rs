//! The game's own names for its mobs, items, blocks, biomes and structures.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use super::Lang;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Form {
    One,
    Many,
    AsTyped,
}

/// Each id with its Chinese name. Blocks come first, so where a block and an item share a name,
/// such as `carrots` and `carrot`, the block is found first.
fn chinese_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../../data/chinese-names.tsv").lines().skip(1);
    rows.filter_map(|row| row.split_once('\t'))
}

impl Lang {
    /// What the game calls an id in this language. English has none, as it goes by the ids.
    pub(crate) fn name_of(self, id: &str) -> Option<&'static str> {
        static CHINESE: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| chinese_names().collect());
        match self {
            Self::En => None,
            Self::Zh => CHINESE.get(id).copied(),
        }
    }

    /// The other way round: the ids that have a name, which is given in lower case.
    pub(crate) fn ids_called(self, name: &str) -> &'static [&'static str] {
        static CHINESE: LazyLock<HashMap<String, Vec<&str>>> = LazyLock::new(|| {
            chinese_names()
                .map(|(id, name)| (name.to_lowercase(), id))
                .into_group_map()
        });
        match self {
            Self::Zh if !name.is_ascii() => CHINESE.get(name).map_or(&[], Vec::as_slice),
            Self::En | Self::Zh => &[],
        }
    }

    /// What it calls many of a mob, block or item.
    pub(crate) fn plural_of(self, id: &str) -> String {
        written(id, Form::Many, self)
    }
}

fn english_plural(id: &str) -> String {
    const UNCOUNTED: [&str; 17] = [
        "ed", "s", "powder", "sugar", "string", "flesh", "dust", "coal", "cream", "leather", "cod",
        "snow", "lava", "water", "rack", "stone", "sand",
    ];
    let words = id.replace('_', " ");
    match words.strip_suffix("man") {
        Some(start) => format!("{start}men"),
        None if !id.ends_with("bed") && UNCOUNTED.iter().any(|end| id.ends_with(end)) => words,
        None if id.ends_with("ch") || id.ends_with("sh") => words + "es",
        None => words + "s",
    }
}

/// What the game does not know, such as a mod's block, keeps its id.
pub(super) fn written(id: &str, form: Form, lang: Lang) -> String {
    match (lang, form) {
        (Lang::Zh, _) => lang.name_of(id).unwrap_or(id).into(),
        (Lang::En, Form::One) => id.replace('_', " "),
        (Lang::En, Form::Many) => english_plural(id),
        (Lang::En, Form::AsTyped) => id.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_plurals_are_the_players() {
        let ids = [
            "enderman",
            "witch",
            "ghast_tear",
            "drowned",
            "gunpowder",
            "red_bed",
        ];
        let plurals = [
            "endermen",
            "witches",
            "ghast tears",
            "drowned",
            "gunpowder",
            "red beds",
        ];
        assert_eq!(ids.map(english_plural), plurals);
    }

    #[test]
    fn no_id_has_two_chinese_names() {
        assert_eq!(chinese_names().map(|(id, _)| id).duplicates().next(), None);
    }
}
