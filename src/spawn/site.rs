//! A scene made ready for the rules: its eligible chunks, its cap, and light wherever a mob may stand.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::cap::{Cap, Players};
use super::wander::MOST_REACH;
use super::{Check, Dice, Passed, eligible_chunks, placement, size};
use crate::error::{Error, Result};
use crate::game::{BlockSet, MobId, RuleSet, State, TICKS_PER_HOUR};
use crate::scene::{Conditions, Notes, Setup};
use crate::words::commas;
use crate::world::{Bounds, Cell, ChunkPos, Levels, Light, World};

/// Three bytes each. A player amid terrain from bottom to top needs a tenth of this.
const MOST_LIT_CELLS: u64 = 400_000_000;

/// The part of the world that packs can reach from one group of players' chunks.
#[derive(Debug, Clone)]
pub struct Area {
    /// The box around its eligible chunks.
    pub origins: Bounds,
    /// Its part of [`Site::floors`], sorted by Y, Z and X.
    pub floors: Range<usize>,
    light: Arc<Light>,
}

#[derive(Debug, Clone)]
pub struct Site {
    pub world: World,
    pub conditions: Conditions,
    pub notes: Notes,
    /// The eligible chunks, sorted.
    pub chunks: Vec<ChunkPos>,
    /// For each of those, the players whose own caps it goes by.
    pub players_near: Vec<Players>,
    pub cap: Cap,
    /// The levels that the hour and the weather take off sky light.
    pub darkening: u8,
    pub slime_growth: f64,
    pub areas: Vec<Area>,
    /// The cells in reach that have a floor and room, or water.
    pub floors: Vec<Cell>,
    /// Whether any of the world's biomes has spawn costs.
    pub has_costs: bool,
    pub(super) nether_bricks: BlockSet,
}

/// Boxes around the chunks, merged until no pack can get from one to another.
fn group(chunks: &[ChunkPos], world: &World) -> Vec<Bounds> {
    let mut groups: Vec<Bounds> = Vec::new();
    for chunk in chunks {
        let mut group = chunk.bounds(world.rules().bottom..=world.rules().top + 1);
        let near = |a: Bounds, b: Bounds| a.grown(2 * MOST_REACH, 0).intersection(b).is_some();
        while let Some(index) = groups.iter().position(|&other| near(group, other)) {
            group = group.union(groups.remove(index));
        }
        groups.push(group);
    }
    groups
}

fn layer_order(cell: &Cell) -> (i32, i32, i32) {
    (cell.y, cell.z, cell.x)
}

fn floors_in(world: &World, within: Bounds) -> Vec<Cell> {
    let in_chunk = |(position, part): (ChunkPos, Bounds)| {
        let (mut floors, air) = (Vec::new(), [State::AIR; 256]);
        let Some(chunk) = world.chunk(position) else { return floors };
        for (y, below) in
            chunk.stored_ys().filter_map(|y| Some((y + 1, chunk.layer(y).filter(|&l| *l != air)?)))
        {
            let mut last = ([State::AIR; 2], false);
            for (column, (&below, &feet)) in below.iter().zip(chunk.layer(y).unwrap_or(&air)).enumerate() {
                if last.0 != [below, feet] {
                    let facts = |state| world.game.blocks.facts(state);
                    last = ([below, feet], placement::may_hold_mob(facts(below), facts(feet)));
                }
                if last.1 && part.contains(position.cell(column, y)) {
                    floors.push(position.cell(column, y));
                }
            }
        }
        floors
    };
    let mut floors: Vec<Cell> =
        within.by_chunk().collect_vec().into_par_iter().flat_map_iter(in_chunk).collect();
    floors.par_sort_unstable_by_key(layer_order);
    floors
}

impl Site {
    pub fn new(Setup { mut world, conditions, notes }: Setup) -> Result<Self> {
        let game = world.game;
        let rank = |name| game.lists.structures.iter().position(|kind| kind.name == name);
        world.structures.sort_by_key(|structure| rank(structure.kind.name));
        let chunks = eligible_chunks(&conditions);
        let (mut areas, mut all_floors, mut lit_cells) = (Vec::new(), Vec::new(), 0);
        for origins in group(&chunks, &world) {
            let floors = floors_in(&world, origins.grown(MOST_REACH, 0));
            let Some(bounds) = Bounds::around(floors.iter().copied()) else { continue };
            lit_cells += Light::cells_for(bounds);
            if lit_cells > MOST_LIT_CELLS {
                return Err(Error::input(format!(
                    "the floors in reach span more than {} cells",
                    commas(MOST_LIT_CELLS)
                ))
                .fix("simulate fewer players at a time"));
            }
            let first = all_floors.len();
            all_floors.extend(floors);
            areas.push(Area {
                origins,
                floors: first..all_floors.len(),
                light: Light::settle(&world, bounds).into(),
            });
        }
        let (cap, clock) = (Cap::new(&conditions), game.rules.clock);
        Ok(Self {
            players_near: chunks.iter().map(|&chunk| cap.players_near(&conditions, chunk)).collect(),
            darkening: if world.rules().weather {
                clock.darkening(conditions.time, conditions.weather)
            } else {
                0
            },
            slime_growth: size::slime_growth(&conditions),
            nether_bricks: game.blocks.set("nether_bricks"),
            has_costs: world.biomes.any(|biome| !game.lists.biome(biome).costs.is_empty()),
            floors: all_floors,
            world,
            conditions,
            notes,
            chunks,
            cap,
            areas,
        })
    }

    #[inline]
    pub fn rules(&self) -> &'static RuleSet {
        self.world.game.rules
    }

    /// The scene that this was made from, to be changed and made ready again.
    pub fn setup(&self) -> Setup {
        Setup { world: self.world.clone(), conditions: self.conditions.clone(), notes: Notes::default() }
    }

    pub fn passes_per_hour(&self) -> f64 {
        TICKS_PER_HOUR / f64::from(self.conditions.spawn_interval)
    }

    /// Whether a cell is in the farm's box. With no box, all are.
    pub fn in_farm(&self, cell: Cell) -> bool {
        self.conditions.farm.is_none_or(|farm| farm.bounds.contains(cell))
    }

    /// A cell's place in [`Self::floors`].
    pub fn floor_index(&self, cell: Cell) -> Option<usize> {
        self.areas.iter().find_map(|area| {
            let found =
                self.floors[area.floors.clone()].binary_search_by_key(&layer_order(&cell), layer_order);
            Some(area.floors.start + found.ok()?)
        })
    }

    /// The light in any cell. It is at hand for floors in reach, and worked out for others.
    #[inline]
    pub fn light_at(&self, cell: Cell) -> Levels {
        match self.areas.iter().find(|area| area.light.bounds.contains(cell)) {
            Some(area) => area.light.at(cell),
            None => Light::settle(&self.world, Bounds::of(cell)).at(cell),
        }
    }

    /// All that an attempt is asked once its pack has a mob, but for what depends on other mobs.
    #[inline]
    pub fn check_cell(&self, cell: Cell, id: MobId, dice: &mut impl Dice) -> Passed {
        let mob = self.world.game.mob(id);
        Check::Border.needs(self.conditions.border.holds(cell))?;
        placement::check(id, mob.placement, [-1, 0, 1].map(|layers| self.world.facts(cell.up(layers))))?;
        self.check_not_far(cell, mob)?;
        let light = self.light_at(cell);
        mob.rules.iter().try_for_each(|rule| self.check_rule(rule, cell, light, dice))?;
        self.check_boxes(cell, mob, mob.block_box, mob.body_box)
    }
}
