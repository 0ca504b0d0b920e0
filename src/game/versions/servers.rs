//! What each kind of server does differently, before its owner sets anything. All of it was read
//! from the servers' code, and none was measured.

use crate::game::table::{self, Row, items};
use crate::game::{Release, Version};

/// Each builds on the one before it, and has its settings too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ServerKind {
    Vanilla,
    CraftBukkit,
    Spigot,
    Paper,
    Purpur,
}

impl ServerKind {
    pub const ALL: [(&str, Self); 5] = [
        ("vanilla", Self::Vanilla),
        ("craftbukkit", Self::CraftBukkit),
        ("spigot", Self::Spigot),
        ("paper", Self::Paper),
        ("purpur", Self::Purpur),
    ];

    /// As the key `server` has it.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// As a sentence has it.
    pub fn title(self) -> &'static str {
        ["vanilla", "CraftBukkit", "Spigot", "Paper", "Purpur"][self as usize]
    }
}

/// How the cap works where it is not one for each player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SharedCap {
    /// As in the game's own release.
    Own,
    /// There is only the global cap, and a turn ends as soon as it is full.
    EndsTurns,
    /// The same, but a mob counts twice in the pass that it spawns in.
    CountsTwice,
}

/// Which chunks around a player take part in the spawn pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ticking {
    InView,
    /// Those within the simulation distance, and no more than `past_view` beyond the view.
    Simulated {
        past_view: Option<i32>,
    },
}

/// Ticks are those for which a mob outside the activation range stays awake.
#[derive(Debug, Clone, Copy)]
pub struct ServerRules {
    pub kind: ServerKind,
    /// In chunks.
    pub spawn_range: i32,
    pub per_player_cap: bool,
    pub shared_cap: SharedCap,
    pub ticking: Ticking,
    /// Activation ranges, in blocks. With 0, mobs are always awake.
    pub monsters: i32,
    pub raiders: i32,
    /// The ticks of a new mob.
    pub grace: u32,
    /// Those of one that is in water or off the ground, that burns, and that is hurt.
    pub awake_moving: u32,
    pub awake_burning: u32,
    pub awake_hurt: u32,
    /// A mob that has long been inactive is woken for a while, and one that slides stays awake.
    pub wakes_up: bool,
    /// Even an awake mob misses every fourth tick, unless something keeps it awake.
    pub skips_ticks: bool,
    pub most_collisions: Option<u32>,
    /// A mob that cannot be pushed, as one that climbs, pushes no other and is not crammed.
    pub only_pushable_push: bool,
}

impl ServerRules {
    pub fn of(kind: ServerKind, version: &Version) -> Self {
        let holds = |row: &Row| {
            items(row.text("servers"), ' ').any(|name| name == kind.name())
                && Release::data_version_of(row.text("since")) <= version.data_version
        };
        let rows = table::rows(include_str!("../../../data/servers.tsv"));
        let row = rows.filter(holds).last().expect("a row from 1.13 on");
        let simulated = |past_view| Ticking::Simulated { past_view };
        Self {
            kind,
            spawn_range: row.number("spawn_range"),
            per_player_cap: row.flag("per_player_cap"),
            shared_cap: match row.text("shared_cap") {
                "ends_turns" => SharedCap::EndsTurns,
                "counts_twice" => SharedCap::CountsTwice,
                _ => SharedCap::Own,
            },
            ticking: match row.text("ticking") {
                "simulation" => simulated(None),
                "simulation_up_to_view" => simulated(Some(0)),
                "simulation_up_to_view+1" => simulated(Some(1)),
                _ => Ticking::InView,
            },
            monsters: row.number("monsters"),
            raiders: row.number("raiders"),
            grace: row.number("grace"),
            awake_moving: row.number("awake_moving"),
            awake_burning: row.number("awake_burning"),
            awake_hurt: row.number("awake_hurt"),
            wakes_up: row.flag("wakes_up"),
            skips_ticks: row.flag("skips_ticks"),
            only_pushable_push: row.flag("only_pushable_push"),
            most_collisions: row.text("most_collisions").parse().ok(),
        }
    }

    /// The entry of `activation_range` that a mob goes by.
    pub fn activation_group(&self, mob: &str) -> &'static str {
        let mut rows = table::rows(include_str!("../../../data/activation.tsv"));
        let own = rows.find(|row| items(row.text("mobs"), ' ').any(|name| name == mob));
        match own.map(|row| row.text("group")) {
            Some("flying_monsters") if self.kind < ServerKind::Paper => "monsters",
            group => group.unwrap_or("monsters"),
        }
    }
}
