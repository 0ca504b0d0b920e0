//! Whether a mob switch holds, and what the spawn passes that it misses let through.

use itertools::Itertools;
use serde::Serialize;

use super::mob_switch::layout::Layout;
use super::mob_switch::switch::{Verdict, play};
use super::mob_switch::{Event, Happening, check_version};
use crate::engine::{Job, simulate};
use crate::error::{Error, Result};
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::{Doubt, Warning};
use crate::scene::{Held, Scene};
use crate::setting;
use crate::sim::spawning::Site;
use crate::study::basis::{Backing, Basis};
use crate::study::options::Options;
use crate::words::count;

/// How well a chunk-loader mob switch holds.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Switch {
    /// The most spawn passes that run between one autosave and the next.
    pub missed_passes: usize,
    /// Whether that is none.
    pub perfect: bool,
    /// The ticks between autosaves.
    pub autosave: u32,
    /// The mobs that the store must hold.
    pub mobs_needed: u32,
    /// The mobs that it does.
    pub mobs_stored: u32,
    /// The chunks that matter and are never loaded again.
    pub never_back: Vec<String>,
    /// What happens from the autosave on.
    pub timeline: Vec<TimelineEvent>,
    /// Set by [`switch_leak`].
    #[serde(flatten)]
    pub leak: Option<Leak>,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    #[serde(skip)]
    pub(crate) layout: Backing<Layout>,
    #[serde(skip)]
    pub(crate) verdict: Backing<Verdict>,
}

/// One thing that happens to a mob switch.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct TimelineEvent {
    /// The autosave is in tick 0.
    pub tick: u64,
    /// The abbreviation of its phase.
    pub phase: &'static str,
    /// What happens, in English.
    pub event: String,
}

/// What spawns in a scene during the passes that a mob switch misses.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Leak {
    /// The rules and the assumptions.
    #[serde(flatten)]
    pub basis: Basis,
    /// Of all mobs.
    pub leaked_per_hour: Estimate,
    /// The chance that an hour passes with no spawn.
    pub clean_hour_chance: Estimate,
    /// How it was sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    #[serde(skip)]
    doubt: Option<Doubt>,
}

/// Plays a mob switch through its autosaves, in 1.13.2. The scene's players set the cap; see
/// [`Layout::players`].
///
/// ```
/// let layout = spawnlab::Layout::chain(3, None)?;
/// let answer = spawnlab::switch(&layout, &layout.players()?)?;
/// assert_eq!(answer.missed_passes, 2);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn switch(layout: &Layout, scene: &Scene) -> Result<Switch> {
    Switch::new(layout, &Site::new(setting::build(scene)?)?)
}

/// The same as [`switch`], and also counts what spawns in the scene during the missed passes.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../../examples/room.toml"), "room")?;
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let layout = spawnlab::Layout::chain(3, None)?;
/// let answer = spawnlab::switch_leak(&layout, &scene, &options, spawnlab::UNWATCHED)?;
/// assert!(answer.leak.is_some_and(|leak| leak.leaked_per_hour.mean > 0.0));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn switch_leak(
    layout: &Layout,
    scene: &Scene,
    options: &Options,
    watch: Watch,
) -> Result<Switch> {
    options.run(watch, |job| {
        let site = Site::new(setting::build(scene)?)?;
        let mut switch = Switch::new(layout, &site)?;
        switch.warnings.extend(site.notes.warnings.iter().cloned());
        let leak = Leak::new(site, &switch.verdict.0, *options, job)?;
        switch.warnings.extend(leak.doubt.map(Warning::Unsure));
        switch
            .warnings
            .extend((!layout.cap_keys.is_empty()).then_some(Warning::CapOfScene));
        switch.leak = Some(leak);
        Ok(switch)
    })
}

impl Switch {
    fn new(layout: &Layout, site: &Site) -> Result<Self> {
        check_version(&site.conditions.version.release)?;
        let needed = site.cap.room(&site.conditions);
        let layout = layout.for_cap(needed);
        let verdict = play(&layout, needed);
        let event = |event: &Event| TimelineEvent {
            tick: event.tick,
            phase: event.phase,
            event: in_words(&layout, event),
        };
        Ok(Self {
            missed_passes: verdict.missed_passes,
            perfect: verdict.missed_passes == 0,
            autosave: layout.autosave,
            mobs_needed: verdict.needed,
            mobs_stored: verdict.stored,
            never_back: verdict
                .lost
                .iter()
                .map(|&chunk| layout.chunks[chunk].name.clone())
                .collect(),
            timeline: verdict.timeline.iter().map(event).collect(),
            leak: None,
            warnings: verdict
                .cut_short
                .then_some(Warning::ClocksCutShort)
                .into_iter()
                .collect(),
            layout: Backing(layout),
            verdict: Backing(verdict),
        })
    }
}

impl Leak {
    fn new(mut site: Site, verdict: &Verdict, options: Options, job: Job) -> Result<Self> {
        if site.conditions.spawn_interval != 1 {
            return Err(Error::invalid(
                "a mob switch is simulated with a spawn pass in every tick",
            )
            .fix("leave out `spawn_interval`"));
        }
        let counts = verdict
            .counts
            .iter()
            .map(|stored| stored + site.conditions.held.least())
            .collect_vec();
        let missed = counts
            .iter()
            .filter(|&&count| count < site.cap.stops_pass)
            .count();
        site.conditions.held = Held::repeating(&counts);
        let leaking = simulate(&site, job)?;

        // In a clean hour every missed pass meets an empty world, as all do when mobs are gone at
        // once.
        site.conditions.held = Held::repeating(&[0]);
        site.conditions.drop_lifetimes();
        site.conditions.farm = None;
        let spawning = simulate(&site, job.fork("clean hour"))?.spawning;
        let passes = TICKS_PER_HOUR * missed as f64 / counts.len() as f64;
        let quiet = (1.0 - spawning.mean).max(0.0);
        let slope = if missed == 0 {
            0.0
        } else {
            passes * quiet.powf(passes - 1.0)
        };
        Ok(Self {
            basis: Basis::of(&site),
            leaked_per_hour: leaking.rate,
            clean_hour_chance: Estimate {
                mean: quiet.powf(passes),
                stderr: slope * spawning.stderr,
            },
            options,
            doubt: leaking.doubt,
        })
    }
}

fn in_words(layout: &Layout, event: &Event) -> String {
    let name = |chunk: &usize| &layout.chunks[*chunk].name;
    let names = |chunks: &[usize]| {
        if (1..=4).contains(&chunks.len()) {
            chunks.iter().map(name).join(", ")
        } else {
            count(chunks.len(), "chunk")
        }
    };
    match &event.happening {
        Happening::Queued(chunks) => format!("the autosave queues {}", names(chunks)),
        Happening::Unloaded(chunks) => {
            format!("the queue is worked off: {} unloaded", names(chunks))
        }
        Happening::EventLoads(chunk) => format!("a waiting block event loads {}", name(chunk)),
        Happening::HopperLoads { from, chunk, waits } => {
            format!(
                "a hopper in {} loads {}{}",
                name(from),
                name(chunk),
                if *waits {
                    ", whose own must wait a tick"
                } else {
                    ""
                }
            )
        }
        Happening::MobsLeave(mobs) => format!("{} out of the count", count(mobs, "mob")),
        Happening::Pass {
            count,
            blocked: true,
        } => format!("blocked, with a count of {count}"),
        Happening::Pass {
            count,
            blocked: false,
        } => format!("MOBS SPAWN, with a count of {count}"),
    }
}
