//! What happens to a mob switch, put as sentences.

use serde::Serialize;

use super::layout::Layout;
use super::server::{Event, Happening};
use crate::words::{Sentence, listed, msg, verbatim};

/// More chunks than these are counted, and not named.
const MOST_NAMED: usize = 4;

/// One thing that happens to a mob switch.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TimelineEvent {
    /// The autosave is in tick 0.
    pub tick: u64,
    /// The abbreviation of its phase.
    pub phase: &'static str,
    /// What happens.
    pub event: Sentence,
}

impl TimelineEvent {
    pub(super) fn new(layout: &Layout, event: &Event) -> Self {
        Self {
            tick: event.tick,
            phase: event.phase,
            event: sentence(layout, &event.happening),
        }
    }
}

fn sentence(layout: &Layout, happening: &Happening) -> Sentence {
    let name = |chunk: &usize| verbatim(&layout.chunks[*chunk].name);
    let names = |chunks: &[usize]| match chunks.len() {
        1..=MOST_NAMED => listed(chunks.iter().map(name)),
        chunks => msg!("switch-chunks", chunks),
    };
    match happening {
        Happening::Queued(chunks) => msg!("switch-queued", chunks = names(chunks)),
        Happening::Unloaded(chunks) => msg!("switch-unloaded", chunks = names(chunks)),
        Happening::EventLoads(chunk) => msg!("switch-event-loads", chunk = name(chunk)),
        Happening::HopperLoads { from, chunk, waits } => {
            let [from, chunk] = [from, chunk].map(name);
            if *waits {
                msg!("switch-hopper-loads-late", from, chunk)
            } else {
                msg!("switch-hopper-loads", from, chunk)
            }
        }
        Happening::MobsLeave(mobs) => msg!("switch-mobs-leave", mobs),
        Happening::Pass { count, blocked } if *blocked => msg!("switch-blocked", count),
        Happening::Pass { count, .. } => msg!("switch-spawns", count),
    }
}
