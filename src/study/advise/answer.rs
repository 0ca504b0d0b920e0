//! Simulating the changes that were proposed, and ranking them.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::change::{Change, is_clearly_over, leaves_hope};
use super::proposal::{Farm, Proposal};
use super::{plan, proposals};
use crate::engine::{Details, Job, simulate};
use crate::error::Result;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::Scene;
use crate::setting;
use crate::sim::spawning::Site;
use crate::study::basis::{Basis, noting_a_stop, warnings_of};
use crate::study::diagnose::sources::needs_spawn_pass;
use crate::study::measured::Measured;
use crate::study::options::Options;
use crate::study::tries::Tries;
use crate::words::SceneWording;

/// What to change in a farm. Rates are per hour, in the scene's measure.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// What it gives as it stands.
    pub now: Estimate,
    /// The same, with the measure's name.
    pub measure: Measured,
    /// The changes that help, the best first.
    pub changes: Vec<Change>,
    /// Those that are best together, each made on top of those before.
    pub plan: Vec<Change>,
    /// What would help, but cannot be made of this build's parts.
    pub ideas: Vec<Change>,
    /// Those that were tried, and show no clear gain.
    pub no_help: Vec<Change>,
    /// The share of ticks in which the cap is full as it stands.
    #[serde(skip)]
    pub capped_share: f64,
    /// The rules and the assumptions.
    #[serde(flatten)]
    pub basis: Basis,
    /// How it was sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
}

impl Advice {
    /// Writes the paths in each change's scene as `way_to` gives them.
    pub(crate) fn write_paths_with(&mut self, way_to: &dyn Fn(&Path) -> PathBuf) {
        let lists = [
            &mut self.changes,
            &mut self.plan,
            &mut self.ideas,
            &mut self.no_help,
        ];
        for change in lists.into_iter().flatten() {
            change.scene = change.changed.to_toml_for(&[], &SceneWording, way_to);
        }
    }

    /// Each change that comes with files, after what those begin with.
    pub(crate) fn handed_out(&self) -> impl Iterator<Item = (String, &Change)> {
        let changes = stems("change").zip(&self.changes);
        changes.chain(stems("plan").zip(&self.plan))
    }

    /// Names each schematic by its path in a folder.
    pub(crate) fn name_files_in(&mut self, folder: &Path) {
        let changes = stems("change").zip(&mut self.changes);
        for (stem, change) in changes.chain(stems("plan").zip(&mut self.plan)) {
            change.name_files(&folder.join(stem));
        }
    }
}

fn stems(list: &'static str) -> impl Iterator<Item = String> {
    (1..).map(move |number: u32| format!("{list}-{number}"))
}

/// Tries the changes that an expert would, and ranks them by their gain.
///
/// ```
/// let mut scene = spawnlab::Scene::parse(include_str!("../../../examples/room.toml"), "room")?;
/// scene.set("players", "[[8.5, 200.0, 8.5]]")?;
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let advice = spawnlab::advise(&scene, &options, spawnlab::UNWATCHED)?;
/// assert_eq!(advice.changes[0].kind, spawnlab::answers::ChangeKind::Stand);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn advise(scene: &Scene, options: &Options, watch: Watch) -> Result<Advice> {
    options.run(watch, |job| {
        let settled = setting::work_out(scene)?.scene;
        let site = Site::new(settled.build()?)?;
        if site.portals.is_none() && !site.conditions.machine.villagers {
            needs_spawn_pass(&site, "advise")?;
        }
        let job = job.on(&site);
        let quiet = Job {
            reporter: job.reporter.for_side_run(),
            ..job
        };
        let outcome = simulate(&site, job.with(Details::Maps))?;
        let farm = Farm::new(&settled, &site, &outcome)?;

        let mut proposals = proposals::of(&farm, &|_| true, quiet)?;
        proposals.extend(proposals::ideal_clock(&farm, quiet)?);
        let tried = try_all(&farm, &proposals, job)?;
        let helps = |change: &Change| is_clearly_over(change.per_hour, farm.now);
        let (mut ideas, real): (Vec<_>, Vec<_>) = tried.into_iter().partition(|own| own.is_an_idea);
        let (mut changes, no_help): (Vec<_>, Vec<_>) = best_of_each_kind(real).partition(helps);
        let beats_what_can_be_built = |idea: &Change| {
            let mut alike = changes.iter().filter(|own| own.kind == idea.kind);
            alike.all(|own| is_clearly_over(idea.per_hour, own.per_hour))
        };
        ideas.retain(|idea| helps(idea) && beats_what_can_be_built(idea));

        changes.par_iter_mut().for_each(Change::hand_out);
        let plan = changes
            .first()
            .map(|best| plan::from(best, &changes, quiet));
        let mut plan = plan.transpose()?.unwrap_or_default();
        // Its first step is the best change, which has its files.
        plan.par_iter_mut().skip(1).for_each(Change::hand_out);
        let mut advice = Advice {
            now: outcome.measured,
            measure: Measured::of(&site, &outcome),
            changes,
            plan,
            ideas,
            no_help,
            capped_share: outcome.capped.mean,
            basis: Basis::of(&site),
            options: Options {
                effort: job.effort,
                ..*options
            },
            warnings: noting_a_stop(warnings_of(&site, &outcome), job),
        };
        advice.name_files_in(Path::new(""));
        Ok(advice)
    })
}

/// Lives are dear, so a change is run in full only if a glance at it leaves hope of a clear gain.
/// An idea promises nothing, so it never is.
fn rate_of_change(farm: &Farm, proposal: &Proposal, changed: &Site, job: Job) -> Result<Estimate> {
    if job.can_glance_at(changed) {
        let glance = simulate(changed, job.fork("glance").at_a_glance())?.measured;
        if proposal.is_an_idea || !leaves_hope(glance, farm.now) {
            return Ok(glance);
        }
    }
    Ok(simulate(changed, job)?.measured)
}

fn try_all(farm: &Farm, proposals: &[Proposal], job: Job) -> Result<Vec<Change>> {
    let tries = Tries::new(farm.outcome, proposals.len(), job);
    let try_one = |number: usize, proposal: &Proposal, job: Job| -> Result<Option<Change>> {
        let Some((changed, site)) = proposal.built(farm)? else {
            return Ok(None);
        };
        let per_hour = rate_of_change(farm, proposal, &site, job.fork(format!("change {number}")))?;
        tries.note(per_hour)?;
        Ok(Some(Change::new(farm, proposal, changed, per_hour)))
    };
    let tried: Vec<_> = proposals
        .par_iter()
        .enumerate()
        .with_max_len(1)
        .map(|(number, proposal)| job.unless_hurried(|job| try_one(number, proposal, job)))
        .collect::<Result<_>>()?;
    Ok(tried.into_iter().flatten().flatten().collect())
}

fn best_of_each_kind(changes: Vec<Change>) -> impl Iterator<Item = Change> {
    let ranked = changes
        .into_iter()
        .sorted_by(|a, b| b.gain.mean.total_cmp(&a.gain.mean));
    let mut kinds = Vec::new();
    ranked.filter(move |change| {
        let is_first = !kinds.contains(&change.kind);
        kinds.push(change.kind);
        is_first
    })
}
