//! A smooth curve through the noisy rates of neighbouring widths of roof.
//!
//! The true curve rises and levels off; or, if mobs spawn on the roof or are crowded by it, rises and
//! then falls. Neighbouring widths differ by less than one run's error, so each stretch that goes the
//! wrong way is pooled into its mean, and the pools are joined by straight lines (centred isotonic
//! regression). That assumes no formula, so it leaves a precise curve as it is.

use crate::montecarlo::Estimate;

/// A curve falls only if its end is lower than its peak by so many errors. The peak is the luckiest of
/// many runs, so three would often be met by chance.
const REAL_FALL: f64 = 5.0;

/// Neighbouring widths that share one mean.
#[derive(Clone, Copy)]
struct Pool {
    sum: Estimate,
    widths: usize,
}

impl Pool {
    fn mean(self) -> Estimate {
        self.sum.times(1.0 / self.widths as f64)
    }
}

fn rising(rates: impl Iterator<Item = Estimate>) -> Vec<Estimate> {
    let mut pools: Vec<Pool> = Vec::new();
    for sum in rates {
        let mut own = Pool { sum, widths: 1 };
        while let Some(before) = pools.pop_if(|before| before.mean().mean >= own.mean().mean) {
            own = Pool {
                sum: own.sum.plus(before.sum),
                widths: own.widths + before.widths,
            };
        }
        pools.push(own);
    }
    let mut widths = 0;
    let middle = |pool: &Pool| {
        widths += pool.widths;
        (widths as f64 - (pool.widths + 1) as f64 / 2.0, pool.mean())
    };
    let middles: Vec<_> = pools.iter().map(middle).collect();
    let at = |width: usize| {
        let next = middles.partition_point(|own| own.0 <= width as f64);
        let [(from, low), (to, high)] =
            [next.saturating_sub(1), next.min(middles.len() - 1)].map(|own| middles[own]);
        let along = if to > from {
            (width as f64 - from) / (to - from)
        } else {
            0.0
        };
        let between = |low: f64, high: f64| low + along * (high - low);
        Estimate {
            mean: between(low.mean, high.mean),
            stderr: between(low.stderr, high.stderr),
        }
    };
    (0..widths).map(at).collect()
}

/// The mean of the rates that are tied for the highest. The highest itself is too high by luck.
pub fn best_of(rates: &[Estimate]) -> Estimate {
    let highest = rates
        .iter()
        .copied()
        .max_by(|a, b| a.mean.total_cmp(&b.mean))
        .unwrap_or_default();
    let tied: Vec<_> = rates
        .iter()
        .copied()
        .filter(|rate| !highest.minus(*rate).exceeds(3.0))
        .collect();
    let sum = tied
        .iter()
        .copied()
        .fold(Estimate::default(), Estimate::plus);
    sum.times(1.0 / tied.len() as f64)
}

/// `rates` are by width, from 0 up. None of the result is above [`best_of`] them.
pub fn smoothed(rates: &[Estimate]) -> Vec<Estimate> {
    let peak = (0..rates.len())
        .max_by(|&a, &b| rates[a].mean.total_cmp(&rates[b].mean))
        .unwrap_or(0);
    let falls = rates[peak].minus(rates[rates.len() - 1]).exceeds(REAL_FALL);
    let (up, down) = rates.split_at(if falls { peak } else { rates.len() });
    let mut curve = rising(up.iter().copied());
    curve.extend(rising(down.iter().rev().copied()).into_iter().rev());
    let best = best_of(rates);
    let at_most_the_best = |rate: Estimate| if rate.mean > best.mean { best } else { rate };
    curve.into_iter().map(at_most_the_best).collect()
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use rand_distr::StandardNormal;

    use super::*;
    use crate::montecarlo::Seed;

    fn sampled(truth: &[f64], stderr: f64, seed: u64) -> Vec<Estimate> {
        let mut rng = Seed::new(seed).stream(0);
        let noisy = |mean: &f64| Estimate {
            mean: mean + stderr * rng.sample::<f64, _>(StandardNormal),
            stderr,
        };
        truth.iter().map(noisy).collect()
    }

    #[test]
    fn the_curve_never_zigzags_and_is_nearer_to_the_truth_than_its_runs() {
        let truth: Vec<f64> = (0..26)
            .map(|width| 1_500.0 - 300.0 * 0.7f64.powi(width))
            .collect();
        let miss = |curve: &[Estimate]| {
            curve
                .iter()
                .zip(&truth)
                .map(|(own, truth)| (own.mean - truth).powi(2))
                .sum::<f64>()
        };
        let mut misses = [0.0; 2];
        for seed in 0..50 {
            let runs = sampled(&truth, 15.0, seed);
            let curve = smoothed(&runs);
            assert!(curve.is_sorted_by(|a, b| a.mean <= b.mean), "{seed}");
            misses = [misses[0] + miss(&runs), misses[1] + miss(&curve)];
        }
        assert!(misses[1] < 0.5 * misses[0], "{misses:?}");
    }

    #[test]
    fn a_real_fall_is_kept() {
        let truth = [100.0, 140.0, 160.0, 150.0, 120.0, 90.0];
        let curve = smoothed(&sampled(&truth, 1.0, 1));
        assert!(
            curve
                .iter()
                .zip(truth)
                .all(|(own, truth)| (own.mean - truth).abs() < 5.0)
        );
    }
}
