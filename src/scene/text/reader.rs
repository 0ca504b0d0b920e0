//! Reading a [`Value`] with serde, so that a table of a scene is declared as a plain struct.
//!
//! `toml`'s own deserialiser will not do. A template makes text of numbers, keys may be in any letter
//! case, and an error needs its line, its fix and its language.

use std::cell::Cell;
use std::collections::btree_map;
use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{
    self, Deserialize, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess,
    Visitor,
};

use super::value::{Data, Value};
use crate::error::{Error, ErrorKind, Result};
use crate::words::{msg, verbatim};

thread_local! {
    // serde passes only plain data to a field's reader, and only text back. So the value with its
    // line, and an error with its fix, wait here for the length of one call.
    static AT_HAND: Cell<Option<Value>> = const { Cell::new(None) };
    static REFUSED: Cell<Option<Error>> = const { Cell::new(None) };
}

/// Reads a struct that derives `Deserialize`.
pub fn table<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(Reader(value)).map_err(|Refusal(error)| error.at(&value.place))
}

/// Reads a field of such a struct with a function that sees its text and its line.
pub fn field<'de, D: Deserializer<'de>, T>(
    from: D,
    read: impl FnOnce(&Value) -> Result<T>,
) -> Result<T, D::Error> {
    IgnoredAny::deserialize(from)?;
    let value = AT_HAND
        .take()
        .expect("only `table` reads a scene's structs");
    read(&value).map_err(|error| {
        REFUSED.set(Some(error.at(&value.place)));
        de::Error::custom("")
    })
}

/// Declares functions for `#[serde(deserialize_with = "…")]`. Each also reads an `Option` of its type.
macro_rules! field_readers {
    ($($name:ident: $type:ty = $read:expr;)*) => {$(
        fn $name<'de, D, T>(from: D) -> std::result::Result<T, D::Error>
        where
            D: serde::Deserializer<'de>,
            T: From<$type>,
        {
            $crate::scene::text::reader::field::<D, $type>(from, $read).map(T::from)
        }
    )*};
}
pub(crate) use field_readers;

#[derive(Debug)]
struct Refusal(Error);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}

impl de::Error for Refusal {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let refused = REFUSED.take();
        Self(refused.unwrap_or_else(|| Error::invalid(verbatim(message.to_string()))))
    }

    fn missing_field(key: &'static str) -> Self {
        Self(Error::invalid(msg!("scene-key-missing", key)))
    }
}

struct Reader<'a>(&'a Value);

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Refusal;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let rest = self.0.table(fields).map_err(Refusal)?.into_iter();
        visitor.visit_map(Entries { rest, next: None })
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_bool(self.0.boolean().map_err(Refusal)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_str(self.0.text().map_err(Refusal)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_some(self)
    }

    /// Leaves the value for [`field`], which numbers and lists go through since they have limits.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        AT_HAND.set(Some(self.0.clone()));
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

struct Entries {
    rest: btree_map::IntoIter<String, Value>,
    next: Option<(String, Value)>,
}

impl<'de> MapAccess<'de> for Entries {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Refusal> {
        self.next = self.rest.next();
        let key = self.next.as_ref().map(|(key, _)| StrDeserializer::new(key));
        key.map(|key| seed.deserialize(key)).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Refusal> {
        let (key, value) = self.next.take().expect("serde asks for a key first");
        // A line may hold several numbers, so the error says which is meant.
        let is_single = !matches!(value.data, Data::List(_) | Data::Table(_));
        seed.deserialize(Reader(&value)).map_err(|Refusal(error)| {
            Refusal(match error.kind() {
                ErrorKind::Invalid if is_single => error.about(&key),
                _ => error,
            })
        })
    }
}
