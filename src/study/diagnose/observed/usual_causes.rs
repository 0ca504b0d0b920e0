//! The usual reasons why a farm in the game is not as fast as it should be.

use serde_json::{Value, json};

use crate::engine::Outcome;
use crate::error::Result;
use crate::game::{MIDNIGHT, TICKS_PER_HOUR};
use crate::scene::{Held, Lifetime, move_by};
use crate::sim::spawning::Site;
use crate::words::{Sentence, msg};
use crate::world::{Cell, World};

const LONGEST_LIFETIME: i32 = 72_000;
const NOON: i64 = 6_000;

type Describe = Box<dyn Fn(i32) -> Option<(Value, Sentence)> + Sync>;

/// One thing that may differ, as a whole number.
pub struct UsualCause {
    pub key: &'static str,
    /// Its value for the fastest farm, and for the slowest.
    pub ends: [i32; 2],
    pub between: fn(i32, i32) -> i32,
    pub apply: fn(&Site, i32) -> Result<Site>,
    /// The key's value, and what it means. `None` for the value that the scene has.
    pub describe: Describe,
    /// How to find out in the game.
    pub check: Sentence,
}

impl UsualCause {
    /// One that is either so or not. A `value` of null says that no key can make it so.
    pub fn all_or_nothing(
        (key, value): (&'static str, Value),
        [what, check]: [Sentence; 2],
        apply: fn(&Site, i32) -> Result<Site>,
    ) -> Self {
        Self {
            key,
            ends: [0; 2],
            between: i32::midpoint,
            apply,
            describe: Box::new(move |_| Some((value.clone(), what.clone()))),
            check,
        }
    }
}

fn geometric(a: i32, b: i32) -> i32 {
    (f64::from(a) * f64::from(b)).sqrt().round() as i32
}

/// For a number that is the key's own value.
fn plainly(own: i32, what: fn(i32) -> Sentence) -> Describe {
    Box::new(move |value| (value != own).then(|| (json!(value), what(value))))
}

/// The hours at which a farm may have been counted are numbered from the best to the worst.
pub fn daylight(site: &Site) -> UsualCause {
    let conditions = &site.conditions;
    let own = match conditions.time {
        _ if conditions.clock_runs => 1,
        MIDNIGHT => 0,
        NOON => 2,
        _ => -1,
    };
    UsualCause {
        key: "time",
        ends: [0, 2],
        between: i32::midpoint,
        apply: |site, hour| {
            let mut setup = site.setup();
            let conditions = &mut setup.conditions;
            conditions.clock_runs = hour == 1;
            conditions.time = if hour == 2 { NOON } else { MIDNIGHT };
            Site::new(setup)
        },
        describe: Box::new(move |hour| {
            let (time, what) = match hour {
                0 => ("midnight", msg!("cause-night")),
                1 => ("cycle", msg!("cause-day-and-night")),
                _ => ("noon", msg!("cause-day")),
            };
            (hour != own).then(|| (json!(time), what))
        }),
        check: msg!("cause-daylight-check"),
    }
}

fn lifetime(site: &Site, outcome: &Outcome) -> UsualCause {
    let alive = outcome.population.mean * TICKS_PER_HOUR / outcome.rate.mean.max(1.0);
    let own = if site.conditions.simulates_lives {
        alive
    } else {
        site.conditions.lifetimes[0].mean()
    };
    UsualCause {
        key: "lifetime",
        ends: [1, LONGEST_LIFETIME],
        between: geometric,
        apply: |site, ticks| {
            let mut conditions = site.conditions.clone();
            let ticks = ticks as u32;
            conditions.lifetimes.fill(Lifetime {
                least: ticks,
                most: ticks,
            });
            Ok(site.with_mobs_of(conditions))
        },
        describe: plainly(own as i32, |ticks| {
            msg!("cause-lifetime", ticks = ticks.unsigned_abs())
        }),
        check: msg!("cause-lifetime-check"),
    }
}

pub fn held_mobs(site: &Site) -> UsualCause {
    UsualCause {
        key: "held_mobs",
        ends: [0, site.cap.global as i32],
        between: i32::midpoint,
        apply: |site, mobs| {
            let mut conditions = site.conditions.clone();
            conditions.held = Held::repeating(&[mobs as u32]);
            Ok(site.with_mobs_of(conditions))
        },
        describe: plainly(site.conditions.held.least() as i32, |mobs| {
            msg!("cause-held-mobs", mobs)
        }),
        check: msg!("cause-held-mobs-check"),
    }
}

fn height(site: &Site) -> Option<UsualCause> {
    let built = site.world.bounds_of_blocks(World::EVERYWHERE)?;
    let rules = site.world.rules();
    let moved_by = site.conditions.moved_by;
    let corner = site.notes.schematic.filter(|_| site.notes.assumes("at"));
    Some(UsualCause {
        key: if corner.is_some() { "at" } else { "move_by" },
        ends: [rules.bottom - built.min.y, rules.top - built.max.y],
        between: i32::midpoint,
        apply: |site, up| {
            let mut setup = site.setup();
            move_by(&mut setup, Cell::new(0, up, 0))?;
            Site::new(setup)
        },
        describe: Box::new(move |up| {
            let value = corner.map_or(moved_by, |placed| placed.min).up(up);
            let what = msg!("cause-height", y = built.min.y + up);
            (up != 0).then(|| (json!(value), what))
        }),
        check: msg!("cause-height-check"),
    })
}

fn mob_cap(site: &Site) -> UsualCause {
    let own = site.conditions.mob_cap as i32;
    UsualCause {
        key: "mob_cap",
        ends: [4 * own.min(500), 1],
        between: i32::midpoint,
        apply: |site, cap| {
            let mut conditions = site.conditions.clone();
            conditions.mob_cap = cap as u32;
            Ok(site.with_mobs_of(conditions))
        },
        describe: plainly(own, |cap| msg!("cause-mob-cap", cap)),
        check: msg!("cause-mob-cap-check"),
    }
}

fn spawn_interval(site: &Site) -> UsualCause {
    UsualCause {
        key: "spawn_interval",
        ends: [1, 400],
        between: geometric,
        apply: |site, ticks| {
            let mut conditions = site.conditions.clone();
            conditions.spawn_interval = ticks as u32;
            Ok(site.with_mobs_of(conditions))
        },
        describe: plainly(site.conditions.spawn_interval as i32, |ticks| {
            msg!("cause-spawn-interval", ticks)
        }),
        check: msg!("cause-spawn-interval-check"),
    }
}

fn slow_server(site: &Site) -> UsualCause {
    let own = (10.0 * site.conditions.tps) as i32;
    UsualCause {
        key: "tps",
        ends: [200, 10],
        between: i32::midpoint,
        apply: |site, tenths| {
            let mut conditions = site.conditions.clone();
            conditions.tps = f64::from(tenths) / 10.0;
            Ok(site.with_mobs_of(conditions))
        },
        describe: Box::new(move |tenths| {
            let tps = f64::from(tenths) / 10.0;
            (tenths != own).then(|| (json!(tps), msg!("cause-slow-server", tps)))
        }),
        check: msg!("cause-slow-server-check"),
    }
}

/// Likeliest first: what was only assumed, and then what builders meet most often.
pub fn all(site: &Site, outcome: &Outcome) -> Vec<UsualCause> {
    let mut all = Vec::from_iter(site.world.rules().weather.then(|| daylight(site)));
    all.extend([held_mobs(site), lifetime(site, outcome)]);
    all.extend((!site.notes.is_terrain()).then(|| height(site)).flatten());
    all.extend([mob_cap(site), spawn_interval(site), slow_server(site)]);
    let is_a_guess = |key| match key {
        "lifetime" => site.notes.guesses_lifetime(),
        _ => key == "time" || site.notes.assumes(key),
    };
    all.sort_by_key(|usual| !is_a_guess(usual.key));
    all
}
