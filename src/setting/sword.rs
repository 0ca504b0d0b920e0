//! Where a farm needs its player's sword. Whoever builds such a farm brings Looting III to it.

use crate::scene::{Assumption, Conditions, KeyValue, Killer, PlayerKills, Purpose};
use crate::sim::entities::Loot;
use crate::words::{msg, plural_name};

/// What a scene is a farm for, if only a player's kill gives that.
pub fn prize_for_a_player(conditions: &Conditions) -> Option<&'static str> {
    match conditions.purpose? {
        Purpose::Mob(mob) => Loot::of(conditions).prize_for_a_player(mob),
        Purpose::General | Purpose::Nothing => None,
    }
}

/// By itself, it makes every kill the player's.
pub fn looting() -> Assumption {
    Assumption::of(
        KeyValue::Looting(Killer::MOST_LOOTING),
        msg!("setting-sword-looting"),
    )
}

/// For mobs that wait for the player in a kill zone.
pub fn at_the_kill() -> [Assumption; 2] {
    let reason = msg!("setting-sword-at-kill");
    [
        Assumption::of(KeyValue::PlayerKills(PlayerKills::KillZones), reason),
        looting(),
    ]
}

/// For mobs that leave by a portal, and drop their `prize` only for a player.
pub fn beyond_portals(prize: &str) -> [Assumption; 2] {
    let reason = msg!("setting-sword-beyond-portal", drops = plural_name(prize));
    [
        Assumption::of(KeyValue::PlayerKills(PlayerKills::Portals), reason),
        looting(),
    ]
}
