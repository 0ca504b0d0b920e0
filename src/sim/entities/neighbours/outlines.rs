//! About where each mob's box is, packed so that eight are ruled out at a time.

use wide::{CmpLt, i16x8};

use crate::sim::hitbox::{Hitbox, round};

const LANES: usize = 8;
/// Positions are in so many parts of a block. They wrap around, so they can only rule others out.
const PARTS: f64 = 32.0;

/// A box's middle, and how far it reaches from there: sideways, and up and down.
#[derive(Debug, Clone, Copy)]
pub struct Outline {
    middle: [i16; 3],
    reach: [i16; 2],
}

impl Outline {
    #[inline]
    pub fn of(hitbox: Hitbox) -> Self {
        let middle = (hitbox.min + hitbox.max) * (PARTS / 2.0);
        let reach = (hitbox.max - hitbox.min) * (PARTS / 2.0);
        Self {
            middle: middle.to_array().map(|n| round(n) as i16),
            // One more for its own rounding, and one for that of the middle.
            reach: [reach.x, reach.y].map(|n| round(n) as i16 + 2),
        }
    }
}

#[derive(Debug, Clone, Copy)]
struct Eight {
    middles: [[i16; LANES]; 3],
    reaches: [[i16; LANES]; 2],
}

/// Lanes that hold no mob reach nowhere.
const NOBODY: Eight = Eight {
    middles: [[0; LANES]; 3],
    reaches: [[i16::MIN / 2; LANES]; 2],
};

#[derive(Debug, Default)]
pub struct Outlines {
    eights: Vec<Eight>,
    mobs: usize,
}

impl Outlines {
    #[inline]
    pub fn set(&mut self, index: usize, outline: Outline) {
        let eight = &mut self.eights[index / LANES];
        for (lanes, own) in eight.middles.iter_mut().zip(outline.middle) {
            lanes[index % LANES] = own;
        }
        for (lanes, own) in eight.reaches.iter_mut().zip(outline.reach) {
            lanes[index % LANES] = own;
        }
    }

    fn get(&self, index: usize) -> Outline {
        let eight = self.eights.get(index / LANES).unwrap_or(&NOBODY);
        Outline {
            middle: eight.middles.map(|lanes| lanes[index % LANES]),
            reach: eight.reaches.map(|lanes| lanes[index % LANES]),
        }
    }

    pub fn push(&mut self, outline: Outline) {
        self.mobs += 1;
        self.eights.resize(self.mobs.div_ceil(LANES), NOBODY);
        self.set(self.mobs - 1, outline);
    }

    pub fn remove(&mut self, index: usize) {
        for index in index..self.mobs {
            self.set(index, self.get(index + 1));
        }
        self.mobs -= 1;
        self.eights.truncate(self.mobs.div_ceil(LANES));
    }

    /// Visits the indices of all that may overlap an outline, in order.
    #[inline]
    pub fn for_each_near(&self, own: Outline, mut visit: impl FnMut(usize)) {
        let middle = own.middle.map(i16x8::splat);
        let reach = own.reach.map(i16x8::splat);
        for (group, eights) in self.eights.chunks(64 / LANES).enumerate() {
            let mut near = 0u64;
            for (number, eight) in eights.iter().enumerate() {
                let apart = |axis: usize| (i16x8::new(eight.middles[axis]) - middle[axis]).abs();
                let within = |way: usize| i16x8::new(eight.reaches[way]) + reach[way];
                let lanes = apart(0).max(apart(2)).cmp_lt(within(0)) & apart(1).cmp_lt(within(1));
                near |= (lanes.move_mask() as u64) << (LANES * number);
            }
            while near != 0 {
                let index = 64 * group + near.trailing_zeros() as usize;
                near &= near - 1;
                if index < self.mobs {
                    visit(index);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;
    use proptest::prelude::*;

    use super::*;
    use crate::game::Body;

    proptest! {
        #![proptest_config(crate::montecarlo::seeded_cases(300))]

        #[test]
        fn no_box_that_overlaps_is_ruled_out(
            mobs in prop::collection::vec(([-3.0..3.0, -3.0..3.0, -3.0..3.0], 0.2f32..2.0, 0.3f32..4.0), 2..90),
            far in prop::sample::select(vec![0.0, 1_023.5, -29_000_000.0]),
        ) {
            let hitbox = |&(at, half_width, height): &([f64; 3], f32, f32)| {
                Hitbox::of(Body { half_width, height }, DVec3::from(at) + far)
            };
            let mut boxes: Vec<_> = mobs.iter().map(hitbox).collect();
            let mut outlines = Outlines::default();
            boxes.iter().for_each(|&own| outlines.push(Outline::of(own)));
            let own = boxes.remove(1);
            outlines.remove(1);
            let mut near = Vec::new();
            outlines.for_each_near(Outline::of(own), |index| near.push(index));
            for (index, other) in boxes.iter().enumerate() {
                prop_assert!(near.contains(&index) || !other.overlaps(&own));
                prop_assert!(!near.contains(&index) || other.shrunk(-0.2).overlaps(&own));
            }
        }
    }
}
