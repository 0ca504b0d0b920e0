//! How busy a machine is, with no mobs in it.

use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::montecarlo::Reporter;
use crate::scene::BuiltScene;
use crate::sim::LiveWorld;
use crate::world::Cell;

/// By then the levers have been thrown, and what was saved in mid-change has come to rest.
const START_UP: u64 = 200;
/// Three minutes hold several periods of nearly any farm's clock.
const WATCHED: u64 = 3_600;

pub struct Activity {
    /// Of blocks and fluids.
    pub changes_per_tick: f64,
    pub changed: FxHashSet<Cell>,
}

impl Activity {
    pub fn of(setup: &BuiltScene, reporter: Reporter) -> Result<Self> {
        let mut live = LiveWorld::start(&setup.world, &setup.conditions)?;
        let mut changes = 0;
        let mut changed = FxHashSet::default();
        for tick in 0..START_UP + WATCHED {
            if tick % START_UP == 0 {
                reporter.ask_to_go_on()?;
            }
            live.play_tick()?;
            let own = live.take_changes();
            if tick >= START_UP {
                changes += own.len();
                changed.extend(own.iter().map(|change| change.at));
            }
        }
        Ok(Self {
            changes_per_tick: changes as f64 / WATCHED as f64,
            changed,
        })
    }
}
