//! The game's own names for its mobs, items, blocks, biomes and structures.

use super::Lang;
use super::plain::plural;
use super::sentence::{Part, Sentence};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Form {
    One,
    Many,
    AsTyped,
}

/// "wither skeleton".
pub fn name(id: &str) -> Sentence {
    Part::Name(id.into(), Form::One).into()
}

/// "endermen", "gunpowder".
pub fn plural_name(id: &str) -> Sentence {
    Part::Name(id.into(), Form::Many).into()
}

/// For a table: "wither_skeleton", which can be given back as input, as the Chinese name can.
pub fn name_as_typed(id: &str) -> Sentence {
    Part::Name(id.into(), Form::AsTyped).into()
}

fn in_chinese(id: &str) -> Option<&'static str> {
    let tables = [
        include_str!("../../data/mob-names.tsv"),
        include_str!("../../data/words/zh-names.tsv"),
    ];
    let mut rows = tables.iter().flat_map(|table| table.lines().skip(1));
    rows.find_map(|row| row.strip_prefix(id)?.strip_prefix('\t'))
}

/// What the game does not know, such as a mod's block, keeps its id.
pub(super) fn written(id: &str, form: Form, lang: Lang) -> String {
    match (lang, form) {
        (Lang::Zh, _) => in_chinese(id).unwrap_or(id).into(),
        (Lang::En, Form::One) => id.replace('_', " "),
        (Lang::En, Form::Many) => plural(id),
        (Lang::En, Form::AsTyped) => id.into(),
    }
}
