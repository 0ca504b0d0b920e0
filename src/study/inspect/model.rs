//! A scene's blocks with their shapes, for a front end to draw.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::error::Result;
use crate::game::{BlockName, Fluid, State};
use crate::notes::Warning;
use crate::scene::{BuiltScene, Scene};
use crate::setting::{self, Setting};
use crate::sim::entities::Loot;
use crate::sim::spawning::Measure;
use crate::study::basis::Basis;
use crate::study::in_force::{self, InForce};
use crate::words::Sentence;
use crate::world::{Bounds, Cell, World};

/// Of a larger world, only the part around the farm or the player is given.
const MOST_CELLS: u64 = 12_000_000;
/// How far to the side of the player that part reaches, if no farm's box is known.
const AROUND_THE_PLAYER: i32 = 56;

/// What stands in a scene.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Model {
    /// The cells that are given.
    #[serde(rename = "box")]
    pub bounds: Bounds,
    /// For each of those, its index in `palette`. X changes fastest, and Y slowest.
    #[serde(skip)]
    pub cells: Vec<u16>,
    /// Air is the first.
    pub palette: Vec<Shape>,
    /// Where their feet are.
    pub players: Vec<[f64; 3]>,
    /// The lowest and the highest Y of its world.
    pub heights: [i32; 2],
    /// The lowest corner of the build. A save has none.
    pub corner: Option<Cell>,
    /// Each key that has a value.
    pub settings: Vec<InForce>,
    /// What some of those can be in its version.
    pub choices: Choices,
    /// What a schematic was taken for: "a gold farm".
    pub called: Option<Sentence>,
    /// The mob or item that it is judged by, or `mobs`, `items` or `xp`.
    pub measure: &'static str,
    /// The rules and the assumptions.
    #[serde(flatten)]
    pub basis: Basis,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    /// The scene with its setting worked out, which further questions need not do again.
    #[serde(skip)]
    pub scene: Scene,
}

/// The names that a scene's version knows.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choices {
    /// For the keys `for` and `measure`.
    pub mobs: Vec<&'static str>,
    /// For `measure`.
    pub items: Vec<&'static str>,
    /// Those of its dimension.
    pub biomes: Vec<&'static str>,
    /// Those that have mobs of their own.
    pub structures: Vec<&'static str>,
}

impl Choices {
    fn of(
        BuiltScene {
            world, conditions, ..
        }: &BuiltScene,
    ) -> Self {
        let lists = &world.game.lists;
        let biomes = lists.biomes.iter().zip(&lists.lists);
        let at_home =
            biomes.filter(|own| own.0.dimension.is_none_or(|home| home == world.dimension));
        Self {
            mobs: world.game.mobs.iter().map(|mob| mob.name).collect(),
            items: Loot::of(conditions).items.to_vec(),
            biomes: at_home.map(|own| own.1.name).collect(),
            structures: lists.structures.iter().map(|own| own.name).collect(),
        }
    }
}

/// A block state, as far as it can be seen.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shape {
    /// The game's name for the block.
    pub block: String,
    /// Such as `facing`, each with its value.
    pub properties: BTreeMap<String, String>,
    /// Its collision boxes, as the lowest X, Y and Z and then the highest, from its cell's corner.
    pub boxes: Vec<[f64; 6]>,
    /// `water` or `lava`.
    pub fluid: Option<&'static str>,
    /// How much of the cell that fills.
    pub fluid_height: f64,
}

impl Shape {
    pub(super) fn of(world: &World, state: State) -> Self {
        let facts = world.game.blocks.facts(state);
        let name: BlockName = world.game.blocks.name(state);
        let level: f64 = name
            .property("level")
            .and_then(|level| level.parse().ok())
            .unwrap_or(0.0);
        Self {
            boxes: facts.shape.clone(),
            fluid: match facts.fluid {
                Fluid::None => None,
                Fluid::Water => Some("water"),
                Fluid::Lava => Some("lava"),
            },
            // From level 8 on it falls, and fills the cell.
            fluid_height: if level < 8.0 {
                (8.0 - level) / 9.0
            } else {
                1.0
            },
            block: name.block,
            properties: name.properties.into_iter().collect(),
        }
    }
}

fn window(scene: &Scene, setup: &BuiltScene) -> Bounds {
    let world = &setup.world;
    let player = Cell::holding(setup.conditions.players[0]);
    let heights = world.rules().bottom..=world.rules().top;
    let near_player = Bounds::of(player)
        .grown(AROUND_THE_PLAYER, 0)
        .with_ys(heights);
    let within = match setup.conditions.farm {
        Some(farm) if setup.notes.is_terrain() => farm.bounds.grown(8, 8),
        None if setup.notes.is_terrain() => near_player,
        _ => setup
            .notes
            .schematic
            .filter(|_| !scene.has_key("build"))
            .unwrap_or(World::EVERYWHERE),
    };
    let around_blocks = |within: Bounds| {
        let all = world.bounds_of_blocks(within);
        all.filter(|all| all.volume() <= MOST_CELLS)
    };
    around_blocks(within)
        .or_else(|| around_blocks(near_player))
        .unwrap_or(Bounds::of(player))
}

/// Builds a scene, and gives its blocks. Nothing is sampled.
///
/// ```
/// let model = spawnlab::model(&spawnlab::Scene::open("examples/farm.litematic")?)?;
/// assert_eq!(model.called.unwrap().to_string(), "a creeper farm");
/// assert!(model.palette.iter().any(|shape| shape.block.ends_with("trapdoor")));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn model(scene: &Scene) -> Result<Model> {
    model_in(&setting::work_out(scene)?)
}

pub(crate) fn model_in(Setting { scene, reading }: &Setting) -> Result<Model> {
    let setup = scene.build()?;
    let world = &setup.world;
    let bounds = window(scene, &setup);
    let mut cells = vec![0; bounds.volume() as usize];
    let mut palette = vec![Shape::of(world, State::AIR)];
    let mut indices = FxHashMap::default();
    world.for_blocks_in(bounds, |cell, state| {
        cells[bounds.index(cell)] = *indices.entry(state).or_insert_with(|| {
            if world.game.blocks.is_air(state) {
                return 0;
            }
            palette.push(Shape::of(world, state));
            palette.len() as u16 - 1
        });
    });
    Ok(Model {
        bounds,
        cells,
        palette,
        players: setup.conditions.players.clone(),
        heights: [world.rules().bottom, world.rules().top],
        corner: in_force::corner(world, &setup.notes),
        settings: in_force::all(scene, world, &setup.conditions, &setup.notes)?,
        choices: Choices::of(&setup),
        called: reading.as_ref().map(|reading| reading.kind()),
        measure: Measure::of(world.game, &setup.conditions)?.name,
        basis: Basis::of_setup(&setup),
        warnings: setup.notes.warnings,
        scene: scene.clone(),
    })
}
