//! A value that was taken for a scene key that nobody gave.

use serde::Serialize;

use crate::words::{Lang, SceneWording, Sentence, Voice, form_of, msg, verbatim};

/// Something that a schematic or save does not say, and what was taken for it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Assumption {
    /// The scene key that changes it.
    pub key: &'static str,
    /// [`Self::shown`] in English, whatever the answer's language, since scripts read it.
    pub value: String,
    /// The value as a table shows it, without brackets or commas.
    #[serde(skip)]
    pub shown: Sentence,
    /// The value as [`Scene::set`](crate::Scene::set) takes it.
    #[serde(skip)]
    pub written: String,
    /// The clue that it rests on.
    pub reason: Sentence,
    /// How a user gives another value.
    #[serde(rename = "flag")]
    pub change_with: Sentence,
}

impl Assumption {
    pub(crate) fn new(
        key: &'static str,
        value: impl ToString,
        reason: impl Into<Sentence>,
    ) -> Self {
        let written = value.to_string();
        Self {
            key,
            value: shown(&written),
            shown: verbatim(shown(&written)),
            written,
            reason: reason.into(),
            change_with: form_of(key),
        }
    }

    /// For a key that the user gave, whose row scripts read all the same.
    pub(crate) fn given(key: &'static str, value: &str) -> Self {
        Self::new(key, value, msg!("scene-as-given"))
    }

    pub(crate) fn is_given(&self) -> bool {
        self.reason == msg!("scene-as-given")
    }

    /// For a value that is too long for a table.
    pub(crate) fn shown_as(self, shown: impl Into<Sentence>) -> Self {
        let shown = shown.into();
        let english = Voice {
            lang: Lang::En,
            wording: &SceneWording,
        };
        Self {
            value: english.speak(|| shown.to_string()),
            shown,
            ..self
        }
    }

    pub(crate) fn is_in_words(&self) -> bool {
        self.value != shown(&self.written)
    }

    /// For a value that another key changes more easily than its own.
    pub(crate) fn changed_with(self, key: &'static str) -> Self {
        Self {
            change_with: form_of(key),
            ..self
        }
    }
}

/// Leaves the words and numbers of a list, with a semicolon between its items.
fn shown(written: &str) -> String {
    let mut text = written.to_owned();
    if written.starts_with("[{") {
        text = text.replace("}, {", ";");
        text = text.replace("kind = ", "").replace("box = ", "");
        text = text.replace(['{', '}', '"'], "");
    }
    text = text.replace("], [", "; ");
    text = text.replace(['[', ']', ','], "");
    text.replace(" ;", ";").trim().into()
}
