//! A pack's walk: before each attempt, X and Z each move by the difference of two dice.

use rand::{Rng, RngCore};

use crate::montecarlo::{Stream, joined};
use crate::world::Cell;

/// The sides of each die, numbered from 0.
pub const SIDES: i32 = 6;
/// The longest step along an axis.
pub const STEP: i32 = SIDES - 1;
/// The most attempts of any pack in any list.
pub const MOST_ATTEMPTS: usize = 5;
pub const MOST_REACH: i32 = STEP * MOST_ATTEMPTS as i32;
/// The ways in which the four dice of one step can fall.
pub const THROWS: usize = SIDES.pow(4) as usize;

/// One step along one axis, as the game draws it.
pub fn step(rng: &mut impl Rng) -> i32 {
    rng.random_range(0..SIDES) - rng.random_range(0..SIDES)
}

/// The cell of a pack's next attempt.
pub fn next_cell(from: Cell, rng: &mut impl Rng) -> Cell {
    from.offset(step(rng), 0, step(rng))
}

/// For each throw, the distance moved in a grid whose rows along X are `stride` apart.
pub fn step_table(stride: usize) -> Box<[i32; THROWS]> {
    let die = |throw: usize, which: u32| throw as i32 / SIDES.pow(which) % SIDES;
    let moved =
        |throw| die(throw, 0) - die(throw, 1) + (die(throw, 2) - die(throw, 3)) * stride as i32;
    Box::new(std::array::from_fn(moved))
}

/// The throws of `N` steps from one word: its first digits in base [`THROWS`], as a fraction.
/// `None` for the few words that would make some walks likelier than others (Lemire's test).
#[inline]
pub fn throws_of<const N: usize>(mut word: u64) -> Option<[usize; N]> {
    let throws = std::array::from_fn(|_| {
        let product = u128::from(word) * THROWS as u128;
        word = product as u64;
        (product >> 64) as usize
    });
    let walks = (THROWS as u64).pow(N as u32);
    (word >= walks.wrapping_neg() % walks).then_some(throws)
}

/// The grid cells of a pack's `N` attempts, from one random word.
#[inline]
pub fn walk<const N: usize>(
    steps: &[i32; THROWS],
    origin: u32,
    rng: &mut impl RngCore,
) -> [u32; N] {
    let throws = loop {
        if let Some(throws) = throws_of::<N>(rng.next_u64()) {
            break throws;
        }
    };
    let mut cell = origin;
    throws.map(|throw| {
        cell = cell.wrapping_add_signed(steps[throw]);
        cell
    })
}

/// How many attempts of so many four-attempt packs land on each of the 41×41 cells around their
/// origin.
pub fn count_landings(mut packs: u64, rng: &mut Stream) -> Vec<u64> {
    const SIDE: usize = 2 * 4 * STEP as usize + 1;
    // A power of two, so that a mask stands in for the bounds check.
    const CELLS: usize = (SIDE * SIDE).next_power_of_two();
    let steps = step_table(SIDE);
    let mut totals = vec![0; SIDE * SIDE];
    while packs > 0 {
        // A grid to each attempt, so that one count seldom has to wait for another.
        let mut counts = [[0u32; CELLS]; 4];
        let mut left = packs.min(1 << 30) as usize;
        packs -= left as u64;
        while left > 0 {
            let words = rng.next_words();
            for throws in words[..left.min(words.len())]
                .iter()
                .filter_map(|&word| throws_of::<4>(joined(word)))
            {
                let mut cell = SIDE * SIDE / 2;
                for (counts, throw) in counts.iter_mut().zip(throws) {
                    cell = cell.wrapping_add_signed(steps[throw] as isize);
                    counts[cell % CELLS] += 1;
                }
                left -= 1;
            }
        }
        counts.iter().for_each(|counts| {
            totals
                .iter_mut()
                .zip(counts)
                .for_each(|(total, &count)| *total += u64::from(count))
        });
    }
    totals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, RULE_SETS};

    #[test]
    fn every_walk_has_the_same_number_of_words() {
        // The words of one walk are consecutive, so count those that are accepted in a few such
        // runs.
        let walks = (THROWS as u128).pow(5);
        for walk in [0, 1, 77, walks / 3, walks - 1] {
            let first = |walk: u128| (walk << 64).div_ceil(walks);
            let words =
                (first(walk)..first(walk + 1)).filter_map(|word| throws_of::<5>(word as u64));
            let digits = |throws: [usize; 5]| {
                throws
                    .iter()
                    .fold(0, |sum, &t| sum * THROWS as u128 + t as u128)
            };
            assert_eq!(
                words.filter(|&throws| digits(throws) == walk).count() as u128,
                (1 << 64) / walks
            );
        }
    }

    #[test]
    fn no_list_has_a_longer_pack() {
        let lists = RULE_SETS
            .iter()
            .flat_map(|rules| &Game::of(rules).lists.lists);
        assert_eq!(
            lists
                .flat_map(|list| &list.entries)
                .map(|entry| entry.max)
                .max(),
            Some(MOST_ATTEMPTS as u32)
        );
    }
}
