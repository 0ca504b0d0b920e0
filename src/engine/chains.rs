//! The run of a scene whose lives are played.
//!
//! Nobody knows beforehand how long its mobs stay, and its warm-up is too dear to be paid by every
//! batch. So a few worlds, the *chains*, warm up once and are then played on, piece by piece, for
//! as long as the answer needs. The two halves of a chain are its two batches.
//!
//! In a farm that has settled, the halves are alike. If they are not, all that was counted is
//! thrown away, and the chains warm up for longer.

use std::sync::Mutex;

use ndarray::Array1;
use rand::Rng;
use rayon::prelude::*;

use super::batches::{Played, first_tick};
use super::estimates::{FIRST_BATCHES, rates_so_far};
use super::lives::{self, Counted, Lives};
use super::population::Population;
use super::record::{ANCHORS, Maps, Record};
use super::run::{Play, Run};
use super::schedule::Schedule;
use super::simulated_lives::SimulatedLives;
use super::{Details, Effort, Engine, Job};
use crate::error::Result;
use crate::montecarlo::{Stream, Tally};
use crate::sim::entities::Traces;
use crate::sim::spawning::Site;

const CHAINS: u64 = FIRST_BATCHES / 2;
/// The warm-ups that are tried, in ticks. The first is a few times the life of a mob that
/// despawns, and the last is an hour.
const WARM_UPS: [u64; 3] = [4_500, 18_000, 72_000];
/// The first warm-up is longer by up to so many ticks, so that the chains' waves are out of step.
const STAGGER: u64 = 1_000;
/// A shorter piece would have too many mobs in common with the next one.
const SHORTEST_PIECE: u64 = 3_000;
/// With halves of fewer ticks than this, the error bar is itself unsure.
const SHORTEST_SURE_HALF: u64 = 1_000;
/// At so many pieces, neighbours are merged, so that memory does not grow with the hours.
const MOST_PIECES: usize = 16;
/// With fewer batches than this, an error bar is not worth showing to whoever watches.
const FEWEST_TO_SHOW: u64 = 4;
/// A batch of the funnel has no more passes than this, since it costs as much as one of the rate's.
const LONGEST_SAMPLE: u64 = 400;
/// The watcher may stop a chain after every so many passes.
const SLICE: u64 = 6_000;

struct Chain<'a> {
    run: Run<'a, SimulatedLives>,
    rng: Stream,
    /// The passes of warm-up that it has yet to play.
    owed: u64,
    pieces: Vec<Counted>,
}

impl Chain<'_> {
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
        run.population.advance(run.site, end, rng);
        Ok(())
    }

    fn warm_up(&mut self, engine: &impl Play, job: Job) -> Result<()> {
        let passes = std::mem::take(&mut self.owed);
        self.play(passes, job, |run, until, rng| {
            engine.warm_up(run, until, rng)
        })?;
        self.run.record.peak = 0;
        self.run.population.crowd.ledger.traces = Traces::default();
        Ok(())
    }

    fn count(&mut self, engine: &impl Play, passes: u64, job: Job) -> Result<Counted> {
        self.run.record.take_row();
        self.run.population.start_counting(self.run.pass);
        self.play(passes, job, |run, until, rng| engine.play(run, until, rng))?;
        let run = &mut self.run;
        run.population
            .finish_counting(run.pass, &mut run.record.sums);
        Ok(Counted {
            row: run.record.take_row(),
            lives: run.population.crowd.ledger.sums,
        })
    }

    fn halves(&self) -> [Counted; 2] {
        let (first, second) = self.pieces.split_at(self.pieces.len() / 2);
        [first, second].map(Counted::sum)
    }
}

pub struct Chains<'a> {
    site: &'a Site,
    job: Job<'a>,
    chains: Vec<Chain<'a>>,
    /// Maps are large, so there is one for each thread at work, and not for each chain.
    idle_maps: Mutex<Vec<Maps>>,
    /// The passes that each chain played before it was counted, and those of one piece.
    warm_up: u64,
    piece: u64,
}

const UNPOISONED: &str = "no thread panics while it holds a lock";

impl<'a> Chains<'a> {
    pub fn new(site: &'a Site, job: Job<'a>) -> Self {
        let first_hour = job.seed.fork("clock").stream(0).random();
        let chain = |number| {
            let mut rng = job.seed.stream(number);
            let mut run = Run::<SimulatedLives>::new(site, &mut rng);
            run.first_tick = first_tick(first_hour, number);
            let crowd = &mut run.population.crowd;
            crowd.takes_shortcuts = job.engine == Engine::Fast;
            crowd.ledger.with_places = job.details >= Details::Maps;
            Chain {
                run,
                rng,
                owed: 0,
                pieces: Vec::new(),
            }
        };
        Self {
            site,
            job,
            chains: (0..CHAINS).map(chain).collect(),
            idle_maps: Mutex::default(),
            warm_up: 0,
            piece: 0,
        }
    }

    fn passes_in(&self, ticks: u64) -> u64 {
        ticks.div_ceil(self.site.conditions.spawn_interval.into())
    }

    fn pieces(&self) -> usize {
        self.chains[0].pieces.len()
    }

    /// The passes of a batch.
    fn half(&self) -> u64 {
        self.piece * self.pieces() as u64 / 2
    }

    /// Plays until the answer is as good as was asked for, or until `schedule.most_turns`. Fills
    /// in the rest of the schedule with what was played.
    pub fn play(&mut self, engine: &impl Play, schedule: &mut Schedule) -> Result<(Played, Lives)> {
        let mut is_settled = false;
        for (tries, ticks) in WARM_UPS.into_iter().enumerate() {
            self.start_over(ticks);
            let is_last_try = tries + 1 == WARM_UPS.len();
            is_settled = self.count(engine, schedule, is_last_try)?;
            if is_settled || lives::stand_still(&self.halves()) || self.job.reporter.is_hurried() {
                break;
            }
        }
        schedule.warm_up = self.warm_up;
        schedule.batches = FIRST_BATCHES;
        schedule.passes = FIRST_BATCHES * self.half();
        if let Effort::Precision(precision) = self.job.effort {
            schedule.precision = Some(precision);
        }

        let halves = self.halves();
        let traces = self
            .chains
            .iter_mut()
            .map(|chain| std::mem::take(&mut chain.run.population.crowd.ledger.traces));
        let traces = traces.collect();
        let half = self.half() * u64::from(self.site.conditions.spawn_interval);
        let lives = Lives {
            is_settled,
            is_too_short: half < SHORTEST_SURE_HALF,
            ..Lives::new(self.site, &halves, half, traces)
        };
        let maps = std::mem::take(self.idle_maps.get_mut().expect(UNPOISONED));
        let peaks = self.chains.iter().map(|chain| chain.run.record.peak);
        let played = Played {
            tally: self.tally(halves.iter().flatten().map(|half| &half.row)),
            peak: peaks.max().unwrap_or(0),
            maps: maps.into_iter().reduce(Maps::merge).unwrap_or_default(),
        };
        Ok((played, lives))
    }

    /// Forgets all that was counted. Nothing more is, until each chain has had so many ticks.
    fn start_over(&mut self, ticks: u64) {
        let period = self.site.period();
        let played = self.warm_up + 2 * self.half();
        let stagger = match played {
            0 => self.passes_in(STAGGER).next_multiple_of(period),
            _ => 1,
        };
        self.warm_up = self.passes_in(ticks).max(2 * period).max(played);
        self.idle_maps = Mutex::default();
        for chain in &mut self.chains {
            chain.owed = self.warm_up - played + chain.rng.random_range(0..stagger);
            chain.pieces.clear();
        }
    }

    /// Sets the length of the first pieces. Gives the passes that a half is known to need.
    fn plan_pieces(&mut self) -> u64 {
        let shortest = self.passes_in(SHORTEST_PIECE);
        let Effort::Ticks(ticks) = self.job.effort else {
            self.piece = shortest.next_multiple_of(self.site.period());
            return self.piece;
        };
        // Pieces double as they are merged, so only some numbers of them can be reached.
        let half = self.passes_in(ticks).div_ceil(FIRST_BATCHES);
        let most = (half / shortest).max(1);
        let pieces = if most <= MOST_PIECES as u64 / 2 {
            most
        } else {
            1 << most.ilog2()
        };
        self.piece = half.div_ceil(pieces);
        self.piece * pieces
    }

    /// Says whether the farm has settled. If not, it stops early, unless this is the last try.
    fn count(
        &mut self,
        engine: &impl Play,
        schedule: &Schedule,
        is_last_try: bool,
    ) -> Result<bool> {
        let mut wanted = self.plan_pieces();
        // Each look is a chance to be fooled by luck, so it looks only when the run has doubled,
        // or should be done.
        let mut next_look = 0;
        loop {
            self.add_pieces(engine, wanted)?;
            let halves = self.halves();
            let tally = self.tally(halves.iter().flatten().map(|half| &half.row));
            let half = self.half();
            let is_hurried = self.job.reporter.is_hurried();
            if half >= next_look.min(wanted) || is_hurried {
                let drifts = lives::drift(
                    &halves,
                    half * u64::from(self.site.conditions.spawn_interval),
                );
                if let Effort::Precision(precision) = self.job.effort {
                    // A rate that still changes is not worth much precision.
                    let is_enough = drifts && half >= self.warm_up / 8;
                    let growth = schedule.growth_wanted(&tally, precision).min(1e6);
                    let is_done = is_enough || lives::stand_still(&halves);
                    wanted = if is_done {
                        0
                    } else {
                        (half as f64 * growth).ceil() as u64
                    };
                }
                if wanted <= half || is_hurried || (drifts && !is_last_try) {
                    return Ok(!drifts);
                }
                next_look = 2 * half;
            }
            self.report(&tally, half, [CHAINS * half, CHAINS * wanted])?;
            if self.pieces() == MOST_PIECES {
                self.merge_pieces();
            }
        }
    }

    /// Adds one to each half.
    fn add_pieces(&mut self, engine: &impl Play, wanted: u64) -> Result<()> {
        let mut chains = std::mem::take(&mut self.chains);
        // Until all chains have a piece, the watcher is shown those that have.
        let first_pieces = Mutex::new(self.tally([].iter()));
        let play_on = |chain: &mut Chain| {
            let is_first = chain.pieces.is_empty();
            if is_first {
                chain.warm_up(engine, self.job)?;
            }
            if self.job.details >= Details::Maps {
                let idle = self.idle_maps.lock().expect(UNPOISONED).pop();
                chain.run.record.maps = idle.unwrap_or_else(|| Maps::new(self.site));
            }
            for _ in 0..2 {
                let counted = chain.count(engine, self.piece, self.job)?;
                chain.pieces.push(counted);
            }
            let maps = std::mem::take(&mut chain.run.record.maps);
            self.idle_maps.lock().expect(UNPOISONED).push(maps);
            if !is_first {
                return Ok(());
            }
            let mut tally = first_pieces.lock().expect(UNPOISONED);
            chain.pieces.iter().for_each(|piece| tally.add(&piece.row));
            let done = tally.batches() / 2 * self.piece;
            self.report(&tally, self.piece, [done, CHAINS * wanted])
        };
        let played = chains.par_iter_mut().with_max_len(1).try_for_each(play_on);
        self.chains = chains;
        played
    }

    fn merge_pieces(&mut self) {
        self.piece *= 2;
        for chain in &mut self.chains {
            chain.pieces = chain.pieces.chunks(2).map(Counted::sum).collect();
        }
    }

    fn halves(&self) -> Vec<[Counted; 2]> {
        self.chains.iter().map(Chain::halves).collect()
    }

    fn tally<'r>(&self, rows: impl Iterator<Item = &'r Array1<f64>>) -> Tally {
        let mut tally = Tally::new(Record::new(self.site).columns(), ANCHORS);
        rows.for_each(|row| tally.add(row));
        tally
    }

    /// Each batch of the tally has so many passes.
    fn report(&self, tally: &Tally, passes: u64, [done, total]: [u64; 2]) -> Result<()> {
        let batches_per_hour = self.site.passes_per_hour() / passes as f64;
        let so_far =
            (tally.batches() >= FEWEST_TO_SHOW).then(|| rates_so_far(tally, batches_per_hour));
        self.job.reporter.report(done, total, so_far)
    }

    /// Plays the chains on with another engine, for about so many passes in all.
    pub fn sample(&mut self, engine: &impl Play, passes: u64) -> Result<Tally> {
        let job = self.job;
        let half = (passes / FIRST_BATCHES).clamp(1, self.half().min(LONGEST_SAMPLE));
        let each = self.chains.par_iter_mut().with_max_len(1);
        let counted: Vec<[Counted; 2]> = each
            .map(|chain| {
                Ok([
                    chain.count(engine, half, job)?,
                    chain.count(engine, half, job)?,
                ])
            })
            .collect::<Result<_>>()?;
        Ok(self.tally(counted.iter().flatten().map(|half| &half.row)))
    }
}
