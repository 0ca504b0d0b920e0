//! The two engines, and the run that turns their passes into rates with error bars.
//!
//! `prepared.rs` is the way in. `reference.rs` plays the rules as they read, and `fast/` skips what
//! cannot matter. Each is a source of mobs for the game's tick, in a world of `play/`. `driver/` warms
//! those worlds up and stops them.

mod driver;
mod fast;
mod film;
mod hours;
mod job;
mod moments;
mod play;
mod prepared;
mod reference;
mod rehearsal;
mod results;
mod source;
mod survey;
#[cfg(test)]
mod tests;
mod yields;

pub use fast::chances::{sample, usable_floors};
pub use film::{Film, Frame, Parcel, Seen, SeenThing, film};
pub use job::{Details, Effort, Engine, Job};
pub use moments::{Moment, STRETCHES, for_each_moment, over_stretches};
pub use play::column::EligibleColumn;
pub use play::record::Maps;
pub use prepared::{Prepared, simulate};
#[cfg(feature = "internals")]
pub use reference::play_reference;
pub use rehearsal::{End, rehearse};
pub use results::funnel::Stage;
pub use results::lives::{Lives, most_first, ratio_of};
pub use results::losses::losses_on;
pub use results::outcome::{DayAndNight, NoSpawns, Outcome, Usable};
pub use source::MobSource;
pub use yields::yields;
