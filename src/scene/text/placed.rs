//! Typed values that remember their line, for the checks that need the game's version or the world.

use std::ops::Deref;

use serde::Serialize;

use super::value::Span;
use crate::error::{Error, Result};

/// A value, with its place in the user's text. One that code has made has none.
#[derive(Debug, Clone, Default, Serialize)]
#[serde(transparent)]
pub struct Placed<T> {
    pub value: T,
    #[serde(skip)]
    pub place: Option<Span>,
}

impl<T> From<T> for Placed<T> {
    fn from(value: T) -> Self {
        Self { value, place: None }
    }
}

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Placed<T> {
    pub fn new(value: T, place: &Span) -> Self {
        let place = Some(place.clone());
        Self { value, place }
    }

    /// Points an error at this value, unless it has a more exact place.
    pub fn blame(&self, error: Error) -> Error {
        match &self.place {
            Some(place) => error.at(place),
            None => error,
        }
    }

    /// What `check` makes of the value. Its errors point here.
    pub fn check<'a, U>(&'a self, check: impl FnOnce(&'a T) -> Result<U>) -> Result<U> {
        check(&self.value).map_err(|error| self.blame(error))
    }
}

/// The value of a key, if the scene gives one.
#[derive(Debug, Clone)]
pub struct Field<T>(pub Option<Placed<T>>);

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Field<T> {
    pub fn is_set(&self) -> bool {
        self.0.is_some()
    }

    pub fn get(&self) -> Option<&T> {
        self.0.as_deref()
    }

    /// As [`Placed::check`].
    pub fn check<'a, U>(&'a self, check: impl FnOnce(&'a T) -> Result<U>) -> Result<Option<U>> {
        self.0.as_ref().map(|own| own.check(check)).transpose()
    }
}

impl<T: Clone> Field<T> {
    pub fn cloned(&self) -> Option<T> {
        self.get().cloned()
    }

    pub fn or(&self, default: T) -> T {
        self.cloned().unwrap_or(default)
    }
}

impl<T> Field<Vec<T>> {
    /// A list that is not given is empty.
    pub fn items(&self) -> &[T] {
        self.get().map_or(&[], Vec::as_slice)
    }
}
