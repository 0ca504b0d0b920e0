//! The flags that override a scene's keys.

use std::path::Path;

use itertools::Itertools;

use crate::api::{GivenBy, Input, Override};
use crate::error::{Error, Result};
use crate::words::{msg, shorten};

#[derive(clap::Args)]
#[command(next_help_heading = "Scene (these override the input's own keys)")]
pub struct SceneFlags {
    /// What the build is a farm for, if the guess is wrong: a mob, or general
    #[arg(long = "for", value_name = "MOB")]
    farm_for: Option<String>,
    /// The mob or item to judge by, or mobs, items or xp [default: what the farm is for]
    #[arg(long, value_name = "NAME")]
    measure: Option<String>,
    /// The Minecraft version, such as 1.13.2 or 1.21.4
    #[arg(long, value_name = "VERSION")]
    pub game: Option<String>,
    /// overworld, nether or end
    #[arg(long)]
    dimension: Option<String>,
    /// The biome everywhere
    #[arg(long)]
    biome: Option<String>,
    /// cycle, for days that pass; or a fixed time in ticks, or day, noon, night or midnight
    #[arg(long)]
    time: Option<String>,
    /// clear, rain or thunder
    #[arg(long)]
    weather: Option<String>,
    /// peaceful, easy, normal or hard
    #[arg(long)]
    difficulty: Option<String>,
    /// old, as a world that has long been lived in, where slimes are larger; or new [default: old for a
    /// schematic, a save's own, and new for a scene file]
    #[arg(long, value_name = "AGE")]
    world_age: Option<String>,
    /// simulated, to play each mob's life; or the ticks that a mob stays, or a range such as 100..300
    #[arg(long, value_name = "TICKS")]
    lifetime: Option<String>,
    /// A player makes the kills, with this level of Looting from 0 to 3 [default: 3 where a schematic
    /// needs a sword]
    #[arg(long, value_name = "LEVEL")]
    looting: Option<String>,
    /// A flush farm's clock, in ticks: its whole period, and the part of it with the water out
    #[arg(long, num_args = 2, value_names = ["PERIOD", "WET"], action = clap::ArgAction::Set)]
    flush: Vec<String>,
    /// vanilla, spigot, paper or purpur [default: a save's own, and else vanilla]
    #[arg(long)]
    server: Option<String>,
    /// In chunks
    #[arg(long, value_name = "CHUNKS")]
    simulation_distance: Option<String>,
    /// In chunks
    #[arg(long, value_name = "CHUNKS")]
    view_distance: Option<String>,
    /// The world's seed, which places slime chunks
    #[arg(long, value_name = "SEED", allow_negative_numbers = true)]
    world_seed: Option<String>,
    /// all, or a list such as [[0,0],[0,1]], in place of those of the seed
    #[arg(long, value_name = "CHUNKS")]
    slime_chunks: Option<String>,
    /// The world's spawn point
    #[arg(
        long,
        num_args = 3,
        value_names = ["X", "Y", "Z"],
        allow_negative_numbers = true,
        action = clap::ArgAction::Set
    )]
    world_spawn: Vec<String>,
    /// Where a player's feet are; repeat it for more players
    #[arg(long, num_args = 3, value_names = ["X", "Y", "Z"], allow_negative_numbers = true)]
    player: Vec<String>,
    /// Where a schematic's lowest corner goes
    #[arg(
        long,
        num_args = 3,
        value_names = ["X", "Y", "Z"],
        allow_negative_numbers = true,
        action = clap::ArgAction::Set
    )]
    at: Vec<String>,
    /// The farm's box: spawns outside it are counted apart
    #[arg(
        long,
        num_args = 6,
        value_names = ["X1", "Y1", "Z1", "X2", "Y2", "Z2"],
        allow_negative_numbers = true,
        action = clap::ArgAction::Set
    )]
    farm: Vec<String>,
    /// The ticks that a mob outside that box stays [default: 600..2200]
    #[arg(long, value_name = "TICKS")]
    lifetime_outside: Option<String>,
    /// A swamp_hut, fortress, monument or other structure, and its box; repeatable
    #[arg(
        long,
        num_args = 7,
        value_names = ["KIND", "X1", "Y1", "Z1", "X2", "Y2", "Z2"],
        allow_negative_numbers = true
    )]
    structure: Vec<String>,
    /// Treat a file's block as another; FROM may be * for all unknown ones; repeatable
    #[arg(long, value_name = "FROM=TO", value_parser = pair)]
    map_block: Vec<(String, String)>,
    /// The same for a save's biomes
    #[arg(long, value_name = "FROM=TO", value_parser = pair)]
    map_biome: Vec<(String, String)>,
    /// Set a template parameter or any scene key; repeatable
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

pub fn pair(text: &str) -> Result<(String, String)> {
    text.split_once(['=', '＝'])
        .map(|(name, value)| (name.trim().into(), value.into()))
        .ok_or(Error::invalid(msg!("command-write-pair")))
}

/// Words as a TOML list.
fn list(words: &[String]) -> String {
    serde_json::json!(words).to_string()
}

impl SceneFlags {
    pub fn input(&self, path: &Path) -> Input {
        Input {
            path: path.into(),
            set: self.overrides(),
        }
    }

    pub fn overrides(&self) -> Vec<Override> {
        let given = |words: &[String], text: String| (!words.is_empty()).then_some(text);
        let table = |pairs: &[(String, String)]| {
            let entries = pairs.iter().map(|(from, to)| {
                format!("{} = {}", serde_json::json!(from), serde_json::json!(to))
            });
            (!pairs.is_empty()).then(|| format!("{{ {} }}", entries.format(", ")))
        };
        let structure = |words: &[String]| {
            format!(
                "{{ kind = {}, box = {} }}",
                serde_json::json!(words[0]),
                list(&words[1..])
            )
        };
        let keys = [
            ("for", "for", self.farm_for.clone()),
            ("measure", "measure", self.measure.clone()),
            ("slime-chunks", "slime_chunks", self.slime_chunks.clone()),
            ("game", "version", self.game.clone()),
            ("dimension", "dimension", self.dimension.clone()),
            ("biome", "biome", self.biome.clone()),
            ("time", "time", self.time.clone()),
            ("weather", "weather", self.weather.clone()),
            ("difficulty", "difficulty", self.difficulty.clone()),
            ("world-age", "world_age", self.world_age.clone()),
            ("lifetime", "lifetime", self.lifetime.clone()),
            ("looting", "looting", self.looting.clone()),
            ("flush", "flush", given(&self.flush, list(&self.flush))),
            (
                "lifetime-outside",
                "lifetime_outside",
                self.lifetime_outside.clone(),
            ),
            ("view-distance", "view_distance", self.view_distance.clone()),
            ("server", "server", self.server.clone()),
            (
                "simulation-distance",
                "simulation_distance",
                self.simulation_distance.clone(),
            ),
            ("world-seed", "world_seed", self.world_seed.clone()),
            (
                "world-spawn",
                "world_spawn",
                given(&self.world_spawn, list(&self.world_spawn)),
            ),
            (
                "player",
                "players",
                given(
                    &self.player,
                    format!("[{}]", self.player.chunks(3).map(list).join(", ")),
                ),
            ),
            ("at", "at", given(&self.at, list(&self.at))),
            ("farm", "farm", given(&self.farm, list(&self.farm))),
            (
                "structure",
                "structures",
                given(
                    &self.structure,
                    format!("[{}]", self.structure.chunks(7).map(structure).join(", ")),
                ),
            ),
            ("map-block", "block_map", table(&self.map_block)),
            ("map-biome", "biome_map", table(&self.map_biome)),
        ];
        let of_flags = keys.into_iter().filter_map(|(flag, key, text)| {
            Some(Override {
                name: key.into(),
                value: text?,
                given_as: format!("--{flag}"),
                by: GivenBy::ItsOwnFlag,
            })
        });
        let by_set = self.set.iter().map(|(name, value)| Override {
            given_as: shorten(&format!("--set {name}={value}")),
            by: GivenBy::Set,
            name: name.clone(),
            value: value.clone(),
        });
        of_flags.chain(by_set).collect()
    }
}
