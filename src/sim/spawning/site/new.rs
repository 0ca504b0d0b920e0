//! From a built scene to its site, with a view for each state that its blocks go through.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::changes::{Changes, Swing, column_of};
use super::parts::{Area, LitCells, Site};
use crate::error::Result;
use crate::scene::BuiltScene;
use crate::sim::blocks::Cycle;
use crate::sim::entities::Environment;
use crate::world::{Bounds, Cell, Light};

/// The widest mob reaches so many columns to each side of the one that it spawns in.
const WIDEST_REACH: i32 = 2;
/// A change of blocks changes the light no further away than this.
const LIGHT_REACH: i32 = 15;

impl Site {
    pub fn new(setup: BuiltScene) -> Result<Self> {
        let mut site = Self::with_its_changes(setup)?;
        let cautions = super::cautions::find(&site);
        site.notes.warnings.extend(cautions);
        Ok(site)
    }

    fn with_its_changes(mut setup: BuiltScene) -> Result<Self> {
        let mut lit_cells = LitCells::default();
        let conditions = &setup.conditions;
        if !conditions.simulates_lives && conditions.machine.timers.is_empty() {
            return Self::standing_still(setup, &FxHashSet::default(), &mut lit_cells);
        }
        let cycle = Cycle::settle(&setup.world, conditions)?;
        setup.world = cycle.driest().world.clone();
        let mut site = Self::standing_still(setup, &passing_floors(&cycle), &mut lit_cells)?;
        site.changes = Changes::new(&site, &cycle, &mut lit_cells)?.map(Arc::new);
        if site.conditions.simulates_lives {
            let regional_difficulty = 2.0 * site.slime_growth;
            site.environment =
                Some(Environment::new(&cycle, &site.conditions, regional_difficulty)?.into());
        }
        Ok(site)
    }
}

fn changed_cells(cycle: &Cycle) -> impl Iterator<Item = Cell> {
    cycle
        .views
        .iter()
        .flat_map(|view| view.changed.iter().copied())
}

/// The cells that a change makes a floor.
fn passing_floors(cycle: &Cycle) -> FxHashSet<Cell> {
    let mut floors = FxHashSet::default();
    for view in &cycle.views {
        let traits = |cell| view.world.game.blocks.traits(view.world.block(cell));
        let touched = view.changed.iter().flat_map(|&cell| [cell, cell.up(1)]);
        floors.extend(touched.filter(|&cell| traits(cell.up(-1)).holds_a_mob_under(traits(cell))));
    }
    floors
}

impl Changes<Site> {
    /// `None` if spawning sees no change. `site` has the blocks of the cycle's driest view.
    fn new(site: &Site, cycle: &Cycle, lit_cells: &mut LitCells) -> Result<Option<Self>> {
        let Some(changed) = Bounds::around(changed_cells(cycle)) else {
            return Ok(None);
        };
        // A shadow falls all the way down.
        let in_reach = changed
            .grown(LIGHT_REACH, 0)
            .with_ys(site.world.rules().bottom..=changed.max.y + LIGHT_REACH);
        let near: Vec<Cell> = (site.floors.iter().copied())
            .filter(|&floor| in_reach.contains(floor))
            .collect();

        let mut floors = FxHashSet::default();
        let mut views = Vec::new();
        let bare = Site {
            floors: Vec::new(),
            ..site.clone()
        };
        for alike in cycle.views.chunk_by(|a, b| a.lighting == b.lighting) {
            let mut areas = site.areas.clone();
            let is_lit_otherwise = alike[0].lighting != cycle.driest().lighting;
            if let Some(bounds) = Bounds::around(near.iter().copied()).filter(|_| is_lit_otherwise)
            {
                lit_cells.add(bounds)?;
                let light = Light::settle(&alike[0].world, bounds);
                let differs = |floor: &&Cell| light.at(**floor) != site.light_at(**floor);
                floors.extend(near.iter().filter(differs));
                areas.insert(0, Area::of_light(light));
            }
            views.extend(alike.iter().map(|view| {
                let own = Site {
                    world: view.world.clone(),
                    areas: areas.clone(),
                    ..bare.clone()
                };
                (view.tick, own)
            }));
        }

        let columns = swings(site, cycle);
        let is_by_a_change = |floor: &&Cell| {
            let around = Bounds::of(column_of(**floor)).grown(WIDEST_REACH, 0);
            around.cells().any(|column| columns.contains_key(&column))
        };
        floors.extend(near.iter().filter(is_by_a_change));
        Ok(Some(Self {
            period: cycle.period,
            views,
            chunks: columns.keys().map(|column| column.chunk()).collect(),
            columns,
            floors,
        }))
    }
}

fn swings(site: &Site, cycle: &Cycle) -> FxHashMap<Cell, Swing> {
    let mut columns = FxHashMap::default();
    for view in &cycle.views {
        for &cell in &view.changed {
            let usual = site.world.heights(cell).highest_origin;
            let now = view.world.heights(cell).highest_origin;
            let swing = columns.entry(column_of(cell)).or_insert(Swing {
                least: usual,
                most: usual,
            });
            swing.least = swing.least.min(now);
            swing.most = swing.most.max(now);
        }
    }
    columns
}
