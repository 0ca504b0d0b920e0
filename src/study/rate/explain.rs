//! How many mobs an hour a scene gives, where, and why not more.

use serde::Serialize;

use super::advertised::Advertised;
use super::bare;
use super::ceiling::{self, Ceiling};
use super::collected::{self, Collection};
use super::drops::Drops;
use super::floors::{self, Floor};
use super::lives::Lives;
use super::newest::{Newest, Yield, newest};
use super::outside::Outside;
use super::outside::places;
use super::outside::places::Place;
use super::range::LikelyRange;
use super::spawners::Spawners;
use super::variants::{self, Alternative};
use super::village::Village;
use super::wanted::wanted;
use crate::engine::{DayAndNight, Details, Job, MobSource, Outcome, Prepared, Stage, most_first};
use crate::error::Result;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::{Purpose, Scene};
use crate::setting::{self, Flush, Recognition, Setting};
use crate::sim::spawning::{Check, Site};
use crate::study::basis::{Backing, Basis, ByName};
use crate::study::diagnose::hint::Hint;
use crate::study::diagnose::hint::{higher_rate, lost_mobs, missing_drops, no_spawns};
use crate::study::diagnose::observed::Observed;
use crate::study::diagnose::reason::Reason;
use crate::study::diagnose::{sources, warnings, zero_rate};
use crate::study::flush::faults;
use crate::study::measured::Measured;
use crate::study::options::Options;
use crate::words::Sentence;

/// A scene's rate, with all that explains it. Rates are per hour of 72,000 game ticks.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Simulation {
    /// All hostile spawns, inside the farm's box and outside it.
    pub spawns_per_hour: Estimate,
    /// The same by mob, the commonest first.
    pub mobs: ByName<Estimate>,
    /// The riders and mounts that come with the farm's mobs, and are not among them.
    pub riders: ByName<Estimate>,
    /// The game ticks that were counted.
    pub ticks: u64,
    /// The spawns that were counted.
    pub spawns: u64,
    /// The ticks played before each batch, and not counted.
    pub warm_up_ticks: u64,
    /// What the first figure of the answer counts. A count from the game is taken to be of the same.
    pub headline: Measured,
    /// Set if the rate rests on a value that cannot be known. The answer then leads with this.
    pub range: Option<LikelyRange>,
    /// The rates that its builder wrote on its signs.
    pub advertised: Vec<Advertised>,
    /// What it is judged by.
    pub measure: Measured,
    /// The monsters alive that count for the cap, without those held elsewhere.
    pub population: Estimate,
    /// Kills, items and experience.
    #[serde(flatten)]
    pub drops: Drops,
    /// Set if lives are simulated and the build has hoppers.
    #[serde(flatten)]
    pub collection: Option<Collection>,
    /// Set if lives are simulated.
    #[serde(flatten)]
    pub lives: Option<Lives>,
    /// Why nothing spawns, or nothing of what the farm is for, if that is so.
    pub reason: Option<Reason>,
    /// The heights at which mobs spawned, lowest first.
    pub layers: Vec<LayerRate>,
    /// The farm's own floors, lowest first, with those that are always under water.
    pub floors: Vec<Floor>,
    /// Where origins and attempts are lost, check by check.
    pub funnel: Vec<Stage>,
    /// How full the mob cap was.
    pub cap: CapUse,
    /// Set if the scene has a `farm` box.
    pub inside: Option<Inside>,
    /// Set if the scene has a `farm` box.
    pub outside: Option<Outside>,
    /// With a `farm` box, the places outside it that take most of the cap, the worst first.
    pub places: Vec<Place>,
    /// A mob, or `general`. `None` if it is no farm that gets a rate.
    pub farm_for: Option<&'static str>,
    /// What makes most of its mobs.
    pub source: MobSource,
    /// The farm's spawns by what made them, the most first: `natural`, `spawner`, `portal` or `villagers`.
    pub sources: ByName<Estimate>,
    /// Set if villagers make iron golems.
    pub village: Option<Village>,
    /// Set if a spawner block is at work.
    pub spawners: Option<Spawners>,
    /// Other settings that fit a schematic's clues, likeliest first.
    pub alternatives: Vec<Alternative>,
    /// Set where the clock runs and the hour matters.
    pub day_and_night: Option<DayAndNight>,
    /// Set if a schematic gives another rate in the newest version than in its own.
    pub newest: Option<Newest>,
    /// The rate says more about the lifetime that was assumed than about the farm. Lead with the
    /// ceiling.
    pub rests_on_assumed_lifetime: bool,
    /// Set for a schematic or a save.
    pub ceiling: Option<Ceiling>,
    /// For the answer of [`diagnose`](crate::diagnose), so that it is shown with this one.
    pub observed: Option<Observed>,
    /// What to change.
    pub hints: Vec<Hint>,
    /// The rules and the assumptions.
    #[serde(flatten)]
    pub basis: Basis,
    /// How it was sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    /// What a schematic was taken for: "a gold farm".
    #[serde(skip)]
    pub called: Option<Sentence>,
    /// It is a mob farm of a kind that is not simulated.
    #[serde(skip)]
    pub is_unrated: bool,
    /// Its floors are flushed for some of the time, which the rate leaves out.
    #[serde(skip)]
    pub is_between_flushes: bool,
    #[serde(skip)]
    pub(crate) site: Backing<Site>,
    #[serde(skip)]
    pub(crate) outcome: Backing<Outcome>,
}

/// The spawns at one height.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LayerRate {
    /// Of the mobs' feet.
    pub y: i32,
    /// Of all mobs.
    pub spawns_per_hour: Estimate,
}

/// How full the mob cap was.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CapUse {
    /// The global cap.
    pub size: u32,

    /// The share of spawn passes that began with a cap full.
    pub capped_share: Estimate,
    /// The furthest that the count went past it.
    pub largest_overshoot: u32,
}

/// What spawns inside the farm's box.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Inside {
    /// Of all mobs.
    pub spawns_per_hour: Estimate,
    /// The same by mob, the commonest first.
    pub mobs: ByName<Estimate>,
}

/// Simulates a scene, and works out where its mobs spawn, what limits them, and what to change.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../../examples/room.toml"), "room")?;
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let answer = spawnlab::explain(&scene, &options, spawnlab::UNWATCHED)?;
/// println!("{} mobs per hour", answer.spawns_per_hour);
/// for hint in &answer.hints {
///     println!("{hint}");
/// }
/// assert!(answer.reason.is_none());
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn explain(scene: &Scene, options: &Options, watch: Watch) -> Result<Simulation> {
    options.run(watch, |job| Simulation::new(scene, *options, job))
}

impl Simulation {
    pub(crate) fn new(input: &Scene, options: Options, job: Job) -> Result<Self> {
        Self::in_setting(input, &setting::work_out(input)?, options, job)
    }

    /// With the input's setting worked out already.
    pub(crate) fn in_setting(
        input: &Scene,
        Setting { scene, reading }: &Setting,
        options: Options,
        job: Job,
    ) -> Result<Self> {
        let site = Site::new(scene.build()?)?;
        let job = job.on(&site);
        let prepared = Prepared::new(&site, job.with(Details::All));
        let outcome = prepared.run()?;
        let reason = zero_rate::reason(&site, &outcome);
        let source = sources::leading(&site, &outcome);
        // What a spawner's delay allows is a ceiling already.
        let has_ceiling = (site.notes.imported || site.conditions.farm.is_some())
            && outcome.spawns > 0
            && (source == MobSource::Natural || site.notes.guesses_lifetime());
        let ceiling = if has_ceiling {
            Ceiling::find(&site, &prepared, &outcome, job)?
        } else {
            None
        };
        let rests_on_guess = ceiling
            .as_ref()
            .is_some_and(|ceiling| ceiling.is_hidden_by_a_guess(&site, &outcome));
        let is_a_farm = site.conditions.purpose != Some(Purpose::Nothing);

        let mut hints = missing_drops::hints(&site, &outcome);
        // The headline gives that reason already.
        hints.retain(|hint| !(reason.is_some() && matches!(hint, Hint::NothingDropsIt { .. })));
        let has_idle_bait = hints
            .iter()
            .any(|hint| matches!(hint, Hint::BaitIsIgnored { .. }));
        let of_missing_drops = hints.len();
        hints.extend(match &reason {
            _ if !is_a_farm || source != MobSource::Natural => Vec::new(),
            Some(Reason::MonstersOff { .. }) => vec![no_spawns::with_monsters_on(input, job)?],
            Some(reason) => no_spawns::hints(scene, &site, &outcome, reason, job),
            None => higher_rate::hints(&site, &outcome, rests_on_guess, job)?,
        });
        let lives = Lives::of(&site, &outcome);
        let losses = lives.as_ref().filter(|_| is_a_farm);
        let losses = losses.map_or(Vec::new(), |lives| lost_mobs::hints(&site, &outcome, lives));
        let knows_better = has_idle_bait || !losses.is_empty();
        hints.retain(|hint| !(knows_better && matches!(hint, Hint::KillFaster { .. })));
        hints.splice(of_missing_drops..of_missing_drops, losses);
        hints.extend(no_spawns::drained(scene, &site, &outcome, job));

        let mut warnings = faults::with_other_warnings(&site);
        warnings.extend(warnings::of(&site, &outcome));
        if rests_on_guess && is_a_farm && reason.is_none() {
            warnings.push(ceiling::lifetime_warning(&site, &outcome));
        }
        warnings.extend(outcome.doubt.map(Warning::Unsure));
        let drops = Drops::of(&site, &outcome);
        let collection = collected::follow(&site, &outcome, &drops, job, &mut warnings)?;

        let has_box = site.conditions.farm.is_some();
        let figures = match &ceiling {
            Some(ceiling) if rests_on_guess => {
                Yield::of(&site, &outcome).at_most(ceiling.wanted_per_hour)
            }
            _ => Yield::of(&site, &outcome),
        };
        let mobs = wanted(&site, &outcome);
        let headline = match &figures.drop {
            Some(drop) if reason.is_none() => drop.clone(),
            // The ceiling of a whole world would mean nothing.
            _ if site.notes.is_terrain() && !has_box => mobs,
            _ => Measured::new(mobs.name, figures.spawns),
        };
        let range = match reason {
            None if !rests_on_guess => LikelyRange::find(scene, &site, &headline, job)?,
            _ => None,
        };
        let claims = reading.iter().flat_map(Recognition::claims);
        let mut funnel = outcome.funnel.clone();
        for stage in funnel
            .iter_mut()
            .filter(|stage| stage.check == Check::OwnRule.key())
        {
            stage.in_this_scene = zero_rate::commonest_own_rule(&site);
        }

        let inside = || Inside {
            spawns_per_hour: outcome.in_farm,
            mobs: outcome.farm_mobs.iter().copied().collect(),
        };
        let layer_rate = |&(y, spawns_per_hour)| LayerRate { y, spawns_per_hour };
        Ok(Self {
            spawns_per_hour: outcome.rate,
            mobs: outcome.mobs.iter().copied().collect(),
            riders: outcome.riders.iter().copied().collect(),
            ticks: outcome.ticks,
            spawns: outcome.spawns,
            warm_up_ticks: outcome.warm_up,
            advertised: claims
                .map(|claim| Advertised::of(&claim, &site, &outcome, &headline))
                .collect(),
            headline,
            range,
            measure: Measured::of(&site, &outcome),
            places: if has_box {
                places::find(&site, &outcome, ceiling.as_ref())
            } else {
                Vec::new()
            },
            population: outcome.population,
            drops,
            collection,
            lives,
            reason,
            layers: outcome.layers.iter().map(layer_rate).collect(),
            floors: floors::of(&site, &outcome, job.seed),
            funnel,
            cap: CapUse {
                size: site.cap.global,

                capped_share: outcome.capped,
                largest_overshoot: outcome.peak.saturating_sub(site.cap.global),
            },
            inside: has_box.then(inside),
            outside: has_box.then(|| Outside::of(&site, &outcome)),
            farm_for: bare::farm_for(&site, &outcome),
            alternatives: reading
                .as_ref()
                .map(|reading| variants::alternatives(reading, job))
                .unwrap_or_default(),
            source,
            sources: most_first(
                MobSource::ALL
                    .iter()
                    .map(|own| own.1)
                    .zip(outcome.by_source),
            )
            .into_iter()
            .collect(),
            village: Village::of(&site, &outcome),
            is_unrated: reading.as_ref().is_some_and(Recognition::is_unrated),
            spawners: Spawners::of(&site, &outcome),
            day_and_night: outcome.by_hour,
            newest: newest(input, &site, &figures, rests_on_guess, job),
            rests_on_assumed_lifetime: rests_on_guess,
            ceiling,
            observed: None,
            hints,
            basis: Basis::of(&site),
            options: Options {
                effort: job.effort,
                ..options
            },
            warnings,
            called: reading.as_ref().map(Recognition::kind),
            is_between_flushes: site.changes.is_none()
                && reading
                    .as_ref()
                    .is_some_and(|reading| reading.flush() == Flush::Dry),
            site: Backing(site),
            outcome: Backing(outcome),
        })
    }
}
