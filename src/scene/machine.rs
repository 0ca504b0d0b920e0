//! What stands for the parts of a farm that are not simulated: its redstone, the player's sword,
//! and bait that is held in place.

use super::fill::Fill;
use crate::game::LureKind;
use crate::world::Bounds;

#[derive(Debug, Clone, Default)]
pub struct Machine {
    pub timers: Vec<Timer>,
    /// The boxes in which a mob sets blocks off. If there are any, the timers are theirs.
    pub triggers: Vec<Bounds>,
    pub kill_zones: Vec<KillZone>,
    pub lures: Vec<Lure>,
    /// If set, a player with this level of Looting makes the kills.
    pub looting: Option<u8>,
    /// The player keeps zombified piglins angry.
    pub anger: bool,
    pub mob_griefing: bool,
}

/// Blocks that are set in each tick that leaves `offset` when divided by `period`.
#[derive(Debug, Clone)]
pub struct Timer {
    pub period: u32,
    pub offset: u32,
    pub fills: Vec<Fill>,
}

/// A mob whose feet are in these cells at the end of a tick dies.
#[derive(Debug, Clone, Copy)]
pub struct KillZone {
    pub bounds: Bounds,
    pub killer: Killer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Killer {
    Nobody,
    Player { looting: u8 },
}

impl Killer {
    pub const MOST_LOOTING: u8 = 3;
}

#[derive(Debug, Clone, Copy)]
pub struct Lure {
    pub kind: &'static LureKind,
    /// Where its feet are.
    pub at: [f64; 3],
    /// How many stand in that one spot, as minecarts do.
    pub count: u32,
}

impl Machine {
    /// The ticks in which the water of a trigger has got as far as it goes, or has drained.
    pub const PRESSED: u64 = 200;

    /// The ticks after which all timers are back where they began.
    pub fn period(timers: &[Timer]) -> u64 {
        timers
            .iter()
            .fold(1, |all, timer| num_integer::lcm(all, timer.period.into()))
    }

    /// Who gets a kill that would otherwise be this killer's.
    pub fn killer_for(&self, own: Killer) -> Killer {
        self.looting
            .map_or(own, |looting| Killer::Player { looting })
    }

    /// Who kills a mob whose life is not played.
    pub fn usual_killer(&self) -> Killer {
        let of_zone = self.kill_zones.first().map(|zone| zone.killer);
        self.killer_for(of_zone.unwrap_or(Killer::Nobody))
    }
}
