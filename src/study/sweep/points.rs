//! Simulating the points of a sweep. Those that differ only in their mobs' stays and caps share one
//! build, with its light and its tables.

use itertools::Itertools;

use super::plan::Plan;
use super::stored_point::StoredPoint;
use crate::engine::{Job, Outcome, Prepared};
use crate::error::{Error, Result};
use crate::scene::Scene;
use crate::setting;
use crate::sim::spawning::Site;
use crate::study::basis::warnings_of;

/// The keys that [`Site::with_mobs_of`] takes over.
const SHARING_KEYS: [&str; 3] = ["lifetime", "held_mobs", "mob_cap"];

pub struct Points<'a> {
    plan: &'a Plan,
    scene: &'a Scene,
    /// For each axis, whether its values can share a build.
    shares: Vec<bool>,
    job: Job<'a>,
}

impl<'a> Points<'a> {
    pub fn new(plan: &'a Plan, scene: &'a Scene, job: Job<'a>) -> Self {
        let shares = plan.axes.iter().map(|axis| {
            scene.is_key(&axis.name)
                && SHARING_KEYS.contains(&scene.meaning_of(&axis.name).as_str())
        });
        Self {
            plan,
            scene,
            shares: shares.collect(),
            // Every point has the sweep's own seed, so a plain run with its values repeats it.
            job: Job {
                reporter: job.reporter.for_side_run(),
                ..job
            },
        }
    }

    /// A number that is the same for the points that can share a build.
    pub fn build_of(&self, index: usize) -> usize {
        let places = itertools::izip!(&self.plan.axes, self.plan.places(index), &self.shares);
        places
            .filter(|(.., shares)| !**shares)
            .fold(0, |number, (axis, place, _)| {
                number * axis.values.len() + place
            })
    }

    /// Runs some points, and hands each to `save` as it ends. One that cannot be built is no failure.
    pub fn run(
        &self,
        indices: impl Iterator<Item = usize>,
        save: impl Fn(StoredPoint) -> Result<()>,
    ) -> Result<()> {
        for (_, alike) in &indices.chunk_by(|&index| self.build_of(index)) {
            let mut alike = alike.peekable();
            while let Some(first) = alike.next() {
                let site = match self.site_at(first) {
                    Ok(site) => site,
                    Err(error) => {
                        save(failed(first, error))?;
                        continue;
                    }
                };
                let prepared = Prepared::new(&site, self.job);
                save(self.stored(first, &site, &prepared.run()?))?;
                while let Some(own) = alike.peek().and_then(|&next| self.sharing(&site, next)) {
                    let index = alike.next().expect("it was just seen");
                    let outcome = prepared.again(&own, self.job).run()?;
                    save(self.stored(index, &own, &outcome))?;
                }
            }
        }
        Ok(())
    }

    fn site_at(&self, index: usize) -> Result<Site> {
        Site::new(setting::build(&self.plan.scene_at(self.scene, index)?)?)
    }

    /// A point's site, made from that of another with its build. `None` if it must be built itself.
    fn sharing(&self, built: &Site, index: usize) -> Option<Site> {
        if built.conditions.simulates_lives {
            return None;
        }
        let scene = self.plan.scene_at(self.scene, index).ok()?;
        let conditions = setting::work_out(&scene)
            .ok()?
            .scene
            .conditions_unbuilt()
            .ok()?;
        (!conditions.simulates_lives).then(|| built.with_mobs_of(conditions))
    }

    fn stored(&self, index: usize, site: &Site, outcome: &Outcome) -> StoredPoint {
        let sources = &site.notes.sources;
        let mobs = outcome.farm_mobs.iter();
        let warnings = warnings_of(site, outcome);
        StoredPoint {
            index,
            spawns_per_hour: outcome.in_farm,
            measure: (site.measure.name != "mobs")
                .then(|| (site.measure.name.into(), outcome.measured)),
            luck: outcome.luck.clone(),
            ticks: outcome.ticks,
            mobs: mobs.map(|&(mob, rate)| (mob.into(), rate)).collect(),
            rules: site.rules().name.into(),
            sources: if *sources == self.plan.sources {
                Vec::new()
            } else {
                sources.clone()
            },
            assumptions: self.plan.own_assumptions(&site.notes),
            warnings: warnings.iter().map(|warning| warning.sentence()).collect(),
            error: None,
        }
    }
}

fn failed(index: usize, error: Error) -> StoredPoint {
    StoredPoint {
        index,
        error: Some(error.sentence()),
        ..StoredPoint::default()
    }
}
