//! Means and standard errors from the spread between batches, in constant memory.

use std::ops::Range;

use ndarray::{Array1, Array2};

use super::luck::GROUPS;
use super::{Estimate, Luck};

/// Running moments of rows of numbers, one row per batch.
///
/// The first few columns are *anchors*. Their covariance with every column is kept, so they can be
/// the denominators of ratios or serve as control variates.
#[derive(Debug, Clone)]
pub struct Tally {
    batches: u64,
    mean: Array1<f64>,
    squares: Array1<f64>,
    products: Array2<f64>,
    /// The sum of the rows of each group of batches.
    groups: Array2<f64>,
}

/// A least-squares fit of a column to some anchors.
pub struct Fit {
    pub intercept: Estimate,
    /// What the column gains for each 1 of the last anchor. Zero if that never varies.
    pub last_slope: Estimate,
}

impl Tally {
    pub fn new(columns: usize, anchors: usize) -> Self {
        Self {
            batches: 0,
            mean: Array1::zeros(columns),
            squares: Array1::zeros(columns),
            products: Array2::zeros((anchors, columns)),
            groups: Array2::zeros((GROUPS, columns)),
        }
    }

    /// Merges one batch by Welford's update. Floats round, so callers merge in batch order.
    pub fn add(&mut self, row: &Array1<f64>) {
        let mut group = self.groups.row_mut(self.batches as usize % GROUPS);
        group += row;
        self.batches += 1;
        let before = row - &self.mean;
        self.mean.scaled_add(1.0 / self.batches as f64, &before);
        let after = row - &self.mean;
        self.squares += &(&before * &after);
        for (anchor, mut products) in self.products.rows_mut().into_iter().enumerate() {
            products.scaled_add(before[anchor], &after);
        }
    }

    pub fn batches(&self) -> u64 {
        self.batches
    }

    /// Whether a column of counts has any.
    pub fn has_any(&self, column: usize) -> bool {
        self.mean[column] != 0.0
    }

    /// The mean of a column, per batch.
    pub fn mean(&self, column: usize) -> Estimate {
        self.controlled(column, 0..0)
    }

    /// The ratio of a column's total to an anchor's; zero if the anchor is.
    pub fn ratio(&self, column: usize, anchor: usize) -> Estimate {
        if self.mean[anchor] == 0.0 {
            return Estimate::default();
        }
        let n = self.batches as f64;
        let mean = self.mean[column] / self.mean[anchor];
        let residual = self.squares[column] - 2.0 * mean * self.products[[anchor, column]]
            + mean * mean * self.squares[anchor];
        Estimate {
            mean,
            stderr: (residual.max(0.0) / (n * (n - 1.0))).sqrt() / self.mean[anchor].abs(),
        }
    }

    /// The mean of a column less the luck that shows in `controls`, anchors whose true mean is
    /// zero. It is the intercept of a least-squares fit over the batches, with that fit's error.
    pub fn controlled(&self, column: usize, controls: Range<usize>) -> Estimate {
        self.fit(column, controls).intercept
    }

    /// How each group of batches pulled [`Self::controlled`].
    pub fn luck(&self, column: usize, controls: Range<usize>) -> Luck {
        if self.batches < GROUPS as u64 {
            return Luck::default();
        }
        let pull = |group: usize| {
            let batches = (self.batches + (GROUPS - 1 - group) as u64) / GROUPS as u64;
            // What the group has beyond its even share. The fit takes out what the controls explain.
            let surplus = |own: usize| self.groups[[group, own]] - batches as f64 * self.mean[own];
            self.fit_through(surplus, column, controls.clone())
                .intercept
                .mean
        };

        Luck::of(std::array::from_fn(pull))
    }

    pub fn fit(&self, column: usize, controls: Range<usize>) -> Fit {
        self.fit_through(|own| self.mean[own], column, controls)
    }

    /// A fit with the batches' slopes, moved to go through a point that has a value for each column.
    fn fit_through(
        &self,
        point: impl Fn(usize) -> f64,
        column: usize,
        controls: Range<usize>,
    ) -> Fit {
        let picked: Vec<usize> = controls.chain([column]).collect();
        let last = picked.len() - 1;
        let mut means: Vec<f64> = picked.iter().map(|&own| point(own)).collect();
        let mut sums = Array2::from_shape_fn((last + 1, last + 1), |(i, j)| match i.min(j) {
            low if low == last => self.squares[column],
            low => self.products[[picked[low], picked[i.max(j)]]],
        });
        let mut freedom = self.batches as f64 - 1.0;
        let mut leverage = 1.0 / self.batches as f64;
        let mut last_control = None;
        // Takes the controls out one at a time, by Gaussian elimination.
        for k in 0..last {
            let spread = sums[[k, k]];
            // A control that never varies, or only repeats an earlier one, says nothing.
            if spread <= 1e-9 * (self.squares[picked[k]] + 1.0) {
                continue;
            }
            if k + 1 == last {
                last_control = Some((sums[[k, last]] / spread, spread));
            }
            freedom -= 1.0;
            leverage += means[k] * means[k] / spread;
            for i in k + 1..=last {
                let slope = sums[[k, i]] / spread;
                means[i] -= slope * means[k];
                for j in k + 1..=last {
                    sums[[i, j]] -= slope * sums[[k, j]];
                }
            }
        }
        let variance = sums[[last, last]].max(0.0) / freedom;
        let last_slope = last_control.map(|(mean, spread)| Estimate {
            mean,
            stderr: (variance / spread).sqrt(),
        });
        Fit {
            intercept: Estimate {
                mean: means[last],
                stderr: (variance * leverage).sqrt(),
            },
            last_slope: last_slope.unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;
    use rand::Rng;

    use super::*;
    use crate::montecarlo::{Seed, assert_near};

    #[test]
    fn mean_and_ratio_match_a_worked_example() {
        let mut tally = Tally::new(2, 1);
        [array![2.0, 1.0], array![4.0, 2.0], array![12.0, 6.0]]
            .iter()
            .for_each(|row| tally.add(row));
        assert!((tally.mean(1).mean - 3.0).abs() < 1e-12);
        assert!((tally.mean(1).stderr - (7.0f64 / 3.0).sqrt()).abs() < 1e-12);
        assert!((tally.ratio(1, 0).mean - 0.5).abs() < 1e-12 && tally.ratio(1, 0).stderr < 1e-7);
    }

    #[test]
    fn controls_remove_the_noise_that_they_explain() {
        let mut tally = Tally::new(4, 3);
        let mut rng = Seed::new(1).stream(0);
        for _ in 0..400 {
            let [a, b, noise]: [f64; 3] = std::array::from_fn(|_| rng.random_range(-1.0..1.0));
            tally.add(&array![a, 0.0, a + b, 5.0 + 30.0 * a - 20.0 * b + noise]);
        }
        let controlled = tally.controlled(3, 0..3);
        assert_near(controlled, 5.0);
        assert_near(tally.fit(3, 0..3).last_slope, -20.0);
        // What is left is the noise: a deviation of 0.577 over the root of 400.
        assert!(
            (0.025..0.033).contains(&controlled.stderr),
            "{controlled:?}"
        );
        assert!(tally.mean(3).stderr > 0.9);
    }
}
