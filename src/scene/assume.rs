//! The keys that a schematic or save settles, and sensible values for those that it does not.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::palette::Palette;
use super::{Notes, Value, stand};
use crate::error::Result;
use crate::formats::Schematic;
use crate::game::{Dimension, Game, RULE_SETS, Release, Version};
use crate::notes::{Assumption, Warning};
use crate::words::shorten;
use crate::words::{percent, question, say};
use crate::world::{Bounds, Cell, World};

/// Twenty seconds from spawn to death, about what a flushed floor and a drop take.
pub(super) const FARM_LIFETIME: u32 = 400;
/// Just above the sea, where most farms stand.
pub const USUAL_HEIGHT: i32 = 64;

/// A scene's keys while the absent ones are being filled in.
pub struct Assumer<'a> {
    pub keys: &'a mut BTreeMap<String, Value>,
    pub notes: &'a mut Notes,
    /// The schematic or save, for error messages.
    pub source: &'a str,
    /// The input is a schematic or a save by itself, and gets the defaults that suit a player. Those of
    /// a scene file never change.
    pub is_bare: bool,
}

impl Assumer<'_> {
    pub(super) fn lacks(&self, key: &str) -> bool {
        !self.keys.contains_key(key)
    }

    /// Sets a key that the user has not, and notes it.
    pub(super) fn assume(&mut self, key: &'static str, value: impl ToString, reason: &str) {
        self.take(Assumption::new(key, value, reason));
    }

    pub fn take(&mut self, assumed: Assumption) {
        self.take_from(assumed, self.source);
    }

    /// An error in the value names `file`.
    pub(super) fn take_from(&mut self, assumed: Assumption, file: &str) {
        if self.lacks(assumed.key) {
            self.keys.insert(
                assumed.key.into(),
                Value::parse_typed(&assumed.written, file),
            );
            self.notes.assumptions.push(assumed);
        }
    }

    pub fn for_schematic(&mut self, schematic: &Schematic) -> Result<()> {
        if self.lacks("version") {
            let (release, reason) = version_of(schematic);
            self.assume("version", release, reason);
        }
        self.warn_if_later(schematic.data_version);
        self.assume("dimension", "overworld", "a schematic has none");
        let dimension = self.keys["dimension"].choice("dimension", &Dimension::ALL)?;
        // Scripts read a schematic's dimension from this row, so it is always there.
        if !self.notes.assumes("dimension") {
            self.notes
                .assumptions
                .push(Assumption::given("dimension", dimension.name()));
        }
        let game = self.keys["version"]
            .text()
            .and_then(Version::parse)
            .map(|version| Game::of(version.rules));
        match (&schematic.about.biomes[..], game) {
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
        if self.is_bare {
            self.assume("time", "cycle", "day and night pass while you wait");
            self.assume(
                "world_age",
                "old",
                "a farm runs for weeks, and slimes are larger by then",
            );
        }
        self.assume("time", "midnight", "open floors spawn then too");
        if self.lacks("slime_chunks") {
            self.assume("world_seed", 0, "it places the slime chunks");
        }
        self.assume("lifetime", FARM_LIFETIME, "20 seconds from spawn to death");
        Ok(())
    }

    /// Warns of a file from a release whose rules are not known.
    pub(super) fn warn_if_later(&mut self, data_version: Option<i32>) {
        let newest = Release::newest();
        if let Some(data_version) = data_version.filter(|&own| own > newest.data_version) {
            self.notes.warnings.push(Warning::LaterFile {
                data_version,
                newest: newest.name,
            });
        }
    }
}

/// The release that wrote a file, and the reason to give for taking it.
pub(super) fn release_of(data_version: i32) -> (&'static str, &'static str) {
    let release = Release::that_wrote(data_version);
    let is_later = data_version > release.data_version;
    (
        release.name,
        if is_later {
            "the file is from a later release still"
        } else {
            "the file was saved in this version"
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
        .about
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
