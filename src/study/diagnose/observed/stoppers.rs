//! The usual reasons why a farm in the game gives nothing at all. What only slows one down is none of them.

use serde_json::{Value, json};

use super::usual_causes::{UsualCause, daylight, held_mobs};
use crate::error::Result;
use crate::game::BlockName;
use crate::game::range::FARTHEST;
use crate::scene::Difficulty;
use crate::sim::spawning::Site;
use crate::words::msg;

fn with_torches(site: &Site, _: i32) -> Result<Site> {
    let mut setup = site.setup();
    // Its water would wash them away.
    setup.conditions.machine = Default::default();
    let torch = setup.world.game.blocks.state(&BlockName::bare("torch"))?;
    for &floor in site.floors.iter().filter(|&&floor| site.in_farm(floor)) {
        if setup.world.is_air(floor) {
            setup.world.set(floor, torch)?;
        }
    }
    Site::new(setup)
}

fn on_peaceful(site: &Site, _: i32) -> Result<Site> {
    let mut setup = site.setup();
    setup.conditions.difficulty = Difficulty::Peaceful;
    Site::new(setup)
}

fn out_of_range(site: &Site, _: i32) -> Result<Site> {
    let mut setup = site.setup();
    for feet in &mut setup.conditions.players {
        feet[0] += 3.0 * FARTHEST;
    }
    Site::new(setup)
}

fn without_monsters(site: &Site, _: i32) -> Result<Site> {
    let mut setup = site.setup();
    setup.conditions.spawns_monsters = false;
    Site::new(setup)
}

/// Likeliest first.
pub fn all(site: &Site) -> Vec<UsualCause> {
    let mut all = vec![
        UsualCause::all_or_nothing(
            ("build", Value::Null),
            [msg!("cause-light"), msg!("cause-light-check")],
            with_torches,
        ),
        UsualCause::all_or_nothing(
            ("difficulty", json!("peaceful")),
            [msg!("cause-peaceful"), msg!("cause-peaceful-check")],
            on_peaceful,
        ),
        UsualCause::all_or_nothing(
            ("players", Value::Null),
            [msg!("cause-out-of-range"), msg!("cause-out-of-range-check")],
            out_of_range,
        ),
        UsualCause {
            // Old versions still spawn with the cap just full.
            ends: [site.cap.global as i32 + 1; 2],
            ..held_mobs(site)
        },
        UsualCause::all_or_nothing(
            ("spawn_monsters", json!(false)),
            [msg!("cause-monsters-off"), msg!("cause-monsters-off-check")],
            without_monsters,
        ),
    ];
    all.extend(site.world.rules().weather.then(|| daylight(site)));
    all
}
