//! A cheaper scene to search with, where the real one has lives or a whole world to play.
//!
//! It only ranks and interpolates. Its rates are scaled to full runs, and what a study recommends
//! is played in full.

use crate::engine::Outcome;
use crate::montecarlo::Estimate;
use crate::scene::{BuiltScene, Lifetime};
use crate::sim::spawning::Site;
use crate::world::Bounds;

/// No pack or shadow reaches a farm from further away than this.
const SURROUNDINGS: i32 = 41;

pub fn is_dear(site: &Site) -> bool {
    site.conditions.simulates_lives || (site.notes.is_terrain() && site.conditions.farm.is_some())
}

/// For a scene that is cheap, it is the scene itself. `outcome` is that of a full run.
pub fn stand_in(site: &Site, outcome: &Outcome) -> BuiltScene {
    match site.conditions.farm.filter(|_| site.notes.is_terrain()) {
        Some(farm) => alone(site, farm.bounds),
        None => with_learnt_lifetimes(site, outcome),
    }
}

/// From a stand-in's rates to the scene's own, by a slow and a fast build that both have played.
pub struct Scale {
    ends: [f64; 2],
    ratios: [Estimate; 2],
}

impl Scale {
    pub fn new(stood_in: [Estimate; 2], in_full: [Estimate; 2]) -> Self {
        let [slow, fast] = [0, 1].map(|end| in_full[end].over(stood_in[end]));
        let mut ratios = [slow.or(fast), fast.or(slow)].map(Option::unwrap_or_default);
        // Two ratios that differ only by luck would tilt the curve between them.
        if slow
            .zip(fast)
            .is_some_and(|(slow, fast)| !slow.minus(fast).exceeds(2.0))
        {
            ratios = [ratios[0].plus(ratios[1]).times(0.5); 2];
        }
        Self {
            ends: stood_in.map(|rate| rate.mean),
            ratios,
        }
    }

    pub fn applied_to(&self, rate: Estimate) -> Estimate {
        let [slow, fast] = self.ends;
        let along = if fast > slow {
            ((rate.mean - slow) / (fast - slow)).clamp(0.0, 1.0)
        } else {
            0.5
        };
        let between = |of: fn(&Estimate) -> f64| {
            (1.0 - along) * of(&self.ratios[0]) + along * of(&self.ratios[1])
        };
        let ratio = Estimate {
            mean: between(|own| own.mean),
            stderr: between(|own| own.stderr),
        };
        rate.times(ratio.mean).plus(Estimate {
            mean: 0.0,
            stderr: rate.mean * ratio.stderr,
        })
    }
}

/// The farm without the caves that share its cap.
fn alone(site: &Site, farm: Bounds) -> BuiltScene {
    let mut setup = site.setup();
    setup.world.keep_chunks_in(farm.grown(SURROUNDINGS, 0));
    setup.conditions.drop_lifetimes();
    setup
}

/// Each mob stays for as long as it did in the run, give or take a half.
pub fn with_learnt_lifetimes(site: &Site, outcome: &Outcome) -> BuiltScene {
    let mut setup = site.setup();
    setup.conditions.simulates_lives = false;
    let learnt = outcome.lives.iter().flat_map(|lives| &lives.lifetimes);
    for (name, ticks) in learnt {
        if let Some(mob) = site.world.game.mob_named(name) {
            setup.conditions.lifetimes[usize::from(mob)] = Lifetime::around(ticks.mean);
        }
    }
    setup
}
