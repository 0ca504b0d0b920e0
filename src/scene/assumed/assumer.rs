//! Filling in the keys that nobody has given, and noting each.

use super::assumption::Assumption;
use crate::error::Result;
use crate::game::Release;
use crate::notes::Warning;
use crate::scene::built::Notes;
use crate::scene::keys::{Key, KeyValue, Keys, Lifetimes};
use crate::words::{Sentence, msg};

/// A scene's keys while the absent ones are being filled in.
pub struct Assumer<'a> {
    pub keys: &'a mut Keys,
    pub notes: &'a mut Notes,
    /// The schematic or save, for error messages.
    pub source: &'a str,
    /// The input is a schematic or a save by itself, and gets the defaults that suit a player. Those of
    /// a scene file never change.
    pub is_bare: bool,
}

impl Assumer<'_> {
    /// Sets a key unless it has a value already, and notes it.
    pub fn take(&mut self, assumed: Assumption) -> Result<()> {
        if let Some(key) = Key::named(assumed.key).filter(|key| !self.keys.has(key.name)) {
            self.keys.take(key, &assumed.stated, None, self.source)?;
            self.notes.assumptions.push(assumed);
        }
        Ok(())
    }

    pub(super) fn assume(&mut self, value: KeyValue, reason: Sentence) -> Result<()> {
        self.take(Assumption::of(value, reason))
    }

    /// Gives a key a row even if the user set it, since scripts read it from there.
    pub(super) fn show(&mut self, value: KeyValue) {
        if !self.notes.assumes(value.key().name) {
            self.notes.assumptions.push(Assumption::given(value));
        }
    }

    /// Twenty seconds from spawn to death, about what a flushed floor and a drop take.
    pub(super) fn assume_a_farms_lifetime(&mut self) -> Result<()> {
        self.assume(
            KeyValue::Lifetime(Lifetimes::of_ticks(400)),
            msg!("scene-why-farm-lifetime"),
        )
    }

    /// Warns of a file from a release whose rules are not known.
    pub(super) fn warn_if_later(&mut self, data_version: Option<i32>) {
        let newest = Release::newest();
        if let Some(data_version) = data_version.filter(|&own| own > newest.data_version) {
            self.notes.warnings.push(Warning::LaterFile {
                data_version,
                newest: newest.name,
            });
        }
    }
}

/// The release that wrote a file, and the reason to give for taking it.
pub fn release_of(data_version: i32) -> (&'static str, Sentence) {
    let release = Release::that_wrote(data_version);
    let reason = if data_version > release.data_version {
        msg!("scene-why-later-release")
    } else {
        msg!("scene-why-saved-in-version")
    };
    (release.name, reason)
}
