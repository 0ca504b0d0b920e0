//! The other mobs, as one of them sees them in its tick.

use glam::DVec3;

use super::hitbox::floor;
use super::mob::Mob;

/// About where a mob is, in one word: ten bits for each axis, in quarters of a block. It wraps
/// around, so it can only rule others out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Whereabouts(u32);

/// A word with the same number for each axis.
const fn each_axis(n: u32) -> u32 {
    n << 20 | n << 10 | n
}

impl Whereabouts {
    #[inline]
    pub fn of(at: DVec3) -> Self {
        let part = |n: f64| floor(4.0 * n) as u32;
        Self(
            (part(at.x) << 20)
                .wrapping_add(part(at.z) << 10)
                .wrapping_add(part(at.y)),
        )
    }

    /// True for all that are less than two blocks away on the map and four in height, or with
    /// `is_wide` twice that.
    #[inline]
    fn may_be_near(self, other: Self, is_wide: bool) -> bool {
        const NARROW: u32 = each_axis(8) + 8;
        let reach = NARROW << u32::from(is_wide);
        let within = 2 * reach - each_axis(1);
        other.0.wrapping_sub(self.0).wrapping_add(reach) & each_axis(1023) & !within == 0
    }
}

pub struct Neighbours<'a> {
    pub older: &'a mut [Mob],
    pub younger: &'a mut [Mob],
    /// For all mobs, this one among them.
    pub whereabouts: &'a mut [Whereabouts],
    /// The tick in which each is next played.
    pub wakes: &'a mut [u64],
    /// Some mob is so large that it can touch others from two blocks away.
    pub any_is_wide: bool,
}

impl Neighbours<'_> {
    #[inline]
    pub fn get(&mut self, place: usize) -> &mut Mob {
        match place.checked_sub(self.older.len() + 1) {
            Some(younger) => &mut self.younger[younger],
            None => &mut self.older[place],
        }
    }

    /// The places of all the others.
    pub fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let own = self.older.len();
        (0..self.wakes.len()).filter(move |&place| place != own)
    }

    #[inline]
    pub fn wake(&mut self, place: usize) {
        self.wakes[place] = 0;
    }

    /// Notes where this mob has got to, and lists the places of those that it may touch there.
    #[inline]
    pub fn move_to(&mut self, at: DVec3, near: &mut Vec<usize>) {
        let own = self.older.len();
        let here = Whereabouts::of(at);
        self.whereabouts[own] = here;
        near.clear();
        let is_near = |other: &Whereabouts| here.may_be_near(*other, self.any_is_wide);
        // Counting needs no branches, and most often finds only the mob itself.
        let count: u32 = self
            .whereabouts
            .iter()
            .map(|other| u32::from(is_near(other)))
            .sum();
        if count > 1 {
            let others = self.whereabouts.iter().enumerate();
            let found = others.filter(|&(place, other)| is_near(other) && place != own);
            near.extend(found.map(|(place, _)| place));
        }
    }
}
