//! The worlds of a scene whose lives are played.
//!
//! Nobody knows beforehand how long its mobs live, and its warm-up is too dear to be paid by every
//! batch. So a few worlds warm up once and are then played on, piece by piece, for as long as the
//! answer needs.
//!
//! A run to a precision starts *briskly*: with 8 worlds, warmed up for as long as their mobs turn out
//! to live, and four batches from each. Where mobs stay, worlds differ for good. Such a run goes on
//! with 16 worlds, and the two halves of each are its batches.
//!
//! In a farm that has settled, the halves are alike. If they are not, all that was counted is
//! thrown away, and the worlds warm up for longer.

use std::sync::Mutex;

use itertools::Itertools;
use ndarray::Array1;
use rand::Rng;

use super::estimates::{FIRST_BATCHES, rates_so_far};
use super::long_world::{LongWorld, in_each};
use super::schedule::Schedule;
use super::stopping::{Verdict, Worlds, play_until_settled};
use super::turnover::{self, Turnover};
use crate::engine::play::record::{Maps, Played, Record, column_of};
use crate::engine::play::run::Play;
use crate::engine::results::lives;
use crate::engine::results::lives::{Counted, Lives};
use crate::engine::{Details, Effort, Job};
use crate::error::Result;
use crate::montecarlo::{Estimate, Tally, crew};
use crate::sim::spawning::Site;

const WORLDS: u64 = FIRST_BATCHES / 2;
const BRISK_WORLDS: u64 = FIRST_BATCHES / 4;
/// A brisk start looks at its mobs' ages after each of so many parts of the first warm-up.
const LOOKS: u64 = 4;
/// Eight worlds with four such batches each still cover a whole day.
const SHORTEST_BRISK_BATCH: u64 = 750;
/// The warm-ups that are tried, in ticks. The first is a few times the life of a mob that
/// despawns, and the last is an hour.
const WARM_UPS: [u64; 3] = [4_500, 18_000, 72_000];
/// Villagers make no golem before they have slept, which may be at only one hour of the day.
const WARM_UPS_OF_A_VILLAGE: [u64; 2] = [24_000, 72_000];
/// The first warm-up is longer by up to so many ticks, so that the worlds' waves are out of step.
const STAGGER: u64 = 1_000;
/// A shorter piece would have too many mobs in common with the next one.
const SHORTEST_PIECE: u64 = 3_000;
/// With halves of fewer ticks than this, the error bar is itself unsure.
const SHORTEST_SURE_HALF: u64 = 1_000;
/// At so many pieces, neighbours are merged, so that memory does not grow with the hours.
const MOST_PIECES: usize = 32;
/// Unless a precision was asked for, twice the usual error will do after so much work: a few seconds.
const USUAL_WORK: f64 = 4e6;
/// With fewer batches than this, an error bar is not worth showing to whoever watches.
const FEWEST_TO_SHOW: u64 = 4;
/// A batch of the funnel has no more passes than this, since it costs as much as one of the rate's.
const LONGEST_SAMPLE: u64 = 400;

/// Mobs gather on top of a spawner block over half an hour, and so few of them that a drift would not
/// show. They are cheap to play too, unless the spawn pass adds its own.
fn warm_ups(site: &Site) -> &'static [u64] {
    if site.village().is_some() {
        return &WARM_UPS_OF_A_VILLAGE;
    }
    match (site.spawners.is_empty(), site.conditions.natural_spawning) {
        (true, _) => &WARM_UPS,
        (false, true) => &WARM_UPS[1..],
        (false, false) => &WARM_UPS[2..],
    }
}

pub struct LongWorlds<'a, E> {
    site: &'a Site,
    engine: &'a E,
    schedule: Schedule,
    job: Job<'a>,
    /// Those that are played here. In a crew, the other members have the rest.
    ours: Vec<LongWorld<'a>>,
    /// What each of all the worlds has counted.
    counted: Vec<Vec<Counted>>,
    /// Maps are large, so there is one for each thread at work, and not for each world.
    idle_maps: Mutex<Vec<Maps>>,
    /// The passes that each world played before it was counted, and those of one piece.
    warm_up: u64,
    piece: u64,
    /// The warm-ups that are left to try, in ticks.
    longer_warm_ups: &'a [u64],
    /// The passes that a half is known to need, and those at which the halves are next compared.
    wanted: u64,
    next_look: u64,
    /// The measure per hour, as it was before the first warm-up proved too short.
    at_first: Option<Estimate>,
    /// The brisk worlds have shown that it takes more.
    may_clog: bool,
    /// They have drifted once, and were given another chance.
    has_recounted: bool,
}

const UNPOISONED: &str = "no thread panics while it holds a lock";

impl<'a, E: Play> LongWorlds<'a, E> {
    /// Of `schedule`, only what says when to stop is read.
    pub fn new(site: &'a Site, engine: &'a E, schedule: Schedule, job: Job<'a>) -> Self {
        Self {
            site,
            engine,
            schedule,
            job,
            ours: Vec::new(),
            counted: Vec::new(),
            may_clog: false,
            has_recounted: false,
            idle_maps: Mutex::default(),
            warm_up: 0,
            piece: 0,
            longer_warm_ups: warm_ups(site),
            wanted: 0,
            next_look: 0,
            at_first: None,
        }
    }

    fn passes_in(&self, ticks: u64) -> u64 {
        ticks.div_ceil(self.site.conditions.spawn_interval.into())
    }

    fn pieces(&self) -> usize {
        self.counted[0].len()
    }

    fn half(&self) -> u64 {
        self.piece * self.pieces() as u64 / 2
    }

    fn is_brisk(&self) -> bool {
        self.counted.len() as u64 == BRISK_WORLDS
    }

    fn is_a_glance(&self) -> bool {
        self.job.is_a_glance && self.job.can_glance_at(self.site)
    }

    fn batches_of_a_world(&self) -> usize {
        FIRST_BATCHES as usize / self.counted.len()
    }

    /// The passes of a batch.
    fn batch(&self) -> u64 {
        self.piece * (self.pieces() / self.batches_of_a_world()) as u64
    }

    fn ticks_in(&self, passes: u64) -> u64 {
        passes * u64::from(self.site.conditions.spawn_interval)
    }

    fn roughest(&self, precision: f64) -> f64 {
        if self.job.is_eased_off {
            2.0 * precision
        } else {
            precision
        }
    }

    fn growth_wanted(&self, precision: f64) -> f64 {
        let tally = self.tally_of_batches();
        let affordable = USUAL_WORK / (tally.mean(column_of!(work)).mean * tally.batches() as f64);
        let [least, most] = [self.roughest(precision), precision]
            .map(|own| self.schedule.growth_wanted(&tally, own));
        affordable.max(least).min(most)
    }

    /// Short batches overstate the error, so less may do than the last look asked for. It goes only half
    /// of the way, or it would stop whenever luck made the error look small.
    fn aim_anew(&mut self) {
        let Effort::Precision(precision) = self.job.effort else {
            return;
        };
        if self.is_brisk() && self.pieces() > 2 * self.batches_of_a_world() {
            let now = self.half() as f64 * self.growth_wanted(precision);
            let between = (now * self.wanted as f64).sqrt().ceil();
            self.wanted = self.wanted.min(between as u64);
        }
    }

    /// Gives whether the worlds are ready to be counted.
    fn start_briskly(&mut self) -> Result<bool> {
        let site = self.site;
        if !site.spawners.is_empty() || matches!(self.job.effort, Effort::Ticks(_)) {
            return Ok(false);
        }
        let usual = self.longer_warm_ups[0];
        let is_a_village = site.village().is_some();
        let looks = match (is_a_village, self.is_a_glance()) {
            (true, _) => LOOKS..=LOOKS,
            (false, true) => LOOKS / 2..=LOOKS / 2,
            (false, false) => 1..=LOOKS,
        };
        for look in looks {
            let ticks = usual * look / LOOKS;
            self.start_over(BRISK_WORLDS, ticks);
            let worlds = in_each(&mut self.ours, |world| {
                world.warm_up(self.engine, self.job)?;
                Ok(Turnover::of(world))
            })?;
            if is_a_village || self.is_a_glance() || turnover::has_settled(&worlds, ticks) {
                let batch = if is_a_village {
                    SHORTEST_PIECE
                } else {
                    (ticks / 4).max(SHORTEST_BRISK_BATCH)
                };
                // Two pieces to a batch, so that a run which lacks only a little need not double.
                self.piece = self.passes_in(batch / 2).next_multiple_of(site.period());
                self.wanted = 4 * self.piece;
                self.next_look = self.wanted;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Plays until the answer is as good as was asked for, or until the limit of work. Gives the
    /// schedule that was played too.
    pub fn play(&mut self) -> Result<(Schedule, Played, Lives)> {
        if !self.start_briskly()? {
            self.warm_up_longer();
        }
        let reporter = self.job.reporter;
        let is_settled = play_until_settled(self, reporter)?;
        let mut schedule = self.schedule;
        schedule.warm_up = self.warm_up;
        schedule.batches = FIRST_BATCHES;
        schedule.passes = FIRST_BATCHES * self.batch();
        if let Effort::Precision(precision) = self.job.effort {
            schedule.precision = Some(self.roughest(precision));
        }

        let halves = self.halves();
        let traces = in_each(&mut self.ours, |world| {
            Ok(std::mem::take(
                &mut world.run.level.entities.mobs.ledger.traces,
            ))
        })?;
        let half = self.ticks_in(self.half());
        let lives = Lives {
            is_settled,
            at_first: self.at_first,
            is_too_short: half < SHORTEST_SURE_HALF,
            ..Lives::new(self.site, &halves, half, traces)
        };
        let maps = std::mem::take(self.idle_maps.get_mut().expect(UNPOISONED));
        let peak = self.ours.iter().map(|world| world.run.record.peak).max();
        let played = Played::by_all(self.tally_of_batches(), peak, maps.into_iter());
        Ok((schedule, played, lives))
    }

    /// Forgets all that was counted. Nothing more is, until each of so many worlds has had so many ticks.
    fn start_over(&mut self, worlds: u64, ticks: u64) {
        let period = self.site.period();
        let played = self.warm_up
            + if self.counted.is_empty() {
                0
            } else {
                2 * self.half()
            };
        let stagger = self
            .passes_in(STAGGER.min(ticks / 2))
            .next_multiple_of(period);
        self.warm_up = self.passes_in(ticks).max(2 * period).max(played);
        self.idle_maps = Mutex::default();
        for world in &mut self.ours {
            world.owed = self.warm_up - played;
        }
        let new = self.counted.len() as u64..worlds;
        for number in new.filter(|&number| crew::is_ours(number)) {
            let mut world = LongWorld::new(self.site, number, self.job);
            world.owed = self.warm_up + world.rng.random_range(0..stagger);
            self.ours.push(world);
        }
        self.counted = vec![Vec::new(); worlds as usize];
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

    /// Adds one to each batch.
    fn add_pieces(&mut self) -> Result<()> {
        let (batches, all) = (
            self.batches_of_a_world(),
            self.counted.len() as u64 * self.wanted,
        );
        let is_first = self.pieces() == 0;
        let mut ours = std::mem::take(&mut self.ours);
        // Until all worlds have a piece, the watcher is shown those that have.
        let first_pieces = Mutex::new(self.tally([].iter()));
        let play_on = |world: &mut LongWorld| {
            if is_first {
                world.warm_up(self.engine, self.job)?;
            }
            if self.job.details >= Details::Maps {
                let idle = self.idle_maps.lock().expect(UNPOISONED).pop();
                world.run.record.maps = idle.unwrap_or_else(|| Maps::new(self.site));
            }
            let pieces = (0..batches).map(|_| world.count(self.engine, self.piece, self.job));
            let pieces: Vec<Counted> = pieces.try_collect()?;
            let maps = std::mem::take(&mut world.run.record.maps);
            self.idle_maps.lock().expect(UNPOISONED).push(maps);
            if is_first {
                let mut tally = first_pieces.lock().expect(UNPOISONED);
                pieces.iter().for_each(|piece| tally.add(&piece.row));
                let done = tally.batches() / 2 * self.piece;
                self.report(&tally, self.piece, [done, all])?;
            }
            Ok(pieces)
        };
        let played = in_each(&mut ours, play_on)?;
        self.ours = ours;
        for (counted, pieces) in self.counted.iter_mut().zip(played) {
            counted.extend(pieces);
        }
        Ok(())
    }

    fn merge_pieces(&mut self) {
        self.piece *= 2;
        for pieces in &mut self.counted {
            *pieces = pieces.chunks(2).map(Counted::sum).collect();
        }
    }

    /// The pieces of one world after another, as so many stretches of one length for each.
    fn in_parts(&self, parts: usize) -> Vec<Counted> {
        let stretches =
            (self.counted.iter()).flat_map(|pieces| pieces.chunks(pieces.len() / parts));
        stretches.map(Counted::sum).collect()
    }

    fn halves(&self) -> Vec<[Counted; 2]> {
        let pairs = self.in_parts(2).into_iter().tuples();
        pairs.map(|(first, second)| [first, second]).collect()
    }

    fn tally<'r>(&self, rows: impl Iterator<Item = &'r Array1<f64>>) -> Tally {
        let mut tally = Record::new(self.site).empty_tally();
        rows.for_each(|row| tally.add(row));
        tally
    }

    fn tally_of_batches(&self) -> Tally {
        let batches = self.in_parts(self.batches_of_a_world());
        self.tally(batches.iter().map(|batch| &batch.row))
    }

    /// Each batch of the tally has so many passes.
    fn report(&self, tally: &Tally, passes: u64, [done, total]: [u64; 2]) -> Result<()> {
        let batches_per_hour = self.site.passes_per_hour() / passes as f64;
        let so_far =
            (tally.batches() >= FEWEST_TO_SHOW).then(|| rates_so_far(tally, batches_per_hour));
        self.job.reporter.report(done, total, so_far)
    }

    /// Plays the worlds on with another engine, for about so many passes in all.
    pub fn sample(&mut self, engine: &impl Play, passes: u64) -> Result<Tally> {
        let job = self.job;
        let batch = (passes / FIRST_BATCHES).clamp(1, self.batch().min(LONGEST_SAMPLE));
        let batches = self.batches_of_a_world();
        let counted: Vec<Vec<Counted>> = in_each(&mut self.ours, |world| {
            let each = (0..batches).map(|_| world.count(engine, batch, job));
            each.collect()
        })?;
        Ok(self.tally(counted.iter().flatten().map(|batch| &batch.row)))
    }
}

impl<E: Play> Worlds for LongWorlds<'_, E> {
    fn play_round(&mut self) -> Result<()> {
        if self.pieces() > 0 {
            let progress =
                [self.half(), self.wanted].map(|passes| self.counted.len() as u64 * passes);
            self.report(&self.tally_of_batches(), self.batch(), progress)?;
        }
        if self.pieces() == MOST_PIECES {
            self.merge_pieces();
        }
        self.add_pieces()
    }

    fn judge(&mut self, is_last: bool) -> Verdict {
        let half = self.half();
        if self.is_a_glance() {
            return Verdict {
                drifts: false,
                is_enough: half >= self.wanted || is_last,
            };
        }
        self.aim_anew();
        // Each look is a chance to be fooled by luck, so it looks only when the run has doubled, or
        // should be done.
        if half < self.next_look.min(self.wanted) && !is_last {
            return Verdict::default();
        }
        self.next_look = 2 * half;
        let halves = self.halves();
        let drifts = lives::drift(&halves, self.ticks_in(half));
        // An old golem is a part of its farm's rate.
        self.may_clog = self.is_brisk() && !is_last && self.site.village().is_none() && {
            let worlds = crew::in_order(self.ours.iter().map(Turnover::of).collect());
            turnover::may_clog(&worlds, self.ticks_in(self.warm_up))
        };
        let stands_still = lives::stand_still(self.site, &halves);
        if let Effort::Precision(precision) = self.job.effort {
            // A rate that still changes is not worth much precision.
            let is_done = (drifts && half >= self.warm_up / 8) || stands_still;
            let growth = self.growth_wanted(precision).min(1e6);
            self.wanted = if is_done {
                0
            } else {
                (half as f64 * growth).ceil() as u64
            };
        }
        // Its mobs only age, and no warm-up will change that.
        let is_clogged = drifts && stands_still && !self.longer_warm_ups.is_empty();
        Verdict {
            drifts: drifts || self.may_clog,
            is_enough: self.wanted <= half || is_clogged,
        }
    }

    fn can_warm_up_longer(&self) -> bool {
        self.may_clog
            || (!self.longer_warm_ups.is_empty() && !lives::stand_still(self.site, &self.halves()))
    }

    fn warm_up_longer(&mut self) {
        let is_passing = self.is_brisk() && !self.may_clog && self.site.village().is_none();
        if is_passing && self.pieces() > 0 && !std::mem::replace(&mut self.has_recounted, true) {
            // No mob seems to stay, so what was counted may do as the rest of the warm-up.
            self.start_over(BRISK_WORLDS, self.ticks_in(self.warm_up));
            self.wanted = 4 * self.piece;
            self.next_look = self.wanted;
            return;
        }
        let has_counted = !self.counted.is_empty() && self.pieces() > 0;
        if has_counted && !self.is_brisk() && self.at_first.is_none() {
            let firsts = self.tally(self.counted.iter().map(|pieces| &pieces[0].row));
            self.at_first = rates_so_far(&firsts, self.site.passes_per_hour() / self.piece as f64)
                .measure_so_far;
        }
        let ticks = self
            .longer_warm_ups
            .split_off_first()
            .expect("a warm-up is left to try");
        self.start_over(WORLDS, *ticks);
        self.wanted = self.plan_pieces();
        self.next_look = 0;
    }
}
