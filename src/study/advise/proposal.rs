//! A change that has been thought of, and the farm that it is a change to.

use itertools::Itertools;
use serde::Serialize;

use crate::engine::Outcome;
use crate::error::Result;
use crate::game::{BlockName, State};
use crate::montecarlo::Estimate;
use crate::scene::keys::{ActEntry, TimerEntry};
use crate::scene::{BuiltScene, Command, KeyValue, Machine, Scene};
use crate::sim::spawning::Site;
use crate::study::export::{commands, litematic_of};
use crate::study::flush::faults;
use crate::study::ground::{self, Pit};
use crate::study::roof::place::farm_floors;
use crate::words::{SceneWording, Sentence, Voice, msg};
use crate::world::{Bounds, Cell, World};

/// The sorts of change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`in_short` says what each is")]
pub enum ChangeKind {
    Lower,
    ChunkBorders,
    Stand,
    Roof,
    Overhead,
    Lamps,
    SkyLeak,
    Cover,
    Spiders,
    AddFloor,
    RemoveFloor,
    Clock,
    Drop,
    Walls,
    CellsApart,
}

impl ChangeKind {
    /// It in two or three words.
    pub fn in_short(self) -> Sentence {
        match self {
            Self::Lower => msg!("advise-short-lower"),
            Self::ChunkBorders => msg!("advise-short-chunk-borders"),
            Self::Stand => msg!("advise-short-stand"),
            Self::Roof => msg!("advise-short-roof"),
            Self::Overhead => msg!("advise-short-overhead"),
            Self::Lamps => msg!("advise-short-lamps"),
            Self::SkyLeak => msg!("advise-short-sky-leak"),
            Self::Cover => msg!("advise-short-cover"),
            Self::Spiders => msg!("advise-short-spiders"),
            Self::AddFloor => msg!("advise-short-add-floor"),
            Self::RemoveFloor => msg!("advise-short-remove-floor"),
            Self::Clock => msg!("advise-short-clock"),
            Self::Drop => msg!("advise-short-drop"),
            Self::Walls => msg!("advise-short-walls"),
            Self::CellsApart => msg!("advise-short-cells-apart"),
        }
    }
}

/// The farm as it stands, and what a run of it gave.
pub struct Farm<'a> {
    /// With all that was assumed written into it.
    scene: Scene,
    pub site: &'a Site,
    pub outcome: &'a Outcome,
    /// What a change is held against.
    pub now: Estimate,
    /// The blocks as they are built, before any water flows.
    pub built: World,
    /// The box around them, and how many they are. A save has none.
    pub blocks: Option<(Bounds, usize)>,
    /// The farm's floors on which some mob can spawn, or if there are none, all of them.
    pub floors: Vec<Cell>,
    /// Its dispensers and water gates that do nothing.
    idle_gates: usize,
}

impl<'a> Farm<'a> {
    pub fn new(settled: &Scene, site: &'a Site, outcome: &'a Outcome) -> Result<Self> {
        let mut scene = settled.with_assumptions_written(&site.notes.assumptions);
        // A change must not change what it is judged by.
        scene.put(KeyValue::Measure(site.measure.name.into()));
        let built = if site.notes.is_terrain() {
            site.world.clone()
        } else {
            // The ground that a farm is taken to stand in is nothing to build or to move.
            let mut alone = settled.clone();
            if alone.has_key("ground") {
                alone.put(KeyValue::Ground(0));
            }
            alone.build()?.world
        };
        let blocks = if site.notes.is_terrain() {
            None
        } else {
            built.bounds_and_count(World::EVERYWHERE)
        };
        let usable = outcome
            .usable
            .iter()
            .map(|usable| site.floors[usable.floor as usize]);
        let mut floors = farm_floors(site, usable);
        if floors.is_empty() {
            floors = farm_floors(site, site.floors.iter().copied());
        }
        // Without a box, all the caves of a save would be taken for the farm.
        if site.notes.is_terrain() && site.conditions.farm.is_none() {
            floors.clear();
        }
        Ok(Self {
            scene,
            site,
            outcome,
            now: outcome.measured,
            built,
            blocks,
            floors,
            idle_gates: faults::idle_gates(site),
        })
    }

    /// Whether a change has stopped the machine, or a part of it. With a given lifetime, a floor that
    /// is never flushed would even seem a gain.
    fn is_broken_in(&self, changed: &Site) -> bool {
        let has_stopped = self.site.changes.is_some() && changed.changes.is_none();
        changed.conditions.machine.redstone.is_some()
            && (has_stopped || faults::idle_gates(changed) > self.idle_gates)
    }

    /// A scene whose timers are its clock, so that any pace can be written into it.
    pub fn is_a_sketch(&self) -> bool {
        !self.site.notes.imported && !self.site.conditions.machine.timers.is_empty()
    }

    /// Just before its first tick.
    pub fn setup(&self) -> Result<BuiltScene> {
        self.scene.build()
    }

    /// Where its machine is: anywhere, but for a save.
    pub fn machine_box(&self) -> Bounds {
        let farm = self
            .site
            .conditions
            .farm
            .filter(|_| self.site.notes.is_terrain());
        farm.map_or(World::EVERYWHERE, |farm| farm.bounds)
    }

    /// What an empty hopper clock is given.
    pub fn clock_items(&self) -> Result<u32> {
        Ok(self.scene.keys()?.clock_items.or(0))
    }

    pub fn state(&self, block: &str) -> State {
        let state = block
            .parse()
            .and_then(|name: BlockName| self.built.game.blocks.state(&name));
        state.expect("every version has this block")
    }

    /// A cell as the scene's own keys and commands have it, which is before its `move_by`.
    pub fn as_written(&self, cell: Cell) -> Cell {
        cell.moved(self.site.conditions.moved_by, Cell::default())
    }

    pub fn point_as_written(&self, at: [f64; 3]) -> [f64; 3] {
        let by = <[i32; 3]>::from(self.site.conditions.moved_by);
        std::array::from_fn(|axis| at[axis] - f64::from(by[axis]))
    }

    pub fn box_as_written(&self, bounds: Bounds) -> Bounds {
        Bounds::between(self.as_written(bounds.min), self.as_written(bounds.max))
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.scene.has_key(key)
    }

    /// The key `timers`. `None` if one of them does more than to replace blocks.
    pub fn timers_as_written(&self, machine: &Machine) -> Option<KeyValue> {
        let version = self.site.conditions.version.data_version;
        let timers = machine.timers.iter().map(|timer| {
            let fills = timer.fills.iter().map(|fill| {
                let block = self.built.game.name_in(fill.state, version);
                fill.is_plain()
                    .then(|| Command::fill(self.box_as_written(fill.bounds), block))
            });
            let entry = TimerEntry {
                period: timer.period,
                offset: timer.offset.into(),
                build: fills.collect::<Option<_>>()?,
            };
            Some(entry.into())
        });
        timers.collect::<Option<_>>().map(KeyValue::Timers)
    }
}

/// The key `acts`, and the keys that are short for other acts set to none.
pub fn only_acts(acts: Vec<ActEntry>) -> [KeyValue; 4] {
    [
        KeyValue::Acts(acts.into_iter().map_into().collect()),
        KeyValue::Levers(Vec::new()),
        KeyValue::Buckets(Vec::new()),
        KeyValue::ClockItems(0),
    ]
}

/// A change that is yet to be simulated: the scene keys that it sets, and the blocks that it places.
pub struct Proposal {
    pub kind: ChangeKind,
    pub what: Sentence,
    pub keys: Vec<KeyValue>,
    pub blocks: Vec<(Cell, State)>,
    /// What makes the change, where placing those blocks would not do.
    pub commands: Vec<Command>,
    /// The blocks to place and to take away.
    pub cost: usize,
    /// How far up the whole farm is built anew, if it is.
    pub rebuilt_higher: Option<i32>,
    /// We know what it would give, but not how to make it of this build.
    pub is_an_idea: bool,
}

impl Proposal {
    /// It changes nothing yet.
    pub fn new(kind: ChangeKind, what: Sentence) -> Self {
        Self {
            kind,
            what,
            keys: Vec::new(),
            blocks: Vec::new(),
            commands: Vec::new(),
            cost: 0,
            rebuilt_higher: None,
            is_an_idea: false,
        }
    }

    /// `None` with no blocks.
    pub fn placing(kind: ChangeKind, what: Sentence, blocks: Vec<(Cell, State)>) -> Option<Self> {
        (!blocks.is_empty()).then(|| Self {
            cost: blocks.len(),
            blocks,
            ..Self::new(kind, what)
        })
    }

    /// A change of one scene key, with no block placed.
    pub fn of_key(kind: ChangeKind, what: Sentence, value: KeyValue) -> Self {
        Self {
            keys: vec![value],
            ..Self::new(kind, what)
        }
    }

    /// How much larger the farm's pit gets. In a save, the ground to take away is among its blocks.
    pub fn dig(&self, farm: &Farm) -> usize {
        if farm.site.notes.is_terrain() {
            return 0;
        }
        let before = Pit::of(&farm.built, 0).volume();
        let mut pit = Pit::of(&farm.built, self.rebuilt_higher.unwrap_or(0));
        let placed = self.blocks.iter().filter(|(_, state)| *state != State::AIR);
        placed.for_each(|&(cell, _)| pit.add(cell));
        pit.volume().saturating_sub(before) as usize
    }

    fn needs_bedrock_broken(&self, farm: &Farm) -> bool {
        let world = &farm.site.world;
        let bedrock = world.game.blocks.set("bedrock");
        // A farm that its user has put among the bedrock stands in a world without any.
        let lowest = ground::lowest_layer(world);
        let is_clear_of_it = farm.blocks.is_some_and(|(built, _)| built.min.y >= lowest);
        self.blocks.iter().any(|&(cell, _)| {
            bedrock.contains(world.block(cell)) || (is_clear_of_it && cell.y < lowest)
        })
    }

    /// The farm with the change. `None` if nobody could build that, as over the top of the world, or if
    /// its machine would fail.
    pub fn built(&self, farm: &Farm) -> Result<Option<(Scene, Site)>> {
        if self.needs_bedrock_broken(farm) {
            return Ok(None);
        }
        let changed = self.applied_to(farm)?;
        let site = changed.build().and_then(Site::new).ok();
        Ok(site
            .filter(|site| !farm.is_broken_in(site))
            .map(|site| (changed, site)))
    }

    fn applied_to(&self, farm: &Farm) -> Result<Scene> {
        let mut scene = farm.scene.clone();
        for value in &self.keys {
            scene.put(value.clone());
        }
        let blocks = self
            .blocks
            .iter()
            .map(|&(cell, state)| (farm.as_written(cell), state))
            .collect_vec();
        let version = farm.site.conditions.version.data_version;
        let commands = if self.commands.is_empty() {
            commands(&farm.built, &blocks, version)
        } else {
            self.commands.clone()
        };
        // A scene's text is the same whichever thread or language it was made in.
        let comment = Voice::ENGLISH.speak(|| self.what.worded(&SceneWording));
        scene.add_to_build(comment, commands)?;
        Ok(scene)
    }

    /// A litematic of the blocks that change, if any do.
    pub fn difference(&self, farm: &Farm) -> Option<Vec<u8>> {
        let marker = farm.state("red_stained_glass");
        let shown = |&(cell, state): &(Cell, State)| {
            (cell, if state == State::AIR { marker } else { state })
        };
        let blocks = self.blocks.iter().map(shown).collect_vec();
        let origin = farm.site.notes.schematic_origin.unwrap_or_default();
        let version = farm.site.conditions.version.data_version;
        litematic_of("spawnlab", &farm.built, &blocks, origin, version).ok()
    }
}
