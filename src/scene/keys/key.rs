//! What a front end needs to know of a key, to offer it as a flag, a keyword or a control.

use serde::Serialize;

use crate::game::ServerKind;

/// A key of a scene.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Key {
    /// As a scene file has it.
    pub name: &'static str,
    /// One line of help, in English.
    pub about: &'static str,
    /// What its value looks like.
    pub form: Form,
    /// `None` if the command sets it only by its name.
    pub flag: Option<Flag>,
    /// A value that undoes what is assumed for it, as [`Scene::set`](crate::Scene::set) takes it.
    pub undone_by: Option<&'static str>,
    /// Each list of three or six numbers in it is a place or a box, which moves with the farm.
    pub has_places: bool,
    /// The first kind of server that has it as a setting. Those built on that one have it too.
    #[serde(skip)]
    pub(crate) first_server: ServerKind,
    #[serde(skip)]
    pub(crate) needs_schematic: bool,
    #[serde(skip)]
    pub(crate) holds_commands: bool,
}

/// What a key's value looks like.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", tag = "kind", content = "names")]
pub enum Form {
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Whole,
    /// Any number.
    Number,
    /// A name, or other text.
    Text,
    /// The path of a file or folder.
    Path,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A list of numbers, with these names.
    Numbers(&'static [&'static str]),
    /// A list of `[x, y, z]`.
    Points,
    /// A table from one name to another.
    Names,
    /// A table, a list of tables, or one of several forms.
    Other,
}

/// A key's own flag on the command line.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Flag {
    /// Without its dashes.
    pub long: &'static str,
    /// The names of the words that follow it.
    pub words: &'static [&'static str],
    /// Each use adds an item to the key's list or table.
    pub repeats: bool,
}

impl Key {
    pub(super) const fn new(field: &'static str, about: &'static str, form: Form) -> Self {
        Self {
            name: name_of(field),
            about: about.trim_ascii(),
            form,
            flag: None,
            undone_by: None,
            has_places: false,
            first_server: ServerKind::Vanilla,
            needs_schematic: false,
            holds_commands: false,
        }
    }

    pub(super) const fn flag(mut self, long: &'static str, words: &'static [&'static str]) -> Self {
        self.flag = Some(Flag {
            long,
            words,
            repeats: false,
        });
        self
    }

    pub(super) const fn repeated_flag(
        mut self,
        long: &'static str,
        words: &'static [&'static str],
    ) -> Self {
        self.flag = Some(Flag {
            long,
            words,
            repeats: true,
        });
        self
    }

    pub(super) const fn undone_by(mut self, value: &'static str) -> Self {
        self.undone_by = Some(value);
        self
    }

    pub(super) const fn has_places(mut self) -> Self {
        self.has_places = true;
        self
    }

    pub(super) const fn since(mut self, server: ServerKind) -> Self {
        self.first_server = server;
        self
    }

    pub(super) const fn needs_schematic(mut self) -> Self {
        self.needs_schematic = true;
        self
    }

    pub(super) const fn holds_commands(mut self) -> Self {
        self.holds_commands = true;
        self
    }
}

/// A field that is named as one of Rust's own words has `r#` before it.
const fn name_of(field: &'static str) -> &'static str {
    match field.as_bytes() {
        [b'r', b'#', ..] => field.split_at(2).1,
        _ => field,
    }
}
