//! Day and night. An engine plays one stretch of unchanging sky after another, and the mobs carry over.
//!
//! A block is often far shorter than a day, so the hours that it happens to get would swamp its result. Two control
//! variates take that luck out again.

use super::record::{
    DAY_PASSES, DAY_SPAWNS, HOUR_CONTROLS, IN_FARM, NIGHT_PASSES, NIGHT_SPAWNS, ORIGIN_LUCK, WALK_LUCK,
};
use super::run::{Play, Run};
use super::spots::Spots;
use crate::montecarlo::Stream;
use crate::spawn::Days;

/// How good each phase of the days is for spawning. It only steers the controls, so a poor guess biases nothing.
pub struct Hours<'a> {
    days: &'a Days,
    /// The floors' chances in each phase, over their mean.
    goodness: Vec<f64>,
    /// For each phase, what a pass in it adds to the two controls. Each has a mean of zero over the days.
    luck: Vec<[f64; 2]>,
}

impl<'a> Hours<'a> {
    pub fn new(days: &'a Days, spots: &Spots) -> Self {
        let mean = days.mean(|phase| spots.sums_by_phase[phase]);
        let relative = |sum: &f64| if mean > 0.0 { sum / mean } else { 1.0 };
        let goodness: Vec<f64> = spots.sums_by_phase.iter().map(relative).collect();
        // Where the cap binds, the rate follows whether the floors are open at all, and not how far.
        let worst = goodness.iter().copied().fold(f64::INFINITY, f64::min);
        let is_open = |phase: usize| f64::from(goodness[phase] > worst);
        let open_share = days.mean(is_open);
        let luck =
            (0..goodness.len()).map(|phase| [goodness[phase] - 1.0, is_open(phase) - open_share]).collect();
        Self { days, goodness, luck }
    }

    /// Calls `play` for each stretch up to the pass `until`, with its phase and the pass at which it ends.
    fn each_stretch(&self, run: &mut Run, until: u64, mut play: impl FnMut(&mut Run, usize, u64)) {
        let interval = u64::from(run.site.conditions.spawn_interval);
        while run.pass < until {
            let (phase, ticks) = self.days.at(run.first_tick.wrapping_add(run.pass.wrapping_mul(interval)));
            run.phase = Some(phase);
            run.sky = self.days.skies[phase];
            play(run, phase, until.min(run.pass + ticks.div_ceil(interval)));
        }
    }

    fn play_stretch(&self, engine: &impl Play, run: &mut Run, phase: usize, end: u64, rng: &mut Stream) {
        let passes = (end - run.pass) as f64;
        let before = run.record.sums;
        engine.play(run, end, rng);

        let sums = &mut run.record.sums;
        // A lucky origin or walk is worth more in a better hour.
        for control in [ORIGIN_LUCK, WALK_LUCK] {
            sums[control] = before[control] + (sums[control] - before[control]) * self.goodness[phase];
        }
        for (control, luck) in HOUR_CONTROLS.zip(self.luck[phase]) {
            sums[control] += luck * passes;
        }
        let spawned = sums[IN_FARM] - before[IN_FARM];
        if self.days.is_day(phase) {
            sums[DAY_PASSES] += passes;
            sums[DAY_SPAWNS] += spawned;
        } else if self.days.is_night(phase) {
            sums[NIGHT_PASSES] += passes;
            sums[NIGHT_SPAWNS] += spawned;
        }
    }
}

/// An engine under a clock. With no `hours`, the clock stands still.
pub struct Clocked<'a, E> {
    pub engine: &'a E,
    pub hours: Option<&'a Hours<'a>>,
}

impl<E: Play> Play for Clocked<'_, E> {
    fn play(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        let Some(hours) = self.hours else { return self.engine.play(run, until, rng) };
        hours.each_stretch(run, until, |run, phase, end| {
            hours.play_stretch(self.engine, run, phase, end, rng)
        });
    }

    fn warm_up(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        let Some(hours) = self.hours else { return self.engine.warm_up(run, until, rng) };
        hours.each_stretch(run, until, |run, _, end| self.engine.warm_up(run, end, rng));
    }

    fn follows_the_clock(&self) -> bool {
        self.hours.is_some()
    }
}
