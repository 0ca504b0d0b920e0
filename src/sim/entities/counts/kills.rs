//! A sample of a world's kills, whose drops can be followed once the run is over.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::fate::Fate;
use super::loot::Drops;

/// A sample is thinned by half when it has so many.
const MOST_KEPT: usize = 192;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Kill {
    /// The mob's serial number in its world.
    pub mob: u64,
    /// Where the mob's feet were.
    pub at: DVec3,
    pub tick: u64,
    pub fate: Fate,
    /// The mean count of each item that it left, by the item's index in the loot.
    pub items: Vec<(usize, f64)>,
}

/// Of the kills that leave items it keeps the first, and then one in every 2ⁿ.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct KillSample {
    pub kept: Vec<Kill>,
    met: u64,
    halvings: u32,
}

impl KillSample {
    /// How many kills each that is kept stands for.
    pub fn weight(&self) -> f64 {
        self.met as f64 / self.kept.len() as f64
    }

    /// The kill has brought all that has dropped from `before` to `after`.
    pub fn note(
        &mut self,
        mob: u64,
        at: DVec3,
        tick: u64,
        fate: Fate,
        [before, after]: [&Drops; 2],
    ) {
        if after.all_items == before.all_items {
            return;
        }
        if self.met.is_multiple_of(1 << self.halvings) {
            let added = after.items.iter().zip(&before.items).map(|(a, b)| a - b);
            self.kept.push(Kill {
                mob,
                at,
                tick,
                fate,
                items: added.enumerate().filter(|own| own.1 > 0.0).collect(),
            });
        }
        self.met += 1;
        if self.kept.len() == MOST_KEPT {
            self.kept = self.kept.drain(..).step_by(2).collect();
            self.halvings += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_long_run_keeps_evenly_spaced_kills_that_stand_for_all() {
        let before = Drops::zeroed();
        let mut after = before;
        [after.all_items, after.items[3]] = [1.5; 2];
        let mut sample = KillSample::default();
        for tick in 0..1_000 {
            sample.note(tick, DVec3::ZERO, tick, Fate::Fall, [&before, &after]);
            sample.note(tick, DVec3::ZERO, tick, Fate::Fall, [&after, &after]);
        }
        let ticks = sample.kept.iter().map(|kill| kill.tick).collect_vec();
        assert_eq!(ticks, (0..1_000).step_by(8).collect_vec());
        assert_eq!(sample.weight(), 8.0);
        assert_eq!(sample.kept[0].items, [(3, 1.5)]);
    }
}
