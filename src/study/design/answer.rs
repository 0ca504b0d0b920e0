//! Handing out the best that the search has found, each rated again from its own file.

use itertools::Itertools;
use serde::Serialize;

use super::draft::{Draft, Limit};
use super::family::{Role, Variant};
use super::order::{Brief, Order};
use super::search::{Search, Tried};
use super::steps;
use super::trial::{Bottleneck, Trial};
use crate::engine::Job;
use crate::error::Result;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::{KeyValue, Scene, Sword};
use crate::study::basis::{ByName, Rules, noting_a_stop};
use crate::study::export::{Flags, Handout, Placed, Work};
use crate::study::materials::SLOTS_OF_A_BOX;
use crate::study::options::Options;
use crate::words::{Sentence, message_for, msg};
use crate::world::Cell;

const MOST_DESIGNS: usize = 3;
/// A design reaches the rate if it is so many errors over it.
const SURE: f64 = 2.0;
/// A design that a fresh run finds short is grown so many times at most.
const MOST_GROWTH: usize = 3;
/// The chests are to hold so many hours' drops, where there is room for them.
const HOURS_HELD: f64 = 2.0;
/// Any schematic is taken to have these, so they would only lengthen the flags.
const AS_ANY_SCHEMATIC: [&str; 6] = [
    "lifetime",
    "redstone",
    "live_bait",
    "villagers",
    "natural_spawning",
    "sword",
];
/// The curve also shows the best design at these multiples of its size.
const OTHER_SIZES: [f64; 3] = [0.3, 0.6, 1.5];

/// The least work that gives a rate. Rates are per hour, of what reaches the chests.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Designs {
    /// What was ordered.
    pub item: String,
    /// How many of it.
    pub want: f64,
    /// Whether the designs give that many. If not, there is at most one: the fastest that was found.
    pub reached: bool,
    /// What stops it, if they do not.
    pub reason: Option<Sentence>,
    /// The cheapest first, by the blocks to place and to dig.
    pub designs: Vec<Design>,
    /// The farms that were tried, and that no cheaper one beats.
    pub curve: Vec<CurvePoint>,
    /// How many were tried.
    pub tried: usize,
    /// The version's rules.
    #[serde(flatten)]
    pub rules: Rules,
    /// How the designs were checked.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
}

/// A complete farm.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Design {
    /// What its litematic is called; from the command, its path.
    pub file: String,
    /// Such as `creeper`.
    pub family: &'static str,
    /// It in a few words.
    pub what: Sentence,
    /// The parameters with which the template `real-FAMILY` gives it.
    pub params: ByName<i32>,
    /// By a fresh run of the file itself.
    pub per_hour: Estimate,
    /// False if the search was stopped before that run. The rate is then that of a short one.
    pub checked: bool,
    /// What it takes to build.
    #[serde(flatten)]
    pub work: Work,
    /// Where its lowest corner belongs.
    pub at: Cell,
    /// About how long its chests take to fill.
    pub hours_held: f64,
    /// Where to build it, and how to start it.
    pub steps: Vec<Sentence>,
    /// How to rate it again.
    #[serde(flatten)]
    pub flags: Flags,
    /// The file.
    #[serde(skip)]
    pub litematic: Vec<u8>,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

/// One farm of the search, by a short run.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CurvePoint {
    /// As in a [`Design`].
    pub family: &'static str,
    /// To place.
    pub blocks: u64,
    /// To dig out.
    pub dig: u64,
    /// In the chests.
    pub per_hour: Estimate,
}

/// Finds the farms that put so many of an item into their chests for the least work.
///
/// `world` has the keys of the world to build in, such as `version`, `server` and `looting`. With
/// `for`, only that kind of farm is tried.
///
/// ```
/// let mut world = spawnlab::Scene::blank();
/// world.set("version", "1.21")?;
/// let mut order = spawnlab::Order::new("gunpowder", 10_000.0);
/// order.budget = Some(100);
///
/// let answer = spawnlab::design(&order, &world, &Default::default(), spawnlab::UNWATCHED)?;
/// assert!(answer.designs.is_empty() && answer.reason.is_some());
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn design(order: &Order, world: &Scene, options: &Options, watch: Watch) -> Result<Designs> {
    let brief = Brief::new(order, world)?;
    let want = brief.order.per_hour;
    options.run(watch, |job| {
        let mut search = Search::new(&brief, job);
        search.explore()?;
        if let Some(best) = search.ranking().first() {
            widen_curve(&mut search, &best.variant)?;
        }
        let ranking = search.ranking();
        let mut designs = Vec::new();
        for tried in ranking.iter().filter(|own| own.trial.per_hour.mean > 0.0) {
            let is_short = tried.trial.per_hour.mean < want;
            if designs.len() == MOST_DESIGNS || (is_short && !designs.is_empty()) {
                break;
            }
            designs.push(checked(&brief, &mut search, tried, job)?);
        }
        let reached = designs.iter().any(|own| own.reaches(want));
        if reached {
            designs.retain(|own| own.reaches(want));
            designs.sort_by_key(|own| own.work.blocks + own.work.dig);
        } else {
            designs.sort_by(|a, b| b.per_hour.mean.total_cmp(&a.per_hour.mean));
            designs.truncate(1);
        }
        for (number, design) in (1..).zip(&mut designs) {
            design.file = format!(
                "{}-{}-{want}-{number}.litematic",
                design.family, brief.order.item
            );
        }
        let is_stopped = job.reporter.is_hurried();
        let reason = (!reached && !is_stopped).then(|| what_stops(&mut search, ranking.first()));
        let warnings = designs
            .iter()
            .take(1)
            .flat_map(|own| own.warnings.clone())
            .collect();
        Ok(Designs {
            item: brief.order.item.clone(),
            want,
            reached,
            reason: reason.transpose()?,
            designs,
            curve: curve(&search.tried),
            tried: search.tried.len(),
            rules: Rules::of(&brief.version),
            options: *options,
            warnings: noting_a_stop(warnings, job),
        })
    })
}

impl Design {
    fn reaches(&self, want: f64) -> bool {
        self.per_hour.mean - SURE * self.per_hour.stderr >= want
    }
}

/// The variant, or a slightly larger one if a fresh run finds that it just misses the rate.
fn checked(brief: &Brief, search: &mut Search, tried: &Tried, job: Job) -> Result<Design> {
    let want = brief.order.per_hour;
    let mut design = hand_out(brief, search, tried, job)?;
    let size = tried.variant.knob(Role::Size);
    let larger = (1..=MOST_GROWTH as isize).map_while(|by| tried.variant.turned(size, by));
    for variant in larger.filter(|_| tried.trial.per_hour.mean >= want) {
        if design.reaches(want) {
            break;
        }
        let Some(tried) = search.run(&variant)? else {
            break;
        };
        design = hand_out(brief, search, &tried, job)?;
    }
    Ok(design)
}

fn slots_of_chests(work: &Work) -> f64 {
    (SLOTS_OF_A_BOX * work.materials.items.get("chest").unwrap_or(&0)) as f64
}

/// With chests for some hours, or with as many as the limits allow.
fn with_storage(search: &mut Search, tried: &Tried) -> Result<Draft> {
    let storage = tried.variant.knob(Role::Storage);
    let slots = slots_of_chests(&Placed::of(&tried.draft.scene)?.work());
    let needed =
        f64::from(tried.variant.value(storage)) * HOURS_HELD * tried.trial.stacks_per_hour / slots;
    for step in (0..=tried.variant.step_for(storage, needed)).rev() {
        if let Ok(draft) = search.draft(&tried.variant.with(storage, step))? {
            return Ok(draft);
        }
    }
    Ok(tried.draft.clone())
}

fn hand_out(brief: &Brief, search: &mut Search, tried: &Tried, job: Job) -> Result<Design> {
    let family = tried.variant.family().name;
    let scene = with_storage(search, tried)?.scene;
    let mut as_a_file = scene.without(&AS_ANY_SCHEMATIC);
    if tried.variant.is_by_sword() {
        // Without these, the sword would be assumed together with a box in which it kills.
        as_a_file.put(KeyValue::Sword(Sword::Swung));
        as_a_file.put(KeyValue::KillZones(Vec::new()));
    }
    let handout = Handout::of(&scene, &as_a_file)?;
    let fresh = job.fork("check").unless_hurried(|job| {
        Trial::of(
            &handout.open(&format!("{family}.litematic"))?,
            &brief.order.item,
            job,
        )
    })?;
    let checked = fresh.is_some();
    let trial = fresh.unwrap_or_else(|| tried.trial.clone());
    let params = scene.params().into_iter();
    let params: ByName<i32> = params
        .filter_map(|(name, value)| Some((name, value.parse().ok()?)))
        .collect();
    Ok(Design {
        file: String::new(),
        family,
        what: in_words(&tried.variant),
        params,
        per_hour: trial.per_hour,
        checked,
        at: handout.corner,
        hours_held: slots_of_chests(&handout.work) / trial.stacks_per_hour,
        steps: steps::of(family, &handout.keys, handout.corner)?,
        work: handout.work,
        flags: handout.flags,
        litematic: handout.litematic,
        warnings: trial.warnings,
    })
}

fn in_words(variant: &Variant) -> Sentence {
    let sentence = message_for("design-family", variant.family().name);
    let with_param = |sentence: Sentence, (param, value): (&'static str, i32)| match param {
        "size" => sentence.with("towers", value.unsigned_abs().pow(2)),
        "radius" => sentence.with("width", 2 * value.unsigned_abs() + 1),
        _ => sentence.with(param, value.unsigned_abs()),
    };
    variant.params().fold(sentence, with_param)
}

/// `best` is the fastest farm that was found.
fn what_stops(search: &mut Search, best: Option<&Tried>) -> Result<Sentence> {
    let Some(best) = best else {
        let limit = search.commonest_limit();
        return Ok(limit.map_or(msg!("design-gives-nothing"), |own| own.sentence()));
    };
    let larger = best.variant.turned(best.variant.knob(Role::Size), 1);
    let larger = larger.map(|own| search.draft(&own)).transpose()?;
    Ok(match (best.trial.bottleneck, larger) {
        _ if best.trial.per_hour.mean == 0.0 => msg!("design-gives-nothing"),
        (Some(Bottleneck::Cap), _) => msg!("design-limit-cap"),
        (Some(Bottleneck::Hoppers), _) => msg!("design-limit-hoppers"),
        (None, Some(Err(limit))) => limit.sentence(),
        (None, _) if search.is_over_budget(&best.variant) => Limit::Budget.sentence(),
        (None, Some(Ok(_))) => msg!("design-limit-returns"),
        (None, None) => message_for("design-largest", best.variant.family().name),
    })
}

/// The search runs little but farms of about the rate that was ordered.
fn widen_curve(search: &mut Search, best: &Variant) -> Result<()> {
    let size = best.knob(Role::Size);
    for factor in OTHER_SIZES {
        let step = best.step_for(size, factor * f64::from(best.value(size)));
        search.run(&best.with(size, step))?;
    }
    Ok(())
}

fn curve(tried: &[Tried]) -> Vec<CurvePoint> {
    let mut points: Vec<CurvePoint> = Vec::new();
    for own in tried.iter().sorted_by_key(|own| own.draft.work()) {
        if own.trial.per_hour.mean > points.last().map_or(0.0, |last| last.per_hour.mean) {
            points.push(CurvePoint {
                family: own.variant.family().name,
                blocks: own.draft.blocks,
                dig: own.draft.dig,
                per_hour: own.trial.per_hour,
            });
        }
    }
    points
}
