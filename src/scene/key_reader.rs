//! Reading one key of a scene, with errors that point to it.

use std::collections::BTreeMap;

use super::value::Value;
use crate::error::Result;

/// The most that any key takes as a time: ten hours.
pub(super) const MOST_TICKS: i64 = 720_000;

pub(super) struct Keys<'a>(pub &'a BTreeMap<String, Value>);

impl Keys<'_> {
    /// A key's value, if it is given. Errors point to it.
    pub fn read<T>(&self, key: &str, parse: impl FnOnce(&Value) -> Result<T>) -> Result<Option<T>> {
        self.0
            .get(key)
            .map(|value| parse(value).map_err(|error| error.at(&value.place)))
            .transpose()
    }

    pub fn integer(
        &self,
        key: &str,
        range: std::ops::RangeInclusive<i64>,
        default: i64,
    ) -> Result<i64> {
        Ok(self
            .read(key, |value| {
                value.integer(range).map_err(|error| error.about(key))
            })?
            .unwrap_or(default))
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)], default: T) -> Result<T> {
        Ok(self
            .read(key, |value| value.choice(key, choices))?
            .unwrap_or(default))
    }
}
