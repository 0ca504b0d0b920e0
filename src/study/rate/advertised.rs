//! The rates that a builder wrote on his signs, beside ours.

use serde::Serialize;

use crate::engine::Outcome;
use crate::setting::Claim;
use crate::sim::entities::Loot;
use crate::sim::spawning::Site;
use crate::study::measured::Measured;

/// A rate on one of the build's signs.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advertised {
    /// What the sign says.
    pub sign: String,
    /// Its number.
    pub per_hour: f64,
    /// Ours, of what the sign names; or if it names nothing, of what the headline counts.
    pub ours: Measured,
}

impl Advertised {
    pub(crate) fn of(claim: &Claim, site: &Site, outcome: &Outcome, headline: &Measured) -> Self {
        let drop_rates = &outcome.drop_rates;
        let loot = Loot::of(&site.conditions);
        let mobs = site.world.game.mobs.iter().map(|mob| mob.name);
        let totals = ["item", "drop", "xp", "mob"];
        let names: Vec<_> = loot
            .items
            .iter()
            .copied()
            .chain(mobs)
            .chain(totals)
            .collect();
        let ours = claim.counts(&names).map(|name| match name {
            "item" | "drop" => Measured::new("items", drop_rates.items),
            "xp" => Measured::new("xp", drop_rates.xp),
            "mob" => Measured::new("mobs", outcome.in_farm),
            _ => {
                // A builder's "porkchops" are those in his chest, cooked or not.
                let cooked = loot
                    .items
                    .iter()
                    .position(|own| *own == name)
                    .map(|item| loot.items[loot.cooked[item]]);
                let mut drops = drop_rates.drops.iter().copied();
                let drop = drops.find(|own| own.0 == name || Some(own.0) == cooked);
                let (name, per_hour) = drop.unwrap_or((name, outcome.rate_of(name)));
                Measured::new(name, per_hour)
            }
        });
        Self {
            sign: claim.sign.clone(),
            per_hour: claim.per_hour,
            ours: ours.unwrap_or(headline.clone()),
        }
    }
}
