//! How a front end speaks: its language, and its names for settings.
//!
//! "Name its mob with …" ends in a flag on the command line, in a keyword in Python, and in a
//! button on a page.

use std::cell::Cell;

/// The language of an answer, its pictures and its errors.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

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

    /// Whether a table gives mobs and blocks by their ids, which its user can type again.
    fn shows_ids(&self) -> bool {
        true
    }
}

/// Names settings as a scene file does.
#[derive(Debug, Clone, Copy)]
pub struct SceneWording;

impl Wording for SceneWording {}

/// A language, and the names that go with it.
#[derive(Clone, Copy)]
pub struct Voice {
    /// The language of the sentences.
    pub lang: Lang,
    /// The names of the settings in them.
    pub wording: &'static dyn Wording,
}

thread_local! {
    /// Neither `Display` nor serde hands a context down to a field, so the voice waits here.
    static IN_USE: Cell<Voice> = const {
        Cell::new(Voice::ENGLISH)
    };
}

/// Puts a voice back, even after a panic.
struct Before(Voice);

impl Drop for Before {
    fn drop(&mut self) {
        IN_USE.set(self.0);
    }
}

impl Voice {
    /// English with the names of a scene file, as scenes are stored.
    pub(crate) const ENGLISH: Self = Self {
        lang: Lang::En,
        wording: &SceneWording,
    };

    /// Outside [`Self::speak`] it is [`Self::ENGLISH`].
    pub(crate) fn in_use() -> Self {
        IN_USE.get()
    }

    /// Runs `write`. Each sentence that it displays or serialises on this thread is in this voice.
    pub fn speak<T>(self, write: impl FnOnce() -> T) -> T {
        let _before = Before(IN_USE.replace(self));
        write()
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
    Voice {
        wording,
        ..Voice::in_use()
    }
    .speak(write)
}
