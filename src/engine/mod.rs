//! The two engines, and the run that turns their passes into rates with error bars.
//!
//! `prepared.rs` is the way in. `reference.rs` plays the rules as they read, and `fast.rs` skips
//! what cannot matter. Both play on a [`run::Run`], which holds the clock, the living mobs and the
//! sums.

mod audit;
mod batches;
mod chains;
mod chances;
mod column;
mod drift;
mod estimates;
mod fast;
mod fast_turn;
mod field;
mod film;
mod forecast;
mod funnel;
mod given_lifetimes;
mod hours;
mod job;
mod lives;
mod losses;
mod occupied;
mod origins;
mod outcome;
mod packs;
mod population;
mod prepared;
mod reach;
mod record;
mod reference;
mod rehearsal;
mod run;
mod schedule;
mod simulated_lives;
#[cfg(test)]
mod tests;
mod yields;

pub use chances::{sample, usable_floors};
pub use column::EligibleColumn;
pub use film::{Frame, Seen, film};
pub use funnel::Stage;
pub use job::{Details, Effort, Engine, Job};
pub use lives::{Lives, ratio_of};
pub use losses::losses_on;
pub use outcome::{DayAndNight, NoSpawns, Outcome, Usable};
pub use prepared::{Prepared, simulate};
#[cfg(feature = "internals")]
pub use reference::play_reference;
pub use rehearsal::{End, rehearse};
pub use yields::yields;
