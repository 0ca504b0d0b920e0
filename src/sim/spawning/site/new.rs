//! From a built scene to its site, with a view for each state that its blocks go through.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::changes::{Changes, Swing, column_of};
use super::parts::{LitCells, Site};
use super::start::Start;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{State, Traits};
use crate::notes::Warning;
use crate::scene::BuiltScene;
use crate::sim::LiveWorld;
use crate::sim::blocks::Cycle;
use crate::sim::blocks::lighting::LightGrid;
use crate::sim::entities::Environment;
use crate::sim::machine::settling::{Settled, leave_out_lures, settle};
use crate::sim::spawning::spawner::block::SpawnerBlock;
use crate::sim::spawning::spawner::survey::Survey;
use crate::sim::visits;
use crate::words::{key_with, msg, name};
use crate::world::{Bounds, Cell, World};

/// The widest mob reaches so many columns to each side of the one that it spawns in.
const WIDEST_REACH: i32 = 2;
const MOST_SPAWNERS: usize = 64;

impl Site {
    pub fn new(setup: BuiltScene) -> Result<Self> {
        let mut spawners = SpawnerBlock::awake(&setup.world, &setup.conditions);
        if spawners.len() > MOST_SPAWNERS {
            let message = msg!(
                "spawner-too-many",
                spawners = spawners.len(),
                most = MOST_SPAWNERS
            );
            let fix = msg!("spawner-too-many-fix", off = key_with("spawners", "false"));
            return Err(Error::past_limit(message).fix(fix));
        }
        let mut site = Self::with_its_changes(setup)?;
        spawners.retain(|own| !Survey::of(&site, own).cells.is_empty());
        site.spawners = spawners.into();
        let cautions = super::cautions::find(&site);
        site.notes.warnings.extend(cautions);
        Ok(site)
    }

    /// The site with other blocks, to be asked the rules of spawning. It has no list of floors.
    pub fn with_blocks(&self, world: World, changed_light: Option<Arc<LightGrid>>) -> Self {
        Self {
            world,
            changed_light,
            floors: Vec::new(),
            ..self.clone()
        }
    }

    /// With a machine to play along, even if it has nothing but water and timers.
    pub fn with_a_start(mut self, built: World) -> Self {
        if let (None, Some(env)) = (&self.start, &self.environment) {
            let mut whole = LiveWorld::in_arena(&built, &self.conditions, env.arena);
            leave_out_lures(&mut whole.blocks, &self.conditions.machine);
            self.start = Some(Start::new(built, whole, None).into());
        }
        self
    }

    fn with_its_changes(setup: BuiltScene) -> Result<Self> {
        let machine = &setup.conditions.machine;
        let has_redstone = machine.redstone.is_some();
        if !setup.conditions.simulates_lives
            && machine.driven_cells().next().is_none()
            && !has_redstone
        {
            return Self::standing_still(setup, &FxHashSet::default(), &mut LitCells::default());
        }
        match Self::unless_mobs_matter(&setup) {
            Ok(Some(site)) => Ok(site),
            // A cycle that is too large to be kept can still be played along.
            Err(error) if !has_redstone || error.kind() != ErrorKind::PastLimit => Err(error),
            _ => Self::with_machine(
                setup.clone(),
                settle(&setup.world, &setup.conditions, true)?,
            ),
        }
    }

    /// `None` if the machine was taken to go on by itself, and mobs turn out to work it.
    fn unless_mobs_matter(setup: &BuiltScene) -> Result<Option<Self>> {
        let mut settled = settle(&setup.world, &setup.conditions, false)?;
        let untried = std::mem::take(&mut settled.untried);
        let site = Self::with_machine(setup.clone(), settled)?;
        let Some(start) = site
            .start
            .as_ref()
            .filter(|start| start.live.is_none() && !untried.is_empty())
        else {
            return Ok(Some(site));
        };
        let visited = visits::visited(&site, |at| {
            untried.sensors.contains(&at) || untried.seats.contains(&at)
        });
        Ok((!untried.matter(visited, &start.whole)?).then_some(site))
    }

    fn with_machine(mut setup: BuiltScene, settled: Settled) -> Result<Self> {
        let Settled {
            cycle,
            whole,
            live,
            waits_for_mobs,
            unplayed,
            ..
        } = settled;
        let saved = std::mem::replace(&mut setup.world, cycle.driest().world.clone());
        setup
            .notes
            .warnings
            .extend(
                unplayed
                    .into_iter()
                    .map(|(what, at)| Warning::PartNotSimulated {
                        part: name(what),
                        at,
                    }),
            );
        let states = cycle.states_taken().into_iter().into_group_map();
        let floors = passing_floors(&cycle, &states);
        let mut site = Self::standing_still(setup, &floors, &mut LitCells::default())?;
        site.changes = Changes::new(&site, &cycle, &states, waits_for_mobs).map(Arc::new);
        if site.conditions.simulates_lives {
            let regional_difficulty = 2.0 * site.slime_growth;
            site.environment =
                Some(Environment::new(&cycle, &site.conditions, regional_difficulty)?.into());
        }
        site.start = whole.map(|whole| Start::new(saved, whole, live).into());
        Ok(site)
    }
}

/// The states that each changing cell takes on.
type States = HashMap<Cell, Vec<State>>;

/// The cells that may be a floor at some time.
fn passing_floors(cycle: &Cycle, states: &States) -> FxHashSet<Cell> {
    let world = &cycle.start;
    let traits = |cell: Cell| {
        let all = states
            .get(&cell)
            .into_iter()
            .flatten()
            .copied()
            .chain([world.block(cell)]);
        Traits(all.fold(0, |all, state| all | world.game.blocks.traits(state).0))
    };
    let touched = states.keys().flat_map(|&cell| [cell, cell.up(1)]);
    touched
        .filter(|&cell| traits(cell.up(-1)).holds_a_mob_under(traits(cell)))
        .collect()
}

impl Changes<Site> {
    /// `None` if spawning sees no change. `site` has the blocks of the cycle's driest view.
    fn new(site: &Site, cycle: &Cycle, states: &States, waits_for_mobs: bool) -> Option<Self> {
        if states.is_empty() && !cycle.is_a_sample {
            return None;
        }
        let bare = site.with_blocks(site.world.clone(), None);
        let views = cycle.views.iter().map(|view| {
            (
                view.tick,
                bare.with_blocks(view.world.clone(), view.light.clone()),
            )
        });
        let columns = swings(site, states);
        let by_changes: FxHashSet<Cell> = columns
            .keys()
            .flat_map(|&column| Bounds::of(column).grown(WIDEST_REACH, 0).cells())
            .collect();
        // A sample does not show all that may happen.
        let may_change = |floor: &Cell| {
            (cycle.is_a_sample && site.in_farms_box(*floor))
                || cycle.relit.contains(floor)
                || by_changes.contains(&column_of(*floor))
        };
        Some(Self {
            period: cycle.period,
            is_a_sample: cycle.is_a_sample,
            waits_for_mobs,
            views: views.collect(),
            chunks: columns.keys().map(|column| column.chunk()).collect(),
            floors: site.floors.iter().copied().filter(may_change).collect(),
            columns,
        })
    }
}

/// A column is lowest with all its changing cells as empty as they get, and highest with all as full.
fn swings(site: &Site, states: &States) -> FxHashMap<Cell, Swing> {
    let world = &site.world;
    let counts = |state: &State| world.game.blocks.facts(*state).heightmap;
    let mut columns = FxHashMap::default();
    for (&cell, own) in states {
        let usual = world.heights(cell).highest_origin;
        let swing = columns.entry(column_of(cell)).or_insert_with(|| {
            let always_counts = |&y: &i32| {
                let cell = Cell { y, ..cell };
                states
                    .get(&cell)
                    .map_or(counts(&world.block(cell)), |own| own.iter().all(counts))
            };
            let bottom = world.rules().bottom;
            let least = (bottom..usual)
                .rev()
                .find(always_counts)
                .map_or(bottom, |y| y + 1);
            Swing { least, most: usual }
        });
        if own.iter().any(counts) {
            swing.most = swing.most.max(cell.y + 1);
        }
    }
    columns
}
