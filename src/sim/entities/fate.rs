//! How a life ends.

/// The ones from [`Fate::KillZone`] on are kills. Those that are damage have the game's own names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Fate {
    DespawnFar,
    DespawnIdle,
    DespawnTime,
    Conversion,
    Exploded,
    TookABlock,
    Outside,
    KillZone,
    Portal,
    Fall,
    Stalagmite,
    Burning,
    Fire,
    Campfire,
    Magma,
    Lava,
    Cactus,
    Berries,
    Wither,
    Cramming,
    Suffocation,
    Drowning,
    Freezing,
    Void,
}

impl Fate {
    /// Each with its name, and what a player would say that the mob did.
    pub const ALL: [(Self, &str, &str); 24] = [
        (
            Self::DespawnFar,
            "despawn_far",
            "despawned far from the player",
        ),
        (Self::DespawnIdle, "despawn_idle", "despawned while idle"),
        (Self::DespawnTime, "despawn_time", "was removed for its age"),
        (Self::Conversion, "conversion", "turned into another mob"),
        (Self::Exploded, "exploded", "blew itself up"),
        (
            Self::TookABlock,
            "took_a_block",
            "picked up a block, and left the cap",
        ),
        (Self::Outside, "outside", "despawned outside the farm"),
        (Self::KillZone, "kill_zone", "was killed in a kill zone"),
        (Self::Portal, "portal", "went through a portal"),
        (Self::Fall, "fall", "fell"),
        (Self::Stalagmite, "stalagmite", "fell on dripstone"),
        (Self::Burning, "on_fire", "burned"),
        (Self::Fire, "in_fire", "stood in fire"),
        (Self::Campfire, "campfire", "stood on a campfire"),
        (Self::Magma, "hot_floor", "stood on magma"),
        (Self::Lava, "lava", "was in lava"),
        (Self::Cactus, "cactus", "touched a cactus"),
        (Self::Berries, "sweet_berry_bush", "walked through berries"),
        (Self::Wither, "wither", "withered"),
        (Self::Cramming, "cramming", "was crammed"),
        (Self::Suffocation, "in_wall", "suffocated"),
        (Self::Drowning, "drown", "drowned to death"),
        (Self::Freezing, "freeze", "froze"),
        (Self::Void, "out_of_world", "fell into the void"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn in_words(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    pub fn is_a_kill(self) -> bool {
        self >= Self::KillZone
    }

    pub fn is_heat(self) -> bool {
        (Self::Burning..=Self::Lava).contains(&self)
    }

    pub fn armour_helps(self) -> bool {
        (Self::Fire..=Self::Berries).contains(&self)
    }
}
