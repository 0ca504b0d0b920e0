//! Where a farm's turns and attempts are lost, check by check. The void around the farm is left
//! out.

use serde::Serialize;

use crate::engine::play::record::{Record, column_of};
use crate::montecarlo::{Estimate, Tally};
use crate::sim::spawning::{Check, Passed, Site};
use crate::words::{Sentence, msg};
use crate::world::{Bounds, Cell};

/// The turns that a funnel counts: those in a column from which a pack could get to one of the
/// farm's floors.
#[derive(Default)]
pub struct Scope {
    /// For each height with floors, the box around them and a pack's reach.
    layers: Vec<Bounds>,
    around: Option<Bounds>,
}

/// A turn whose attempts stand for so many in the funnel.
#[derive(Clone, Copy)]
pub struct Counted(f64);

impl Scope {
    pub fn new(site: &Site) -> Self {
        let reach = site.reach();
        let heights = site.areas.iter().flat_map(|area| &area.layers);
        let in_reach = |floors: &std::ops::Range<usize>| {
            let own = site.floors[floors.clone()]
                .iter()
                .copied()
                .filter(|&cell| site.in_farm(cell));
            Some(Bounds::around(own)?.grown(reach, 0))
        };
        let layers: Vec<Bounds> = heights.filter_map(in_reach).collect();
        Self {
            around: layers.iter().copied().reduce(Bounds::union),
            layers,
        }
    }

    /// The numbers of the eligible chunks that have any such column.
    pub fn chunks(&self, site: &Site) -> Vec<usize> {
        let is_near = |&number: &usize| {
            let chunk = site.chunks[number];
            let touches = |layer: &Bounds| layer.intersection(chunk.bounds(layer.ys())).is_some();
            site.world.chunk(chunk).is_some() && self.layers.iter().any(touches)
        };
        (0..site.chunks.len()).filter(is_near).collect()
    }

    /// Counts a turn that the cap let through, if it is the farm's.
    #[inline]
    pub fn count_turn(
        &self,
        site: &Site,
        record: &mut Record,
        origin: Cell,
        weight: f64,
    ) -> Counted {
        let has_column = |bounds: &Bounds| {
            bounds.contains(Cell {
                y: bounds.min.y,
                ..origin
            })
        };
        if !self.around.as_ref().is_some_and(has_column) {
            return Counted(0.0);
        }
        let highest = *site.pack_origins().origin_heights(origin).end();
        if !self
            .layers
            .iter()
            .any(|layer| layer.min.y <= highest && has_column(layer))
        {
            return Counted(0.0);
        }
        record.sums.turns += weight;
        if !self.layers.iter().any(|layer| layer.contains(origin)) {
            record.lose(Check::OtherHeight, weight);
            return Counted(0.0);
        }
        Counted(weight)
    }
}

impl Counted {
    #[inline]
    pub fn lose_turn(self, record: &mut Record, check: Check) {
        record.lose(check, self.0);
    }

    #[inline]
    pub fn attempt(self, site: &Site, record: &mut Record, cell: Cell, passed: Passed) {
        if self.0 == 0.0 {
            return;
        }
        record.sums.attempts += self.0;
        // An attempt that misses the floors is lost for that, even if the game asks for the
        // player's distance first.
        let is_on_floor = site.in_farm(cell) && site.floor_index(cell).is_some();
        match passed {
            Err(Check::Room) => record.lose(Check::Room, self.0),
            _ if !is_on_floor => record.lose(Check::Floor, self.0),
            Err(check) => record.lose(check, self.0),
            Ok(()) => record.sums.passed_attempts += self.0,
        }
    }
}

/// One check of the spawn pass, and what is lost at it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Stage {
    /// The check's name. The last stage is `spawned`, and holds what is left.
    pub check: &'static str,
    /// What it means to end here.
    pub meaning: Sentence,
    /// The same for this scene, where more can be said: which mob needs what.
    #[serde(skip)]
    pub(crate) in_this_scene: Option<Sentence>,
    /// `origins` or `attempts`.
    pub of: &'static str,
    /// The share of all of those that end here.
    pub share: Estimate,
    /// The share of all of those that get this far.
    pub reached: Estimate,
}

impl Stage {
    /// What it means to end here, as exactly as is known.
    pub(crate) fn sentence(&self) -> Sentence {
        self.in_this_scene
            .clone()
            .unwrap_or_else(|| self.meaning.clone())
    }

    /// The share that ends here, of those that get this far.
    pub fn share_of_reached(&self) -> Estimate {
        let lost = self.share;
        let all = self.reached;
        if all.mean <= 0.0 {
            return Estimate::default();
        }
        // What is lost and what goes on are as good as independent.
        let mean = (lost.mean / all.mean).min(1.0);
        let on_variance = (all.stderr.powi(2) - lost.stderr.powi(2)).abs();
        let variance = match self.of {
            "attempts" => ((1.0 - mean) * lost.stderr).powi(2) + mean * mean * on_variance,
            _ => lost.stderr.powi(2),
        };
        Estimate {
            mean,
            stderr: variance.sqrt() / all.mean,
        }
    }
}

/// `capped` is the share of passes that begin with a cap full, as the main run found it.
pub fn stages(tally: &Tally, capped: Estimate) -> Vec<Stage> {
    let spawned = tally.ratio(column_of!(passed_attempts), column_of!(attempts));
    let mut stages = vec![Stage {
        check: "spawned",
        meaning: msg!("check-spawned"),
        in_this_scene: None,
        of: "attempts",
        share: spawned,
        reached: spawned,
    }];
    // Summed from the far end, where the shares are small and well known.
    let mut later = spawned;
    for (check, ..) in Check::ALL
        .into_iter()
        .rev()
        .filter(|(check, ..)| !check.loses_turn())
    {
        let share = tally.ratio(column_of!(lost) + check as usize, column_of!(attempts));
        later = later.plus(share);
        stages.push(Stage {
            check: check.key(),
            meaning: check.sentence(),
            in_this_scene: None,
            of: "attempts",
            share,
            reached: later,
        });
    }
    stages.reverse();
    let mut left = Estimate::exact(1.0);
    let turn_stages = Check::ALL
        .into_iter()
        .filter(|(check, ..)| check.loses_turn())
        .map(|(check, key)| {
            let of_open = tally.ratio(column_of!(lost) + check as usize, column_of!(turns));
            let share = if check == Check::Cap {
                capped
            } else {
                of_open.times(1.0 - capped.mean)
            };
            let reached = left;
            left = left.minus(share);
            Stage {
                check: key,
                meaning: check.sentence(),
                in_this_scene: None,
                of: "origins",
                share,
                reached,
            }
        });
    turn_stages.chain(stages).collect()
}
