//! What makes a sweep the one that it is: its values, its scene, its files and its assumptions.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::stored_point::StoredAssumption;
use super::varied::{MOST_POINTS, Varied};

use crate::error::{Error, Result};
use crate::notes::Assumption;
use crate::scene::{Notes, Scene};
use crate::setting;

use crate::study::options::Options;
use crate::words::{commas, key, say};

pub const OTHER_FILES: &str = "another schematic or world";
pub const OTHER_ASSUMPTIONS: &str = "other assumptions";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Plan {
    pub axes: Vec<Varied>,
    pub seed: u64,
    effort: serde_json::Value,
    engine: serde_json::Value,
    pub(super) scene: serde_json::Value,
    pub(super) sources: Vec<String>,
    /// All that was assumed for the first point that could be built. `None` in format 1, which did
    /// not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) assumptions: Option<Vec<StoredAssumption>>,
}

impl Plan {
    /// Refuses what is wrong with all points, before any is run. Also gives the assumptions of the
    /// first that is sound.
    pub(super) fn new(
        scene: &Scene,
        axes: Vec<Varied>,
        options: &Options,
    ) -> Result<(Self, Vec<Assumption>)> {
        if let Some(name) = axes
            .iter()
            .map(|axis| scene.meaning_of(&axis.name))
            .duplicates()
            .next()
        {
            return Err(Error::invalid(format!("`{name}` is varied twice"))
                .fix(say!["give all its values in one ", key("vary")]));
        }
        let mut plan = Self {
            axes,
            seed: options.seed,
            effort: serde_json::json!(options.effort),
            engine: serde_json::json!(options.engine),
            scene: scene.contents(),
            sources: Vec::new(),
            assumptions: Some(Vec::new()),
        };
        let size = plan.size();
        if size == 0 {
            return Err(Error::invalid("a varied name has no values").at_option("vary"));
        }
        if size > MOST_POINTS {
            let sizes = plan
                .axes
                .iter()
                .map(|axis| format!("{} of `{}`", commas(axis.values.len()), axis.name))
                .join(" × ");
            let message = format!(
                "{sizes} are more than the limit of {} points",
                commas(MOST_POINTS)
            );
            return Err(Error::past_limit(message).fix("take larger steps, as in 0..200:25"));
        }
        // A fault that four points spread over the sweep share is the scene's own, such as an
        // endless loop.
        let mut errors = Vec::new();
        for index in plan.samples() {
            match setting::build(&plan.scene_at(scene, index)?) {
                Ok(setup) => {
                    let Notes {
                        sources,
                        assumptions,
                        ..
                    } = setup.notes;
                    plan.sources = sources;
                    plan.assumptions = Some(assumptions.iter().map(StoredAssumption::of).collect());
                    return Ok((plan, assumptions));
                }
                Err(error) => errors.push(error),
            }
        }
        if errors.iter().all_equal() {
            Err(errors.remove(0))
        } else {
            Ok((plan, Vec::new()))
        }
    }

    /// A few points from all over the sweep, with the first of all in front.
    pub(super) fn samples(&self) -> impl Iterator<Item = usize> + use<> {
        let size = self.size();
        [0, size - 1, size / 2, size / 3].into_iter().unique()
    }

    /// What sets one sweep apart from another.
    pub(super) fn difference(&self, other: &Self) -> Option<&'static str> {
        let differences = [
            (self.axes != other.axes, "other varied names or values"),
            (self.scene != other.scene, "another scene"),
            (self.sources != other.sources, OTHER_FILES),
            (self.seed != other.seed, "another seed"),
            (
                self.effort != other.effort || self.engine != other.engine,
                "another effort or engine",
            ),
            (!self.assumes_as(other), OTHER_ASSUMPTIONS),
        ];
        differences
            .into_iter()
            .find(|(differs, _)| *differs)
            .map(|(_, what)| what)
    }

    /// Whether the two rest on the same assumptions. Format 1 had none for a scene that names no
    /// file.
    pub(super) fn assumes_as(&self, other: &Self) -> bool {
        match (&self.assumptions, &other.assumptions) {
            (Some(own), Some(others)) => StoredAssumption::are_alike(own, others),
            (Some(only), None) | (None, Some(only)) => only.is_empty(),
            (None, None) => true,
        }
    }

    pub fn size(&self) -> usize {
        self.axes.iter().fold(1, |size: usize, axis| {
            size.saturating_mul(axis.values.len())
        })
    }

    /// A point's place along each axis.
    pub fn places(&self, mut index: usize) -> Vec<usize> {
        let mut places = vec![0; self.axes.len()];
        for (place, axis) in places.iter_mut().zip(&self.axes).rev() {
            *place = index % axis.values.len();
            index /= axis.values.len();
        }
        places
    }

    pub fn values(&self, index: usize) -> impl Iterator<Item = (&str, &str)> {
        let places = self.axes.iter().zip(self.places(index));
        places.map(|(axis, place)| (axis.name.as_str(), axis.values[place].as_str()))
    }

    /// Names a point in a sentence: `y=64, floors=3`.
    pub fn name_of(&self, index: usize) -> String {
        self.values(index)
            .map(|(name, value)| format!("{name}={value}"))
            .join(", ")
    }

    pub(super) fn scene_at(&self, scene: &Scene, index: usize) -> Result<Scene> {
        let mut scene = scene.clone();
        self.values(index)
            .try_for_each(|(name, value)| scene.set(name, value))?;
        Ok(scene)
    }

    /// Those of a point's assumptions that the plan does not have.
    pub(super) fn own_assumptions(&self, notes: &Notes) -> Vec<StoredAssumption> {
        let Some(planned) = &self.assumptions else {
            return Vec::new();
        };
        notes
            .assumptions
            .iter()
            .map(StoredAssumption::of)
            .filter(|own| !own.is_among(planned))
            .collect()
    }

    /// Whether the setting may differ from point to point.
    pub(super) fn moves_setting(&self, scene: &Scene) -> bool {
        let moves = |name: &str| {
            !scene.is_key(name) || setting::KEYS.contains(&scene.meaning_of(name).as_str())
        };
        let has_lives = |value: &String| value.trim().eq_ignore_ascii_case("simulated");
        self.axes
            .iter()
            .any(|axis| moves(&axis.name) || axis.values.iter().any(has_lives))
    }
}
