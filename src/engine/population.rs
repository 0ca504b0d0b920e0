//! The mobs that are alive: the space that they take, and their count against the caps.

use std::collections::VecDeque;

use rand::Rng;

use crate::game::Body;
use crate::spawn::Charge;
use crate::spawn::cap::Players;
use crate::world::Cell;

/// The side of the map of taken columns, which wraps around.
const SIDE: usize = 128;
/// Two boxes overlap only if their cells are nearer than this on each axis. A power of two.
const NEAR: i32 = 4;

#[derive(Debug, Clone, Copy)]
pub struct Living {
    pub cell: Cell,
    pub body: Body,
    pub born: u64,
    /// The first pass that it is gone for.
    pub leaves: u64,
    /// 1 if it counts for the caps.
    pub count: u32,
    pub near: Players,
    pub charge: Charge,
}

pub struct Population {
    /// In the order in which they leave.
    mobs: VecDeque<Living>,
    pub count: u32,
    by_player: [u32; Players::BITS as usize],
    /// How many boxes reach into each column, in four [`bands`]. Most attempts find none, and need no search.
    taken: Box<[u64; SIDE * SIDE]>,
}

/// A 1 in the 16-bit count of each band of heights that a box reaches into. Bands wrap around, as the map does.
#[inline]
fn bands(cell: Cell, body: Body) -> u64 {
    let band = |y: i32| 1 << (y as u32 / NEAR as u32 % 4 * 16);
    band(cell.y) | band(cell.y + (body.height as i32).min(NEAR - 1))
}

/// Visits the columns that a box reaches into.
#[inline]
fn for_columns(cell: Cell, body: Body, mut visit: impl FnMut(usize)) {
    let column = |x: i32, z: i32| (z as usize % SIDE) * SIDE + x as usize % SIDE;
    let mut square = |reach: i32| {
        for z in -reach..reach + 1 {
            (-reach..reach + 1).for_each(|x| visit(column(cell.x + x, cell.z + z)));
        }
    };
    // Constant sizes let the loops unroll.
    match body.half_width {
        ..=0.5 => square(0),
        ..=1.5 => square(1),
        wide => square((wide + 0.5) as i32),
    }
}

pub fn each_player(mut players: Players) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let player = (players != 0).then(|| players.trailing_zeros() as usize);
        players &= players.wrapping_sub(1);
        player
    })
}

impl Population {
    pub fn new() -> Self {
        Self {
            mobs: VecDeque::new(),
            count: 0,
            by_player: [0; Players::BITS as usize],
            taken: Box::new([0; SIDE * SIDE]),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Living> {
        self.mobs.iter()
    }

    pub fn near_player(&self, player: usize) -> u32 {
        self.by_player[player]
    }

    /// The first pass at which a mob is gone.
    pub fn next_leaving(&self) -> u64 {
        self.mobs.front().map_or(u64::MAX, |mob| mob.leaves)
    }

    #[inline]
    pub fn is_in_the_way(&self, cell: Cell, body: Body) -> bool {
        let mut taken = 0;
        for_columns(cell, body, |column| taken |= self.taken[column]);
        taken & (bands(cell, body) * 0xffff) != 0 && self.overlaps(cell, body)
    }

    fn overlaps(&self, cell: Cell, body: Body) -> bool {
        // The latest come first, since a mob's own pack is the likeliest to be in its way.
        for other in self.mobs.iter().rev() {
            let apart = [other.cell.x - cell.x, other.cell.y - cell.y, other.cell.z - cell.z];
            // One branch, which is seldom taken, rules out nearly all of them.
            let is_near = apart.iter().fold(0, |all, n| all | (n + NEAR) as u32) < 2 * NEAR as u32;
            if is_near && body.overlaps(other.body, apart.map(f64::from)) {
                return true;
            }
        }
        false
    }

    #[inline]
    pub fn add(&mut self, mob: Living) {
        self.count += mob.count;
        each_player(mob.near).for_each(|player| self.by_player[player] += mob.count);
        let bands = bands(mob.cell, mob.body);
        for_columns(mob.cell, mob.body, |column| self.taken[column] += bands);
        if self.mobs.back().is_none_or(|last| last.leaves <= mob.leaves) {
            self.mobs.push_back(mob);
        } else {
            self.mobs.insert(self.mobs.partition_point(|other| other.leaves <= mob.leaves), mob);
        }
    }

    /// Gives each mob a random part of its stay again, from `pass` on, or one such part to all that were born together.
    pub fn scatter(&mut self, pass: u64, by_birth: bool, rng: &mut impl Rng) {
        let (mut born, mut part) = (u64::MAX, 0.0);
        for mob in &mut self.mobs {
            if !by_birth || mob.born != born {
                (born, part) = (mob.born, rng.random());
            }
            mob.leaves = pass + ((mob.leaves - mob.born) as f64 * part) as u64;
        }
        self.mobs.make_contiguous().sort_by_key(|mob| mob.leaves);
    }

    /// Removes those that are gone by this pass.
    #[inline]
    pub fn remove_until(&mut self, pass: u64) {
        while let Some(&mob) = self.mobs.front().filter(|mob| mob.leaves <= pass) {
            self.mobs.pop_front();
            self.count -= mob.count;
            each_player(mob.near).for_each(|player| self.by_player[player] -= mob.count);
            let bands = bands(mob.cell, mob.body);
            for_columns(mob.cell, mob.body, |column| self.taken[column] -= bands);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Game;

    proptest! {
        #![proptest_config(crate::montecarlo::seeded_cases(3000))]

        #[test]
        fn the_shortcuts_never_hide_a_mob(mobs in prop::collection::vec((-4..4, -3..6, -4..4, 0..99usize), 2..6)) {
            let bodies: Vec<Body> = Game::named("1.21").mobs.iter().flat_map(|mob| mob.sizes.clone()).collect();
            let mut population = Population::new();
            for (x, y, z, body) in mobs {
                let (cell, body) = (Cell::new(x, y, z), bodies[body % bodies.len()]);
                let apart = |other: Cell| [other.x - x, other.y - y, other.z - z].map(f64::from);
                let overlaps = population.iter().any(|other| body.overlaps(other.body, apart(other.cell)));
                prop_assert_eq!(population.is_in_the_way(cell, body), overlaps);
                population.add(Living { cell, body, born: 0, leaves: 1, count: 1, near: 0, charge: Charge::default() });
            }
            population.remove_until(1);
            prop_assert!(population.count == 0 && population.taken.iter().all(|&boxes| boxes == 0));
        }
    }
}
