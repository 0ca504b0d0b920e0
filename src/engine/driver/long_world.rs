//! One world whose lives are played: warmed up once, and then counted piece by piece.

use super::fresh_worlds::first_tick;
use crate::engine::play::population::Population;
use crate::engine::play::run::{Play, Run};
use crate::engine::play::simulated_lives::SimulatedLives;
use crate::engine::results::lives::Counted;
use crate::engine::{Details, Effort, Engine, Job};
use crate::error::Result;
use crate::montecarlo::{Stream, crew};
use crate::sim::entities::{Mobs, Traces};
use crate::sim::spawning::Site;

use rand::Rng;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The watcher may stop a world after every so many passes.
const SLICE: u64 = 1_500;
/// A tick of a machine that is played along costs about as much as so many of a mob.
const LIVE_TICK: f64 = 25.0;

pub struct LongWorld<'a> {
    pub run: Run<'a, SimulatedLives>,
    pub rng: Stream,
    /// The passes of warm-up that it has yet to play.
    pub owed: u64,
}

impl<'a> LongWorld<'a> {
    pub fn new(site: &'a Site, number: u64, job: Job) -> Self {
        let mut rng = job.seed.stream(number);
        let mut run = Run::<SimulatedLives>::new(site, &mut rng);
        run.first_tick = first_tick(job.seed.fork("clock").stream(0).random(), number);
        let mobs = &mut run.level.entities.mobs;
        mobs.takes_shortcuts = job.engine == Engine::Fast;
        mobs.ledger.with_cells = job.details >= Details::Maps;
        Self { run, rng, owed: 0 }
    }

    pub fn mobs(&self) -> &Mobs {
        &self.run.level.entities.mobs
    }

    fn play(
        &mut self,
        passes: u64,
        job: Job,
        play: impl Fn(&mut Run<SimulatedLives>, u64, &mut Stream),
    ) -> Result<()> {
        let Self { run, rng, .. } = self;
        let end = run.pass + passes;
        while run.pass < end {
            job.reporter.ask_to_go_on()?;
            play(run, end.min(run.pass + SLICE), rng);
        }
        Ok(())
    }

    pub fn warm_up(&mut self, engine: &impl Play, job: Job) -> Result<()> {
        let passes = std::mem::take(&mut self.owed);
        self.play(passes, job, |run, until, rng| {
            engine.warm_up(run, until, rng)
        })?;
        self.run.record.peak = 0;
        self.run.level.entities.mobs.ledger.traces = Traces::default();
        Ok(())
    }

    pub fn count(&mut self, engine: &impl Play, passes: u64, job: Job) -> Result<Counted> {
        self.run.record.take_row();
        self.run.level.entities.start_counting(self.run.pass);
        self.run.weighs_passes = matches!(job.effort, Effort::Precision(_));
        self.play(passes, job, |run, until, rng| engine.play(run, until, rng))?;
        self.run.weighs_passes = false;
        let run = &mut self.run;
        run.level
            .entities
            .finish_counting(run.pass, &mut run.record.sums);
        if run
            .site
            .start
            .as_ref()
            .is_some_and(|start| start.live.is_some())
        {
            run.record.sums.work += LIVE_TICK * run.tick_of(passes) as f64;
        }
        Ok(Counted {
            row: run.record.take_row(),
            lives: run.level.entities.mobs.ledger.sums,
        })
    }
}

/// Does some work in each of the worlds that are played here, on all threads. Gives what came of it in
/// every world, which in a crew are more.
pub fn in_each<T: Serialize + DeserializeOwned + Send>(
    ours: &mut [LongWorld],
    work: impl Fn(&mut LongWorld) -> Result<T> + Sync + Send,
) -> Result<Vec<T>> {
    let each = ours.par_iter_mut().with_max_len(1);
    Ok(crew::in_order(each.map(work).collect::<Result<_>>()?))
}
