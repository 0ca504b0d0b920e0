//! The keys that a schematic or save settles, and sensible values for those that it does not.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::keys::LIFETIME_OUTSIDE;
use super::palette::Palette;
use super::terrain::where_chunks_are;
use super::{Assumption, Notes, Value};
use crate::error::{Error, Result, shorten};
use crate::game::{Dimension, Game, RULE_SETS, Release, Version};
use crate::import::{Save, Schematic};
use crate::words::percent;
use crate::world::{Bounds, Cell, World};

/// Twenty seconds from spawn to death, about what a flushed floor and a drop take.
const FARM_LIFETIME: u32 = 400;
/// Just above the sea, where most farms stand.
const USUAL_HEIGHT: i32 = 64;

/// A scene's keys while the absent ones are being filled in.
pub struct Assumer<'a> {
    pub keys: &'a mut BTreeMap<String, Value>,
    pub notes: &'a mut Notes,
    /// The schematic or save, for error messages.
    pub source: &'a str,
}

impl Assumer<'_> {
    fn lacks(&self, key: &str) -> bool {
        !self.keys.contains_key(key)
    }

    /// Sets a key that the user has not, and notes it.
    fn assume(&mut self, key: &'static str, value: impl ToString, reason: &str) {
        if self.lacks(key) {
            self.keys.insert(key.into(), Value::parse_typed(&value.to_string(), self.source));
            note(self.notes, key, &value.to_string(), reason);
        }
    }

    fn version(&mut self, data_version: i32) {
        let release = Release::that_wrote(data_version);
        let is_later = data_version > release.data_version;
        self.assume(
            "version",
            release.name,
            if is_later { "the file is from a later release still" } else { "the file was written by it" },
        );
    }

    pub fn for_schematic(&mut self, schematic: &Schematic) -> Result<()> {
        let knows_all = |game: &'static Game| {
            let palette = Palette::new(game, None, None);
            palette.is_ok_and(|palette| {
                schematic.palette.iter().all(|name| palette.state(name, schematic.names_of).is_some())
            })
        };
        match schematic.data_version {
            Some(data_version) => self.version(data_version),
            None => {
                let rules = RULE_SETS
                    .iter()
                    .filter(|rules| rules.measured)
                    .find_or_first(|rules| knows_all(Game::of(rules)));
                self.assume("version", rules.map_or("", |rules| rules.name), "the file names none");
            }
        }
        self.assume("dimension", "overworld", "a schematic has none");
        let dimension = self.keys["dimension"].choice("dimension", &Dimension::ALL)?;
        let game =
            self.keys["version"].text().and_then(Version::parse).map(|version| Game::of(version.rules));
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
        self.assume("time", "midnight", "open floors spawn then too");
        self.assume("world_seed", 0, "it places the slime chunks");
        self.assume("lifetime", FARM_LIFETIME, "20 seconds from spawn to death");
        Ok(())
    }

    pub fn for_save(&mut self, save: &Save) -> Result<()> {
        let (level, saved) = (&save.level, "from the save");
        if level.data_version.is_some_and(|data_version| data_version < Release::FLATTENING) {
            return Err(Error::input("this world is from before Minecraft 1.13")
                .at(self.source)
                .fix("open a copy of it in 1.13.2 or later, visit the farm, and save"));
        }
        let players_in = |dimension: Dimension| {
            level.players.iter().filter(move |player| player.dimension == Some(dimension.name()))
        };
        let of_player = save
            .dimensions()
            .find(|&dimension| self.lacks("players") && players_in(dimension).next().is_some());
        let dimension = save.named.or(of_player).or(save.dimensions().next()).unwrap_or(Dimension::Overworld);
        self.assume(
            "dimension",
            dimension.name(),
            if of_player == Some(dimension) { "the player is there" } else { "the first in this folder" },
        );
        let dimension = self.keys["dimension"].choice("dimension", &Dimension::ALL)?;
        save.data_version(dimension)?.into_iter().for_each(|data_version| self.version(data_version));
        if self.lacks("players") {
            let Some(player) = players_in(dimension).next() else {
                return Err(Error::input(format!("the save has no player in the {}", dimension.name()))
                    .at(self.source)
                    .fix(where_chunks_are(save, dimension)));
            };
            let reason = if level.players.len() == 1 { saved } else { "the first of the save's players" };
            self.assume("players", format!("[{:.2?}]", player.position), reason);
        }
        let facts = [
            ("world_seed", level.world_seed.map(|seed| seed.to_string()), "0"),
            ("time", level.time.map(|time| time.max(0).to_string()), "midnight"),
            ("weather", level.weather.map(str::to_owned), "clear"),
            ("difficulty", level.difficulty.clone(), "hard"),
        ];
        for (key, value, otherwise) in facts {
            self.assume(
                key,
                value.as_deref().unwrap_or(otherwise),
                if value.is_some() { saved } else { "the save does not say" },
            );
        }
        level
            .world_spawn
            .into_iter()
            .for_each(|spawn| self.assume("world_spawn", format!("{spawn:?}"), saved));
        if let Some([x, z, size]) = level.world_border.filter(|_| dimension == Dimension::Overworld) {
            self.assume("world_border", format!("{{ center = [{x:?}, {z:?}], size = {size:?} }}"), saved);
        }
        match save.view_distance {
            Some(chunks) => self.assume("view_distance", chunks.clamp(3, 32), "from server.properties"),
            None => self.assume("view_distance", 10, "a save has none"),
        }
        let (despawning, why) = (
            format!("{}..{}", LIFETIME_OUTSIDE.least, LIFETIME_OUTSIDE.most),
            "mobs that nothing kills despawn in about 70 seconds",
        );
        if self.lacks("farm") {
            self.assume("lifetime", despawning, why);
        } else {
            self.assume("lifetime", FARM_LIFETIME, "20 seconds from spawn to death");
            self.assume("lifetime_outside", despawning, why);
        }
        let oddities = [
            (
                level.damaged_player_files > 0,
                "a player's file in this save cannot be read, and is passed over",
            ),
            (
                level.spawning_off,
                "a game rule has turned mob spawning off in this save; the rate is that with it on",
            ),
            (
                level.superflat,
                "this world is superflat, and is simulated as a normal one: slimes and the sea level differ there",
            ),
        ];
        self.notes
            .warnings
            .extend(oddities.into_iter().filter(|oddity| oddity.0).map(|oddity| oddity.1.to_owned()));
        Ok(())
    }
}

fn note(notes: &mut Notes, key: &'static str, value: &str, reason: &str) {
    let flag = match key {
        "version" => "--game".into(),
        "players" => "--player X Y Z".into(),
        "world_border" => "--set world_border=…".into(),
        "at" | "world_spawn" => format!("--{} X Y Z", key.replace('_', "-")),
        _ => format!("--{}", key.replace('_', "-")),
    };
    notes.assumptions.push(Assumption {
        key,
        value: value.replace(['[', ']', ','], ""),
        reason: reason.into(),
        flag,
    });
}

/// Where a schematic's lowest corner goes.
pub fn corner(schematic: &Schematic, world: &World, notes: &mut Notes) -> Cell {
    let (rules, height) = (world.rules(), schematic.bounds().size()[1] as i32);
    let highest = (rules.top + 1 - height).max(rules.bottom);
    let (corner, reason) = match schematic
        .saved_at
        .filter(|corner| (rules.bottom..=highest).contains(&corner.y))
    {
        Some(corner) => (corner, "where it was saved from"),
        None => (Cell::new(0, USUAL_HEIGHT.min(highest), 0), "a schematic has no height; lower is faster"),
    };
    note(notes, "at", &corner.to_string(), reason);
    corner
}

/// Some of a world's floors, spread evenly.
fn sample_of_floors(world: &World) -> Vec<Cell> {
    let layers_of =
        |chunk| world.chunk(chunk).into_iter().flat_map(|own| own.stored_ys()).map(move |y| (chunk, y));
    let layers = world.chunks().into_iter().flat_map(layers_of).collect_vec();
    // A stride that no side shares, so that the sample has no stripes.
    let stride = [1, 7].into_iter().find(|stride| 256 * layers.len() / stride < 2_000_000).unwrap_or(61);
    let above = |index: usize| layers[index / 256].0.cell(index % 256, layers[index / 256].1 + 1);
    let is_floor = |&cell: &Cell| {
        !world.facts(cell.up(-1)).floor_for.is_empty() && !world.facts(cell).room_for.is_empty()
    };
    let floors = (0..256 * layers.len()).step_by(stride).map(above).filter(is_floor).collect_vec();
    floors.iter().copied().step_by(floors.len() / 2000 + 1).collect()
}

/// A place that has as many of a build's floors as possible from 24 to 128 blocks away. It is in the build's
/// middle column, unless that misses most of them.
pub fn player(world: &World, build: Bounds, notes: &mut Notes) -> [f64; 3] {
    let floors = sample_of_floors(world);
    let in_range = |player: Cell| {
        let distance2 = |floor: &Cell| {
            [floor.x - player.x, floor.y - player.y, floor.z - player.z]
                .map(|n| i64::from(n).pow(2))
                .iter()
                .sum::<i64>()
        };
        floors.iter().filter(|floor| (25 * 25..=127 * 127).contains(&distance2(floor))).count()
    };
    let best_in = |column: Cell| {
        let cells = (build.min.y..=build.max.y.min(world.rules().top) + 128).map(|y| Cell { y, ..column });
        let free = cells.filter(|&cell| world.is_air(cell) && world.is_air(cell.up(1)));
        free.map(|cell| (in_range(cell), cell))
            .max_by_key(|&(floors, cell)| (floors, -cell.y))
            .unwrap_or((0, column))
    };
    let mut best =
        best_in(Cell::new(build.min.x.midpoint(build.max.x), 0, build.min.z.midpoint(build.max.z)));
    if 2 * best.0 < floors.len() {
        let others = floors.iter().step_by(floors.len() / 16 + 1).map(|&floor| best_in(floor));
        best = others.fold(best, |best, other| if other.0 > best.0 { other } else { best });
    }
    let reason = format!(
        "{} of the floors are in range; see `spawnlab afk`",
        percent(best.0 as f64 / floors.len().max(1) as f64)
    );
    note(notes, "players", &format!("{:?}", best.1.feet()), &reason);
    best.1.feet()
}
