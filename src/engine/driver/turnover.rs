//! Whether a farm's mobs come and go so briskly that a few short worlds tell all about it.

use serde::{Deserialize, Serialize};

use super::long_world::LongWorld;

/// Worlds have settled once no more than this share of their mobs is from the first third of their time.
const MOST_OLD: f64 = 0.02;
/// With fewer lives ended than this, it is too early to say.
const FEWEST_LIVES: f64 = 30.0;

/// Bait that lasts so many ticks would outlive the longer worlds too.
const BAIT_LASTS: f64 = 20_000.0;

/// How the mobs of one world stand.
#[derive(Serialize, Deserialize)]
pub struct Turnover {
    /// The ages of the living that fill the cap, each with whether it is too near a player to despawn.
    ages: Vec<(u64, bool)>,
    lives_ended: f64,
    has_failing_bait: bool,
}

impl Turnover {
    pub fn of(world: &LongWorld) -> Self {
        let (mobs, now) = (world.mobs(), world.run.level.time);
        let counted = mobs.all.iter().filter(|mob| mob.counts_for_the_cap());
        let mut wear = mobs.ledger.traces.wear.iter();
        Self {
            ages: counted
                .map(|mob| (mob.age_at(now), mobs.env.keeps_from_idling(mob.motion.at)))
                .collect(),
            lives_ended: mobs.ledger.sums.ended_in_all(),
            has_failing_bait: wear.any(|own| own.lost * BAIT_LASTS > own.ticks as f64),
        }
    }
}

fn ages(worlds: &[Turnover]) -> impl Iterator<Item = (u64, bool)> {
    worlds.iter().flat_map(|world| world.ages.iter().copied())
}

/// For worlds that have warmed up for so many ticks, and counted nothing.
pub fn has_settled(worlds: &[Turnover], ticks: u64) -> bool {
    let ended: f64 = worlds.iter().map(|world| world.lives_ended).sum();
    let old = ages(worlds).filter(|own| 3 * own.0 > 2 * ticks).count();
    ended >= FEWEST_LIVES && old as f64 <= MOST_OLD * ages(worlds).count() as f64
}

/// Whether any mob seems to stay for good, or any bait wears out. It takes many long worlds to tell
/// what that does to the rate. `warm_up` is in ticks.
pub fn may_clog(worlds: &[Turnover], warm_up: u64) -> bool {
    worlds.iter().any(|world| world.has_failing_bait)
        || ages(worlds).any(|(age, is_near)| is_near && 2 * age > 3 * warm_up)
}
