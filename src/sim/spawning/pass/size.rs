//! The size that a mob ends up with.

use rand::Rng;

use crate::game::{DAY, Growth, MOON_DAYS, Mob, moon};
use crate::scene::{Conditions, Difficulty, WorldAge};

/// The local difficulty as the game scales it, from 0 to 1, under a moon of so many quarters.
fn local_difficulty(conditions: &Conditions, moon: u8) -> f64 {
    let time = conditions.time.max(conditions.age.time);
    let age = ((time - 72_000) as f64 / 1_440_000.0).clamp(0.0, 1.0) / 4.0;
    let inhabited = conditions
        .server
        .inhabited_time
        .unwrap_or(conditions.age.inhabited);
    let inhabited = (inhabited as f64 / WorldAge::OLD.inhabited as f64).min(1.0);
    let moon = age.min(f64::from(moon) / 16.0);
    let of_chunk = match conditions.difficulty {
        Difficulty::Hard => inhabited + moon,
        Difficulty::Easy => (0.75 * inhabited + moon) / 2.0,
        _ => 0.75 * inhabited + moon,
    };
    let local = f64::from(conditions.difficulty as u8) * (0.75 + age + of_chunk);
    ((local - 2.0) / 2.0).clamp(0.0, 1.0)
}

/// The chance that a slime is one size larger than drawn. Where the clock runs, it is the mean over
/// the moon's phases.
pub fn slime_growth(conditions: &Conditions) -> f64 {
    let days = if conditions.clock_runs { MOON_DAYS } else { 1 };
    let moons = (0..days).map(|day| moon(conditions.time.saturating_add(day * DAY)));
    moons
        .map(|moon| local_difficulty(conditions, moon))
        .sum::<f64>()
        / days as f64
        / 2.0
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
