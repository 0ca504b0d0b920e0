//! What an old download gives in the newest version of the game.

use serde::Serialize;

use super::drops::Drops;
use super::measured::Measured;
use super::variants::{wanted_rate, without_lifetimes};
use crate::engine::{Job, Outcome, simulate};
use crate::game::Release;
use crate::montecarlo::Estimate;
use crate::scene::{Purpose, Scene};
use crate::setting;
use crate::spawn::Site;

/// A smaller change between versions is not worth a builder's attention.
const LEAST_CHANGE: f64 = 0.02;

/// What a farm gives in the newest version, if that is not what it gives in its own.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Newest {
    /// That version.
    pub game: &'static str,
    /// Of the farm's mob, and to be held against the headline: a ceiling if that is one.
    pub spawns_per_hour: Estimate,
    /// The item that the headline counts, or all items. `None` for a ceiling.
    pub drop: Option<Measured>,
}

/// The figures of a headline. Two versions may differ in either: witches spawn as they always did,
/// but drop far more redstone.
pub struct Yield {
    /// Of the farm's mob.
    pub spawns: Estimate,
    pub drop: Option<Measured>,
}

impl Yield {
    pub fn of(site: &Site, outcome: &Outcome) -> Self {
        Self {
            spawns: wanted_rate(site, outcome),
            drop: Drops::of(site, outcome).leading(site, outcome),
        }
    }

    fn differs_from(&self, own: &Self) -> bool {
        let differ = |later: Estimate, own: Estimate| {
            let change = later.minus(own);
            change.exceeds(3.0) && change.mean.abs() > LEAST_CHANGE * own.mean
        };
        let drops = self.drop.as_ref().zip(own.drop.as_ref());
        differ(self.spawns, own.spawns)
            || drops.is_some_and(|(later, own)| differ(later.per_hour, own.per_hour))
    }
}

/// `scene` is the input as it came, `site` what was made of it, and `own` what it gives: its
/// ceiling, if `is_ceiling`.
pub fn newest(
    scene: &Scene,
    site: &Site,
    own: &Yield,
    is_ceiling: bool,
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
    let yield_of = |scene: &Scene, as_ceiling: bool| {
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
        Some(Yield::of(&site, &simulate(&site, job).ok()?))
    };
    // Lives are dear, so they are played again only if the spawning or the drops are others.
    if site.conditions.simulates_lives
        && !yield_of(&scene, true)?.differs_from(&yield_of(&own_scene, true)?)
    {
        return None;
    }
    let later = yield_of(&scene, is_ceiling)?;
    later.differs_from(own).then_some(Newest {
        game: newest.name,
        spawns_per_hour: later.spawns,
        drop: later.drop.filter(|_| !is_ceiling),
    })
}
