//! The steps of building a scene, in their order.

use std::sync::Arc;

use super::{conditions, machine, redstone, world};
use crate::error::{Error, ErrorKind, Result};
use crate::formats::{Save, Schematic};
use crate::scene::assumed::{Assumer, of_schematic};
use crate::scene::blocks::{Builder, Palette, move_by, terrain};
use crate::scene::built::{BuiltScene, Notes};
use crate::scene::conditions::Conditions;
use crate::scene::description::{Defaults, Scene};
use crate::scene::keys::{KEY_TABLE, Keys};
use crate::scene::template::Template;
use crate::words::{key, msg};

/// A scene whose keys are read, and whose world has no blocks yet.
struct Unbuilt {
    keys: Keys,
    save: Option<Arc<Save>>,
    schematic: Option<Arc<Schematic>>,
    setup: BuiltScene,
}

impl Scene {
    pub(crate) fn build(&self) -> Result<BuiltScene> {
        self.build_world(false)
            .map_err(|error| error.at(self.name.as_str()))
    }

    /// The same, with what a save holds in its farm's box beside blocks. That takes a second reading,
    /// which a machine that runs always gets.
    pub(crate) fn build_whole(&self) -> Result<BuiltScene> {
        self.build_world(true)
            .map_err(|error| error.at(self.name.as_str()))
    }

    /// Its empty world, and its conditions but for what only its blocks can say: its machine, and a
    /// schematic's player.
    pub(crate) fn unbuilt(&self) -> Result<BuiltScene> {
        Ok(self.read_keys()?.setup)
    }

    /// Those conditions alone.
    pub(crate) fn conditions_unbuilt(&self) -> Result<Conditions> {
        Ok(self.unbuilt()?.conditions)
    }

    fn read_keys(&self) -> Result<Unbuilt> {
        let mut keys = self.keys()?;
        let save = keys
            .world
            .get()
            .map(|path| self.sources.save(path))
            .transpose()?;
        let schematic = keys
            .schematic
            .get()
            .map(|path| self.sources.schematic(path))
            .transpose()?;
        let mut notes = self.assume_the_rest(&mut keys, save.as_deref(), schematic.as_deref())?;
        let version = keys.version()?;
        let world = world::without_blocks(&keys, &version)?;
        if keys.players.items().is_empty() && !is_player_open(&keys) {
            return Err(Error::invalid(msg!("scene-no-player")).fix(msg!("scene-no-player-fix")));
        }
        let conditions = conditions::of(&keys, version, &world, &mut notes.warnings)?;
        let setup = BuiltScene {
            world,
            conditions,
            notes,
        };
        Ok(Unbuilt {
            keys,
            save,
            schematic,
            setup,
        })
    }

    fn build_world(&self, is_whole: bool) -> Result<BuiltScene> {
        let Unbuilt {
            keys,
            save,
            schematic,
            mut setup,
        } = self.read_keys()?;
        if !setup.notes.imported && !keys.build.is_set() {
            return Err(Error::invalid(msg!("scene-no-build")).fix(msg!("scene-no-build-fix")));
        }

        redstone::refuse_unused_keys(&keys, &setup.notes)?;
        let needs_data = keys.redstone.or(false) || setup.conditions.spawners_work;

        let palette = Palette::new(setup.world.game, keys.block_map.get(), keys.biome_map.get())?;
        if let Some(save) = save {
            refuse_spawners_without_a_box(&keys)?;
            terrain::load(&mut setup, &save, &palette, !keys.biome.is_set())?;
            if is_whole || needs_data {
                terrain::load_contents(&mut setup, &save);
            }
        }
        // Blocks that are added change the light, which the game then works out anew.
        if keys.build.is_set() || schematic.is_some() {
            setup.notes.stored_light = Default::default();
        }
        let template = Template::new(&self.params);
        let mut builder = Builder::new(&mut setup, &self.sources, &palette, needs_data);
        match &schematic {
            Some(schematic) => paste_schematic(&mut builder, schematic, &keys)?,
            None => refuse_keys_of_a_schematic(&keys)?,
        }
        if let Some(build) = keys.build.get() {
            let built = build.for_each(&template, |command| builder.run(command));
            built.map_err(|error| match error.kind() {
                ErrorKind::NotInVersion if !keys.version.is_set() => {
                    error.also(msg!("scene-no-version-named"))
                }
                _ => error,
            })?;
        }
        let (timers, triggers) = machine::timers_and_triggers(&keys, &template, &mut builder)?;
        let redstone = redstone::of(&keys, &template, &mut builder, &timers, &triggers)?;
        setup.conditions.machine =
            machine::of(&keys, redstone, timers, triggers, &setup.world)?.into();

        if let Some(placed) = setup.notes.schematic.filter(|_| is_player_open(&keys)) {
            let feet = of_schematic::player(&setup.world, placed, &mut setup.notes);
            setup.conditions.players = vec![feet];
        }
        keys.move_by.check(|&by| move_by(&mut setup, by))?;
        setup.notes.warnings.extend(palette.warnings());
        Ok(setup)
    }

    /// Fills in the keys that a save or a schematic leaves open, and notes each.
    fn assume_the_rest(
        &self,
        keys: &mut Keys,
        save: Option<&Save>,
        schematic: Option<&Schematic>,
    ) -> Result<Notes> {
        let mut notes = Notes {
            imported: save.is_some() || schematic.is_some(),
            assumptions: self.guesses.clone(),
            ..Notes::default()
        };
        let mut assumer = Assumer {
            keys,
            notes: &mut notes,
            source: &self.name,
            is_bare: self.is_bare(),
        };
        if let Defaults::Settled {
            assumptions,
            warnings,
            ..
        } = &self.defaults
        {
            for assumed in assumptions {
                assumer.take(assumed.clone())?;
            }
            assumer.notes.warnings.clone_from(warnings);
        }
        match (save, schematic) {
            (Some(save), _) => assumer.for_save(save)?,
            (None, Some(schematic)) => assumer.for_schematic(schematic)?,
            (None, None) => {}
        }
        Ok(notes)
    }
}

/// Whether nothing says where the player of a schematic stands. He is placed once its blocks are.
fn is_player_open(keys: &Keys) -> bool {
    keys.schematic.is_set() && !keys.players.is_set()
}

/// For the schematic that is the input itself.
fn paste_schematic(builder: &mut Builder, schematic: &Arc<Schematic>, keys: &Keys) -> Result<()> {
    let placed = builder.paste_input(schematic, keys.at.cloned())?;
    if keys.drain.or(false) {
        builder.drain(placed)?;
    }
    if let Some(&layers) = keys.ground.get().filter(|&&layers| layers > 0) {
        builder.add_ground(schematic, placed.min, layers)?;
    }
    if keys.remove_torches.or(false) {
        builder.remove_torches(placed)?;
    }
    if keys.underground.or(false) {
        builder.put_underground(placed)?;
    }
    if keys.bedrock_ceiling.or(false) {
        builder.add_bedrock_ceiling(placed)?;
    }
    Ok(())
}

/// What a save's spawners hold is read only in the farm's box.
fn refuse_spawners_without_a_box(keys: &Keys) -> Result<()> {
    let lacks_box = keys.spawners.or(false) && !keys.farm.is_set();
    match keys.place_of("spawners").filter(|_| lacks_box) {
        Some(place) => Err(Error::invalid(msg!("spawner-needs-box"))
            .at(place)
            .fix(msg!("spawner-needs-box-fix", farm = key("farm")))),
        None => Ok(()),
    }
}

fn refuse_keys_of_a_schematic(keys: &Keys) -> Result<()> {
    for key in KEY_TABLE.iter().filter(|key| key.needs_schematic) {
        if let Some(place) = keys.place_of(key.name) {
            let error = Error::invalid(msg!("scene-needs-schematic", key = key.name));
            return Err(error.at(place).fix(msg!("scene-needs-schematic-fix")));
        }
    }
    Ok(())
}
