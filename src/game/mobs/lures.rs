//! What can be held in place in a farm, for mobs to chase, flee from or be crammed against.

use std::sync::LazyLock;

use crate::game::{Body, table};

#[derive(Debug, PartialEq)]
pub struct LureKind {
    pub name: &'static str,
    pub body: Body,
    pub eye_height: f32,
}

static ALL: LazyLock<Vec<LureKind>> = LazyLock::new(|| {
    let kind = |row: table::Row| LureKind {
        name: row.text("entity"),
        body: Body {
            half_width: row.number::<f32>("width") / 2.0,
            height: row.number("height"),
        },
        // A minecart has none.
        eye_height: row.text("eye_height").parse().unwrap_or(0.0),
    };
    table::rows(include_str!("../../../data/life/lures.tsv"))
        .map(kind)
        .collect()
});

impl LureKind {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|kind| kind.name == name)
    }

    pub fn is_minecart(&self) -> bool {
        self.name == "minecart"
    }
}
