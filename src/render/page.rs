//! Everything that a command has to say, whichever way it is then shown.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use super::picture::Picture;
use super::table::{Table, row};
use crate::game::Version;
use crate::scene::Notes;
use crate::spawn::Site;

/// The version of the JSON's layout.
const FORMAT: u32 = 1;

#[derive(Default)]
pub struct Page {
    /// The answer, in a sentence.
    pub headline: String,
    /// What else belongs to the answer.
    pub lines: Vec<String>,
    pub hints: Vec<String>,
    pub tables: Vec<Table>,
    pub pictures: Vec<Picture>,
    /// The data behind the pictures, and other things to save, by file name.
    pub files: Vec<(String, Vec<u8>)>,
    /// What the answer rests on: the rule set, the effort, the seed.
    pub basis: Vec<String>,
    pub warnings: Vec<String>,
    json: Map<String, Value>,
    /// Kept as text, which takes a tenth of the memory.
    long_lists: BTreeMap<&'static str, Vec<Box<RawValue>>>,
}

/// Which rules were used, and how far they can be trusted.
pub(super) fn rules_line(version: &Version) -> String {
    format!(
        "Minecraft {}, by the {} rule set ({})",
        version.release,
        version.rules.name,
        version.rules.trust()
    )
}

pub(super) fn rules_json(version: &Version) -> Value {
    json!({ "game": version.release, "rule_set": version.rules.name, "measured": version.rules.measured })
}

impl Page {
    pub(super) fn new(headline: impl Into<String>, keys: Value) -> Self {
        let mut page = Self { headline: headline.into(), ..Self::default() };
        page.add_json(json!({ "format": FORMAT, "spawnlab": env!("CARGO_PKG_VERSION") }));
        page.add_json(keys);
        page
    }

    /// A page about one scene.
    pub(super) fn about(site: &Site, headline: impl Into<String>, keys: Value) -> Self {
        let mut page = Self::new(headline, keys);
        page.add_site(site);
        page
    }

    pub(super) fn add_site(&mut self, site: &Site) {
        self.basis.push(rules_line(&site.conditions.version));
        self.add_json(rules_json(&site.conditions.version));
        self.add_json(json!({ "assumptions": site.notes.assumptions }));
        self.add_notes("Assumed", &site.notes);
    }

    pub(super) fn add_notes(&mut self, title: &str, notes: &Notes) {
        self.warnings.extend(notes.warnings.iter().cloned());
        let rows = notes
            .assumptions
            .iter()
            .map(|assumed| row![assumed.key, assumed.value, assumed.reason, assumed.flag]);
        self.add_table(Table::new(title, &["setting", "value", "why", "change with"], rows));
    }

    /// An empty table is left out.
    pub(super) fn add_table(&mut self, table: Table) {
        self.tables.extend((!table.rows.is_empty()).then_some(table));
    }

    pub(super) fn add_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.push((name.into(), bytes));
    }

    pub fn add_json(&mut self, keys: Value) {
        self.json.extend(keys.as_object().cloned().unwrap_or_default());
    }

    pub(super) fn add_long_list(&mut self, key: &'static str, items: impl Iterator<Item = Value>) {
        self.long_lists
            .insert(key, items.map(|item| to_raw_value(&item).expect("any value is JSON")).collect());
    }

    pub fn json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Document<'a> {
            #[serde(flatten)]
            keys: &'a Map<String, Value>,
            #[serde(flatten)]
            lists: &'a BTreeMap<&'static str, Vec<Box<RawValue>>>,
            warnings: &'a [String],
        }
        let document = Document { keys: &self.json, lists: &self.long_lists, warnings: &self.warnings };
        serde_json::to_string_pretty(&document).expect("any value is JSON") + "\n"
    }

    pub fn text(&self) -> String {
        let paragraph = |lines: &[String], lead: &str| {
            lines.iter().map(|line| format!("{lead}{line}\n")).collect::<String>()
        };
        let answer = format!("{}\n{}", self.headline, paragraph(&self.lines, ""));
        let rest = [paragraph(&self.hints, "Hint: "), paragraph(&self.basis, "")];
        let parts = std::iter::once(answer).chain(self.tables.iter().map(Table::text)).chain(rest);
        parts.filter(|part| !part.is_empty()).join("\n")
    }
}
