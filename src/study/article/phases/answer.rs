//! The question `phases`, and its answer.

use serde::Serialize;

use super::events::{self, TimedEvent};
use super::order::{self, Phase, Step};
use crate::error::Result;
use crate::notes::Warning;

/// The order of a game tick.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Phases {
    /// The phases that players name, in order.
    pub phases: Vec<Phase>,
    /// Those of the thing that was asked about, or else all.
    pub events: Vec<TimedEvent>,
    /// Every step, in the server's own order.
    pub server_tick: Vec<Step>,
    /// The same steps, cut where the game time goes up.
    pub game_tick: Vec<Step>,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    /// The thing that was asked about, by its plain name.
    #[serde(skip)]
    pub thing: Option<&'static str>,
}

/// The order of a game tick, with the events of one block or entity or of all. Only 1.13.2 is
/// known.
///
/// ```
/// let answer = spawnlab::phases("1.13.2", Some("piston"))?;
/// assert_eq!(answer.events[0].phase, "BE");
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn phases(version: &str, thing: Option<&str>) -> Result<Phases> {
    order::check_version(version)?;
    let events = match thing {
        Some(thing) => events::of_thing(thing)?,
        None => events::all(),
    };
    Ok(Phases {
        thing: thing.map(|_| events[0].things[0]),
        phases: order::named_phases(),
        events,
        server_tick: order::server_tick(),
        game_tick: order::game_tick(),
        warnings: Vec::new(),
    })
}
