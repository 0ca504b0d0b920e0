//! How a key's type is read from a file's value, and written back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::key::Form;
use crate::error::Result;
use crate::scene::text::value::Value;
use crate::scene::text::{Placed, reader};
use crate::words::Sentence;

/// The most that any key takes as a time: ten hours.
pub const MOST_TICKS: i64 = 720_000;

pub struct Syntax<T> {
    pub form: Form,
    pub read: fn(&Value) -> Result<T>,
    pub write: fn(&T) -> Json,
}

impl<T: Serialize> Syntax<T> {
    pub const fn new(form: Form, read: fn(&Value) -> Result<T>) -> Self {
        let write = |value: &T| serde_json::json!(value);
        Self { form, read, write }
    }
}

pub const SWITCH: Syntax<bool> = Syntax::new(Form::Switch, Value::boolean);
pub const TEXT: Syntax<String> = Syntax::new(Form::Text, text);
pub const PATH: Syntax<String> = Syntax::new(Form::Path, text);

pub fn text(value: &Value) -> Result<String> {
    value.text().map(str::to_owned)
}

/// For a struct that derives `Deserialize`.
pub const fn table<T: Serialize + DeserializeOwned>() -> Syntax<T> {
    Syntax::new(Form::Other, reader::table)
}

/// For a type that is written in several ways, which `read` tells apart.
pub const fn read_by<T: Serialize>(read: fn(&Value) -> Result<T>) -> Syntax<T> {
    Syntax::new(Form::Other, read)
}

/// What `read` makes of a value, with the value's line.
pub fn placed<T>(value: &Value, read: impl FnOnce(&Value) -> Result<T>) -> Result<Placed<T>> {
    Ok(Placed::new(read(value)?, &value.place))
}

/// A list of at most so many structs. An error calls them `what`.
pub fn tables<T: DeserializeOwned>(
    list: &Value,
    most: usize,
    what: Sentence,
) -> Result<Vec<Placed<T>>> {
    let items = list.list(most, what)?.iter();
    items.map(|item| placed(item, reader::table)).collect()
}

/// A whole number within a range.
macro_rules! whole {
    ($range:expr) => {
        Syntax::new(Form::Whole, |value| value.whole($range))
    };
}
pub(super) use whole;

/// One of the words of a table such as `Weather::ALL`. `$noun` is that of `Error::unknown`.
macro_rules! choice {
    ($all:expr, $noun:literal) => {
        Syntax {
            form: Form::Choice(&const { $crate::scene::keys::syntax::words_of(&$all) }),
            read: |value| value.choice($noun, &$all),
            write: |chosen| {
                $all.iter()
                    .find(|own| own.1 == *chosen)
                    .map(|own| own.0)
                    .into()
            },
        }
    };
}
pub(super) use choice;

pub const fn words_of<T, const N: usize>(all: &[(&'static str, T); N]) -> [&'static str; N] {
    let mut words = [""; N];
    let mut index = 0;
    while index < N {
        words[index] = all[index].0;
        index += 1;
    }
    words
}

/// Makes all that follows from the list in `table.rs`.
macro_rules! declare_keys {
    ($(
        $(#[doc = $about:literal])+
        $variant:ident $field:ident: $type:ty = $syntax:expr $(, $trait:ident($($detail:expr),*))*;
    )*) => {
        /// Every key of a scene, in the order in which a saved scene has them.
        pub const KEY_TABLE: &[Key] = &[$(Row::$field),*];

        /// Their names.
        pub const KEYS: [&str; KEY_TABLE.len()] = [$(Row::$field.name),*];

        struct SyntaxOf;

        #[allow(non_upper_case_globals, reason = "each is named as its key")]
        impl SyntaxOf {
            $(const $field: Syntax<$type> = $syntax;)*
        }

        struct Row;

        #[allow(non_upper_case_globals, reason = "each is named as its key")]
        impl Row {
            $(const $field: Key =
                Key::new(stringify!($field), concat!($($about),+), SyntaxOf::$field.form)
                    $(.$trait($($detail),*))*;)*
        }

        /// A key with its value, as code sets it.
        #[derive(Debug, Clone)]
        pub enum KeyValue {
            $($(#[doc = $about])+ $variant($type),)*
        }

        impl KeyValue {
            pub fn key(&self) -> &'static Key {
                match self {
                    $(Self::$variant(_) => &Row::$field,)*
                }
            }

            /// From a value whose templates are filled in.
            pub(super) fn read(key: &Key, value: &Value) -> Result<Self> {
                $(if key.name == Row::$field.name {
                    return (SyntaxOf::$field.read)(value).map(Self::$variant);
                })*
                unreachable!("only this table makes keys")
            }

            pub(crate) fn to_json(&self) -> serde_json::Value {
                match self {
                    $(Self::$variant(own) => (SyntaxOf::$field.write)(own),)*
                }
            }
        }

        /// What a scene says for each key, with its templates filled in.
        #[derive(Debug, Clone, Default)]
        pub struct Keys {
            $($(#[doc = $about])+ pub $field: Field<$type>,)*
        }

        impl Keys {
            pub fn set(&mut self, value: KeyValue, place: &Span) {
                match value {
                    $(KeyValue::$variant(own) => self.$field.0 = Some(Placed::new(own, place)),)*
                }
            }

            /// Where a key was given. `None` if it was not.
            pub fn place_of(&self, name: &str) -> Option<&Span> {
                $(if name == Row::$field.name {
                    return self.$field.0.as_ref()?.place.as_ref();
                })*
                None
            }

            pub fn remove(&mut self, name: &str) {
                $(if name == Row::$field.name {
                    self.$field.0 = None;
                })*
            }
        }
    };
}
pub(super) use declare_keys;
