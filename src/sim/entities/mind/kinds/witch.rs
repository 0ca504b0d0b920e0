//! A witch heals itself and resists fire and water, so it outlives many traps.

use rand::Rng;

use crate::montecarlo::Stream;
use crate::sim::entities::mob::{Mob, Potion};

const DRINKING_TICKS: u8 = 33;
const EFFECT_TICKS: u16 = 3_600;
const HEALS: f32 = 4.0;

pub fn drink(mob: &mut Mob, rng: &mut Stream) {
    if !mob.is_alive() {
        return;
    }
    let health = &mut mob.health;
    health.fire_resistance = health.fire_resistance.saturating_sub(1);
    health.water_breathing = health.water_breathing.saturating_sub(1);
    health.scorched = health.scorched.saturating_sub(1);
    let drinking = &mut mob.mind.drinking;
    if let Some((potion, ticks)) = drinking {
        mob.is_restless = true;
        *ticks -= 1;
        match potion {
            _ if *ticks > 0 => return,
            Potion::WaterBreathing => health.water_breathing = EFFECT_TICKS,
            Potion::FireResistance => health.fire_resistance = EFFECT_TICKS,
            Potion::Healing => health.points = mob.species.health.min(health.points + HEALS),
        }
        *drinking = None;
        return;
    }
    let drowns = mob.immersion.eyes_in_water && health.water_breathing == 0;
    let burns = (health.fire > 0 || health.scorched > 0) && health.fire_resistance == 0;
    let needs = [
        (drowns, 0.15, Potion::WaterBreathing),
        (burns, 0.15, Potion::FireResistance),
        (health.points < mob.species.health, 0.05, Potion::Healing),
    ];
    for (_, chance, potion) in needs.into_iter().filter(|need| need.0) {
        mob.is_restless = true;
        if rng.random_bool(chance) {
            *drinking = Some((potion, DRINKING_TICKS));
            return;
        }
    }
}
