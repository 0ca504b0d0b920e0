//! A change that has been simulated, and the files that hand it over.

use std::path::Path;

use serde::Serialize;

use super::proposal::{ChangeKind, Farm, Proposal};
use crate::montecarlo::Estimate;
use crate::scene::Scene;
use crate::study::export::{Flags, Handout};
use crate::words::Sentence;

/// A change helps if its gain is over so many standard errors, and over this share of the rate.
const LEAST_ERRORS: f64 = 3.0;
const LEAST_GAIN: f64 = 0.01;
/// A glance may be unlucky by so many of its errors.
const HOPE_ERRORS: f64 = 2.5;

/// One change, simulated as built on a seed of its own.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// Its sort.
    pub kind: ChangeKind,
    /// What to do.
    pub what: Sentence,
    /// The blocks to place, to take away and to dig out.
    pub blocks: usize,
    /// Those of them that are ground to dig out.
    pub dig: usize,
    /// What the farm gives with it.
    pub per_hour: Estimate,
    /// That, less what it gives without it.
    pub gain: Estimate,
    /// The text of a scene with the change made.
    pub scene: String,
    /// What the litematic of the whole changed farm is called; from the command, its path. Only a
    /// change that helps has one.
    #[serde(rename = "schematic")]
    pub whole_file: Option<String>,
    /// The same for the litematic of the blocks that change, if any do.
    #[serde(rename = "difference")]
    pub difference_file: Option<String>,
    /// How to rate the whole one. A save has none, since its caves are not in the file.
    #[serde(flatten)]
    pub flags: Option<Flags>,
    /// The scene with the change made, to ask further questions of.
    #[serde(skip)]
    pub changed: Scene,
    /// The litematic of the whole changed farm.
    #[serde(skip)]
    pub whole: Option<Vec<u8>>,
    /// A litematic of what to place, with red glass where a block is to go. It shares the origin of
    /// the farm's own schematic, or else has its origin at 0 0 0.
    #[serde(skip)]
    pub schematic: Option<Vec<u8>>,
    #[serde(skip)]
    pub(super) is_an_idea: bool,
}

/// Whether a full run may yet show a clear gain, after a glance.
pub fn leaves_hope(glance: Estimate, now: Estimate) -> bool {
    let at_best = glance.mean + HOPE_ERRORS * glance.stderr - now.mean;
    at_best >= (LEAST_ERRORS * now.stderr).max(LEAST_GAIN * now.mean)
}

pub fn is_clearly_over(rate: Estimate, other: Estimate) -> bool {
    let gain = rate.minus(other);
    gain.is_clearly_positive(LEAST_ERRORS) && gain.mean > LEAST_GAIN * other.mean
}

impl Change {
    pub(super) fn new(
        farm: &Farm,
        proposal: &Proposal,
        changed: Scene,
        per_hour: Estimate,
    ) -> Self {
        let dig = proposal.dig(farm);
        Self {
            kind: proposal.kind,
            what: proposal.what.clone(),
            blocks: proposal.cost + dig,
            dig,
            per_hour,
            gain: per_hour.minus(farm.now),
            scene: changed.to_toml(&[]),
            whole_file: None,
            difference_file: None,
            flags: None,
            changed,
            whole: None,
            schematic: proposal.difference(farm),
            is_an_idea: proposal.is_an_idea,
        }
    }

    /// A scene that cannot be exported, as a whole save cannot, keeps only its difference.
    pub(super) fn hand_out(&mut self) {
        if let Ok(handout) = Handout::exactly_as(&self.changed) {
            self.flags = (!self.changed.has_key("world")).then_some(handout.flags);
            self.whole = Some(handout.litematic);
        }
    }

    /// `stem` is what its files begin with, such as `change-1`.
    pub(super) fn name_files(&mut self, stem: &Path) {
        let named = |ending: &str| format!("{}{ending}.litematic", stem.display());
        self.whole_file = self.whole.as_ref().map(|_| named("-whole"));
        self.difference_file = self.schematic.as_ref().map(|_| named(""));
    }
}
