//! Everything that there is to show of an answer, whichever way it is then shown.

use itertools::Itertools;
use serde::Serialize;

use super::table::{Table, row};
use super::{Picture, Style, text};
use crate::error::Result;
use crate::game::RuleSet;
use crate::notes::Warning;
use crate::scene::Assumption;
use crate::study::basis::{Basis, Rules};
use crate::words::{Sentence, Voice, message_if_any, msg, verbatim};

/// An answer that can be shown.
pub trait Show {
    /// Its sentences, tables and pictures. The pictures are painted only when they are asked for.
    fn page(&self, style: &Style) -> Result<Page>;
}

/// Makes an answer's page. Whatever it displays meanwhile is in the style's language.
pub trait Draw {
    /// Call [`Show::page`] instead.
    fn draw(&self, style: &Style) -> Result<Page>;
}

impl<T: Draw> Show for T {
    fn page(&self, style: &Style) -> Result<Page> {
        style.voice().speak(|| self.draw(style))
    }
}

/// An answer's sentences, tables, pictures and files of data.
///
/// It serialises to its texts and the names of its pictures, for a front end to lay out.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Page {
    /// The answer, in a sentence.
    pub(super) headline: String,
    /// What else belongs to the answer.
    pub(super) lines: Vec<String>,
    pub(super) hints: Vec<String>,
    pub(super) tables: Vec<Table>,
    pub(super) pictures: Vec<Picture>,
    #[serde(skip)]
    pub(super) files: Vec<(String, Vec<u8>)>,
    /// What the answer rests on: the rule set, the effort, the seed.
    pub(super) basis: Vec<String>,
    pub(super) warnings: Vec<String>,
    #[serde(skip)]
    pub(super) voice: Voice,
}

/// The last part of a path.
pub(super) fn file_name(path: &str) -> String {
    let name = std::path::Path::new(path).file_name();
    name.map_or(path.into(), |own| own.to_string_lossy().into())
}

/// Which rules were used, and how far they can be trusted.
pub(super) fn rules_line(rules: &Rules) -> String {
    let trust = RuleSet::named(rules.rule_set)
        .map(RuleSet::how_checked)
        .unwrap_or_default();
    text!(
        "page-rules",
        game = rules.game,
        rule_set = rules.rule_set,
        trust
    )
}

impl Page {
    pub(super) fn new(style: &Style, headline: Sentence, warnings: &[Warning]) -> Self {
        Self {
            headline: headline.to_string(),
            lines: Vec::new(),
            hints: Vec::new(),
            tables: Vec::new(),
            pictures: Vec::new(),
            files: Vec::new(),
            basis: Vec::new(),
            warnings: warnings.iter().map(Warning::to_string).collect(),
            voice: style.voice(),
        }
    }

    pub(super) fn add_line(&mut self, line: Sentence) {
        self.lines.push(line.to_string());
    }

    pub(super) fn add_hint(&mut self, hint: Sentence) {
        self.hints.push(hint.to_string());
    }

    pub(super) fn add_basis(&mut self, basis: &Basis) {
        self.basis.push(rules_line(&basis.rules));
        self.add_assumptions(msg!("page-assumed"), &basis.assumptions);
    }

    pub(super) fn add_assumptions(&mut self, title: impl ToString, assumptions: &[Assumption]) {
        let rows = assumptions.iter().map(|assumed| {
            row![
                message_if_any("key", assumed.key).unwrap_or(verbatim(assumed.key)),
                assumed.shown,
                assumed.reason,
                assumed.change_with
            ]
        });
        self.add_table(Table::new(
            title,
            &[
                text!("column-setting"),
                text!("column-value"),
                text!("column-why"),
                text!("column-change-with"),
            ],
            rows,
        ));
    }

    /// The last line of a page that rests on sampling.
    pub(super) fn add_seed(&mut self, seed: u64) {
        self.basis.push(text!("page-seed", seed = seed.to_string()));
    }

    /// An empty table is left out.
    pub(super) fn add_table(&mut self, table: Table) {
        self.tables
            .extend((!table.rows.is_empty()).then_some(table));
    }

    pub(super) fn add_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.push((name.into(), bytes));
    }

    /// For a file that the answer names by its path.
    pub(super) fn add_named_file(&mut self, file: Option<(&str, &[u8])>) {
        if let Some((path, bytes)) = file {
            self.add_file(&file_name(path), bytes.to_vec());
        }
    }

    /// All but its warnings and pictures, for a terminal.
    pub fn text(&self) -> String {
        let paragraph = |lines: &[String]| lines.iter().map(|line| format!("{line}\n")).join("");
        let hint = |hint| self.voice.speak(|| msg!("page-hint", hint).to_string());
        let mut parts = vec![format!("{}\n{}", self.headline, paragraph(&self.lines))];
        parts.extend(self.tables.iter().map(Table::text));
        parts.push(paragraph(&self.hints.iter().map(hint).collect_vec()));
        parts.push(paragraph(&self.basis));
        parts.iter().filter(|part| !part.is_empty()).join("\n")
    }

    /// Its warnings, worded.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Its pictures.
    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    /// The numbers behind the pictures, and other things to save, each with a file name.
    pub fn files(&self) -> &[(String, Vec<u8>)] {
        &self.files
    }
}
