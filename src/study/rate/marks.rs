//! The places in a farm that its builder should go and look at.

use serde::Serialize;

use super::explain::Simulation;
use crate::notes::Warning;
use crate::sim::spawning::Site;
use crate::study::diagnose::hint::Hint;
use crate::study::flush::gates;
use crate::words::{Sentence, msg, plural_name};
use crate::world::Cell;

/// Drops that are left behind are marked from this share of all.
const LEAST_LEFT: f64 = 0.05;

/// What is wrong at a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MarkKind {
    /// A floor whose water never comes.
    NeverFlushes,
    /// One whose water never goes.
    NeverDries,
    /// Mobs stay there, and hold the cap.
    Stuck,
    /// Mobs end there, and leave nothing.
    LosesMobs,
    /// Drops end there, and no hopper gets them.
    LosesDrops,
    /// Floors outside the farm, whose mobs take its cap.
    ToLight,
}

/// One such place.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mark {
    /// Its sort.
    pub kind: MarkKind,
    /// What happens there.
    pub what: Sentence,
    /// The cell to point at.
    pub at: Cell,
    /// All of its cells.
    pub cells: Vec<Cell>,
}

impl Mark {
    fn of_cell(kind: MarkKind, what: Sentence, at: Cell) -> Self {
        Self {
            kind,
            what,
            at,
            cells: vec![at],
        }
    }
}

/// `None` if the farm has no gate at that height.
fn floor(site: &Site, kind: MarkKind, what: Sentence, y: i32) -> Option<Mark> {
    let gates = gates::find(site).into_iter().filter(|gate| gate.y() == y);
    let mut cells = Vec::from_iter(gates.flat_map(|gate| gate.floor));
    let at = *cells.first()?;
    let is_of_it = |cell: &&Cell| cell.y == y && site.in_farms_box(**cell);
    cells.extend(site.floors.iter().filter(is_of_it));
    cells.sort();
    cells.dedup();
    Some(Mark {
        kind,
        what,
        at,
        cells,
    })
}

impl Simulation {
    /// The floors that do not flush, the places where mobs or drops are lost, and those to light up.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for warning in &self.warnings {
            let (kind, heights) = match warning {
                Warning::NeverFlushes { heights, .. } => (MarkKind::NeverFlushes, heights),
                Warning::NeverDries { heights, .. } => (MarkKind::NeverDries, heights),
                _ => continue,
            };
            let floors = heights
                .iter()
                .map(|&y| floor(&self.site.0, kind, warning.sentence(), y));
            marks.extend(floors.flatten());
        }
        marks.extend(self.hints.iter().filter_map(|hint| match *hint {
            Hint::MobsAreStuck { at, .. } => {
                Some(Mark::of_cell(MarkKind::Stuck, hint.sentence(), at))
            }
            Hint::LosesMobs { at, .. } => {
                Some(Mark::of_cell(MarkKind::LosesMobs, hint.sentence(), at))
            }
            _ => None,
        }));
        let clogging = self.lives.iter().flat_map(|lives| &lives.clogging);
        let unmarked = clogging.filter(|own| marks.iter().all(|mark| mark.at != own.at));
        marks.extend(Vec::from_iter(unmarked.map(|own| {
            let what = msg!("mark-clogs", mobs = plural_name(own.mob), at = own.at);
            Mark::of_cell(MarkKind::Stuck, what, own.at)
        })));
        let leftovers = self.collection.iter().flat_map(|own| &own.not_collected);
        let lost = leftovers.filter(|own| own.share.mean >= LEAST_LEFT && own.fate.is_a_loss());
        marks.extend(lost.map(|own| Mark::of_cell(MarkKind::LosesDrops, own.sentence(), own.at)));
        marks.extend(self.places.iter().map(|place| Mark {
            kind: MarkKind::ToLight,
            what: msg!(
                "mark-to-light",
                cells = place.cells,
                at = place.at,
                per_hour = place.per_hour
            ),
            at: place.at,
            cells: place.floors.0.clone(),
        }));
        marks
    }
}
