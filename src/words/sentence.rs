//! Sentences that point at a setting without knowing what the front end calls it.
//!
//! "Name its mob with …" ends in a flag on the command line, in a keyword in Python, and in a
//! button on a page.

use std::cell::Cell;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// How a front end names settings and questions inside the library's sentences.
///
/// A `key` is a scene key, such as `lifetime`, or one of a question's options, such as `precision`.
pub trait Wording: Sync {
    /// A setting, by itself.
    fn key(&self, key: &str) -> String {
        format!("`{key}`")
    }

    /// A setting with a value, which is written as [`Scene::set`](crate::Scene::set) takes it.
    fn key_with(&self, key: &str, value: &str) -> String {
        format!("`{key} = {value}`")
    }

    /// A setting, with the form that its value takes.
    fn form_of(&self, key: &str) -> String {
        self.key(key)
    }

    /// Another question to ask, such as `afk`.
    fn question(&self, name: &str) -> String {
        format!("`{name}`")
    }
}

/// Names settings as a scene file does. `Display` and `Serialize` use it.
#[derive(Debug, Clone, Copy)]
pub struct SceneWording;

impl Wording for SceneWording {}

#[derive(Debug, Clone, PartialEq)]
enum Part {
    Words(String),
    Key(&'static str),
    KeyWith(&'static str, String),
    FormOf(&'static str),
    Question(&'static str),
}

/// English text in which the names of settings are left to a [`Wording`].
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(from = "String")]
pub struct Sentence(Vec<Part>);

pub(crate) fn key(key: &'static str) -> Sentence {
    Sentence(vec![Part::Key(key)])
}

pub(crate) fn key_with(key: &'static str, value: impl ToString) -> Sentence {
    Sentence(vec![Part::KeyWith(key, value.to_string())])
}

pub(crate) fn form_of(key: &'static str) -> Sentence {
    Sentence(vec![Part::FormOf(key)])
}

pub(crate) fn question(name: &'static str) -> Sentence {
    Sentence(vec![Part::Question(name)])
}

/// Joins texts and sentences into one: `say!["try ", key("for")]`.
macro_rules! say {
    ($($part:expr),+ $(,)?) => {
        $crate::words::Sentence::default()$(.and($part))+
    };
}
pub(crate) use say;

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
    pub(crate) fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The text, in a front end's names.
    pub fn worded(&self, wording: &dyn Wording) -> String {
        self.worded_with(wording, |name| name)
    }

    /// The same, with something done to each of those names.
    pub(crate) fn worded_with(
        &self,
        wording: &dyn Wording,
        mark: impl Fn(String) -> String,
    ) -> String {
        let word = |part: &Part| match part {
            Part::Words(words) => words.clone(),
            Part::Key(key) => mark(wording.key(key)),
            Part::KeyWith(key, value) => mark(wording.key_with(key, value)),
            Part::FormOf(key) => mark(wording.form_of(key)),
            Part::Question(name) => mark(wording.question(name)),
        };
        self.0.iter().map(word).collect()
    }

    /// The first setting that it points at.
    pub fn key(&self) -> Option<&'static str> {
        self.0.iter().find_map(|part| match part {
            Part::Key(key) | Part::KeyWith(key, _) | Part::FormOf(key) => Some(*key),
            Part::Words(_) | Part::Question(_) => None,
        })
    }
}

impl From<String> for Sentence {
    fn from(words: String) -> Self {
        Self(vec![Part::Words(words)])
    }
}

impl From<&str> for Sentence {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&SceneWording))
    }
}

thread_local! {
    /// serde hands no context down to a field, so [`with_wording`] leaves its wording here while it
    /// runs.
    static JSON_WORDING: Cell<&'static dyn Wording> = const { Cell::new(&SceneWording) };
}

impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.worded(JSON_WORDING.get()))
    }
}

/// Runs `write`, such as `serde_json::to_string`, with every sentence in a front end's own names.
///
/// ```
/// struct Keywords;
/// impl spawnlab::Wording for Keywords {
///     fn question(&self, name: &str) -> String {
///         format!("spawnlab.{name}()")
///     }
/// }
///
/// let text = "players = [[0, 3, 0]]\nbuild = 'fill 0 0 0 3 0 3 stone'";
/// let scene = spawnlab::Scene::parse(text, "too near")?;
/// let answer = spawnlab::explain(&scene, &Default::default(), spawnlab::UNWATCHED)?;
/// let json = spawnlab::with_wording(&Keywords, || serde_json::to_string(&answer)).unwrap();
/// assert!(json.contains("spawnlab.afk()"));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn with_wording<T>(wording: &'static dyn Wording, write: impl FnOnce() -> T) -> T {
    let before = JSON_WORDING.replace(wording);
    let written = write();
    JSON_WORDING.set(before);
    written
}
