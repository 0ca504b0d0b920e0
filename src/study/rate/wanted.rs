//! The mob that a farm is for, and its rate.

use crate::engine::Outcome;
use crate::game::MobId;
use crate::montecarlo::Estimate;
use crate::scene::Purpose;
use crate::sim::spawning::{Counted, Site};
use crate::study::measured::Measured;

/// The rate of the mob that a farm is for, or of all mobs.
pub fn wanted_rate(site: &Site, outcome: &Outcome) -> Estimate {
    leading_mob(site).map_or(outcome.in_farm, |mob| {
        outcome.rate_of(site.world.game.mob(mob).name)
    })
}

/// The same, with its name.
pub fn wanted(site: &Site, outcome: &Outcome) -> Measured {
    let name = leading_mob(site).map_or("mobs", |mob| site.world.game.mob(mob).name);
    Measured::new(name, wanted_rate(site, outcome))
}

/// The mob that a headline counts.
pub fn leading_mob(site: &Site) -> Option<MobId> {
    match (site.measure.counted, site.conditions.purpose) {
        (Counted::Mob(mob), _) => Some(mob),
        (Counted::Mobs, _) => None,
        (_, Some(Purpose::Mob(mob))) => Some(mob).filter(|&mob| site.measure.has(mob)),
        _ => None,
    }
}
