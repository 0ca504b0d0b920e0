//! The darkness test, and the light level that other rules go by.

use crate::game::{DimensionRules, MobRule, State, Threshold};
use crate::sim::spawning::{Check, Dice, Passed};
use crate::world::Levels;

/// In the darkness test a thunderstorm takes this off sky light, at any hour.
pub const THUNDER_DARKENING: u8 = 10;

/// The first draw goes by the raw sky light, by day and by night alike.
#[inline]
pub fn sky_test(sky: u8, dice: &mut impl Dice) -> Passed {
    dice.at_least(Check::SkyLight, sky.into(), 32)
}

#[inline]
pub fn level_test(threshold: Threshold, level: u8, dice: &mut impl Dice) -> Passed {
    match threshold {
        Threshold::Drawn => dice.at_least(Check::Light, level.into(), 8),
        Threshold::Fixed(most) => Check::Light.needs(level <= most),
    }
}

#[inline]
pub fn darkness_test(
    rules: &DimensionRules,
    light: Levels,
    darkening: u8,
    dice: &mut impl Dice,
) -> Passed {
    sky_test(light.sky, dice)?;
    Check::Light.needs(light.block <= rules.most_block_light)?;
    level_test(rules.threshold, light.brightness(darkening), dice)
}

/// One condition of a mob's own rule, as far as it is about light. `floor` gives the block under
/// the mob.
#[inline]
pub fn check_rule(
    rule: &MobRule,
    rules: &DimensionRules,
    light: Levels,
    darkening: u8,
    floor: impl Fn() -> State,
    dice: &mut impl Dice,
) -> Passed {
    let is_dim = light.brightness(darkening) <= rules.dim;
    match rule {
        MobRule::Dark => darkness_test(rules, light, darkening, dice),
        MobRule::Dim { unless_on } => Check::Light.needs(is_dim || unless_on.contains(floor())),
        MobRule::Bright { unless_on } => Check::Light.needs(!is_dim || unless_on.contains(floor())),
        MobRule::MostBlockLight(most) => Check::Light.needs(light.block <= *most),
        _ => Ok(()),
    }
}
