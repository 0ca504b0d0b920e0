//! Runs numbered blocks of work on all threads, in rounds.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use ndarray::Array1;
use rayon::prelude::*;

use super::{Seed, Stream, Tally};

/// Rows wait here to be merged in order, so this bounds the memory of a run.
const MOST_BLOCKS_IN_FLIGHT: u64 = 512;

/// Told how many pieces of work are done and how many are expected, from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// For work that nobody watches.
pub const SILENT: Progress = &|_, _| ();

/// An experiment that is cut into independent blocks.
pub trait Trial: Sync {
    /// What a thread keeps from block to block: scratch space, and counts that merge as integers.
    type Worker: Send;

    fn worker(&self) -> Self::Worker;

    /// An empty tally in the shape of this trial's rows.
    fn tally(&self) -> Tally;

    fn block(&self, number: u64, rng: &mut Stream, worker: &mut Self::Worker) -> Array1<f64>;
}

/// Runs blocks until `wanted`, which is asked between rounds, names a total that has been reached.
pub fn run<T: Trial>(
    trial: &T,
    seed: Seed,
    progress: Progress,
    mut wanted: impl FnMut(&Tally) -> u64,
) -> (Tally, Vec<T::Worker>) {
    let mut tally = trial.tally();
    // Locked twice a block, and never while a block runs.
    let idle = Mutex::new(Vec::new());
    let workers = || idle.lock().expect("no thread panics while it holds the list");
    let done = AtomicU64::new(0);
    loop {
        let (start, total) = (tally.blocks(), wanted(&tally));
        if total <= start {
            return (tally, std::mem::take(&mut workers()));
        }
        let blocks = (total - start).min(MOST_BLOCKS_IN_FLIGHT) as usize;
        let block = |offset| {
            let number = start + offset as u64;
            let spare = workers().pop();
            let mut worker = spare.unwrap_or_else(|| trial.worker());
            let row = trial.block(number, &mut seed.stream(number), &mut worker);
            workers().push(worker);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
            row
        };
        let rows: Vec<_> = (0..blocks).into_par_iter().with_max_len(1).map(block).collect();
        rows.iter().for_each(|row| tally.add(row));
    }
}

/// Runs a fixed number of blocks that keep nothing between them. `shape` is an empty tally.
pub fn run_blocks(
    seed: Seed,
    blocks: u64,
    shape: Tally,
    progress: Progress,
    block: impl Fn(u64, &mut Stream) -> Array1<f64> + Sync,
) -> Tally {
    struct Plain<F>(Tally, F);
    impl<F: Fn(u64, &mut Stream) -> Array1<f64> + Sync> Trial for Plain<F> {
        type Worker = ();
        fn worker(&self) {}
        fn tally(&self) -> Tally {
            self.0.clone()
        }
        fn block(&self, number: u64, rng: &mut Stream, (): &mut ()) -> Array1<f64> {
            self.1(number, rng)
        }
    }
    run(&Plain(shape, block), seed, progress, |_| blocks).0
}

#[cfg(test)]
mod tests {
    use ndarray::array;
    use rand::Rng;

    use super::*;
    use crate::montecarlo::assert_near;

    #[test]
    fn any_thread_count_gives_the_same_bits() {
        let mean_on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let uniform = |_, rng: &mut Stream| array![rng.random::<f64>()];
            pool.install(|| run_blocks(Seed::new(9), 1300, Tally::new(1, 0), &|_, _| (), uniform).mean(0))
        };
        assert_near(mean_on(1), 0.5);
        assert_eq!(mean_on(1), mean_on(2));
        assert_eq!(mean_on(1), mean_on(7));
    }
}
