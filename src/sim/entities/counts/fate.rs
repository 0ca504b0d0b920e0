//! How a life ends.

use serde::{Deserialize, Serialize};

use crate::words::{Sentence, message_for};

/// The ones from [`Fate::KillZone`] on are kills. Those that are damage have the game's own names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fate {
    DespawnFar,
    DespawnIdle,
    DespawnTime,
    Conversion,
    Exploded,
    TookABlock,
    TookAnItem,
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
    Sword,
    MobAttack,
    Shot,
    Explosion,
    Wither,
    Cramming,
    Suffocation,
    Drowning,
    Freezing,
    Void,
}

impl Fate {
    /// Each with its name in JSON and CSV.
    pub const ALL: [(Self, &str); 29] = [
        (Self::DespawnFar, "despawn_far"),
        (Self::DespawnIdle, "despawn_idle"),
        (Self::DespawnTime, "despawn_time"),
        (Self::Conversion, "conversion"),
        (Self::Exploded, "exploded"),
        (Self::TookABlock, "took_a_block"),
        (Self::TookAnItem, "took_an_item"),
        (Self::Outside, "outside"),
        (Self::KillZone, "kill_zone"),
        (Self::Portal, "portal"),
        (Self::Fall, "fall"),
        (Self::Stalagmite, "stalagmite"),
        (Self::Burning, "on_fire"),
        (Self::Fire, "in_fire"),
        (Self::Campfire, "campfire"),
        (Self::Magma, "hot_floor"),
        (Self::Lava, "lava"),
        (Self::Cactus, "cactus"),
        (Self::Berries, "sweet_berry_bush"),
        (Self::Sword, "player_attack"),
        (Self::MobAttack, "mob_attack"),
        (Self::Shot, "arrow"),
        (Self::Explosion, "explosion"),
        (Self::Wither, "wither"),
        (Self::Cramming, "cramming"),
        (Self::Suffocation, "in_wall"),
        (Self::Drowning, "drown"),
        (Self::Freezing, "freeze"),
        (Self::Void, "out_of_world"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// What a player would say that the mob did: "stood on magma".
    pub fn sentence(self) -> Sentence {
        message_for("fate", self.name())
    }

    pub fn is_a_kill(self) -> bool {
        self >= Self::KillZone
    }

    pub fn is_heat(self) -> bool {
        (Self::Burning..=Self::Lava).contains(&self)
    }

    pub fn armour_helps(self) -> bool {
        (Self::Fire..=Self::Explosion).contains(&self)
    }
}
