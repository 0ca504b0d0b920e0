//! A point as a line of `points.jsonl` has it. Later releases must go on reading this.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::montecarlo::{Estimate, Luck};
use crate::scene::Assumption;
use crate::scene::keys::KEYS;
use crate::study::measured::Measured;
use crate::words::{Sentence, verbatim};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct StoredPoint {
    /// Its place among all combinations, with the last name changing fastest.
    pub index: usize,
    pub spawns_per_hour: Estimate,
    /// What it is judged by, unless that is all mobs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measure: Option<(Cow<'static, str>, Estimate)>,
    /// That of the measure. A point that 0.1.0 ran has none.
    #[serde(default, skip_serializing_if = "Luck::is_unknown")]
    pub luck: Luck,
    pub ticks: u64,
    pub mobs: Vec<(Cow<'static, str>, Estimate)>,
    /// The rule set that was used.
    pub rules: Cow<'static, str>,
    /// The digests of the files that it read, if they are not the plan's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<String>,
    /// What was assumed for it, where that is not what the plan has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assumptions: Vec<StoredAssumption>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Sentence>,
    /// Why it could not be built.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<Sentence>,
}

impl StoredPoint {
    /// Its measure less another point's, if both were built and have the same one.
    pub fn minus(&self, other: &Self) -> Option<Estimate> {
        let own = self.measured();
        let others = other.measured();
        let are_alike = self.error.is_none() && other.error.is_none() && own.name == others.name;
        are_alike
            .then(|| Luck::difference((own.per_hour, &self.luck), (others.per_hour, &other.luck)))
    }

    pub fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        let reasons = self.assumptions.iter().map(|assumed| &assumed.reason);
        reasons.chain(&self.warnings).chain(&self.error)
    }

    pub fn sentences_mut(&mut self) -> impl Iterator<Item = &mut Sentence> {
        let reasons = self
            .assumptions
            .iter_mut()
            .map(|assumed| &mut assumed.reason);
        reasons.chain(&mut self.warnings).chain(&mut self.error)
    }

    pub fn measured(&self) -> Measured {
        let own = self.measure.as_ref();
        own.map_or(
            Measured::new("mobs", self.spawns_per_hour),
            |(name, rate)| Measured::new(&**name, *rate),
        )
    }
}

/// An assumption as a sweep keeps it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StoredAssumption {
    /// The scene key.
    pub key: String,
    /// As [`Scene::set`](crate::Scene::set) takes it.
    pub value: String,
    /// The clue that it rests on.
    pub reason: Sentence,
    /// The value as a table shows it, and the key that changes it, where they are not the usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shown_as: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    changed_with: Option<String>,
}

impl StoredAssumption {
    pub(super) fn of(assumed: &Assumption) -> Self {
        let usual = Assumption::from_stored(assumed.key, &assumed.written, Sentence::default());
        Self {
            shown_as: (assumed.value != usual.value).then(|| assumed.value.clone()),
            changed_with: assumed
                .change_with
                .key()
                .filter(|&key| key != assumed.key)
                .map(str::to_owned),
            key: assumed.key.into(),
            value: assumed.written.clone(),
            reason: assumed.reason.clone(),
        }
    }

    /// `None` for a key that this release does not know.
    pub(super) fn restored(&self) -> Option<Assumption> {
        let known = |name: &str| KEYS.into_iter().find(|key| *key == name);
        let mut assumed =
            Assumption::from_stored(known(&self.key)?, &self.value, self.reason.clone());
        if let Some(value) = &self.shown_as {
            assumed = assumed.shown_as(verbatim(value));
        }
        if let Some(key) = self.changed_with.as_deref().and_then(known) {
            assumed = assumed.changed_with(key);
        }
        Some(assumed)
    }

    /// Whether some others have the same value for the same key, in whatever words their reason is.
    pub(super) fn is_among(&self, others: &[Self]) -> bool {
        others
            .iter()
            .any(|other| self.key == other.key && self.value == other.value)
    }

    pub(super) fn are_alike(own: &[Self], others: &[Self]) -> bool {
        own.len() == others.len() && own.iter().all(|assumed| assumed.is_among(others))
    }
}
