//! Times work with criterion, and keeps each median so that the ratios can be printed as a table.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// What a ratio of the baseline's time to the work's should be.
#[derive(Clone, Copy)]
pub enum Target {
    Faster(f64),
    /// The work may cost so many times the baseline.
    Within(f64),
}

pub struct Table {
    criterion: Criterion,
    medians: BTreeMap<String, f64>,
    rows: Vec<String>,
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

impl Table {
    pub fn new() -> Self {
        let criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(100));
        let criterion = criterion.measurement_time(Duration::from_secs(1)).configure_from_args();
        Self { criterion, medians: BTreeMap::new(), rows: Vec::new() }
    }

    /// Measures on so many threads. `cost` is given a fresh seed each time, and gives seconds.
    pub fn measure(&mut self, name: &str, threads: usize, cost: impl Fn(u64) -> f64 + Sync) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (mut costs, mut group) = (Vec::new(), self.criterion.benchmark_group("speed"));
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|times| {
                let seeds = costs.len() as u64..costs.len() as u64 + times;
                costs.extend(seeds.map(|seed| pool.install(|| cost(seed))));
                Duration::from_secs_f64(costs.iter().rev().take(times as usize).sum())
            });
        });
        group.finish();
        costs.sort_by(f64::total_cmp);
        self.medians.extend(costs.get(costs.len() / 2).map(|&median| (name.to_owned(), median)));
    }

    /// Takes a time that another program measured, from an environment variable.
    pub fn import(&mut self, name: &str, variable: &str) {
        self.medians
            .extend(std::env::var(variable).ok().map(|seconds| (name.to_owned(), seconds.parse().unwrap())));
    }

    /// Adds a row, unless a filter left one of the two out.
    pub fn row(&mut self, work: &str, baseline: &str, target: Target) {
        let (Some(&own), Some(&other)) = (self.medians.get(work), self.medians.get(baseline)) else { return };
        let (ratio, wanted, met) = match target {
            Target::Faster(least) => {
                (format!("{:.2}× faster", other / own), format!("{least}×"), other / own >= least)
            }
            Target::Within(most) => {
                (format!("{:.2}× the time", own / other), format!("within {most}×"), own / other <= most)
            }
        };
        let [own, other] = [own, other].map(Duration::from_secs_f64);
        let verdict = if met { "" } else { ", **missed**" };
        self.rows
            .push(format!("| {work} | {own:.1?} | {baseline} | {other:.1?} | {ratio} | {wanted}{verdict} |"));
    }

    pub fn print(&self) {
        println!(
            "\n| work | time | against | time | ratio | target |\n|---|--:|---|--:|--:|---|\n{}",
            self.rows.join("\n")
        );
    }
}
