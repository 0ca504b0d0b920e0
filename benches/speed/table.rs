//! Times pairs of jobs with criterion, and prints their ratios as a table.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use rayon::{ThreadPool, ThreadPoolBuilder};

const SLOW_PAIRS: u64 = 3;

/// What a ratio of the baseline's time to the work's should be.
#[derive(Clone, Copy)]
pub enum Target {
    Faster(f64),
    /// The work may cost so many times the baseline.
    Within(f64),
}

pub struct Work<'a> {
    name: String,
    pool: ThreadPool,
    /// Timed only a few times.
    is_slow: bool,
    /// From a seed to seconds.
    cost: Box<dyn Fn(u64) -> f64 + Sync + 'a>,
}

impl<'a> Work<'a> {
    pub fn new(name: &str, threads: usize, cost: impl Fn(u64) -> f64 + Sync + 'a) -> Self {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        Self {
            name: name.into(),
            pool,
            is_slow: false,
            cost: Box::new(cost),
        }
    }

    pub fn slow(self) -> Self {
        Self {
            is_slow: true,
            ..self
        }
    }

    /// A time that another program measured, if an environment variable has it.
    pub fn imported(name: &str, variable: &str) -> Option<Self> {
        let seconds = std::env::var(variable).ok()?.parse().unwrap();
        Some(Self::new(name, 1, move |_| seconds))
    }

    pub fn time(&self, seed: u64) -> f64 {
        self.pool.install(|| (self.cost)(seed))
    }
}

pub struct Table {
    criterion: Criterion,
    rows: Vec<String>,
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

impl Table {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(100));
        let criterion = criterion
            .measurement_time(Duration::from_secs(2))
            .configure_from_args();
        Self {
            criterion,
            rows: Vec::new(),
        }
    }

    /// The two take turns, so that a machine whose speed drifts slows both alike.
    fn time_pairs(&mut self, work: &Work, baseline: &Work) -> Vec<[f64; 2]> {
        let pair = |seed| [work.time(seed), baseline.time(seed)];
        if baseline.is_slow {
            return (0..SLOW_PAIRS).map(pair).collect();
        }
        let mut pairs = Vec::new();
        let mut group = self.criterion.benchmark_group(&work.name);
        group
            .sampling_mode(SamplingMode::Flat)
            .bench_function(&baseline.name, |bencher| {
                bencher.iter_custom(|times| {
                    let first = pairs.len();
                    let seeds = first as u64..first as u64 + times;
                    pairs.extend(seeds.map(pair));
                    Duration::from_secs_f64(pairs[first..].iter().map(|pair| pair[0]).sum())
                });
            });
        group.finish();
        pairs
    }

    /// Adds a row, unless a filter leaves it out.
    pub fn row(&mut self, work: &Work, baseline: &Work, target: Target) {
        let pairs = self.time_pairs(work, baseline);
        if pairs.is_empty() {
            return;
        }
        let quartiles = |of: fn(&[f64; 2]) -> f64| {
            let mut values: Vec<f64> = pairs.iter().map(of).collect();
            values.sort_by(f64::total_cmp);
            [1, 2, 3].map(|quarter| values[quarter * values.len() / 4])
        };
        let ([low, ratio, high], unit, wanted, met) = match target {
            Target::Faster(least) => {
                let ratios = quartiles(|[own, other]| other / own);
                (ratios, "faster", format!("{least}×"), ratios[1] >= least)
            }
            Target::Within(most) => {
                let ratios = quartiles(|[own, other]| own / other);
                (
                    ratios,
                    "the time",
                    format!("within {most}×"),
                    ratios[1] <= most,
                )
            }
        };
        let [own, other] = [quartiles(|pair| pair[0]), quartiles(|pair| pair[1])]
            .map(|times| Duration::from_secs_f64(times[1]));
        let digits = if ratio < 20.0 { 2 } else { 0 };
        let verdict = if met { "" } else { ", **missed**" };
        self.rows.push(format!(
            "| {} | {own:.1?} | {} | {other:.1?} | {ratio:.digits$}× {unit} | \
             {low:.digits$}–{high:.digits$} | {wanted}{verdict} |",
            work.name, baseline.name
        ));
    }

    pub fn print(&self) {
        println!("\n| work | time | against | time | ratio | middle half | target |");
        println!("|---|--:|---|--:|--:|--:|---|\n{}", self.rows.join("\n"));
    }
}
