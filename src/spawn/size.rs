//! The size that a mob ends up with.

use rand::Rng;

use crate::game::{Growth, Mob, moon};
use crate::scene::{Conditions, Difficulty};

/// The chance that a slime is one size larger than drawn, from the regional difficulty.
/// Players have spent no time in a scene's chunks.
pub fn slime_growth(conditions: &Conditions) -> f64 {
    let age = ((conditions.time - 72_000) as f64 / 1_440_000.0).clamp(0.0, 1.0) / 4.0;
    let moon = age.min(f64::from(moon(conditions.time)) / 16.0);
    let moon = if conditions.difficulty == Difficulty::Easy {
        moon / 2.0
    } else {
        moon
    };
    let regional = f64::from(conditions.difficulty as u8) * (0.75 + age + moon);
    ((regional - 2.0) / 4.0).clamp(0.0, 0.5)
}

/// The chance of each of a slime's three sizes.
pub fn slime_size_chances(growth: f64) -> [f64; 3] {
    [(1.0 - growth) / 3.0, 1.0 / 3.0, (1.0 + growth) / 3.0]
}

/// Whether a mob brings two kittens. They count as spawns, but stand in its way, so its own attempt
/// fails.
#[inline]
pub fn brings_kittens(mob: &Mob, rng: &mut impl Rng) -> bool {
    mob.growth == Growth::Kittens && rng.random_ratio(1, 7)
}

/// Draws an index into the mob's sizes. `first` is the size of its pack's first mob, if there is
/// one.
#[inline]
pub fn draw(mob: &Mob, first: Option<usize>, slime_growth: f64, rng: &mut impl Rng) -> usize {
    let mut adult_unless = |baby: f32| usize::from(rng.random::<f32>() >= baby);
    match mob.growth {
        Growth::Fixed | Growth::Kittens => 0,
        Growth::PackOfBabies => first.unwrap_or_else(|| adult_unless(0.05)),
        Growth::SomeBabies => adult_unless(0.2),
        Growth::BabiesFollow => usize::from(first.is_none()),
        Growth::FewBabiesFollow => first.map_or(1, |_| adult_unless(0.05)),
        Growth::Slime => {
            let [small, medium, _] = slime_size_chances(slime_growth);
            let draw = rng.random::<f64>();
            usize::from(draw >= small) + usize::from(draw >= small + medium)
        }
    }
}
