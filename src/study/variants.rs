//! The same schematic in its other likely settings, and in the newest version of the game.

use serde::Serialize;

use super::remedy::rough_run;
use crate::engine::{Job, Outcome, simulate};
use crate::game::{MobId, Release};
use crate::montecarlo::Estimate;
use crate::scene::{Purpose, Scene};
use crate::setting::{self, Reading, Rival};
use crate::spawn::{Counted, Site};
use crate::words::{Sentence, key_with};

/// A smaller change between versions is not worth a builder's attention.
const LEAST_CHANGE: f64 = 0.02;

/// Another setting that fits a schematic's clues.
#[derive(Debug, Clone, Serialize)]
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
    pub reason: String,
    /// How a user asks for it.
    #[serde(rename = "flag")]
    pub try_with: Sentence,
    /// As a sentence has it: "a gold farm".
    #[serde(skip)]
    pub called: String,
}

/// What a farm gives in the newest version, if that is not what it gives in its own.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Newest {
    /// That version.
    pub game: &'static str,
    /// Of the farm's mob, and to be held against the headline: a ceiling if that is one.
    pub spawns_per_hour: Estimate,
}

/// The rate of the mob that a farm is for, or of all mobs.
pub fn wanted_rate(site: &Site, outcome: &Outcome) -> Estimate {
    leading_mob(site).map_or(outcome.in_farm, |mob| {
        outcome.rate_of(site.world.game.mob(mob).name)
    })
}

/// The mob that a headline counts.
pub fn leading_mob(site: &Site) -> Option<MobId> {
    match (site.measure.counted, site.conditions.purpose) {
        (Counted::Mob(mob), _) => Some(mob),
        (Counted::Mobs, _) => None,
        (_, Some(Purpose::Mob(mob))) => Some(mob).filter(|&mob| site.measure.has(mob)),
        _ => None,
    }
}

/// Makes every mob leave at once, which gives a farm's ceiling.
pub fn without_lifetimes(mut site: Site) -> Site {
    site.conditions.drop_lifetimes();
    site
}

/// Those in which a short run shows that their mob spawns, likeliest first.
pub fn alternatives(reading: &Reading, job: Job) -> Vec<Alternative> {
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
            reason: alternative.reason,
            try_with: key_with("for", farm_for),
            called: alternative.called,
        })
    };
    reading
        .alternatives()
        .into_iter()
        .filter_map(tried)
        .collect()
}

/// `scene` is the input as it came, `site` what was made of it, and `own` its rate or, with
/// `as_ceiling`, its ceiling.
pub fn newest(
    scene: &Scene,
    site: &Site,
    own: Estimate,
    as_ceiling: bool,
    job: Job,
) -> Option<Newest> {
    let newest = Release::newest();
    let is_older = site.rules().name != newest.nearest_rules().name;
    if !is_older
        || site.notes.schematic.is_none()
        || !site.notes.assumes("version")
        || site.conditions.purpose == Some(Purpose::Nothing)
    {
        return None;
    }
    let mut scene = scene.clone();
    if let Some(purpose) = site.conditions.purpose {
        scene
            .set_key_text("for", purpose.name(site.world.game))
            .ok()?;
    }
    let own_scene = scene.clone();
    scene.set_key_text("version", newest.name).ok()?;
    let job = job.fork("newest").widened(2.0).on_fast_engine();
    let rate_of = |scene: &Scene, as_ceiling: bool| {
        let mut scene = scene.clone();
        if as_ceiling {
            scene.set_key_text("lifetime", "0").ok()?;
        }
        let site = Site::new(setting::build(&scene).ok()?).ok()?;
        let site = if as_ceiling {
            without_lifetimes(site)
        } else {
            site
        };
        Some(wanted_rate(&site, &simulate(&site, job).ok()?))
    };
    let differ = |later: Estimate, own: Estimate| {
        let change = later.minus(own);
        change.exceeds(3.0) && change.mean.abs() > LEAST_CHANGE * own.mean
    };
    // Lives are dear, so they are played again only if the spawning is another.
    if site.conditions.simulates_lives
        && !differ(rate_of(&scene, true)?, rate_of(&own_scene, true)?)
    {
        return None;
    }
    let rate = rate_of(&scene, as_ceiling)?;
    let differs = differ(rate, own);
    differs.then_some(Newest {
        game: newest.name,
        spawns_per_hour: rate,
    })
}
