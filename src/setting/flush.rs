//! What to make of floors that dispensers flood. Their clock is not simulated, so one moment of it
//! must stand for all.

use super::survey::Survey;
use crate::formats::Counts;
use crate::game::is_among;
use crate::notes::Warning;

/// With more than this share of its dispensers open, a farm was saved in mid-flush, and would spawn
/// next to nothing.
const FLOODED: f64 = 0.75;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flush {
    None,
    /// The floors take turns, so those that were saved wet stand for the share that is wet at any
    /// time.
    InTurns,
    /// The floors are all taken as dry.
    Dry,
}

impl Flush {
    /// `drain` is the user's own value of that key.
    pub(super) fn of(survey: &Survey, drain: Option<bool>) -> Self {
        let dispensers = survey.site.world.find(survey.built, "dispenser");
        let items = dispensers
            .iter()
            .filter_map(|cell| survey.inventory.containers.get(cell));
        let has_a_bucket = |items: &&Counts| {
            items
                .keys()
                .any(|item| is_among(item, "bucket|water_bucket"))
        };
        let buckets = items.filter(has_a_bucket).count() as u64;
        let wet = survey.site.notes.drained as u64;
        let flushers = buckets.max(wet);
        // Some formats keep no items, and then every dispenser may be one that flushes.
        let all = if buckets == 0 {
            survey.count_of("dispenser")
        } else {
            flushers
        };
        match drain {
            _ if flushers < 2 || survey.water.len() > survey.floors.len() => Self::None,
            Some(false) if wet > 0 => Self::InTurns,
            None if wet > 0 && wet as f64 <= FLOODED * all as f64 => Self::InTurns,
            _ => Self::Dry,
        }
    }

    pub(super) fn warning(self, survey: &Survey) -> Option<Warning> {
        match self {
            Self::None => None,
            Self::InTurns => Some(Warning::FlushedInTurns {
                dispensers: survey.site.notes.drained,
            }),
            Self::Dry => Some(Warning::FlushedDry),
        }
    }
}
