//! Runs numbered batches of work on all threads, and merges their rows in order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use ndarray::Array1;
use rayon::prelude::*;

use super::{Progress, Reporter, Seed, Stream, Tally, crew};
use crate::error::Result;

/// After at most this many batches, the trial is asked whether it has enough.
const MOST_BATCHES_IN_A_ROUND: u64 = 512;

/// An experiment that is cut into independent batches.
pub trait Trial: Sync {
    /// What a thread keeps from batch to batch: scratch space, and counts that merge as integers.
    type Worker: Send;

    fn worker(&self) -> Self::Worker;

    /// An empty tally in the shape of this trial's rows.
    fn tally(&self) -> Tally;

    fn batch(&self, number: u64, rng: &mut Stream, worker: &mut Self::Worker) -> Array1<f64>;

    /// How many batches there should be in all, given those so far. It is asked between rounds.
    fn batches_wanted(&self, tally: &Tally) -> u64;

    /// The answer so far, for whoever watches.
    fn so_far(&self, _tally: &Tally) -> Option<Progress> {
        None
    }
}

/// Floats round, so rows are added in the order of their numbers, whichever ends first.
struct Merger {
    tally: Tally,
    early: BTreeMap<u64, Array1<f64>>,
}

impl Merger {
    fn add(&mut self, number: u64, row: Array1<f64>) {
        self.early.insert(number, row);
        while let Some(row) = self.early.remove(&self.tally.batches()) {
            self.tally.add(&row);
        }
    }
}

const UNPOISONED: &str = "no thread panics while it holds a lock";

/// The batches of a trial that have been run, and the workers that ran them. In a crew, those are
/// only the member's own.
pub struct Rounds<W> {
    merger: Merger,
    workers: Vec<W>,
}

impl<W: Send> Rounds<W> {
    /// `tally` is an empty one, in the shape of the trial's rows.
    pub fn new(tally: Tally) -> Self {
        Self {
            merger: Merger {
                tally,
                early: BTreeMap::new(),
            },
            workers: Vec::new(),
        }
    }

    pub fn tally(&self) -> &Tally {
        &self.merger.tally
    }

    pub fn finish(self) -> (Tally, Vec<W>) {
        (self.merger.tally, self.workers)
    }

    /// Runs the next batches on all threads, on the way to `total` of them.
    pub fn run_one(
        &mut self,
        trial: &impl Trial<Worker = W>,
        total: u64,
        seed: Seed,
        reporter: Reporter,
    ) -> Result<()> {
        let done = self.tally().batches();
        let round = done..total.min(done + MOST_BATCHES_IN_A_ROUND);
        let ours = Vec::from_iter(round.filter(|&number| crew::is_ours(number)));
        let next = AtomicUsize::new(0);
        let idle_workers = Mutex::new(&mut self.workers);
        let run_next_batch = || {
            let number = ours[next.fetch_add(1, Ordering::Relaxed)];
            let idle = idle_workers.lock().expect(UNPOISONED).pop();
            let mut worker = idle.unwrap_or_else(|| trial.worker());
            let row = trial.batch(number, &mut seed.stream(number), &mut worker);
            idle_workers.lock().expect(UNPOISONED).push(worker);
            (number, row)
        };
        let merger = Mutex::new(&mut self.merger);
        let merge = |rows: Vec<(u64, Array1<f64>)>| {
            let mut merger = merger.lock().expect(UNPOISONED);
            for (number, row) in rows {
                merger.add(number, row);
            }
            let so_far = if reporter.is_main_run {
                trial.so_far(&merger.tally)
            } else {
                None
            };
            reporter.report(merger.tally.batches(), total, so_far)
        };
        if crew::is_alone() {
            let each = ours.par_iter().with_max_len(1);
            each.try_for_each(|_| merge(vec![run_next_batch()]))
        } else {
            let rows = Vec::from_iter(ours.iter().map(|_| run_next_batch()));
            merge(crew::of_each(rows).concat())
        }
    }
}

/// Runs rounds of batches until the trial wants no more.
pub fn run<T: Trial>(trial: &T, seed: Seed, reporter: Reporter) -> Result<(Tally, Vec<T::Worker>)> {
    let mut rounds = Rounds::new(trial.tally());
    loop {
        let done = rounds.tally().batches();
        let total = trial.batches_wanted(rounds.tally());
        if total <= done || (done > 0 && reporter.is_hurried()) {
            return Ok(rounds.finish());
        }
        rounds.run_one(trial, total, seed, reporter)?;
    }
}

/// A fixed number of batches that keep nothing between them.
pub struct FixedTrial<F> {
    pub batches: u64,
    /// An empty tally.
    pub shape: Tally,
    pub batch: F,
}

impl<F: Fn(u64, &mut Stream) -> Array1<f64> + Sync> Trial for FixedTrial<F> {
    type Worker = ();

    fn worker(&self) {}

    fn tally(&self) -> Tally {
        self.shape.clone()
    }

    fn batch(&self, number: u64, rng: &mut Stream, (): &mut ()) -> Array1<f64> {
        (self.batch)(number, rng)
    }

    fn batches_wanted(&self, _: &Tally) -> u64 {
        self.batches
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;
    use rand::Rng;

    use super::*;
    use crate::montecarlo::assert_near;

    #[test]
    fn any_thread_count_gives_the_same_bits() {
        let uniform = FixedTrial {
            batches: 1300,
            shape: Tally::new(1, 0),
            batch: |_, rng: &mut Stream| array![rng.random::<f64>()],
        };
        let mean_on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            pool.install(|| {
                run(&uniform, Seed::new(9), Reporter::SILENT)
                    .unwrap()
                    .0
                    .mean(0)
            })
        };
        assert_near(mean_on(1), 0.5);
        assert_eq!(mean_on(1), mean_on(2));
        assert_eq!(mean_on(1), mean_on(7));
    }
}
