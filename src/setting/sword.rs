//! Where a farm needs its player's sword. Whoever builds such a farm brings Looting III to it.

use crate::notes::Assumption;
use crate::scene::{Conditions, Killer, Purpose};
use crate::sim::entities::Loot;
use crate::words::plural;

/// What a scene is a farm for, if only a player's kill gives that.
pub fn prize_for_a_player(conditions: &Conditions) -> Option<&'static str> {
    match conditions.purpose? {
        Purpose::Mob(mob) => Loot::of(conditions).prize_for_a_player(mob),
        Purpose::General | Purpose::Nothing => None,
    }
}

/// By itself, it makes every kill the player's.
pub fn looting() -> Assumption {
    Assumption::new(
        "looting",
        Killer::MOST_LOOTING,
        "a sword does the killing, and a farmer's has Looting III",
    )
}

/// For mobs that wait for the player in a kill zone.
pub fn at_the_kill() -> [Assumption; 2] {
    let reason = "mobs that die anywhere else get no blow from the sword";
    [
        Assumption::new("player_kills", "kill_zones", reason),
        looting(),
    ]
}

/// For mobs that leave by a portal, and drop their `prize` only for a player.
pub fn beyond_portals(prize: &str) -> [Assumption; 2] {
    let reason = format!(
        "{} drop only in a player's kill, so one is taken to wait beyond its portal",
        plural(prize)
    );
    [
        Assumption::new("player_kills", "portals", reason),
        looting(),
    ]
}
