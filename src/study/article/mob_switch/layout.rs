//! A mob switch as built: its chunks, what loads them, and the mobs in them.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::scene::{Scene, Value};
use crate::words::msg;

const FORMAT: i64 = 1;
pub const MOST_CHUNKS: usize = 20_000;
const MOST_HOPPERS: usize = 20_000;
/// Loaders and clocks are stepped in every tick.
const MOST_MOVING: usize = 64;
const MOST_TICKS: i64 = 72_000;
pub const AUTOSAVE: u32 = 900;
/// The keys that set the cap, which mean what they do in a scene.
const CAP_KEYS: [&str; 3] = ["players", "view_distance", "mob_cap"];

#[derive(Debug, Clone, Default)]
pub struct SwitchChunk {
    pub name: String,
    /// Has a piston loader, which leaves a block event waiting in every tick.
    pub loader: bool,
    /// The chunks that its hoppers face.
    pub hoppers: Vec<usize>,
    pub mobs: u32,
    /// In a player's view, force-loaded, or a spawn chunk.
    pub kept_loaded: bool,
}

/// A repeater loop that fires a piston whenever its scheduled tick falls due.
#[derive(Debug, Clone, Copy)]
pub struct RepeaterClock {
    pub chunk: usize,
    pub delay: u32,
    /// The piston's chunk.
    pub fires: usize,
}

/// A chunk-loader mob switch as it is built.
#[derive(Debug, Clone)]
pub struct Layout {
    pub(crate) chunks: Vec<SwitchChunk>,
    pub(crate) clocks: Vec<RepeaterClock>,
    pub(crate) autosave: u32,
    pub(crate) cap_keys: Vec<(&'static str, Value)>,
    /// Its last chunk is to hold just enough mobs to fill the cap.
    has_just_enough: bool,
}

fn flag(chunk: &Value, key: &str) -> Result<bool> {
    chunk.get(key)?.map_or(Ok(false), Value::boolean)
}

fn check_size(chunks: &[SwitchChunk], clocks: &[RepeaterClock]) -> Result<()> {
    let hoppers: usize = chunks.iter().map(|chunk| chunk.hoppers.len()).sum();
    let moving = chunks.iter().filter(|chunk| chunk.loader).count() + clocks.len();
    if hoppers > MOST_HOPPERS {
        Err(Error::invalid(msg!(
            "switch-too-many-hoppers",
            hoppers,
            most = MOST_HOPPERS
        )))
    } else if moving > MOST_MOVING {
        Err(Error::invalid(msg!(
            "switch-too-many-moving",
            moving,
            most = MOST_MOVING
        )))
    } else {
        Ok(())
    }
}

impl Layout {
    /// The usual chain: a loader, then each hopper facing the next chunk, and the store last.
    ///
    /// With no `stored`, the store holds just enough mobs.
    pub fn chain(hoppers: usize, stored: Option<u32>) -> Result<Self> {
        if hoppers >= MOST_CHUNKS {
            let message = msg!("switch-long-chain", hoppers, most = MOST_CHUNKS);
            return Err(Error::past_limit(message).at_option("hoppers"));
        }
        let chunk = |index: usize| SwitchChunk {
            name: format!("C{index}"),
            loader: index == 0,
            hoppers: (index < hoppers).then_some(index + 1).into_iter().collect(),
            mobs: if index == hoppers {
                stored.unwrap_or(0)
            } else {
                0
            },
            kept_loaded: false,
        };
        Ok(Self {
            chunks: (0..=hoppers).map(chunk).collect(),
            clocks: Vec::new(),
            autosave: AUTOSAVE,
            cap_keys: Vec::new(),
            has_just_enough: stored.is_none(),
        })
    }

    /// The layout for players whose cap is filled by so many mobs.
    pub(crate) fn for_cap(&self, needed: u32) -> Self {
        let mut layout = self.clone();
        if let Some(store) = layout.chunks.last_mut().filter(|_| self.has_just_enough) {
            store.mobs = needed;
        }
        layout
    }

    /// An empty world with the layout's own players, or else with one.
    pub fn players(&self) -> Result<Scene> {
        let mut scene = Scene::parse("players = [[0.5, 64, 0.5]]\nbuild = ''", "switch")?;
        for (key, value) in &self.cap_keys {
            scene.set_key(key, value.clone())?;
        }
        Ok(scene)
    }

    /// Reads the text of a layout file. Error messages call it `file`.
    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let document = Value::parse_document(text, file)?;
        document.check_format(FORMAT)?;
        let keys = document.table(&[&["format", "autosave", "chunks"], &CAP_KEYS[..]].concat())?;
        let listed = document
            .require("chunks")
            .map_err(|error| error.fix(msg!("switch-no-chunks-fix")))?;
        let listed = listed.list(MOST_CHUNKS, "`chunks`")?;
        let mut numbers = BTreeMap::new();
        for (number, chunk) in listed.iter().enumerate() {
            chunk.table(&["name", "loader", "hoppers", "clocks", "mobs", "kept_loaded"])?;
            let name = chunk.require("name")?;
            if name.text()?.trim().is_empty() {
                return Err(Error::invalid(msg!("switch-empty-name"))
                    .at(&name.place)
                    .fix(msg!("switch-empty-name-fix")));
            } else if numbers
                .insert(name.text()?.trim().to_lowercase(), number)
                .is_some()
            {
                return Err(Error::invalid(msg!("switch-name-twice"))
                    .at(&name.place)
                    .fix(msg!("switch-name-twice-fix")));
            }
        }
        let link = |value: &Value| {
            let name = value.text()?.trim().to_lowercase();
            numbers
                .get(&name)
                .copied()
                .ok_or_else(|| Error::unknown("chunk", &name, numbers.keys()).at(&value.place))
        };
        let mut chunks = Vec::new();
        let mut clocks = Vec::new();
        for (number, chunk) in listed.iter().enumerate() {
            let list = |key, most| {
                chunk
                    .get(key)?
                    .map_or(Ok(&[][..]), |value| value.list(most, format!("`{key}`")))
            };
            for clock in list("clocks", MOST_MOVING)? {
                clock.table(&["delay", "fires"])?;
                let fires = clock.get("fires")?.map_or(Ok(number), link)?;
                clocks.push(RepeaterClock {
                    chunk: number,
                    delay: clock.require("delay")?.integer(1..=MOST_TICKS)? as u32,
                    fires,
                });
            }
            chunks.push(SwitchChunk {
                name: chunk.require("name")?.text()?.trim().to_owned(),
                loader: flag(chunk, "loader")?,
                hoppers: list("hoppers", MOST_HOPPERS)?
                    .iter()
                    .map(link)
                    .try_collect()?,
                mobs: chunk
                    .get("mobs")?
                    .map_or(Ok(0), |mobs| mobs.integer(0..=100_000))? as u32,
                kept_loaded: flag(chunk, "kept_loaded")?,
            });
        }
        check_size(&chunks, &clocks).map_err(|error| error.at(&document.place))?;
        let autosave = keys
            .get("autosave")
            .map_or(Ok(AUTOSAVE.into()), |ticks| ticks.integer(1..=MOST_TICKS))?
            as u32;
        let cap_keys = CAP_KEYS
            .into_iter()
            .filter_map(|key| Some((key, keys.get(key)?.clone())))
            .collect();
        Ok(Self {
            chunks,
            clocks,
            autosave,
            cap_keys,
            has_just_enough: false,
        })
    }
}
