//! What one run of a farm puts into its chests.

use crate::engine::{Details, Job, simulate};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::notes::Warning;
use crate::scene::Scene;
use crate::setting;
use crate::sim::spawning::Site;
use crate::study::basis::warnings_of;
use crate::study::materials::stack_of;
use crate::study::rate::collected;
use crate::study::rate::drops::Drops;

/// With the cap full in more of the ticks than this, more floors give next to nothing.
const MOSTLY_CAPPED: f64 = 0.35;

/// Why a larger farm of the same layout would give no more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bottleneck {
    Cap,
    Hoppers,
}

#[derive(Debug, Clone)]
pub struct Trial {
    /// Of the item that was ordered.
    pub per_hour: Estimate,
    /// The slots that all its drops fill in an hour.
    pub stacks_per_hour: f64,
    pub bottleneck: Option<Bottleneck>,
    pub warnings: Vec<Warning>,
}

impl Trial {
    pub fn of(scene: &Scene, item: &str, job: Job) -> Result<Self> {
        let site = Site::new(setting::build(scene)?)?;
        let job = job.on(&site).with(Details::Maps);
        let outcome = simulate(&site, job)?;
        let mut warnings = warnings_of(&site, &outcome);
        let drops = Drops::of(&site, &outcome);
        let collection = collected::follow(&site, &outcome, &drops, job, &mut warnings)?;
        let collected = collection.iter().flat_map(|own| own.collected.iter());
        let stacks_per_hour = collected
            .map(|(item, rate)| rate.mean / stack_of(item) as f64)
            .sum();
        let overflows = |own: &Warning| matches!(own, Warning::HoppersOverflow { .. });
        let bottleneck = if warnings.iter().any(overflows) {
            Some(Bottleneck::Hoppers)
        } else {
            (outcome.capped.mean > MOSTLY_CAPPED).then_some(Bottleneck::Cap)
        };
        let main = collection
            .map(|own| own.main)
            .filter(|own| own.name == item);
        Ok(Self {
            per_hour: main.map(|own| own.per_hour).unwrap_or_default(),
            stacks_per_hour,
            bottleneck,
            warnings,
        })
    }
}
