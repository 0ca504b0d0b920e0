//! What a farm would give if its mobs were gone at once, and whether an assumed lifetime hides
//! that.

use serde::Serialize;

use super::drops::Drops;
use super::variants::without_lifetimes;
use super::wanted::wanted_rate;
use crate::engine::{DayAndNight, Job, Outcome, Prepared};
use crate::error::Result;
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::Estimate;
use crate::notes::Warning;
use crate::sim::spawning::Site;
use crate::study::measured::Measured;

/// An assumed lifetime decides the answer if it fills the cap this often, or takes this much off
/// the ceiling.
const CAP_BINDS: f64 = 0.05;
const LIFETIME_MATTERS: f64 = 0.1;

/// What a farm gives if its mobs are gone at once.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Ceiling {
    /// Of all mobs in the farm.
    pub spawns_per_hour: Estimate,
    /// The lifetime, in ticks, at which mobs spawning at that rate would on average fill what those
    /// outside the farm leave of the cap.
    pub cap_binds_at: Estimate,
    /// Of the mob that the farm is for.
    pub wanted_per_hour: Estimate,
    /// Of the drop that the headline leads with, if every mob is killed.
    pub drop: Option<Measured>,
    /// Set where the hour matters.
    pub day_and_night: Option<DayAndNight>,
}

impl Ceiling {
    /// `None` if nothing spawns in the farm.
    pub(crate) fn find(
        site: &Site,
        prepared: &Prepared,
        outcome: &Outcome,
        job: Job,
    ) -> Result<Option<Self>> {
        let mut again = None;
        if outcome.warm_up > 0 {
            // With no cap to steady it, the ceiling takes longer than the rate to get as fine. Only
            // a headline is worth that.
            let may_lead = site.notes.guesses_lifetime() && !site.notes.is_terrain();
            let job = job
                .fork("ceiling")
                .widened(if may_lead { 1.0 } else { 2.0 });
            again = Some(
                prepared
                    .again(&without_lifetimes(site.clone()), job)
                    .run()?,
            );
        }
        let free = again.as_ref().unwrap_or(outcome);
        let stay_outside = site
            .conditions
            .farm
            .map_or(0.0, |farm| farm.lifetime_outside.mean());
        let cap = site
            .cap
            .global
            .saturating_sub(site.cap.held(&site.conditions));
        let room = Estimate::exact(f64::from(cap) * TICKS_PER_HOUR)
            .minus(free.outside.times(stay_outside));
        let cap_binds_at = if room.mean > 0.0 {
            room.over(free.in_farm)
        } else {
            Some(Estimate::default())
        };
        Ok(cap_binds_at.map(|cap_binds_at| Self {
            spawns_per_hour: free.in_farm,
            cap_binds_at,
            wanted_per_hour: wanted_rate(site, free),
            drop: Drops::of(site, free).leading(site, free),
            day_and_night: free.by_hour,
        }))
    }

    /// Whether the rate says more about the lifetime that was assumed than about the farm.
    pub(crate) fn is_hidden_by_a_guess(&self, site: &Site, outcome: &Outcome) -> bool {
        let loss = self
            .spawns_per_hour
            .times(1.0 - LIFETIME_MATTERS)
            .minus(outcome.in_farm);
        site.notes.guesses_lifetime()
            && (outcome.capped.mean > CAP_BINDS || loss.is_clearly_positive(2.0))
    }
}

/// Says that the rate is the assumed lifetime in disguise.
pub(crate) fn lifetime_warning(site: &Site, outcome: &Outcome) -> Warning {
    let capped_share = outcome.capped.mean;
    if capped_share < 0.5 || site.notes.is_terrain() {
        Warning::RestsOnLifetime { capped_share }
    } else {
        Warning::OnlyTheLifetime {
            cap: site.cap.global,
            lifetime: site.conditions.lifetimes[0].mean(),
        }
    }
}
