//! The other mobs, as one of them sees them in its tick.

use super::hitbox::Hitbox;
use super::mob::Mob;
use super::outlines::{Outline, Outlines};

pub struct Neighbours<'a> {
    pub older: &'a mut [Mob],
    pub younger: &'a mut [Mob],
    /// For all mobs, this one among them.
    pub outlines: &'a mut Outlines,
    /// The tick in which each is next played.
    pub wakes: &'a mut [u64],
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
    pub fn move_to(&mut self, hitbox: Hitbox, near: &mut Vec<usize>) {
        let own = self.older.len();
        let outline = Outline::of(hitbox);
        near.clear();
        self.outlines.for_each_near(outline, |place| {
            if place != own {
                near.push(place);
            }
        });
        self.outlines.set(own, outline);
    }
}
