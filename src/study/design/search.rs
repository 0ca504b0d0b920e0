//! Finding the cheapest variants that reach a rate, by short runs.
//!
//! Each layout is grown until it reaches the rate, the smallest layout first, and only while it could
//! still be among the cheapest. The best then have their clock and roof tuned, and are sized again.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::draft::{Draft, Limit};
use super::family::{Role, Variant};
use super::order::Brief;
use super::trial::{Bottleneck, Trial};
use crate::engine::Job;
use crate::error::Result;
use crate::montecarlo::Progress;

/// A short run must beat the order by this much, so that a fresh one will too.
const MARGIN: f64 = 1.03;
/// A layout that needs this many times the work of the cheapest is not worth showing.
const DEAREST: f64 = 1.6;
/// One step grows a farm by at most this factor, since large ones are slow to run.
const LONGEST_STRIDE: f64 = 2.5;
/// A farm that has met its bottleneck gains no more than this by growing.
const LEFT_TO_GAIN: f64 = 1.15;
/// So many layouts are tuned.
const TUNED: usize = 2;
/// A rate grows about as this power of the work, which says whether a wider roof pays.
const RETURNS: f64 = 0.8;
/// Where the rate cannot be had, twice the work must still give some percent more.
const LAST_RETURNS: f64 = 0.04;
/// A smaller gain is as likely to be luck.
const LEAST_GAIN: f64 = 1.015;
/// What the variants of one layout differ in.
const TURNED: [Role; 3] = [Role::Size, Role::Tuning, Role::Roof];
/// About how many short runs a search takes, for the bar.
const USUAL_RUNS: u64 = 40;

/// A variant that has been run.
#[derive(Clone)]
pub struct Tried {
    pub variant: Variant,
    pub draft: Draft,
    pub trial: Trial,
}

pub struct Search<'a> {
    brief: &'a Brief,
    job: Job<'a>,
    drafts: BTreeMap<Variant, Result<Draft, Limit>>,
    pub tried: Vec<Tried>,
}

impl Tried {
    fn rate(&self) -> f64 {
        self.trial.per_hour.mean
    }
}

impl<'a> Search<'a> {
    pub fn new(brief: &'a Brief, job: Job<'a>) -> Self {
        Self {
            brief,
            job,
            drafts: BTreeMap::new(),
            tried: Vec::new(),
        }
    }

    pub fn draft(&mut self, variant: &Variant) -> Result<Result<Draft, Limit>> {
        if !self.drafts.contains_key(variant) {
            self.drafts
                .insert(variant.clone(), Draft::of(self.brief, variant)?);
        }
        Ok(self.drafts[variant].clone())
    }

    /// What kept the most variants from being tried.
    pub fn commonest_limit(&self) -> Option<Limit> {
        let limits = self
            .drafts
            .values()
            .filter_map(|own| own.as_ref().err().copied());
        limits.sorted().dedup_with_count().max().map(|own| own.1)
    }

    fn reaches(&self, tried: &Tried) -> bool {
        tried.rate() >= MARGIN * self.brief.order.per_hour
    }

    /// The best of each layout: first those that reach the rate, by their work, and then the others, by their rate.
    pub fn ranking(&self) -> Vec<Tried> {
        let badness = |own: &Tried| match self.reaches(own) {
            true => (false, own.draft.work() as f64),
            false => (
                true,
                -own.rate() / (own.draft.work() as f64).powf(LAST_RETURNS),
            ),
        };
        let ranked = self.tried.iter().sorted_by(|a, b| {
            let [a, b] = [a, b].map(|own| badness(own));
            a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
        });
        let mut best: Vec<Tried> = Vec::new();
        for tried in ranked {
            let is_its_layout = |own: &Tried| own.variant.is_like(&tried.variant, &TURNED);
            // Where the heights are limited, two layouts can come to the same farm.
            let is_the_same = |own: &Tried| own.draft.scene.params() == tried.draft.scene.params();
            if !best
                .iter()
                .any(|own| is_its_layout(own) || is_the_same(own))
            {
                best.push(tried.clone());
            }
        }
        best
    }

    /// The most work that is still of interest.
    fn bound(&self) -> f64 {
        let reaching = self.tried.iter().filter(|own| self.reaches(own));
        let cheapest = reaching.map(|own| own.draft.work()).min();
        cheapest.map_or(f64::INFINITY, |work| DEAREST * work as f64)
    }

    /// `None` if it is past a limit, or the watcher wants the answer now.
    pub fn run(&mut self, variant: &Variant) -> Result<Option<Tried>> {
        let Ok(draft) = self.draft(variant)? else {
            return Ok(None);
        };
        let is_the_same = |own: &&Tried| own.draft.scene.params() == draft.scene.params();
        if let Some(known) = self.tried.iter().find(is_the_same) {
            return Ok(Some(Tried {
                variant: variant.clone(),
                ..known.clone()
            }));
        }
        let job = self.job.fork("search").for_a_search();
        let item = &self.brief.order.item;
        let Some(trial) = job.unless_hurried(|job| Trial::of(&draft.scene, item, job))? else {
            return Ok(None);
        };
        let tried = Tried {
            variant: variant.clone(),
            draft,
            trial,
        };
        self.tried.push(tried.clone());
        self.report()?;
        Ok(Some(tried))
    }

    fn report(&self) -> Result<()> {
        let best = self.ranking().into_iter().next();
        let so_far = Progress {
            best_so_far: best.as_ref().map(|own| own.trial.per_hour),
            work_so_far: best.map(|own| own.draft.work()),
            ..Progress::default()
        };
        let done = self.tried.len() as u64;
        self.job
            .reporter
            .report(done, USUAL_RUNS.max(done + done / 4), Some(so_far))
    }

    /// The largest size up to `step` that the limits allow, and that is not too dear.
    fn affordable(&mut self, layout: &Variant, from: usize, step: usize) -> Result<Option<usize>> {
        let size = layout.knob(Role::Size);
        let bound = self.bound();
        let (mut least, mut past) = (from, step + 1);
        let mut next = step;
        while least < past {
            match self.draft(&layout.with(size, next))? {
                Ok(draft) if draft.work() as f64 <= bound => least = next + 1,
                _ => past = next,
            }
            next = least.midpoint(past);
        }
        Ok((least > from).then(|| least - 1))
    }

    /// Closes in on the least size of a layout that reaches the rate.
    fn size(&mut self, start: &Variant) -> Result<()> {
        let size = start.knob(Role::Size);
        let values = start.values(size);
        let wanted = MARGIN * self.brief.order.per_hour;
        // The steps that are still open, and the nearest size and rate that is known on each side.
        let mut open = 0..values.len();
        let mut below = (0.0, 0.0);
        let mut above = None;
        let mut step = start.step(size);
        while !open.is_empty() {
            let Some(own) =
                self.affordable(start, open.start, step.clamp(open.start, open.end - 1))?
            else {
                break;
            };
            let Some(tried) = self.run(&start.with(size, own))? else {
                break;
            };
            let point = (f64::from(values[own]), tried.rate());
            if self.reaches(&tried) {
                (open.end, above) = (own, Some(point));
            } else if tried.rate() == 0.0
                || (tried.trial.bottleneck.is_some() && LEFT_TO_GAIN * tried.rate() < wanted)
            {
                break;
            } else {
                (open.start, below) = (own + 1, point);
            }
            let guess = match above {
                Some(above) => {
                    below.0 + (above.0 - below.0) * (wanted - below.1) / (above.1 - below.1)
                }
                None => below.0 * (wanted / below.1).min(LONGEST_STRIDE),
            };
            step = start.step_for(size, guess);
        }
        Ok(())
    }

    /// Turns each knob of the clock and the roof for as long as that pays.
    fn tune(&mut self, start: Tried) -> Result<Variant> {
        let returns = if self.bound().is_finite() {
            RETURNS
        } else {
            LAST_RETURNS
        };
        let merit = |own: &Tried| own.rate() / (own.draft.work() as f64).powf(returns);
        let mut best = start;
        for knob in best
            .variant
            .knobs(Role::Tuning)
            .chain(best.variant.knobs(Role::Roof))
        {
            for way in [-1, 1] {
                let before = best.variant.clone();
                while let Some(next) = best.variant.turned(knob, way) {
                    match self.run(&next)? {
                        Some(tried) if merit(&tried) > LEAST_GAIN * merit(&best) => best = tried,
                        _ => break,
                    }
                }
                if best.variant != before {
                    break;
                }
            }
        }
        Ok(best.variant)
    }

    /// A whole floor more may give far more than is needed. Some of the roof can then be left out.
    fn trim(&mut self, mut best: Tried) -> Result<()> {
        while let Some(next) = best
            .variant
            .with_less_roof(1)
            .filter(|_| self.reaches(&best))
        {
            match self.run(&next)? {
                Some(tried) => best = tried,
                None => break,
            }
        }
        Ok(())
    }

    /// Whether a layout falls short for lack of blocks, of which its roof could spare some.
    pub fn is_over_budget(&self, layout: &Variant) -> bool {
        let is_its_own = |variant: &Variant| variant.is_like(layout, &TURNED);
        let mut drafts = self.drafts.iter().filter(|own| is_its_own(own.0));
        let mut tried = self.tried.iter().filter(|own| is_its_own(&own.variant));
        drafts.any(|own| matches!(own.1, Err(Limit::Budget))) && !tried.any(|own| self.reaches(own))
    }

    /// Whether the same layout has filled the cap at another height, so that digging cannot help it.
    fn is_capped_elsewhere(&self, layout: &Variant) -> bool {
        self.tried.iter().any(|own| {
            own.trial.bottleneck == Some(Bottleneck::Cap)
                && own.variant.is_like(layout, &[Role::Height, Role::Size])
                && LEFT_TO_GAIN * own.rate() < self.brief.order.per_hour
        })
    }

    pub fn explore(&mut self) -> Result<()> {
        let mut layouts = Vec::new();
        for layout in self
            .brief
            .families
            .iter()
            .flat_map(|own| own.layouts(self.brief.looting > 0))
        {
            if let Ok(smallest) = self.draft(&layout.smallest())? {
                layouts.push((smallest.work(), layout));
            }
        }
        for (least_work, layout) in layouts.into_iter().sorted() {
            if least_work as f64 <= self.bound() && !self.is_capped_elsewhere(&layout) {
                self.size(&layout)?;
                for narrower in [2, 4]
                    .into_iter()
                    .filter_map(|steps| layout.with_less_roof(steps))
                {
                    if self.is_over_budget(&layout) {
                        self.size(&narrower)?;
                    }
                }
            }
        }
        let best = self.ranking();
        // The fastest of those that fall short may be cheaper than all, once it is tuned.
        let nearly = best.iter().find(|own| !self.reaches(own));
        let nearly = nearly.filter(|own| LEFT_TO_GAIN * own.rate() > self.brief.order.per_hour);
        let worth_tuning = best
            .iter()
            .take(TUNED)
            .chain(nearly)
            .filter(|own| own.rate() > 0.0);
        for tried in worth_tuning
            .unique_by(|own| own.draft.scene.params())
            .cloned()
            .collect_vec()
        {
            let tuned = self.tune(tried)?;
            self.size(&tuned)?;
        }
        let cheapest = self.ranking().into_iter().next();
        cheapest.map_or(Ok(()), |own| self.trim(own))
    }
}
