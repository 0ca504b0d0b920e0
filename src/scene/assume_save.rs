//! The keys that a save and its server settle. Whatever they say that changes spawning is either
//! taken as a key or named in a warning.

use itertools::Itertools;

use super::assume::{Assumer, FARM_LIFETIME, release_of};
use super::keys::{self, LIFETIME_OUTSIDE};
use super::places;
use super::server_keys::has_setting;
use super::terrain::where_chunks_are;
use crate::error::{Error, Result};
use crate::formats::{DIFFICULTIES, Level, Save, Setting};
use crate::game::{DAY, Dimension, Game, Release, ServerKind, TICKS_PER_HOUR, Version};
use crate::notes::{Assumption, Warning};
use crate::words::{decimal, shorten};
use crate::world::{Bounds, Cell};

const SAVED: &str = "from the save";
const FROM_PROPERTIES: &str = "from server.properties";
/// A `max-world-size` below this is one that somebody has set.
const UNSET_WORLD_SIZE: f64 = 29_999_984.0;

/// JSON as a scene file has it.
fn as_toml(value: &serde_json::Value) -> String {
    toml::Value::try_from(value).map_or_else(|_| value.to_string(), |value| value.to_string())
}

impl Assumer<'_> {
    pub fn for_save(&mut self, save: &Save) -> Result<()> {
        let dimension = self.dimension_in(save)?;
        let level = save.level_in(dimension)?;
        if level
            .data_version
            .is_some_and(|own| own < Release::FLATTENING)
        {
            return Err(
                Error::unsupported("this world is from before Minecraft 1.13")
                    .at(self.source)
                    .fix("open a copy of it in 1.13.2 or later, visit the farm, and save"),
            );
        }
        let data_version = save.data_version(dimension)?;
        if let Some((release, reason)) = data_version.map(release_of) {
            self.assume("version", release, reason);
        }
        self.warn_if_later(data_version);
        let version = self
            .keys
            .get("version")
            .map_or(Ok(keys::BASE_VERSION), |value| value.text());
        let version = Version::parse(version?).map_err(|error| match self.keys.get("version") {
            Some(value) => error.at(&value.place),
            None => error,
        })?;
        let server = self.server_of(save)?;
        self.player_in(save, dimension)?;
        self.world_of(save, level, server);
        self.border_of(save, level);
        self.age_and_heights_of(save, level, dimension)?;
        self.settings_of(save, dimension, server, &version)?;
        self.assume("view_distance", 10, "a save has none");
        self.lifetimes_in_a_save();

        self.notes.warnings.extend(save.warnings_in(dimension)?);
        Ok(())
    }

    fn dimension_in(&mut self, save: &Save) -> Result<Dimension> {
        let has_player = |&dimension: &Dimension| save.players_in(dimension).next().is_some();
        let of_player = save
            .dimensions()
            .find(has_player)
            .filter(|_| self.lacks("players"));
        let dimension = save
            .named
            .or(of_player)
            .or(save.dimensions().next())
            .unwrap_or(Dimension::Overworld);
        let reason = if of_player == Some(dimension) {
            "the player is there"
        } else {
            "the first in this folder"
        };
        self.assume("dimension", dimension.name(), reason);
        self.keys["dimension"].choice("dimension", &Dimension::ALL)
    }

    fn server_of(&mut self, save: &Save) -> Result<ServerKind> {
        self.assume("server", save.recognised.kind.name(), &save.recognised.sign);
        let kind = self.keys["server"].choice("server", &ServerKind::ALL)?;
        // Scripts read a save's server from this row, so it is always there.
        if !self.notes.assumes("server") {
            self.notes
                .assumptions
                .push(Assumption::given("server", kind.name()));
        }
        if kind == save.recognised.kind
            && kind > ServerKind::Vanilla
            && save.server.files.is_empty()
        {
            self.notes.warnings.push(Warning::NoServerFolder {
                server: kind.title(),
            });
        }
        Ok(kind)
    }

    fn player_in(&mut self, save: &Save, dimension: Dimension) -> Result<()> {
        if !self.lacks("players") {
            return Ok(());
        }
        let Some(player) = save.players_in(dimension).next() else {
            return Err(Error::invalid(format!(
                "the save has no player in the {}",
                dimension.name()
            ))
            .at(self.source)
            .fix(where_chunks_are(save, dimension)));
        };
        let is_alone = save.level_in(dimension)?.players.len() == 1;
        let reason = if is_alone {
            SAVED
        } else {
            "the first of the save's players"
        };
        self.assume("players", format!("[{:.2?}]", player.position), reason);
        Ok(())
    }

    fn world_of(&mut self, save: &Save, level: &Level, server: ServerKind) {
        let time = level.time.map(|time| time.max(0).to_string());
        match time.as_ref().filter(|_| level.clock_stopped) {
            _ if !self.is_bare => {}
            Some(time) => self.assume("time", time, "the save has stopped its clock"),
            None => self.assume("time", "cycle", "day and night pass while you wait"),
        }
        // Only Paper lets a world keep its own.
        if let Some(forced) = save
            .server
            .property("difficulty")
            .filter(|_| server < ServerKind::Paper)
        {
            let by_number = forced
                .parse()
                .ok()
                .and_then(|number: usize| DIFFICULTIES.get(number));
            let is_hardcore = save.server.property("hardcore") == Some("true");
            let name = if is_hardcore {
                "hard"
            } else {
                by_number.copied().unwrap_or(forced)
            };
            self.assume("difficulty", name, FROM_PROPERTIES);
        }
        let facts = [
            (
                "world_seed",
                level.world_seed.map(|seed| seed.to_string()),
                "0",
            ),
            ("time", time, "midnight"),
            ("weather", level.weather.map(str::to_owned), "clear"),
            ("difficulty", level.difficulty.clone(), "hard"),
        ];
        for (key, value, otherwise) in facts {
            match value {
                Some(value) => self.assume(key, value, SAVED),
                None => self.assume(key, otherwise, "the save does not say"),
            }
        }
        if let Some(spawn) = level.world_spawn.filter(|_| self.lacks("world_spawn")) {
            self.assume("world_spawn", format!("{spawn:?}"), SAVED);
            if let Some(other) = level
                .world_spawn_dimension
                .filter(|&own| own != Dimension::Overworld)
            {
                self.assume("world_spawn_dimension", other.name(), SAVED);
            }
        }
        if let Some(mobs) = level.cramming.filter(|&mobs| mobs != 24) {
            self.assume("cramming", mobs.max(0), "a game rule of the save");
        }
        if let Some(switch) = &level.turned_off_by {
            self.assume("spawn_monsters", false, &format!("{switch} turns them off"));
        }
        if level.mob_drops == Some(false) {
            self.assume("mob_drops", false, "a game rule of the save");
        }
        if level.superflat {
            self.assume("superflat", true, SAVED);
        }
        if level.mob_griefing == Some(false) {
            self.assume("mob_griefing", false, "a game rule of the save");
        }
    }

    /// Both go by the chunk at the farm, or else by the one that the player is in.
    fn age_and_heights_of(
        &mut self,
        save: &Save,
        level: &Level,
        dimension: Dimension,
    ) -> Result<()> {
        let farm = self.keys.get("farm").map(places::bounds).transpose()?;
        let player = keys::positions(&self.keys["players"])?
            .first()
            .copied()
            .map(Cell::holding);
        let cells = farm.map(Bounds::centre).into_iter().chain(player);
        let near = cells.flat_map(|cell| {
            [0, 2]
                .into_iter()
                .flat_map(move |radius| cell.chunk().around(radius))
        });
        // Loading the terrain says what is wrong with a chunk that cannot be read.
        let mut chunks = near.filter_map(|place| Some(save.chunk(dimension, place).ok()??.0));
        let Some(chunk) = chunks.find(|chunk| chunk.finished) else {
            return Ok(());
        };
        if self.is_bare {
            let [time, inhabited] =
                [level.time.unwrap_or(0), chunk.inhabited].map(|ticks| ticks.max(0));
            let written = format!("{{ time = {time}, inhabited = {inhabited} }}");
            let hours = decimal(inhabited as f64 / TICKS_PER_HOUR, 1);
            let shown = format!("day {}, and {hours} hours here", time / DAY);
            self.take(Assumption::new("world_age", written, SAVED).shown_as(shown));
        }
        let usual = Release::that_wrote(chunk.data_version)
            .nearest_rules()
            .dimension(dimension);
        let bottom = chunk
            .bottom
            .filter(|_| chunk.data_version >= Release::DEEPER_WORLD);
        let top = chunk
            .sections
            .last()
            .map_or(usual.top, |last| usual.top.max(last.y + 15));
        if let Some(bottom) = bottom.filter(|&bottom| [bottom, top] != [usual.bottom, usual.top]) {
            self.assume(
                "world_heights",
                format!("[{bottom}, {top}]"),
                "the save's chunks have this height",
            );
        }
        Ok(())
    }

    fn border_of(&mut self, save: &Save, level: &Level) {
        let limit = save
            .server
            .property("max-world-size")
            .and_then(|size| size.parse::<f64>().ok());
        let limit = limit.filter(|limit| (1.0..UNSET_WORLD_SIZE).contains(limit));
        let ([x, z, size], reason) = match (level.world_border, limit) {
            (Some(border), _) => (border, SAVED),
            (None, Some(limit)) => ([0.0, 0.0, 2.0 * limit], FROM_PROPERTIES),
            (None, None) => return,
        };
        let limit = limit.map_or(String::new(), |limit| format!(", limit = {limit:?}"));
        self.assume(
            "world_border",
            format!("{{ center = [{x:?}, {z:?}], size = {size:?}{limit} }}"),
            reason,
        );
    }

    fn settings_of(
        &mut self,
        save: &Save,
        dimension: Dimension,
        server: ServerKind,
        version: &Version,
    ) -> Result<()> {
        let settings = save
            .settings_in(dimension, server)?
            .all(Game::of(version.rules));
        for (key, group) in &settings
            .iter()
            .chunk_by(|setting| setting.key.map(|key| key.0))
        {
            let group = group.collect_vec();
            let Some(key) = key else {
                self.notes
                    .warnings
                    .extend(group.into_iter().map(not_simulated));
                continue;
            };
            let value = &group[0].value;
            let written = match key {
                _ if !has_setting(server, key) => continue,
                "simulation_distance" if !version.is_from("1.18") => continue,
                "nether_ceiling" if dimension != Dimension::Nether => continue,
                "spawn_interval" | "mob_cap" if value == 0 => {
                    let Setting { name, file, .. } = group[0];
                    self.assume(
                        "spawn_monsters",
                        false,
                        &format!("`{name}` in {file} turns them off"),
                    );
                    continue;
                }
                "slime_chunks" => "all".into(),
                "view_distance" | "simulation_distance" if value.is_i64() => {
                    let least = if server >= ServerKind::Spigot && key == "view_distance" {
                        3
                    } else {
                        version.rules.least_view_distance
                    };
                    value
                        .as_i64()
                        .unwrap_or_default()
                        .clamp(least.into(), 32)
                        .to_string()
                }
                _ if group[0].key.is_some_and(|key| key.1.is_some()) => {
                    let entries = group
                        .iter()
                        .filter_map(|own| Some((own.key?.1?, own.value.clone())));
                    as_toml(&entries.collect())
                }
                _ => value.as_str().map_or_else(|| as_toml(value), str::to_owned),
            };
            let files = group
                .iter()
                .map(|setting| &setting.file)
                .unique()
                .join(" and ");
            self.take_from(
                Assumption::new(key, written, format!("from {files}")),
                &files,
            );
        }
        Ok(())
    }

    fn lifetimes_in_a_save(&mut self) {
        let despawning = format!("{}..{}", LIFETIME_OUTSIDE.least, LIFETIME_OUTSIDE.most);
        let why = "mobs that nothing kills despawn in about 70 seconds";
        if self.lacks("farm") {
            return self.assume("lifetime", despawning, why);
        }
        self.assume("lifetime", FARM_LIFETIME, "20 seconds from spawn to death");
        // Simulated lives find it for each mob.
        if !keys::is_simulated(&self.keys["lifetime"]) {
            self.assume("lifetime_outside", despawning, why);
        }
    }
}

fn not_simulated(setting: &Setting) -> Warning {
    Warning::SettingNotSimulated {
        file: setting.file.clone(),
        name: setting.name.clone(),
        value: shorten(&setting.value.to_string()),
    }
}
