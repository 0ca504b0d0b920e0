//! Where a pack's attempts land, by convolution.

use ndarray::{Array1, Array2};

use crate::game::List;
use crate::sim::spawning::pass::wander::{MOST_ATTEMPTS, SIDES, STEP};

/// The chance of one step of this length along an axis.
pub fn step(length: i32) -> f64 {
    f64::from((SIDES - length.abs()).max(0)) / f64::from(SIDES * SIDES)
}

/// The chance of each offset from `-radius` to `radius` along one axis, after so many steps.
fn after(steps: usize, radius: i32) -> Array1<f64> {
    let mut chances: Array1<f64> = (-radius..=radius)
        .map(|offset| f64::from(offset == 0))
        .collect();
    for _ in 0..steps {
        let arriving = |to| {
            (-radius..)
                .zip(&chances)
                .map(|(from, chance)| chance * step(to - from))
                .sum()
        };
        chances = (-radius..=radius).map(arriving).collect();
    }
    chances
}

/// The share of all attempts at each offset, in rows of Z. `made[n]` is the share of packs that
/// make more than `n` attempts.
pub fn density(made: &[f64]) -> Array2<f64> {
    let radius = STEP * made.len() as i32;
    let axes: Vec<_> = (1..=made.len()).map(|steps| after(steps, radius)).collect();
    let attempts: f64 = made.iter().sum();
    Array2::from_shape_fn([axes[0].len(); 2], |(z, x)| {
        axes.iter()
            .zip(made)
            .map(|(axis, made)| axis[x] * axis[z] * made)
            .sum::<f64>()
            / attempts
    })
}

/// For [`density`]: the share of a list's packs that make each attempt.
pub fn attempts_made(list: &List) -> Vec<f64> {
    let share = |attempt: u32| {
        let weights = list.entries.iter().map(|entry| {
            let sizes = (entry.min..=entry.max)
                .filter(|&size| size > attempt)
                .count();
            f64::from(entry.weight) * sizes as f64 / f64::from(entry.max - entry.min + 1)
        });
        weights.sum::<f64>() / f64::from(list.total_weight)
    };
    (0..MOST_ATTEMPTS as u32)
        .map(share)
        .take_while(|&share| share > 0.0)
        .collect()
}

/// The share of a density's attempts whose offset along X and Z passes a test.
pub fn share(density: &Array2<f64>, test: impl Fn(i32, i32) -> bool) -> f64 {
    let radius = density.nrows() as i32 / 2;
    let picked = density
        .indexed_iter()
        .filter(|((z, x), _)| test(*x as i32 - radius, *z as i32 - radius));
    picked.fold(0.0, |sum, (_, share)| sum + share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_density_has_its_known_values() {
        let density = density(&[1.0; 4]);
        for (x, z, known) in [
            (0, 0, 0.013910427129862561),
            (1, 0, 0.012535287938458864),
            (20, 20, 8.86176037804366e-14),
        ] {
            assert!((density[[20 + z, 20 + x]] / known - 1.0).abs() < 1e-12);
        }
        assert!((share(&density, |x, _| x.abs() <= 5) - 0.859841).abs() < 1e-6);
        assert!((share(&density, |x, z| x * x + z * z <= 100) - 0.956935).abs() < 1e-6);
    }
}
