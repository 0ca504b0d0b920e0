//! A schematic that we hand out, with all that a schematic cannot say of the farm.

use serde::Serialize;

use super::placed::{Placed, Work};
use crate::error::Result;
use crate::formats::litematic;
use crate::game::Dimension;
use crate::scene::keys::Key;
use crate::scene::{KeyValue, Scene, Value};
use crate::study::basis::ByName;
use crate::world::Cell;

/// What the file itself stands for.
const IN_THE_FILE: [&str; 4] = ["schematic", "world", "build", "block_map"];
/// The defaults of a scene file, where a schematic by itself has others.
const PLAIN_DEFAULTS: [(&str, &str); 5] = [
    ("time", "18000"),
    ("world_age", "new"),
    ("lifetime", "0"),
    ("slime_chunks", "seed"),
    ("structures", "[]"),
];
/// More of them. Each has the value that undoes what is assumed for it.
const NOT_ASSUMED: [&str; 12] = [
    "natural_spawning",
    "spawners",
    "villagers",
    "random_tick_speed",
    "redstone",
    "levers",
    "kill_zones",
    "live_bait",
    "anger",
    "drain",
    "ground",
    "bedrock_ceiling",
];

/// How to rate a file in its place.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Flags {
    /// The words to give `simulate` after the file.
    pub flags: Vec<String>,
    /// The same as scene keys, each with its value as [`Scene::set`] takes it.
    pub settings: ByName<String>,
}

pub struct Handout {
    pub litematic: Vec<u8>,
    pub flags: Flags,
    /// Where its lowest corner belongs.
    pub corner: Cell,
    pub work: Work,
    /// The keys that its flags give.
    pub keys: Scene,
}

impl Handout {
    /// The blocks of one scene, with the keys of another. Whatever that has no key for is worked out
    /// from the file, as for any download.
    pub fn of(scene: &Scene, keys: &Scene) -> Result<Self> {
        let mut placed = Placed::of(scene)?;
        let corner = placed.bounds().min;
        placed.schematic.about.saved_at = Some(corner);

        let mut keys = keys.without(&IN_THE_FILE);
        // The scene's other places are written as they were before it was moved.
        let unmoved = corner.moved(placed.setup.conditions.moved_by, Cell::default());
        keys.put(KeyValue::At(unmoved));
        let keys = keys.with_places_of_the_world()?;
        let typed = keys
            .values()?
            .into_iter()
            .map(|(key, value)| (key, value.as_typed()));
        let typed: Vec<(&Key, String)> = typed.collect();
        Ok(Self {
            litematic: litematic::write(&placed.schematic)?,
            flags: Flags {
                flags: typed
                    .iter()
                    .flat_map(|(key, value)| key.flag_words(value))
                    .collect(),
                settings: typed
                    .into_iter()
                    .map(|(key, value)| (key.name, value))
                    .collect(),
            },
            corner,
            work: placed.work(),
            keys,
        })
    }

    /// For a scene whose rate is known already, so that nothing may be worked out anew.
    pub fn exactly_as(scene: &Scene) -> Result<Self> {
        if scene.is_bare() {
            return Self::of(scene, scene);
        }
        let given = scene.keys()?;
        let version = given.version()?.release;
        let dimension = given.dimension.or(Dimension::Overworld);
        let own = [
            ("version", version.as_str()),
            ("dimension", dimension.name()),
            ("biome", dimension.default_biome()),
        ];
        let without_bait = (!given.live_bait.or(false)).then_some("lures");
        let undone = NOT_ASSUMED.into_iter().chain(without_bait).map(|name| {
            let value = Key::named(name).and_then(|key| key.undone_by);
            (name, value.expect("the table of keys has it"))
        });
        let mut keys = scene.clone();
        for (key, value) in own.into_iter().chain(PLAIN_DEFAULTS).chain(undone) {
            if !keys.has_key(key) {
                keys.set_key(key, Value::parse_typed(value, key))?;
            }
        }
        Self::of(scene, &keys)
    }

    /// The file as its user will open it.
    pub fn open(&self, name: &str) -> Result<Scene> {
        let mut scene = Scene::from_bytes(name, self.litematic.clone())?;
        for (key, value) in self.flags.settings.iter() {
            scene.set(key, value)?;
        }
        Ok(scene)
    }
}
