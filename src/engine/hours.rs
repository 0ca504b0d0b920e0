//! Day and night. An engine plays one stretch of unchanging sky after another, and the mobs carry
//! over.
//!
//! A batch is often far shorter than a day, so the hours that it happens to get would swamp its
//! result. Two controls take that luck out again.

use super::fast::chances::FloorChances;
use super::play::population::Population;
use super::play::run::{Play, Run};
use crate::game::DAY;
use crate::montecarlo::Stream;
use crate::sim::spawning::Days;

/// Gives a world the hour and the sky of its next pass. Gives that phase, and the ticks that are left of it.
pub fn set_clock<P: Population>(days: &Days, run: &mut Run<P>) -> (usize, u64) {
    let interval = u64::from(run.site.conditions.spawn_interval);
    let time = run.first_tick.wrapping_add(run.pass.wrapping_mul(interval));
    let (phase, ticks) = days.at(time);
    let time_of_day = (time % DAY as u64) as i64;
    run.level.blocks.set_time_of_day(time_of_day);
    run.level.entities.set_time_of_day(time_of_day);
    run.phase = Some(phase);
    run.level.sky = days.skies[phase];
    (phase, ticks)
}

/// How good each phase of the days is for spawning. It only steers the controls, so a poor guess
/// biases nothing.
pub struct Hours<'a> {
    days: &'a Days,
    /// The floors' chances in each phase, over their mean.
    goodness: Vec<f64>,
    /// For each phase, what a pass in it adds to the two controls. Each has a mean of zero over the
    /// days.
    controls: Vec<[f64; 2]>,
}

impl<'a> Hours<'a> {
    pub fn new(days: &'a Days, chances: &FloorChances) -> Self {
        let mean = days.mean(|phase| chances.sums_by_phase[phase]);
        let relative = |sum: &f64| if mean > 0.0 { sum / mean } else { 1.0 };
        let goodness: Vec<f64> = chances.sums_by_phase.iter().map(relative).collect();
        // Where the cap binds, the rate follows whether the floors are open at all, and not how
        // far.
        let worst = goodness.iter().copied().fold(f64::INFINITY, f64::min);
        let is_open = |phase: usize| f64::from(goodness[phase] > worst);
        let open_share = days.mean(is_open);
        let controls = (0..goodness.len())
            .map(|phase| [goodness[phase] - 1.0, is_open(phase) - open_share])
            .collect();
        Self {
            days,
            goodness,
            controls,
        }
    }

    /// Calls `play` for each stretch up to the pass `until`, with its phase and the pass at which
    /// it ends.
    fn each_stretch<P: Population>(
        &self,
        run: &mut Run<P>,
        until: u64,
        rng: &mut Stream,
        mut play: impl FnMut(&mut Run<P>, usize, u64, &mut Stream),
    ) {
        let interval = u64::from(run.site.conditions.spawn_interval);
        while run.pass < until {
            let (phase, ticks) = set_clock(self.days, run);
            play(
                run,
                phase,
                until.min(run.pass + ticks.div_ceil(interval)),
                rng,
            );
        }
    }

    fn play_stretch<P: Population>(
        &self,
        engine: &impl Play,
        run: &mut Run<P>,
        phase: usize,
        end: u64,
        rng: &mut Stream,
    ) {
        let passes = (end - run.pass) as f64;
        let before = run.record.sums;
        engine.play(run, end, rng);

        let sums = &mut run.record.sums;
        // A lucky origin or walk is worth more in a better hour.
        let weigh =
            |now: &mut f64, before: f64| *now = before + (*now - before) * self.goodness[phase];
        weigh(&mut sums.origin_control, before.origin_control);
        weigh(&mut sums.walk_control, before.walk_control);
        for (sum, per_pass) in sums.hour_controls.iter_mut().zip(self.controls[phase]) {
            *sum += per_pass * passes;
        }
        let spawned = sums.in_farm - before.in_farm;
        if self.days.is_day(phase) {
            sums.day_passes += passes;
            sums.day_spawns += spawned;
        } else if self.days.is_night(phase) {
            sums.night_passes += passes;
            sums.night_spawns += spawned;
        }
    }
}

/// An engine under a clock. With no `hours`, the clock stands still.
pub struct Clocked<'a, E> {
    pub engine: &'a E,
    pub hours: Option<&'a Hours<'a>>,
}

impl<E: Play> Play for Clocked<'_, E> {
    fn play<P: Population>(&self, run: &mut Run<P>, until: u64, rng: &mut Stream) {
        let Some(hours) = self.hours else {
            return self.engine.play(run, until, rng);
        };
        hours.each_stretch(run, until, rng, |run, phase, end, rng| {
            hours.play_stretch(self.engine, run, phase, end, rng)
        });
    }

    fn warm_up<P: Population>(&self, run: &mut Run<P>, until: u64, rng: &mut Stream) {
        let Some(hours) = self.hours else {
            return self.engine.warm_up(run, until, rng);
        };
        hours.each_stretch(run, until, rng, |run, _, end, rng| {
            self.engine.warm_up(run, end, rng)
        });
    }

    fn follows_the_clock(&self) -> bool {
        self.hours.is_some()
    }
}
