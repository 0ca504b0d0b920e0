//! Streams, the parallel driver, tallies and estimates. Nothing here knows of Minecraft.

mod alias;
pub mod crew;
mod driver;
mod estimate;
mod luck;
mod seed;
mod stream;
mod tally;
mod watch;

pub use alias::Alias;
pub use driver::{FixedTrial, Rounds, Trial, run};
pub use estimate::Estimate;
pub use luck::Luck;
pub use seed::Seed;
pub use stream::{Stream, joined};
pub use tally::Tally;
pub use watch::{OnStop, Progress, Reporter, UNWATCHED, Watch, Watcher};

/// Fails a test if an estimate is more than four standard errors from the truth: a false alarm
/// once in 16,000.
#[cfg(test)]
#[track_caller]
pub fn assert_near(estimate: Estimate, truth: f64) {
    assert!(
        (estimate.mean - truth).abs() <= 4.0 * estimate.stderr + 1e-12,
        "{estimate:?} is not {truth}"
    );
}

/// Property tests run the same cases every time.
#[cfg(test)]
pub fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Default::default()
    }
}
