//! The keys that a save and its server settle. Whatever they say that changes spawning is either
//! taken as a key or named in a warning.

use itertools::Itertools;

use super::assumer::{Assumer, release_of};
use super::assumption::Assumption;
use crate::error::{Error, Result};
use crate::formats::{DIFFICULTIES, Level, Save, ServerSetting};
use crate::game::{DAY, Dimension, Game, Release, ServerKind, TICKS_PER_HOUR, Version, Weather};
use crate::notes::Warning;
use crate::scene::blocks::terrain::where_chunks_are;
use crate::scene::conditions::server::CRAMMING;
use crate::scene::conditions::{Difficulty, Lifetime, SlimeChunks};
use crate::scene::keys::{Age, AgeInTicks, BorderEntry, Key, KeyValue, Lifetimes, Time, rounded};
use crate::scene::keys::{MOST_RANDOM_TICKS, USUAL_RANDOM_TICKS};
use crate::scene::text::value::{Span, Value};
use crate::words::{Sentence, all_of, decimal, msg, name, shorten, verbatim};
use crate::world::{Bounds, Cell};

/// A `max-world-size` below this is one that somebody has set.
const UNSET_WORLD_SIZE: f64 = 29_999_984.0;
/// A player's place is kept to a hundredth of a block.
const PLAYER_DECIMALS: usize = 2;

fn saved() -> Sentence {
    msg!("scene-why-saved")
}

fn from_properties() -> Sentence {
    msg!("scene-why-from-files", files = "server.properties")
}

impl Assumer<'_> {
    pub fn for_save(&mut self, save: &Save) -> Result<()> {
        let dimension = self.dimension_in(save)?;
        let level = save.level_in(dimension)?;
        if level
            .data_version
            .is_some_and(|own| own < Release::FLATTENING)
        {
            return Err(Error::unsupported(msg!("scene-save-too-old"))
                .at(self.source)
                .fix(msg!("scene-save-too-old-fix")));
        }
        let data_version = save.data_version(dimension)?;
        if let Some((release, reason)) = data_version.map(release_of) {
            self.assume(KeyValue::Version(release.into()), reason)?;
        }
        self.warn_if_later(data_version);
        let version = self.keys.version()?;
        let server = self.server_of(save)?;
        self.player_in(save, dimension)?;
        self.clock_of(level)?;
        self.difficulty_by_properties(save, server)?;
        self.world_of(level)?;
        self.game_rules_of(level)?;
        self.border_of(save, level)?;
        self.age_and_heights_of(save, level, dimension)?;
        self.settings_of(save, dimension, server, &version)?;
        self.assume(KeyValue::ViewDistance(10), msg!("scene-why-save-has-none"))?;
        self.lifetimes_in_a_save()?;

        self.notes.warnings.extend(save.warnings_in(dimension)?);
        Ok(())
    }

    fn dimension_in(&mut self, save: &Save) -> Result<Dimension> {
        let goes_by_player = !self.keys.players.is_set();
        let dimension = save.usual_dimension(goes_by_player);
        let reason = if goes_by_player && save.dimension_of_player() == Some(dimension) {
            msg!("scene-why-player-is-there")
        } else {
            msg!("scene-why-first-dimension")
        };
        self.assume(KeyValue::Dimension(dimension), reason)?;
        Ok(self.keys.dimension.or(dimension))
    }

    fn server_of(&mut self, save: &Save) -> Result<ServerKind> {
        let kind = self.keys.server.or(save.recognised.kind);
        self.assume(KeyValue::Server(kind), save.recognised.sign.clone())?;
        self.show(KeyValue::Server(kind));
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
        if self.keys.players.is_set() {
            return Ok(());
        }
        let Some(player) = save.players_in(dimension).next() else {
            return Err(Error::invalid(msg!(
                "scene-save-no-player",
                dimension = name(dimension.name())
            ))
            .at(self.source)
            .fix(where_chunks_are(save, dimension)));
        };
        let is_alone = save.level_in(dimension)?.players.len() == 1;
        let reason = if is_alone {
            saved()
        } else {
            msg!("scene-why-first-player")
        };
        let players = KeyValue::Players(vec![rounded(player.position, PLAYER_DECIMALS)]);
        self.take(Assumption::of_rounded(players, PLAYER_DECIMALS, reason))
    }

    /// Takes a word or number of a file's own, which an error then names.
    fn take_from(
        &mut self,
        file: &str,
        key: &'static str,
        value: &serde_json::Value,
        reason: Sentence,
    ) -> Result<()> {
        let value = Value::of_json(value, None, &Span::of(file));
        self.take(Assumption::from_file(key, value, reason))
    }

    fn clock_of(&mut self, level: &Level) -> Result<()> {
        let (time, reason) = match level.time.filter(|_| level.clock_stopped) {
            _ if !self.is_bare => return Ok(()),
            Some(ticks) => (Time::Ticks(ticks.max(0)), msg!("scene-why-clock-stopped")),
            None => (Time::Cycle, msg!("scene-why-days-pass")),
        };
        self.assume(KeyValue::Time(time), reason)
    }

    /// Only Paper lets a world keep its own.
    fn difficulty_by_properties(&mut self, save: &Save, server: ServerKind) -> Result<()> {
        let forced = save.server.property("difficulty");
        let Some(forced) = forced.filter(|_| server < ServerKind::Paper) else {
            return Ok(());
        };
        if save.server.property("hardcore") == Some("true") {
            return self.assume(KeyValue::Difficulty(Difficulty::Hard), from_properties());
        }
        let by_number = forced
            .parse()
            .ok()
            .and_then(|number: usize| DIFFICULTIES.get(number));
        let word = by_number.copied().unwrap_or(forced).trim();
        self.take_from(self.source, "difficulty", &word.into(), from_properties())
    }

    fn world_of(&mut self, level: &Level) -> Result<()> {
        let facts = [
            (level.world_seed.map(Into::into), KeyValue::WorldSeed(0)),
            (
                level.time.map(|ticks| ticks.max(0).into()),
                KeyValue::Time(Time::Midnight),
            ),
            (
                level.weather.map(Into::into),
                KeyValue::Weather(Weather::Clear),
            ),
            (
                level.difficulty.as_deref().map(Into::into),
                KeyValue::Difficulty(Difficulty::Hard),
            ),
        ];
        for (fact, otherwise) in facts {
            match fact {
                Some(value) => {
                    self.take_from(self.source, otherwise.key().name, &value, saved())?
                }
                None => self.assume(otherwise, msg!("scene-why-save-is-silent"))?,
            }
        }
        if let Some(spawn) = level
            .world_spawn
            .filter(|_| !self.keys.world_spawn.is_set())
        {
            self.take_from(self.source, "world_spawn", &spawn.into(), saved())?;
            let elsewhere = level
                .world_spawn_dimension
                .filter(|&own| own != Dimension::Overworld);
            if let Some(other) = elsewhere {
                self.assume(KeyValue::WorldSpawnDimension(other), saved())?;
            }
        }
        Ok(())
    }

    fn game_rules_of(&mut self, level: &Level) -> Result<()> {
        let game_rule = || msg!("scene-why-game-rule");
        if let Some(mobs) = level.cramming.filter(|&mobs| mobs != i64::from(CRAMMING)) {
            self.take_from(self.source, "cramming", &mobs.max(0).into(), game_rule())?;
        }
        if let Some(switch) = &level.turned_off_by {
            self.assume(
                KeyValue::SpawnMonsters(false),
                msg!("scene-why-turned-off", switch),
            )?;
        }
        if level.mob_drops == Some(false) {
            self.assume(KeyValue::MobDrops(false), game_rule())?;
        }
        if level.superflat {
            self.assume(KeyValue::Superflat(true), saved())?;
        }
        let speed = level
            .random_tick_speed
            .filter(|&speed| speed != i64::from(USUAL_RANDOM_TICKS));
        if let Some(speed) = speed {
            self.assume(
                KeyValue::RandomTickSpeed(speed.clamp(0, MOST_RANDOM_TICKS.into()) as u32),
                game_rule(),
            )?;
        }
        if level.mob_griefing == Some(false) {
            self.assume(KeyValue::MobGriefing(false), game_rule())?;
        }
        Ok(())
    }

    /// Both go by the chunk at the farm, or else by the one that the player is in.
    fn age_and_heights_of(
        &mut self,
        save: &Save,
        level: &Level,
        dimension: Dimension,
    ) -> Result<()> {
        let farm = self.keys.farm.cloned();
        let player = self
            .keys
            .players
            .items()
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
            let age = KeyValue::WorldAge(Age::Ticks(AgeInTicks { time, inhabited }));
            let hours = decimal(inhabited as f64 / TICKS_PER_HOUR, 1);
            let shown = msg!("scene-world-age", day = time / DAY, hours);
            self.take(Assumption::of(age, saved()).shown_as(shown))?;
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
                KeyValue::WorldHeights([bottom, top]),
                msg!("scene-why-chunk-heights"),
            )?;
        }
        Ok(())
    }

    fn border_of(&mut self, save: &Save, level: &Level) -> Result<()> {
        let limit = save
            .server
            .property("max-world-size")
            .and_then(|size| size.parse::<f64>().ok());
        let limit = limit.filter(|limit| (1.0..UNSET_WORLD_SIZE).contains(limit));
        let ([x, z, size], reason) = match (level.world_border, limit) {
            (Some(border), _) => (border, saved()),
            (None, Some(limit)) => ([0.0, 0.0, 2.0 * limit], from_properties()),
            (None, None) => return Ok(()),
        };
        let border = BorderEntry {
            center: [x, z],
            size,
            limit,
        };
        self.assume(KeyValue::WorldBorder(border), reason)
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
            self.take_setting(key, &group, dimension, server, version)?;
        }
        Ok(())
    }

    /// `group` is one setting, or one for each entry of the key's table.
    fn take_setting(
        &mut self,
        key: &'static str,
        group: &[&ServerSetting],
        dimension: Dimension,
        server: ServerKind,
        version: &Version,
    ) -> Result<()> {
        let ServerSetting {
            name, file, value, ..
        } = group[0];
        let files = group
            .iter()
            .map(|setting| setting.file.as_str())
            .unique()
            .collect_vec();
        let reason = msg!(
            "scene-why-from-files",
            files = all_of(files.iter().copied().map(verbatim))
        );
        let value = match (key, value.as_i64()) {
            _ if Key::named(key).is_some_and(|key| server < key.first_server) => return Ok(()),
            ("simulation_distance", _) if !version.is_from("1.18") => return Ok(()),
            ("nether_ceiling", _) if dimension != Dimension::Nether => return Ok(()),
            ("spawn_interval" | "mob_cap", Some(0)) => {
                let reason = msg!("scene-why-setting-turns-off", name, file);
                return self.assume(KeyValue::SpawnMonsters(false), reason);
            }
            ("slime_chunks", _) => {
                return self.assume(KeyValue::SlimeChunks(SlimeChunks::All), reason);
            }
            ("view_distance", Some(chunks)) if server >= ServerKind::Spigot => {
                chunks.clamp(3, 32).into()
            }
            ("view_distance" | "simulation_distance", Some(chunks)) => chunks
                .clamp(version.rules.least_view_distance.into(), 32)
                .into(),
            _ if group[0].key.is_some_and(|key| key.1.is_some()) => {
                let entries = group
                    .iter()
                    .filter_map(|own| Some((own.key?.1?, own.value.clone())));
                entries.collect()
            }
            _ => value.clone(),
        };
        self.take_from(&files.join(", "), key, &by_name(value), reason)
    }

    fn lifetimes_in_a_save(&mut self) -> Result<()> {
        let why = msg!("scene-why-despawning");
        if !self.keys.farm.is_set() {
            return self.assume(
                KeyValue::Lifetime(Lifetimes::Alike(Lifetime::DESPAWNING)),
                why,
            );
        }
        self.assume_a_farms_lifetime()?;
        // Simulated lives find it for each mob.
        if self
            .keys
            .lifetime
            .get()
            .is_some_and(Lifetimes::are_simulated)
        {
            return Ok(());
        }
        self.assume(KeyValue::LifetimeOutside(Lifetime::DESPAWNING), why)
    }
}

/// So that the order of a server's file does not make another assumption of the same values.
fn by_name(mut value: serde_json::Value) -> serde_json::Value {
    value.sort_all_objects();
    value
}

fn not_simulated(setting: &ServerSetting) -> Warning {
    Warning::SettingNotSimulated {
        file: setting.file.clone(),
        name: setting.name.clone(),
        value: shorten(&setting.value.to_string()),
    }
}
