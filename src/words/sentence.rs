//! A sentence as an id with values. It is put into words only when it is shown.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize, Serializer};

use super::catalogue;
use super::names::{self, Form};
use super::voice::{Voice, Wording};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Part {
    Verbatim(String),
    Message(Cow<'static, str>, Vec<(&'static str, Value)>),
    Name(String, Form),
    Capitalised(Sentence),
    Key(&'static str),
    KeyWith(&'static str, String),
    FormOf(&'static str),
    Question(&'static str),
}

/// What stands for a `{ $variable }` in a message.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// It is written with commas, and a message can choose its plural by it.
    Count(u64),
    Text(Sentence),
}

pub trait InMessage {
    fn in_message(&self) -> Value;
}

impl Value {
    pub fn as_shown(value: &(impl ToString + ?Sized)) -> Self {
        Self::Text(verbatim(value.to_string()))
    }
}

/// Something to tell a user. It is displayed and serialised in the [`Voice`] that is in use.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(from = "Stored")]
pub struct Sentence(Vec<Part>);

/// A sentence in a file, which is in words already.
#[derive(Deserialize)]
struct Stored(String);

impl From<Stored> for Sentence {
    fn from(stored: Stored) -> Self {
        verbatim(stored.0)
    }
}

impl From<Part> for Sentence {
    fn from(part: Part) -> Self {
        Self(vec![part])
    }
}

/// A message of the catalogues, with its values: `msg!("far-kill", blocks, at = cell)`.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Sentence::message(
            $id,
            vec![$((stringify!($name), $crate::words::msg!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::words::InMessage::in_message(&$name) };
    (@value $name:ident $value:expr) => { $crate::words::InMessage::in_message(&$value) };
}
pub(crate) use msg;

/// The message for a row of a data table: `message_for("fate", "hot_floor")` is `fate-hot_floor`.
pub(crate) fn message_for(table: &'static str, row: &str) -> Sentence {
    Sentence::message(format!("{table}-{row}"), Vec::new())
}

/// The same, where only some rows have one.
pub(crate) fn message_if_any(table: &'static str, row: &str) -> Option<Sentence> {
    catalogue::has(&format!("{table}-{row}")).then(|| message_for(table, row))
}

/// "wither skeleton".
pub(crate) fn name(id: &str) -> Sentence {
    Part::Name(id.into(), Form::One).into()
}

/// "endermen", "gunpowder".
pub(crate) fn plural_name(id: &str) -> Sentence {
    Part::Name(id.into(), Form::Many).into()
}

/// For a table: "wither_skeleton", which can be given back as input, as the Chinese name can.
pub(crate) fn name_as_typed(id: &str) -> Sentence {
    Part::Name(id.into(), Form::AsTyped).into()
}

/// Text that no language changes: a user's own, a number or a command.
pub(crate) fn verbatim(text: impl Into<String>) -> Sentence {
    Part::Verbatim(text.into()).into()
}

/// A setting, by the front end's name for it.
pub(crate) fn key(key: &'static str) -> Sentence {
    Part::Key(key).into()
}

pub(crate) fn key_with(key: &'static str, value: impl ToString) -> Sentence {
    Part::KeyWith(key, value.to_string()).into()
}

pub(crate) fn form_of(key: &'static str) -> Sentence {
    Part::FormOf(key).into()
}

pub(crate) fn question(name: &'static str) -> Sentence {
    Part::Question(name).into()
}

fn joined(items: impl IntoIterator<Item = Sentence>, last_joint: Sentence) -> Sentence {
    let mut items = Vec::from_iter(items);
    let Some(last) = items.pop() else {
        return Sentence::default();
    };
    let first = items
        .into_iter()
        .reduce(|all, next| all.and(msg!("list-comma")).and(next));
    first.map_or(last.clone(), |first| first.and(last_joint).and(last))
}

/// "a, b, c".
pub(crate) fn listed(items: impl IntoIterator<Item = Sentence>) -> Sentence {
    joined(items, msg!("list-comma"))
}

/// "a, b and c".
pub(crate) fn all_of(items: impl IntoIterator<Item = Sentence>) -> Sentence {
    joined(items, msg!("list-and"))
}

/// "a, b or c".
pub(crate) fn any_of(items: impl IntoIterator<Item = Sentence>) -> Sentence {
    joined(items, msg!("list-or"))
}

/// Gives a type with a method `sentence` its `Display` and its `Serialize`.
macro_rules! shown_as_sentence {
    ($name:ty) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.sentence(), f)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(
                &self,
                to: S,
            ) -> std::result::Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&self.sentence(), to)
            }
        }
    };
}
pub(crate) use shown_as_sentence;

impl Sentence {
    pub(crate) fn message(
        id: impl Into<Cow<'static, str>>,
        values: Vec<(&'static str, Value)>,
    ) -> Self {
        Part::Message(id.into(), values).into()
    }

    /// Gives a message from [`message_for`] one more value.
    pub(crate) fn with(mut self, name: &'static str, value: impl InMessage) -> Self {
        if let Some(Part::Message(_, values)) = self.0.last_mut() {
            values.push((name, value.in_message()));
        }
        self
    }

    pub(crate) fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// With a capital letter, to stand at the start of a line.
    pub(crate) fn capitalised(self) -> Self {
        Part::Capitalised(self).into()
    }

    /// The text, in a front end's names.
    pub fn worded(&self, wording: &dyn Wording) -> String {
        self.0.iter().map(|part| part.worded(wording)).collect()
    }

    /// The first setting that it points at.
    pub fn key(&self) -> Option<&'static str> {
        self.0.iter().find_map(|part| match part {
            Part::Key(key) | Part::KeyWith(key, _) | Part::FormOf(key) => Some(*key),
            Part::Capitalised(sentence) => sentence.key(),
            Part::Message(_, values) => values.iter().find_map(|(_, value)| match value {
                Value::Text(sentence) => sentence.key(),
                Value::Count(_) => None,
            }),
            Part::Verbatim(_) | Part::Name(..) | Part::Question(_) => None,
        })
    }
}

impl Part {
    fn worded(&self, wording: &dyn Wording) -> String {
        let lang = Voice::in_use().lang;
        match self {
            Self::Verbatim(text) => text.clone(),
            Self::Message(id, values) => {
                let values = values.iter().map(|(name, value)| match value {
                    Value::Count(count) => (*name, FluentValue::from(*count)),
                    Value::Text(sentence) => (*name, sentence.worded(wording).into()),
                });
                catalogue::written(id, &FluentArgs::from_iter(values), lang)
            }
            Self::Name(id, Form::AsTyped) if !wording.shows_ids() => {
                names::written(id, Form::One, lang)
            }
            Self::Name(id, form) => names::written(id, *form, lang),
            Self::Capitalised(sentence) => {
                let text = sentence.worded(wording);
                let mut letters = text.chars();
                let first = letters.next().map(|first| first.to_ascii_uppercase());
                first.into_iter().chain(letters).collect()
            }
            Self::Key(key) => wording.key(key),
            Self::KeyWith(key, value) => wording.key_with(key, value),
            Self::FormOf(key) => wording.form_of(key),
            Self::Question(name) => wording.question(name),
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.worded(Voice::in_use().wording))
    }
}

impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
