//! From a scene's keys to its world: what is assumed, then the save, the schematic and the
//! commands.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::assume::{self, Assumer};
use super::commands::Builder;
use super::file::{Defaults, Scene};
use super::palette::Palette;
use super::template::Template;
use super::{Conditions, Notes, Setup, Value, keys, machine_keys, move_by, places, terrain};
use crate::error::{Error, ErrorKind, Result};
use crate::formats::{Save, Schematic};

/// These keys are filled in line by line, so that an error can name its line.
const HOLD_COMMANDS: [&str; 3] = ["build", "timers", "triggers"];

type Keys = BTreeMap<String, Value>;

/// A scene whose keys are read, and whose world has no blocks yet.
struct Unbuilt {
    keys: Keys,
    save: Option<Arc<Save>>,
    schematic: Option<Arc<Schematic>>,
    /// Nothing says where the player of its schematic stands.
    player_is_open: bool,
    setup: Setup,
}

impl Scene {
    pub(crate) fn build(&self) -> Result<Setup> {
        self.build_world(false)
            .map_err(|error| error.at(self.name.as_str()))
    }

    /// The same, with what a save holds in its farm's box beside blocks. That takes a second reading.
    pub(crate) fn build_whole(&self) -> Result<Setup> {
        self.build_world(true)
            .map_err(|error| error.at(self.name.as_str()))
    }

    /// Its conditions, but for what only its blocks can say: its machine, and a schematic's player.
    pub(crate) fn conditions_unbuilt(&self) -> Result<Conditions> {
        Ok(self
            .read_keys(&Template::new(&self.params))?
            .setup
            .conditions)
    }

    fn read_keys(&self, template: &Template) -> Result<Unbuilt> {
        let mut keys = Keys::new();
        for (key, value) in self
            .keys
            .iter()
            .filter(|(key, _)| !HOLD_COMMANDS.contains(&key.as_str()))
        {
            keys.insert(key.clone(), template.fill(value)?);
        }
        let save = keys
            .get("world")
            .map(|path| self.sources.save(path.text()?))
            .transpose()?;
        let schematic = keys
            .get("schematic")
            .map(|path| self.sources.schematic(path.text()?))
            .transpose()?;
        let notes = self.assume_the_rest(&mut keys, save.as_deref(), schematic.as_deref())?;
        let player_is_open = schematic.is_some() && !keys.contains_key("players");
        let setup = keys::read(&keys, notes, player_is_open)?;
        Ok(Unbuilt {
            keys,
            save,
            schematic,
            player_is_open,
            setup,
        })
    }

    fn build_world(&self, is_whole: bool) -> Result<Setup> {
        let template = Template::new(&self.params);
        let Unbuilt {
            keys,
            save,
            schematic,
            player_is_open,
            mut setup,
        } = self.read_keys(&template)?;
        if !setup.notes.imported && !self.keys.contains_key("build") {
            return Err(Error::invalid("the key `build` is missing").fix(
                "add build = \"\"\"…\"\"\" above any [table], with one fill or setblock on each \
                 line",
            ));
        }

        let palette = Palette::new(
            setup.world.game,
            keys.get("block_map"),
            keys.get("biome_map"),
        )?;
        if let Some(save) = save {
            terrain::load(&mut setup, &save, &palette, !keys.contains_key("biome"))?;
            if is_whole {
                terrain::load_contents(&mut setup, &save);
            }
        }
        // Blocks that are added change the light, which the game then works out anew.
        if self.keys.contains_key("build") || schematic.is_some() {
            setup.notes.stored_light = Default::default();
        }
        let mut builder = Builder::new(&mut setup, &self.sources, &palette);
        paste_schematic(&mut builder, schematic.as_ref(), &keys)?;
        if let Some(build) = self.keys.get("build") {
            let built = template.for_each_line(build, |line| builder.apply(line));
            built.map_err(|error| match error.kind() {
                ErrorKind::NotInVersion if !keys.contains_key("version") => {
                    error.also("the scene names no version; add a line such as version = \"1.21\"")
                }
                _ => error,
            })?;
        }

        let written = |key| self.keys.get(key).or(keys.get(key));
        let mut timers = machine_keys::timers(written("timers"), &template, &mut builder)?;
        let triggers =
            machine_keys::triggers(written("triggers"), &mut timers, &template, &mut builder)?;
        setup.conditions.machine =
            machine_keys::read(&keys, timers, triggers, &setup.world)?.into();

        if let Some(placed) = setup.notes.schematic.filter(|_| player_is_open) {
            setup.conditions.players = vec![assume::player(&setup.world, placed, &mut setup.notes)];
        }
        if let Some(by) = keys.get("move_by") {
            move_by(&mut setup, places::cell(by)?).map_err(|error| error.at(&by.place))?;
        }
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
            ..Notes::default()
        };
        let mut assumer = Assumer {
            keys,
            notes: &mut notes,
            source: &self.name,
            is_bare: self.is_bare(),
        };
        assumer
            .notes
            .assumptions
            .extend(self.guesses.iter().cloned());
        if let Defaults::Settled {
            assumptions,
            warnings,
            ..
        } = &self.defaults
        {
            assumptions
                .iter()
                .cloned()
                .for_each(|assumed| assumer.take(assumed));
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

/// Pastes the schematic that is the input itself, if there is one.
fn paste_schematic(
    builder: &mut Builder,
    schematic: Option<&Arc<Schematic>>,
    keys: &Keys,
) -> Result<()> {
    let corner = keys.get("at").map(places::cell).transpose()?;
    let Some(schematic) = schematic else {
        return match keys
            .iter()
            .find(|(key, _)| keys::OF_A_SCHEMATIC.contains(&key.as_str()))
        {
            Some((key, value)) => Err(value
                .error(format!(
                    "`{key}` is about a schematic, and this input is none"
                ))
                .fix("leave it out")),
            None => Ok(()),
        };
    };
    let placed = builder.paste_input(schematic, corner)?;
    let is_on = |key: &str| keys.get(key).map_or(Ok(false), Value::boolean);
    if is_on("drain")? {
        builder.drain(placed)?;
    }
    if is_on("bedrock_ceiling")? {
        builder.add_bedrock_ceiling(placed)?;
    }
    Ok(())
}
