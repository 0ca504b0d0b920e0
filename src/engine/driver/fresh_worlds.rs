//! The worlds of a scene that gives lifetimes. They are cheap, so each batch is a fresh world, which
//! warms up and is then counted.

use std::marker::PhantomData;

use ndarray::Array1;
use rand::Rng;

use super::drift::{self, Stretch};
use super::estimates::rates_so_far;
use super::schedule::Schedule;
use super::stopping::{Verdict, Worlds, play_until_settled};
use crate::engine::play::population::Restarting;
use crate::engine::play::record::{Maps, Played, Record};
use crate::engine::play::run::{Play, Run};
use crate::engine::{Details, Job};
use crate::error::Result;
use crate::game::{DAY, MOON_CYCLE, MOON_DAYS, TICKS_PER_HOUR};
use crate::montecarlo::{Progress, Rounds, Seed, Stream, Tally, Trial};
use crate::sim::spawning::Site;

/// With fewer batches than this, an error bar is not worth showing to whoever watches.
const FEWEST_TO_SHOW: u64 = 8;

/// Plays a schedule, whose warm-up grows each time that the batches show a drift.
pub fn play<P: Restarting>(
    site: &Site,
    engine: &impl Play,
    schedule: &mut Schedule,
    job: Job,
) -> Result<Played> {
    let mut worlds = FreshWorlds::<_, P>::new(site, engine, *schedule, job);
    play_until_settled(&mut worlds, job.reporter)?;
    *schedule = worlds.batches.schedule;
    let (tally, runs) = worlds.rounds.finish();
    let peak = runs.iter().map(|run| run.record.peak).max();
    let maps = runs.into_iter().map(|run| run.record.maps);
    Ok(Played::by_all(tally, peak, maps))
}

struct FreshWorlds<'a, E, P> {
    batches: Batches<'a, E, P>,
    rounds: Rounds<Run<'a, P>>,
    job: Job<'a>,
}

impl<'a, E: Play, P: Restarting> FreshWorlds<'a, E, P> {
    fn new(site: &'a Site, engine: &'a E, schedule: Schedule, job: Job<'a>) -> Self {
        let batches = Batches {
            schedule,
            site,
            engine,
            with_maps: job.details >= Details::Maps,
            first_hour: job.seed.fork("clock").stream(0).random(),
            starts: job.seed.fork("starts"),
            population: PhantomData,
        };
        Self {
            rounds: Rounds::new(batches.tally()),
            batches,
            job,
        }
    }
}

impl<E: Play, P: Restarting> Worlds for FreshWorlds<'_, E, P> {
    fn play_round(&mut self) -> Result<()> {
        let Self {
            batches,
            rounds,
            job,
        } = self;
        let warm_up = batches.schedule.warm_up * u64::from(batches.site.conditions.spawn_interval);
        if rounds.tally().batches() == 0 && warm_up as f64 > TICKS_PER_HOUR {
            job.reporter.report_long_warm_up(warm_up)?;
        }
        let total = batches.batches_wanted(rounds.tally());
        rounds.run_one(batches, total, job.seed, job.reporter)
    }

    fn judge(&mut self, _: bool) -> Verdict {
        let tally = self.rounds.tally();
        Verdict {
            drifts: drift::is_seen(tally),
            is_enough: self.batches.batches_wanted(tally) <= tally.batches(),
        }
    }

    fn can_warm_up_longer(&self) -> bool {
        self.batches.schedule.can_warm_up_longer()
    }

    fn warm_up_longer(&mut self) {
        let Batches {
            site,
            engine,
            mut schedule,
            ..
        } = self.batches;
        schedule.warm_up_longer();
        let seed = self.job.seed.fork("longer warm-up");
        *self = Self::new(site, engine, schedule, Job { seed, ..self.job });
    }
}

struct Batches<'a, E, P> {
    schedule: Schedule,
    site: &'a Site,
    engine: &'a E,
    with_maps: bool,
    first_hour: f64,
    starts: Seed,
    population: PhantomData<fn() -> P>,
}

impl<E: Play, P: Restarting> Batches<'_, E, P> {
    fn count(&self, run: &mut Run<P>, passes: u64, rng: &mut Stream) -> Stretch {
        run.level.entities.start_counting(run.pass);
        self.engine.play(run, run.pass + passes, rng);
        run.level
            .entities
            .finish_counting(run.pass, &mut run.record.sums);
        Stretch {
            sums: run.record.sums,
            passes,
        }
    }
}

/// Any tick of the eight days is equally likely for a batch, but together the batches cover them
/// evenly. `first_hour` is how far through the days the first one starts, from 0 to 1.
pub fn first_tick(first_hour: f64, number: u64) -> u64 {
    const GOLDEN_SECTION: f64 = 0.618_033_988_749_895;
    let days = first_hour * MOON_DAYS as f64;
    let day = (days as u64 + number) % MOON_DAYS as u64;
    let part = (days + number as f64 * GOLDEN_SECTION).fract();
    ((day as f64 + part) * DAY as f64) as u64
}

/// Two batches that are a round of the moon's days apart get one start each, so that each start
/// meets all its phases. A coin says which gets which. A fixed pattern would fall into step with the
/// hours, so that one start met dusk more often and the two seemed to disagree.
fn has_second_start(coins: Seed, number: u64) -> bool {
    let days = MOON_DAYS as u64;
    let is_later = number / days % 2 == 1;
    let earlier = if is_later { number - days } else { number };
    coins.stream(earlier).random::<bool>() != is_later
}

impl<'a, E: Play, P: Restarting> Trial for Batches<'a, E, P> {
    type Worker = Run<'a, P>;

    fn worker(&self) -> Run<'a, P> {
        // Each batch restarts it with its own stream.
        let mut run = Run::new(self.site, &mut Seed::new(0).stream(0));
        if self.with_maps {
            run.record.maps = Maps::new(self.site);
        }
        run
    }

    fn tally(&self) -> Tally {
        Record::new(self.site).empty_tally()
    }

    fn batch(&self, number: u64, rng: &mut Stream, run: &mut Run<'a, P>) -> Array1<f64> {
        let Schedule {
            warm_up,
            longest_life,
            ..
        } = self.schedule;
        // What is counted draws the same words however long the warm-up is, so that the points of
        // a sweep share their luck.
        let counted_walks = rng.fork();
        let mut counted_rng = rng.fork();
        // Each batch starts at its own point of the waves, and of the period of blocks and held mobs.
        let start =
            warm_up + rng.random_range(0..longest_life) + rng.random_range(0..self.site.period());
        let maps = std::mem::take(&mut run.record.maps);
        let peak = run.record.peak;
        run.restart(rng);
        let ticks_to_start = start * u64::from(self.site.conditions.spawn_interval);
        run.first_tick =
            first_tick(self.first_hour, number) + MOON_CYCLE - ticks_to_start % MOON_CYCLE;
        let scatters = self.schedule.has_two_starts() && has_second_start(self.starts, number);
        if scatters {
            self.engine.warm_up(run, longest_life, rng);
            let was_capped = run.record.sums.capped_passes > 0.0;
            run.level.entities.scatter(longest_life, was_capped, rng);
        }
        let tested = if self.schedule.tests_drift() {
            warm_up / 2
        } else {
            0
        };
        self.engine.warm_up(run, start - tested, rng);
        run.record.take_row();
        let earlier = (tested > 0).then(|| self.count(run, tested, rng));
        run.record.take_row();
        run.record.maps = maps;
        run.record.peak = peak;

        run.walks = counted_walks;
        let mut counted = self.count(run, self.schedule.passes_of(number), &mut counted_rng);
        if let Some(earlier) = earlier {
            drift::note(&mut counted, &earlier);
        }
        run.record.sums = counted.sums;
        if self.schedule.has_two_starts() {
            run.record.sums.start_control = if scatters { 1.0 } else { -1.0 };
        }
        run.record.take_row()
    }

    fn batches_wanted(&self, tally: &Tally) -> u64 {
        self.schedule.batches_wanted(tally)
    }

    fn so_far(&self, tally: &Tally) -> Option<Progress> {
        let batches_per_hour = self.site.passes_per_hour() / self.schedule.passes_per_batch();
        (tally.batches() >= FEWEST_TO_SHOW).then(|| rates_so_far(tally, batches_per_hour))
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;

    const BATCHES: u64 = 2048;

    /// How closely a choice of starts follows any rhythm of the day, from 0 to 1.
    fn likeness_to_the_hours(is_second: impl Fn(u64) -> bool) -> f64 {
        let likeness = |beats_a_day: u32| {
            let pull = |number| {
                let part_of_day = first_tick(0.3, number) as f64 / DAY as f64;
                let angle = std::f64::consts::TAU * f64::from(beats_a_day) * part_of_day;
                let sign = if is_second(number) { 1.0 } else { -1.0 };
                sign * DVec2::from_angle(angle)
            };
            (0..BATCHES).map(pull).sum::<DVec2>().length() / BATCHES as f64
        };
        (1..=48).map(likeness).fold(0.0, f64::max)
    }

    #[test]
    fn neither_start_is_tied_to_an_hour() {
        assert!(likeness_to_the_hours(|number| has_second_start(Seed::new(1), number)) < 0.1);
        assert!(likeness_to_the_hours(|number| (number + number / 8) % 2 == 1) > 0.3);
    }

    #[test]
    fn each_day_of_the_moon_gets_both_starts() {
        let days = MOON_DAYS as u64;
        for day in 0..days {
            let batches = (day..4 * days).step_by(MOON_DAYS as usize);
            let second = batches.filter(|&number| has_second_start(Seed::new(1), number));
            assert_eq!(second.count(), 2);
        }
    }
}
