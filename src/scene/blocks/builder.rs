//! Running build commands on a world, within limits.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::fill::{Fill, Mode};
use super::palette::Palette;
use super::paste::{self, Pasted};
use super::sources::Sources;
use super::stretch::Stretch;
use crate::error::{Error, Result};
use crate::formats::{Rotation, Schematic, spelling, with_namespace};
use crate::game::{BlockName, Dimension, State};
use crate::scene::assumed::of_schematic;
use crate::scene::built::{BuiltScene, Notes};
use crate::scene::commands::{Command, FillMode, read_data};
use crate::scene::conditions::Action;
use crate::scene::containers::{no_such_slot, slots_of};
use crate::words::msg;
use crate::world::{Bounds, COLUMNS, Cell, Entity, World};

/// The cells that all of a scene's commands may cover, counting a cell each time.
const MOST_CELLS: u64 = 1_000_000_000;

/// The block entities and the entities that commands may make.
const MOST_BLOCK_ENTITIES: u64 = 1_000_000;
const MOST_ENTITIES: usize = 10_000;
/// The Y of the Nether's roof.
pub const NETHER_ROOF: i32 = 127;
/// No pack comes from further than this, so the roof beyond it cannot matter.
const CEILING_REACH: i32 = 25;

pub struct Builder<'a> {
    world: &'a mut World,
    notes: &'a mut Notes,
    sources: &'a Sources,
    palette: &'a Palette,
    states: FxHashMap<BlockName, State>,
    cells: u64,
    /// That of the scene, which block data in commands is written for.
    data_version: i32,
    /// The machine will run, so data that cannot be read is an error.
    needs_data: bool,
}

impl<'a> Builder<'a> {
    pub fn new(
        BuiltScene {
            world,
            notes,
            conditions,
        }: &'a mut BuiltScene,
        sources: &'a Sources,
        palette: &'a Palette,
        needs_data: bool,
    ) -> Self {
        Self {
            world,
            notes,
            sources,
            palette,
            states: FxHashMap::default(),
            cells: 0,
            data_version: conditions.version.data_version,
            needs_data,
        }
    }

    pub fn run(&mut self, command: &Command) -> Result<()> {
        match command {
            Command::Fill {
                bounds,
                block,
                mode,
                data,
            } => {
                let fill = self.fill_of(*bounds, block, mode)?;
                self.fill(&fill, data)
            }
            Command::FillBiome(bounds, biome) => self.fill_biome(*bounds, biome),
            Command::Paste {
                file,
                corner,
                rotation,
            } => {
                let schematic = self.sources.schematic(file).map_err(Error::nested)?;
                self.paste(&schematic, *corner, *rotation).map(drop)
            }
            Command::Stretch(stretch) => self.stretch(*stretch),
            Command::Summon { entity, at, data } => self.summon(self.entity(entity, *at, data)?),
            Command::PutItem {
                at,
                slot,
                item,
                count,
            } => self.put_item(*at, *slot, item, *count),
            _ => Err(Error::invalid(msg!(
                "scene-only-an-act",
                command = command.name()
            ))),
        }
    }

    /// A command of an act, which is kept for later.
    pub fn action(&mut self, command: &Command) -> Result<Action> {
        Ok(match command {
            Command::Fill { bounds, data, .. } => {
                let tags = (!data.is_empty())
                    .then(|| read_data(data, bounds.min))
                    .transpose()?;
                Action::Fill(self.prepare(command)?, tags.map(Arc::new))
            }
            Command::Summon { entity, at, data } => Action::Summon(self.entity(entity, *at, data)?),
            Command::Use(at) => Action::Use(*at),
            Command::PutItem {
                at,
                slot,
                item,
                count,
            } => Action::PutItem {
                at: *at,
                slot: *slot,
                item: item.clone(),
                count: *count,
            },
            Command::MergeData(at, data) => Action::MergeData(*at, read_data(data, *at)?.into()),
            Command::Kill(selector) => Action::Kill(selector.clone()),
            Command::Teleport(selector, to) => Action::Teleport(selector.clone(), *to),
            Command::SetTime(ticks) => Action::SetTime(*ticks),
            Command::FillBiome(..) | Command::Paste { .. } | Command::Stretch(_) => {
                return Err(Error::invalid(msg!(
                    "scene-no-act",
                    command = command.name()
                )));
            }
        })
    }

    pub fn notes(&self) -> &Notes {
        self.notes
    }

    pub fn world(&self) -> &World {
        self.world
    }

    fn entity(&self, name: &str, at: [f64; 3], data: &str) -> Result<Entity> {
        let cell = Cell::holding(at);
        self.world.check_heights(Bounds::of(cell))?;
        let mut tags = read_data(data, cell)?;
        tags.remove("Pos");
        tags.insert("id".into(), with_namespace(name).into());
        Ok(Entity {
            at,
            tags: tags.into(),
        })
    }

    fn summon(&mut self, entity: Entity) -> Result<()> {
        let contents = Arc::make_mut(&mut self.world.contents);
        if contents.entities.len() >= MOST_ENTITIES {
            return Err(
                Error::past_limit(msg!("scene-too-many-entities", most = MOST_ENTITIES))
                    .fix(msg!("scene-too-many-entities-fix")),
            );
        }
        contents.entities.push(entity);
        contents.data_versions.insert(self.data_version);
        Ok(())
    }

    /// A command of a timer, which is kept for later.
    pub fn prepare(&mut self, command: &Command) -> Result<Fill> {
        let Command::Fill {
            bounds,
            block,
            mode,
            ..
        } = command
        else {
            return Err(Error::invalid(msg!("scene-timer-only-fills"))
                .fix(msg!("scene-timer-only-fills-fix")));
        };
        let fill = self.fill_of(*bounds, block, mode)?;
        self.world.check_heights(*bounds).map(|()| fill)
    }

    fn fill_of(&mut self, bounds: Bounds, block: &BlockName, mode: &FillMode) -> Result<Fill> {
        self.cover(bounds.volume())?;
        let state = self.state(block)?;
        let mode = match mode {
            FillMode::Replace => Mode::Replace,
            FillMode::Keep => Mode::Keep,
            FillMode::Outline => Mode::Outline,
            FillMode::Hollow => Mode::Hollow,
            FillMode::Only(filter) => Mode::Only(self.world.game.blocks.matching(filter)?),
        };
        Ok(Fill {
            bounds,
            state,
            mode,
        })
    }

    fn stretch(&mut self, stretch: Stretch) -> Result<()> {
        let height = self.world.rules().top + 1 - self.world.rules().bottom;
        if stretch.by.abs() > height || !(1..=height).contains(&stretch.repeats) {
            return Err(Error::invalid(msg!("scene-stretch-too-far", height)));
        }
        self.world
            .check_heights(Bounds::of(Cell::new(0, stretch.from, 0)))?;
        self.cover((COLUMNS * self.world.chunks().len()) as u64 * height as u64)?;
        stretch.apply(self.world)
    }

    /// A block that is replaced loses what it held. One that only changes its state does not.
    fn fill(&mut self, fill: &Fill, data: &str) -> Result<()> {
        let world = &*self.world;
        let blocks = &world.game.blocks;
        let is_replaced = |&cell: &Cell| {
            let old = world.block(cell);
            blocks.block_name(fill.state_at(cell, old, blocks)) != blocks.block_name(old)
        };
        let holding = world.contents.cells_in(fill.bounds).into_iter();
        let replaced: BTreeSet<Cell> = holding.filter(is_replaced).collect();
        if !replaced.is_empty() {
            Arc::make_mut(&mut self.world.contents).clear(&replaced);
        }
        fill.apply(self.world)?;
        if data.is_empty() {
            return Ok(());
        }
        match self.give_data(fill, data) {
            Err(unread) if !self.needs_data => {
                self.notes.unread_data.get_or_insert(unread);
                Ok(())
            }
            given => given,
        }
    }

    fn give_data(&mut self, fill: &Fill, data: &str) -> Result<()> {
        let at = fill.bounds.min;
        let held = self.world.contents.block_entities.len() as u64;
        if held + fill.bounds.volume() > MOST_BLOCK_ENTITIES {
            return Err(Error::invalid(msg!("scene-block-data-too-much", at))
                .fix(msg!("scene-block-data-fix")));
        }
        let mut tags = read_data(data, at)?;
        spelling::spell_plain_sign(&mut tags, self.data_version);
        let tags = Arc::new(tags);
        let cells = fill
            .bounds
            .cells()
            .filter(|&cell| self.world.block(cell) == fill.state);
        let given: Vec<_> = cells.map(|cell| (cell, tags.clone())).collect();
        let contents = Arc::make_mut(&mut self.world.contents);
        contents.block_entities.extend(given);
        contents.data_versions.insert(self.data_version);
        Ok(())
    }

    /// It is spelt as the data that the build has already, so that one file can hold both.
    fn put_item(&mut self, at: Cell, slot: usize, item: &str, count: u8) -> Result<()> {
        self.world.check_heights(Bounds::of(at))?;
        let block = self.world.game.blocks.block_name(self.world.block(at));
        if slot >= slots_of(block) {
            return Err(no_such_slot(at, block));
        }
        let contents = Arc::make_mut(&mut self.world.contents);
        let version = contents
            .data_versions
            .first()
            .copied()
            .unwrap_or(self.data_version);
        contents.data_versions.insert(version);
        let container = Arc::make_mut(contents.block_entities.entry(at).or_default());
        spelling::put_item(container, slot, item, count, version);
        Ok(())
    }

    fn cover(&mut self, cells: u64) -> Result<()> {
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MOST_CELLS {
            return Err(
                Error::past_limit(msg!("scene-too-many-cells", most = MOST_CELLS))
                    .fix(msg!("scene-too-many-cells-fix")),
            );
        }
        Ok(())
    }

    fn paste(
        &mut self,
        schematic: &Arc<Schematic>,
        corner: Cell,
        rotation: Rotation,
    ) -> Result<Pasted> {
        self.cover(
            schematic
                .regions
                .iter()
                .map(|region| region.bounds.volume())
                .sum(),
        )?;
        if !self.notes.sources.contains(&schematic.digest) {
            self.notes.sources.push(schematic.digest.clone());
            self.notes
                .warnings
                .extend(schematic.warnings.iter().cloned());
        }
        let pasted = paste::paste(self.world, self.palette, schematic, corner, rotation)?;
        self.notes.pasted.push(pasted.clone());
        Ok(pasted)
    }

    /// Pastes the schematic that is the input itself, and gives the box that it takes.
    pub fn paste_input(
        &mut self,
        schematic: &Arc<Schematic>,
        corner: Option<Cell>,
    ) -> Result<Bounds> {
        let corner =
            corner.unwrap_or_else(|| of_schematic::corner(schematic, self.world, self.notes));
        let rules = *self.world.rules();
        let height = schematic.bounds().size()[1] as i32;
        let explained = |error: Error| {
            if corner.y + height > rules.top + 1 {
                error.also(msg!(
                    "scene-schematic-too-high",
                    height,
                    highest = rules.top + 1 - height
                ))
            } else {
                error
            }
        };
        let origin = self
            .paste(schematic, corner, Rotation::default())
            .map_err(explained)?
            .origin;
        let max = schematic.bounds().max;
        let placed = Bounds::between(corner, origin.offset(max.x, max.y, max.z));
        self.notes.schematic = Some(placed);
        self.notes.schematic_origin = Some(origin);
        Ok(placed)
    }

    /// Puts the Nether's roof over and around the input schematic, but not into the cells that it
    /// has itself.
    pub fn add_bedrock_ceiling(&mut self, schematic: Bounds) -> Result<()> {
        if self.world.dimension != Dimension::Nether {
            return Err(Error::invalid(msg!("scene-ceiling-not-nether"))
                .fix(msg!("scene-ceiling-not-nether-fix")));
        }
        let schematic = self.world.bounds_of_blocks(schematic).unwrap_or(schematic);
        let ceiling = schematic
            .grown(CEILING_REACH, 0)
            .with_ys(NETHER_ROOF..=NETHER_ROOF);
        self.cover(ceiling.volume())?;
        let bedrock = self.world.game.blocks.state(&BlockName::bare("bedrock"))?;
        self.world.edit(ceiling, &[bedrock], |first, row| {
            let outside = (0..)
                .zip(row)
                .filter(|(x, _)| !schematic.contains(first.offset(*x, 0, 0)));
            outside.for_each(|(_, state)| *state = bedrock);
        })
    }

    /// Walls in the lowest layers of the input schematic. The wall is bedrock, on which no mob spawns.
    pub fn add_ground(&mut self, schematic: &Schematic, corner: Cell, layers: i32) -> Result<()> {
        let bedrock = self.world.game.blocks.state(&BlockName::bare("bedrock"))?;
        let rules = *self.world.rules();
        let heights = rules.bottom..(corner.y + layers).min(rules.top + 1);
        for edge in super::cut::edges(schematic, corner).into_iter().flatten() {
            if heights.contains(&edge.outside.y) && self.world.is_air(edge.outside) {
                self.world.set(edge.outside, bedrock)?;
            }
        }
        Ok(())
    }

    pub fn put_underground(&mut self, schematic: Bounds) -> Result<()> {
        super::spawner_room::put_underground(self.world, schematic)
    }

    pub fn remove_torches(&mut self, schematic: Bounds) -> Result<()> {
        super::spawner_room::remove_torches(self.world, schematic)
    }

    /// Takes back the water that the input schematic's dispensers let out.
    pub fn drain(&mut self, schematic: Bounds) -> Result<()> {
        self.notes.drained = super::drain::drain(self.world, schematic)?;
        Ok(())
    }

    fn state(&mut self, block: &BlockName) -> Result<State> {
        if let Some(&state) = self.states.get(block) {
            return Ok(state);
        }
        let state = self.world.game.blocks.state(block)?;
        self.states.insert(block.clone(), state);
        Ok(state)
    }

    fn fill_biome(&mut self, bounds: Bounds, name: &str) -> Result<()> {
        self.cover(bounds.volume())?;
        let biome = self.world.game.lists.biome_in(name, self.world.dimension)?;
        if self.world.biomes.vary_with_height() {
            self.world.check_heights(bounds)?;
        }
        self.world.biomes.fill(bounds, biome)
    }
}
