//! The same schematic in its other likely settings.

use serde::Serialize;

use super::wanted::wanted_rate;
use crate::engine::{Effort, Job, Outcome, simulate};
use crate::error::Result;
use crate::montecarlo::Estimate;

use crate::setting::{Recognition, Rival};
use crate::sim::spawning::Site;
use crate::words::{Sentence, key_with};

/// Another setting that fits a schematic's clues.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Alternative {
    /// The value of the key `for` that gives it.
    pub farm_for: &'static str,
    /// Where it would stand.
    pub dimension: &'static str,
    /// The biome there.
    pub biome: &'static str,
    /// The structure that it would stand in.
    pub structure: Option<&'static str>,
    /// Of the mob that it would be for. Unless a lifetime was given, this is the ceiling.
    pub spawns_per_hour: Estimate,
    /// The clue that speaks most for it.
    pub reason: Sentence,
    /// How a user asks for it.
    #[serde(rename = "flag")]
    pub try_with: Sentence,
    /// As a sentence has it: "a gold farm".
    #[serde(skip)]
    pub called: Sentence,
}

/// A run that is just long enough to tell whether something is worth a look.
pub fn rough_run(site: &Site, job: Job) -> Result<Outcome> {
    simulate(
        site,
        Job {
            effort: Effort::Precision(0.05),
            ..job.fork("rough").on_fast_engine()
        },
    )
}

/// Makes every mob leave at once, which gives a farm's ceiling.
pub fn without_lifetimes(mut site: Site) -> Site {
    site.conditions.drop_lifetimes();
    site
}

/// Those in which a short run shows that their mob spawns, likeliest first.
pub fn alternatives(reading: &Recognition, job: Job) -> Vec<Alternative> {
    let tried = |alternative: Rival| {
        let site = Site::new(alternative.scene.build().ok()?).ok()?;
        let site = if site.notes.assumes("lifetime") || site.conditions.simulates_lives {
            without_lifetimes(site)
        } else {
            site
        };
        let game = site.world.game;
        let farm_for = site.conditions.purpose?.name(game);
        Some(Alternative {
            farm_for,
            dimension: site.world.dimension.name(),
            biome: game.lists.list(*site.biomes.first()?).name,
            structure: site
                .world
                .structures
                .first()
                .map(|structure| structure.kind.name),
            spawns_per_hour: Some(wanted_rate(&site, &rough_run(&site, job).ok()?))
                .filter(|rate| rate.mean > 0.0)?,
            reason: alternative.clue,
            try_with: key_with("for", farm_for),
            called: alternative.kind,
        })
    };
    reading
        .alternatives()
        .into_iter()
        .filter_map(tried)
        .collect()
}
