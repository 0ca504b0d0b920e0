//! A sampled number with its standard error.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::decimal;

/// A sampled number. It prints as `mean ± stderr`, rounded to what the error supports.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Estimate {
    /// The best value.
    pub mean: f64,
    /// One standard error of `mean`: the truth lies within two of them 19 times in 20.
    pub stderr: f64,
}

impl Estimate {
    pub(crate) fn exact(mean: f64) -> Self {
        Self { mean, stderr: 0.0 }
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self {
            mean: self.mean * factor,
            stderr: self.stderr * factor.abs(),
        }
    }

    /// The sum with an independent estimate.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            mean: self.mean + other.mean,
            stderr: (self.stderr.powi(2) + other.stderr.powi(2)).sqrt(),
        }
    }

    /// The difference from an independent estimate.
    pub(crate) fn minus(self, other: Self) -> Self {
        self.plus(other.times(-1.0))
    }

    /// The ratio to an independent estimate, unless that is zero.
    pub(crate) fn over(self, other: Self) -> Option<Self> {
        let mean = self.mean / other.mean;
        let stderr = self.minus(other.times(mean)).stderr / other.mean.abs();
        (other.mean != 0.0).then_some(Self { mean, stderr })
    }

    /// Whether the estimate is more than so many standard errors from zero.
    pub(crate) fn exceeds(self, errors: f64) -> bool {
        self.mean.abs() > errors * self.stderr
    }

    /// Whether it is more than so many standard errors above zero.
    pub(crate) fn is_clearly_positive(self, errors: f64) -> bool {
        self.mean > errors * self.stderr
    }

    /// Infinite for a mean of zero, since seeing nothing resolves nothing.
    pub(crate) fn relative_error(self) -> f64 {
        if self.mean > 0.0 {
            self.stderr / self.mean
        } else {
            f64::INFINITY
        }
    }
}

crate::words::shown_in_messages!(Estimate);

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An error in the eighth digit is that of rounding, in a number that is all but constant.
        if self.stderr < f64::max(1e-9, 1e-7 * self.mean.abs()) {
            let text = decimal(self.mean, 3);
            return f.pad(text.trim_end_matches('0').trim_end_matches('.'));
        }
        let decimals = (1.0 - self.stderr.log10().floor()).clamp(0.0, 9.0) as usize;
        f.pad(&format!(
            "{} ± {}",
            decimal(self.mean, decimals),
            decimal(self.stderr, decimals)
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_combine_and_print() {
        let a = Estimate {
            mean: 100.0,
            stderr: 3.0,
        };
        let b = Estimate {
            mean: 200.0,
            stderr: 8.0,
        };
        assert_eq!(
            b.minus(a),
            Estimate {
                mean: 100.0,
                stderr: 73f64.sqrt()
            }
        );
        assert_eq!(
            b.over(a),
            Some(Estimate {
                mean: 2.0,
                stderr: 0.1
            })
        );
        assert_eq!(b.over(Estimate::default()), None);
        assert_eq!(
            Estimate {
                mean: 63120.45,
                stderr: 252.39
            }
            .to_string(),
            "63,120 ± 252"
        );
        assert_eq!(
            Estimate {
                mean: 1.4213,
                stderr: 0.0123
            }
            .to_string(),
            "1.421 ± 0.012"
        );
        assert_eq!(Estimate::exact(100.0).to_string(), "100");
    }
}
