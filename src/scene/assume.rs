//! The keys that a schematic or save settles, and sensible values for those that it does not.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::keys::{self, LIFETIME_OUTSIDE};
use super::palette::Palette;
use super::terrain::where_chunks_are;
use super::{Notes, Value, stand};
use crate::error::{Error, Result};
use crate::game::{Dimension, Game, RULE_SETS, Release, Version};
use crate::import::{Save, Schematic};
use crate::notes::{Assumption, Warning};
use crate::words::shorten;
use crate::words::{percent, question, say};
use crate::world::{Bounds, Cell, World};

/// Twenty seconds from spawn to death, about what a flushed floor and a drop take.
const FARM_LIFETIME: u32 = 400;
/// Just above the sea, where most farms stand.
pub const USUAL_HEIGHT: i32 = 64;

/// A scene's keys while the absent ones are being filled in.
pub struct Assumer<'a> {
    pub keys: &'a mut BTreeMap<String, Value>,
    pub notes: &'a mut Notes,
    /// The schematic or save, for error messages.
    pub source: &'a str,
    /// Whether day and night pass unless something says otherwise. In a scene file they never do.
    pub clock_runs: bool,
}

impl Assumer<'_> {
    fn lacks(&self, key: &str) -> bool {
        !self.keys.contains_key(key)
    }

    /// Sets a key that the user has not, and notes it.
    fn assume(&mut self, key: &'static str, value: impl ToString, reason: &str) {
        self.take(Assumption::new(key, value, reason));
    }

    pub fn take(&mut self, assumed: Assumption) {
        if self.lacks(assumed.key) {
            self.keys.insert(
                assumed.key.into(),
                Value::parse_typed(&assumed.written, self.source),
            );
            self.notes.assumptions.push(assumed);
        }
    }

    pub fn for_schematic(&mut self, schematic: &Schematic) -> Result<()> {
        if self.lacks("version") {
            let (release, reason) = version_of(schematic);
            self.assume("version", release, reason);
        }
        self.assume("dimension", "overworld", "a schematic has none");
        let dimension = self.keys["dimension"].choice("dimension", &Dimension::ALL)?;
        // Scripts read a schematic's dimension from this row, so it is always there.
        if !self.notes.assumes("dimension") {
            self.notes
                .assumptions
                .push(Assumption::new("dimension", dimension.name(), "as given"));
        }
        let game = self.keys["version"]
            .text()
            .and_then(Version::parse)
            .map(|version| Game::of(version.rules));
        match (&schematic.biomes[..], game) {
            ([], _) => self.assume("biome", dimension.default_biome(), "a schematic has none"),
            ([only], Ok(game)) if game.lists.biome_in(only, dimension).is_ok() => {
                self.assume("biome", only, "from the file")
            }
            (own, _) => self.assume(
                "biome",
                dimension.default_biome(),
                &format!("in place of the file's {}", shorten(&own.join(", "))),
            ),
        }
        if self.clock_runs {
            self.assume("time", "cycle", "day and night pass while you wait");
        }
        self.assume("time", "midnight", "open floors spawn then too");
        if self.lacks("slime_chunks") {
            self.assume("world_seed", 0, "it places the slime chunks");
        }
        self.assume("lifetime", FARM_LIFETIME, "20 seconds from spawn to death");
        Ok(())
    }

    pub fn for_save(&mut self, save: &Save) -> Result<()> {
        let level = &save.level;
        let saved = "from the save";
        if level
            .data_version
            .is_some_and(|data_version| data_version < Release::FLATTENING)
        {
            return Err(
                Error::unsupported("this world is from before Minecraft 1.13")
                    .at(self.source)
                    .fix("open a copy of it in 1.13.2 or later, visit the farm, and save"),
            );
        }
        let players_in = |dimension: Dimension| {
            level
                .players
                .iter()
                .filter(move |player| player.dimension == Some(dimension.name()))
        };
        let of_player = save
            .dimensions()
            .find(|&dimension| self.lacks("players") && players_in(dimension).next().is_some());
        let dimension = save
            .named
            .or(of_player)
            .or(save.dimensions().next())
            .unwrap_or(Dimension::Overworld);
        self.assume(
            "dimension",
            dimension.name(),
            if of_player == Some(dimension) {
                "the player is there"
            } else {
                "the first in this folder"
            },
        );
        let dimension = self.keys["dimension"].choice("dimension", &Dimension::ALL)?;
        if let Some((release, reason)) = save.data_version(dimension)?.map(release_of) {
            self.assume("version", release, reason);
        }
        if self.lacks("players") {
            let Some(player) = players_in(dimension).next() else {
                return Err(Error::invalid(format!(
                    "the save has no player in the {}",
                    dimension.name()
                ))
                .at(self.source)
                .fix(where_chunks_are(save, dimension)));
            };
            let reason = if level.players.len() == 1 {
                saved
            } else {
                "the first of the save's players"
            };
            self.assume("players", format!("[{:.2?}]", player.position), reason);
        }
        match level.time.filter(|_| level.clock_stopped) {
            _ if !self.clock_runs => {}
            Some(time) => self.assume("time", time.max(0), "the save has stopped its clock"),
            None => self.assume("time", "cycle", "day and night pass while you wait"),
        }
        let facts = [
            (
                "world_seed",
                level.world_seed.map(|seed| seed.to_string()),
                "0",
            ),
            (
                "time",
                level.time.map(|time| time.max(0).to_string()),
                "midnight",
            ),
            ("weather", level.weather.map(str::to_owned), "clear"),
            ("difficulty", level.difficulty.clone(), "hard"),
        ];
        for (key, value, otherwise) in facts {
            self.assume(
                key,
                value.as_deref().unwrap_or(otherwise),
                if value.is_some() {
                    saved
                } else {
                    "the save does not say"
                },
            );
        }
        level
            .world_spawn
            .into_iter()
            .for_each(|spawn| self.assume("world_spawn", format!("{spawn:?}"), saved));
        if let Some([x, z, size]) = level
            .world_border
            .filter(|_| dimension == Dimension::Overworld)
        {
            self.assume(
                "world_border",
                format!("{{ center = [{x:?}, {z:?}], size = {size:?} }}"),
                saved,
            );
        }
        match save.view_distance {
            Some(chunks) => self.assume(
                "view_distance",
                chunks.clamp(3, 32),
                "from server.properties",
            ),
            None => self.assume("view_distance", 10, "a save has none"),
        }
        let despawning = format!("{}..{}", LIFETIME_OUTSIDE.least, LIFETIME_OUTSIDE.most);
        let why = "mobs that nothing kills despawn in about 70 seconds";
        if self.lacks("farm") {
            self.assume("lifetime", despawning, why);
        } else {
            self.assume("lifetime", FARM_LIFETIME, "20 seconds from spawn to death");
            // Simulated lives find it for each mob.
            if !keys::is_simulated(&self.keys["lifetime"]) {
                self.assume("lifetime_outside", despawning, why);
            }
        }
        let warnings = &mut self.notes.warnings;
        warnings.extend((level.damaged_player_files > 0).then_some(Warning::DamagedPlayerFile));
        warnings.extend(level.spawning_off.then_some(Warning::SpawningOff));
        warnings.extend(level.superflat.then_some(Warning::Superflat));
        Ok(())
    }
}

/// The release that wrote a file, and the reason to give for taking it.
fn release_of(data_version: i32) -> (&'static str, &'static str) {
    let release = Release::that_wrote(data_version);
    let is_later = data_version > release.data_version;
    (
        release.name,
        if is_later {
            "the file is from a later release still"
        } else {
            "the file was written by it"
        },
    )
}

/// The same for a schematic. One that names none gets the oldest measured rules that know all of
/// its blocks.
pub fn version_of(schematic: &Schematic) -> (&'static str, &'static str) {
    let knows_all = |game: &'static Game| {
        let palette = Palette::new(game, None, None);
        palette.is_ok_and(|palette| {
            schematic
                .palette
                .iter()
                .all(|name| palette.state(name, schematic.names_of).is_some())
        })
    };
    schematic.data_version.map(release_of).unwrap_or_else(|| {
        let rules = RULE_SETS
            .iter()
            .filter(|rules| rules.measured)
            .find_or_first(|rules| knows_all(Game::of(rules)));
        (rules.map_or("", |rules| rules.name), "the file names none")
    })
}

/// Where a schematic's lowest corner goes.
pub fn corner(schematic: &Schematic, world: &World, notes: &mut Notes) -> Cell {
    let rules = world.rules();
    let height = schematic.bounds().size()[1] as i32;
    let highest = (rules.top + 1 - height).max(rules.bottom);
    let (corner, reason) = match schematic
        .saved_at
        .filter(|corner| (rules.bottom..=highest).contains(&corner.y))
    {
        Some(corner) => (corner, "where it was saved from"),
        None => (
            Cell::new(0, USUAL_HEIGHT.min(highest), 0),
            "a schematic has no height; lower is faster",
        ),
    };
    notes.assumptions.push(Assumption::new(
        "at",
        format!("{:?}", <[i32; 3]>::from(corner)),
        reason,
    ));
    corner
}

/// A place for the player, where nobody has named or worked out a better one.
pub fn player(world: &World, build: Bounds, notes: &mut Notes) -> [f64; 3] {
    let floors = stand::sample_of_floors(world);
    let place = stand::best_place(world, build, &floors, None);
    let share = stand::floors_in_range(place, &floors) as f64 / floors.len().max(1) as f64;
    let reason = say![
        percent(share),
        " of the floors are in range; see ",
        question("afk")
    ];
    notes.assumptions.push(Assumption::new(
        "players",
        format!("[{:?}]", place.feet()),
        reason,
    ));
    place.feet()
}
