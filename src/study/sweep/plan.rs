//! What makes a sweep the one that it is: its values, its scene, its files and its assumptions.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::stored_point::StoredAssumption;
use super::varied::{MOST_POINTS, Varied};
use crate::error::{Error, Result};
use crate::scene::{Assumption, Notes, Scene};
use crate::setting;
use crate::study::options::Options;
use crate::words::{Sentence, key, msg};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Plan {
    pub axes: Vec<Varied>,
    pub seed: u64,
    effort: serde_json::Value,
    engine: serde_json::Value,
    pub(super) scene: serde_json::Value,
    pub(super) sources: Vec<String>,
    /// All that was assumed for the first point that could be built.
    pub(super) assumptions: Vec<StoredAssumption>,
    /// Nothing is read from the build's clues: a key that the scene lacks has its plain default, and
    /// no assumption is recorded. A sweep that 0.1.0 began goes on in this way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) plain_defaults: bool,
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
            return Err(Error::invalid(msg!("sweep-varied-twice", name))
                .fix(msg!("sweep-varied-twice-fix", vary = key("vary"))));
        }
        let mut plan = Self {
            axes,
            seed: options.seed,
            effort: serde_json::json!(options.effort),
            engine: serde_json::json!(options.engine),
            scene: scene.contents(),
            sources: Vec::new(),
            assumptions: Vec::new(),
            plain_defaults: false,
        };
        let size = plan.size();
        if size == 0 {
            return Err(Error::invalid(msg!("sweep-empty-axis")).at_option("vary"));
        }
        if size > MOST_POINTS {
            return Err(plan.too_many_points());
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
                    plan.assumptions = assumptions.iter().map(StoredAssumption::of).collect();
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

    fn too_many_points(&self) -> Error {
        let size = |axis: &Varied| {
            msg!(
                "sweep-axis-size",
                values = axis.values.len(),
                name = axis.name
            )
        };
        let sizes = self.axes.iter().map(size);
        let sizes = sizes
            .reduce(|first, next| msg!("sweep-axis-product", first, next))
            .unwrap_or_default();
        Error::past_limit(msg!("sweep-too-many-points", sizes, most = MOST_POINTS))
            .fix(msg!("sweep-too-many-points-fix"))
    }

    /// A few points from all over the sweep, with the first of all in front.
    pub(super) fn samples(&self) -> impl Iterator<Item = usize> + use<> {
        let size = self.size();
        [0, size - 1, size / 2, size / 3].into_iter().unique()
    }

    /// What sets one sweep apart from another.
    pub(super) fn difference(&self, other: &Self) -> Option<Sentence> {
        let differences = [
            (self.axes != other.axes, msg!("sweep-other-values")),
            (self.scene != other.scene, msg!("sweep-other-scene")),
            (self.sources != other.sources, msg!("sweep-other-files")),
            (self.seed != other.seed, msg!("sweep-other-seed")),
            (
                self.effort != other.effort || self.engine != other.engine,
                msg!("sweep-other-effort"),
            ),
            (!self.assumes_as(other), msg!("sweep-other-assumptions")),
        ];
        differences
            .into_iter()
            .find(|(differs, _)| *differs)
            .map(|(_, what)| what)
    }

    /// Whether the two rest on the same assumptions.
    pub(super) fn assumes_as(&self, other: &Self) -> bool {
        StoredAssumption::are_alike(&self.assumptions, &other.assumptions)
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
        if self.plain_defaults {
            return Vec::new();
        }
        notes
            .assumptions
            .iter()
            .map(StoredAssumption::of)
            .filter(|own| !own.is_among(&self.assumptions))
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
