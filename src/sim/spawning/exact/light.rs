//! The darkness test in closed form. It is written apart from `checks/light.rs`, so that each checks
//! the other.

use crate::game::{DimensionRules, Threshold};
use crate::world::Levels;

pub fn sky_pass(sky: u8) -> f64 {
    f64::from(32 - sky) / 32.0
}

pub fn level_pass(threshold: Threshold, level: u8) -> f64 {
    match threshold {
        Threshold::Drawn => f64::from(8u8.saturating_sub(level)) / 8.0,
        Threshold::Fixed(most) => f64::from(level <= most),
    }
}

pub fn darkness_pass(rules: &DimensionRules, light: Levels, darkening: u8) -> f64 {
    let level = light.block.max(light.sky.saturating_sub(darkening));
    sky_pass(light.sky)
        * f64::from(light.block <= rules.most_block_light)
        * level_pass(rules.threshold, level)
}
