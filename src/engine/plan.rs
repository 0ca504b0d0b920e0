//! How a run is cut into blocks, how long each warms up, and when there are enough.

use ndarray::Array1;
use rand::Rng;

use super::record::{ANCHORS, CAPPED_PASSES, CONTROLS, EDGE_LUCK, IN_FARM, Maps, Record, SPAWNS, WORK};
use super::run::{Play, Run, stay};
use crate::game::{DAY, MOON_DAYS};
use crate::montecarlo::{self, Estimate, Progress, Seed, Stream, Tally, Trial};
use crate::spawn::Site;

/// The fewest blocks that an error bar is trusted from.
pub const FIRST_BLOCKS: u64 = 32;

/// How long to simulate.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Effort {
    /// Until the standard error is this share of the rate: 0.005 for 0.5%.
    Precision(f64),
    /// So many game ticks, not counting the warm-up. An hour has 72,000.
    Ticks(u64),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Plan {
    /// The passes played before each block starts to count.
    pub warm_up: u64,
    /// Early in the warm-up, break up the first wave.
    pub scatters: bool,
    /// The most passes that a mob stays.
    pub stay: u64,
    /// `passes` are shared evenly among every so many `blocks`.
    pub passes: u64,
    pub blocks: u64,
    /// Go on after those until this precision, or until so many turns have been played.
    pub precision: Option<f64>,
    pub most_turns: f64,
    /// No mob can spawn in the farm's box, so its rate is not waited for.
    pub empty_farm: bool,
}

/// Plays from an empty world until it has seen enough to size the blocks. Gives sums per pass.
fn pilot(site: &Site, engine: &impl Play, stay: u64, most_turns: f64, seed: Seed) -> Array1<f64> {
    let (mut run, mut rng) = (Run::new(site), seed.fork("pilot").stream(0));
    let seen_enough = |run: &Run| run.record.sums[SPAWNS] >= 100.0 && run.pass >= 2 * stay;
    while !seen_enough(&run) && run.record.sums[WORK] < most_turns && run.pass < 1 << 40 {
        let until = 2 * run.pass + 1;
        engine.play(&mut run, until, &mut rng);
    }
    run.record.take_row() / run.pass as f64
}

impl Plan {
    /// `most_turns` is the work after which a rate is too rare to resolve.
    pub fn new(site: &Site, engine: &impl Play, effort: Effort, most_turns: f64, seed: Seed) -> Self {
        let conditions = &site.conditions;
        let outside = conditions.farm.map(|farm| farm.lifetime_outside);
        let lifetimes = || conditions.lifetimes.iter().chain(&outside);
        let longest = |ticks: Option<u32>| stay(ticks.unwrap_or(0), conditions.spawn_interval);
        let stay = longest(lifetimes().map(|lifetime| lifetime.most).max());
        let per_pass = pilot(site, engine, stay, most_turns.min(1e9) / 1000.0, seed);
        let passes_for = |spawns: f64| {
            let counted = per_pass[IN_FARM].max(per_pass[SPAWNS] / 16.0);
            let passes = (spawns / counted).min(most_turns.min(1e9) / 256.0 / per_pass[WORK]).min(1e12);
            (passes as u64).max(stay).next_multiple_of(conditions.held.period())
        };
        let (passes, blocks, precision) = match effort {
            Effort::Precision(precision) => {
                let spawns = (0.01 / precision.powi(2)).clamp(100.0, 4096.0);
                (FIRST_BLOCKS * passes_for(spawns), FIRST_BLOCKS, Some(precision))
            }
            Effort::Ticks(ticks) => {
                let passes = ticks.div_ceil(conditions.spawn_interval.into()).max(2);
                (passes, (passes / passes_for(8192.0).max(100 * stay)).max(FIRST_BLOCKS).min(passes), None)
            }
        };

        // Where the cap or the floor fills, mobs of a like lifetime come and go in waves that take long to
        // settle. The longer a block, the finer its result, and the less of that it may hold.
        let crowded =
            per_pass[CAPPED_PASSES] > 0.0 || 8.0 * per_pass[SPAWNS] * stay as f64 > site.floors.len() as f64;
        let wave = longest(
            lifetimes()
                .filter(|lifetime| lifetime.most < 2 * lifetime.least)
                .map(|lifetime| lifetime.most)
                .max(),
        );
        let waves = if (crowded || site.has_costs) && wave > 1 {
            (6 * (passes / blocks)).clamp(10 * wave, 100 * wave)
        } else {
            0
        };
        let affordable = most_turns / FIRST_BLOCKS as f64 / per_pass[WORK];
        let warm_up = if stay == 1 { 0 } else { waves.min(affordable as u64).max(3 * stay) };

        // A cap fills in a burst at dusk, which a part of a day either holds or misses. Whole days have no such luck.
        let day = DAY as u64 / u64::from(conditions.spawn_interval);
        let block = passes / blocks;
        let is_cheap = 2 * block >= day || (crowded && 3 * (block + warm_up) >= day);
        let in_days = engine.follows_the_clock() && precision.is_some() && is_cheap;
        let passes = if in_days { blocks * block.next_multiple_of(day.max(1)) } else { passes };
        Self { warm_up, scatters: waves > 0, stay, passes, blocks, precision, most_turns, empty_farm: false }
    }

    pub fn passes_per_block(&self) -> f64 {
        self.passes as f64 / self.blocks as f64
    }

    fn blocks_wanted(&self, tally: &Tally) -> u64 {
        let done = tally.blocks();
        let Some(precision) = self.precision.filter(|_| done >= self.blocks) else { return self.blocks };
        // With a farm's box, the rate inside it is the answer. Without one, the two are the same.
        let error = [SPAWNS, if self.empty_farm { SPAWNS } else { IN_FARM }]
            .map(|column| estimate(tally, column).relative_error());
        let shortfall = (error[0].max(error[1]) / precision).powi(2);
        let affordable = self.most_turns / tally.mean(WORK).mean.max(1e4);
        // An early error bar is itself unsure, so go only part of the way at once.
        let wanted = (done as f64 * shortfall.min(8.0)).min(affordable).ceil() as u64;
        if wanted <= done { done } else { wanted.next_multiple_of(8) }
    }

    /// Plays the blocks. Also gives the highest mob count, and the maps if `with_maps`.
    pub fn run(
        &self,
        site: &Site,
        engine: &impl Play,
        with_maps: bool,
        seed: Seed,
        progress: Progress,
    ) -> (Tally, u32, Maps) {
        let first_hour = seed.fork("clock").stream(0).random();
        let blocks = Blocks { plan: self, site, engine, with_maps, first_hour };
        let (tally, runs) = montecarlo::run(&blocks, seed, progress, |tally| self.blocks_wanted(tally));
        let peak = runs.iter().map(|run| run.record.peak).max().unwrap_or(0);
        (tally, peak, runs.into_iter().map(|run| run.record.maps).reduce(Maps::merge).unwrap_or_default())
    }
}

/// A column's mean per block, less the luck that the controls show where blocks are large enough to fit it.
pub fn estimate(tally: &Tally, column: usize) -> Estimate {
    let enough = tally.blocks() >= FIRST_BLOCKS && tally.mean(SPAWNS).mean >= 30.0;
    if enough { tally.controlled(column, CONTROLS) } else { tally.mean(column) }
}

struct Blocks<'a, E> {
    plan: &'a Plan,
    site: &'a Site,
    engine: &'a E,
    with_maps: bool,
    /// How far through the eight days of the moon the first block starts, from 0 to 1.
    first_hour: f64,
}

impl<E> Blocks<'_, E> {
    /// Any tick of the eight days is equally likely for a block, but together the blocks cover them evenly.
    fn first_tick(&self, number: u64) -> u64 {
        const GOLDEN_SECTION: f64 = 0.618_033_988_749_895;
        let days = self.first_hour * MOON_DAYS as f64;
        let day = (days as u64 + number) % MOON_DAYS as u64;
        let part = (days + number as f64 * GOLDEN_SECTION).fract();
        ((day as f64 + part) * DAY as f64) as u64
    }
}

impl<'a, E: Play> Trial for Blocks<'a, E> {
    type Worker = Run<'a>;

    fn worker(&self) -> Run<'a> {
        let mut run = Run::new(self.site);
        if self.with_maps {
            run.record.maps = Maps::new(self.site);
        }
        run
    }

    fn tally(&self) -> Tally {
        Tally::new(Record::new(self.site).columns(), ANCHORS)
    }

    fn block(&self, number: u64, rng: &mut Stream, run: &mut Run<'a>) -> Array1<f64> {
        let Plan { warm_up, stay, passes, blocks, .. } = *self.plan;
        // Each block starts at its own point of the waves, and of the period of the held mobs.
        let start =
            warm_up + rng.random_range(0..stay) + rng.random_range(0..self.site.conditions.held.period());
        let (maps, peak) = (std::mem::take(&mut run.record.maps), run.record.peak);
        run.restart();
        run.first_tick = self.first_tick(number);
        // A settled farm is far smoother than its first wave, but not quite as smooth as a scattered one.
        if self.plan.scatters && rng.random_ratio(9, 10) {
            self.engine.warm_up(run, stay, rng);
            // Under a full cap, mobs that came together go on leaving together.
            run.population.scatter(stay, run.record.sums[CAPPED_PASSES] > 0.0, rng);
        }
        self.engine.warm_up(run, start, rng);
        run.record.take_row();
        (run.record.maps, run.record.peak) = (maps, peak);

        let stays_before = run.stays_left();
        self.engine.play(run, start + passes / blocks + u64::from(number < passes % blocks), rng);
        run.record.sums[EDGE_LUCK] = run.stays_left() - stays_before;
        run.record.take_row()
    }
}
