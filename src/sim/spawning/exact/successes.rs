//! How many attempts of a pack or a turn pass, if each does so by its own cell's chance and no mob
//! is in another's way.

use std::ops::Range;

use wide::f32x4;

use super::wander::step;
use crate::sim::spawning::pass::wander::STEP;

const LONGEST_STEP: usize = STEP as usize;

/// The chances that at least one, two, three and four attempts pass. No turn spawns more.
#[derive(Debug, Clone, Copy, Default)]
pub struct Successes(f32x4);

impl Successes {
    /// With one more attempt, which passes by some chance.
    #[inline]
    pub fn and_attempt(self, chance: f32) -> Self {
        let [one, two, three, _] = self.0.to_array();
        let if_it_passes = f32x4::new([1.0, one, two, three]);
        Self(self.0 + (if_it_passes - self.0) * chance)
    }

    /// Those of two packs together.
    pub fn and(self, other: Self) -> Self {
        let [one, two, three, four] = self.0.to_array();
        let exactly = [1.0 - one, one - two, two - three, three - four];
        let mut together = f32x4::splat(four);
        let mut with_so_many = other;
        for chance in exactly {
            together += with_so_many.0 * chance;
            let [one, two, three, _] = with_so_many.0.to_array();
            with_so_many = Self(f32x4::new([1.0, one, two, three]));
        }
        Self(together)
    }

    /// Those of a pack that is played only by some chance.
    pub fn by_chance(self, chance: f32) -> Self {
        Self(self.0 * chance)
    }

    /// The mean number that spawn, if the turn ends at `limit`.
    #[inline]
    pub fn spawns(self, limit: usize) -> f32 {
        self.0.to_array().iter().take(limit).sum()
    }
}

/// Gives each cell of a range the mean of the cells that one step along an axis leads to. Those
/// are `apart` from each other in the grid.
fn look_a_step_ahead(from: &[Successes], to: &mut [Successes], cells: Range<usize>, apart: usize) {
    let chances: [f32; LONGEST_STEP + 1] = std::array::from_fn(|length| step(length as i32) as f32);
    let to = &mut to[cells.clone()];
    let rows: [_; 2 * LONGEST_STEP + 1] = std::array::from_fn(|row| {
        &from[cells.start + row * apart - LONGEST_STEP * apart..][..to.len()]
    });
    for (cell, to) in to.iter_mut().enumerate() {
        let both_ways = |length: usize| {
            (rows[LONGEST_STEP - length][cell].0 + rows[LONGEST_STEP + length][cell].0)
                * chances[length]
        };
        // Written out for speed.
        const { assert!(LONGEST_STEP == 5) };
        let moved = both_ways(1) + both_ways(2) + both_ways(3) + both_ways(4) + both_ways(5);
        *to = Successes(rows[LONGEST_STEP][cell].0 * chances[0] + moved);
    }
}

/// For each cell of a flat grid, the successes of a pack that starts there.
///
/// `chances` has that of an attempt in each cell, in rows that are `row_length` apart. `sizes` has
/// the shares of the packs that make one attempt, two, and so on.
pub fn of_a_pack(chances: &[f32], row_length: usize, sizes: &[f32]) -> Vec<Successes> {
    // Rows of zeros on both sides spare the loops any test of bounds.
    let margin = (LONGEST_STEP * (sizes.len() + 1) + 1) * row_length;
    let mut here = vec![Successes::default(); chances.len() + 2 * margin];
    let mut between = here.clone();
    let mut of_any_size = vec![Successes::default(); chances.len()];

    let first = chances.iter().position(|&chance| chance > 0.0);
    let last = chances.iter().rposition(|&chance| chance > 0.0);
    let mut touched = margin + first.unwrap_or(0)..margin + last.unwrap_or(0) + 1;
    // Each round puts a step and its attempt in front of the walk so far.
    for &share in sizes {
        for (own, &chance) in here[margin..].iter_mut().zip(chances) {
            *own = own.and_attempt(chance);
        }
        touched = touched.start - LONGEST_STEP..touched.end + LONGEST_STEP;
        look_a_step_ahead(&here, &mut between, touched.clone(), 1);
        touched =
            touched.start - LONGEST_STEP * row_length..touched.end + LONGEST_STEP * row_length;
        look_a_step_ahead(&between, &mut here, touched.clone(), row_length);
        for (sum, own) in of_any_size.iter_mut().zip(&here[margin..]) {
            sum.0 += own.0 * share;
        }
    }
    of_any_size
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::spawning::exact::wander::density;

    #[test]
    fn one_floor_is_met_as_the_density_says() {
        let mut chances = vec![0.0; 81 * 81];
        chances[40 * 81 + 40] = 1.0;
        let successes = of_a_pack(&chances, 81, &[0.0, 0.0, 0.0, 1.0]);
        for ((z, x), share) in density(&[1.0; 4]).indexed_iter() {
            let met = f64::from(successes[(z + 20) * 81 + x + 20].spawns(4));
            assert!((met / (4.0 * share) - 1.0).abs() < 1e-5);
        }
    }

    #[test]
    fn two_packs_together_are_their_attempts_in_a_row() {
        let of = |chances: &[f32]| {
            let attempts = chances.iter();
            attempts.fold(Successes::default(), |so_far, &chance| {
                so_far.and_attempt(chance)
            })
        };
        let chances = [0.9, 0.2, 1.0, 0.5, 0.7, 0.1, 0.6, 0.8];
        let together = of(&chances[..4]).and(of(&chances[4..]));
        for limit in 1..=4 {
            assert!((together.spawns(limit) - of(&chances).spawns(limit)).abs() < 1e-5);
        }
        assert!((of(&[0.5, 0.5]).spawns(1) - 0.75).abs() < 1e-6);
    }
}
