//! The game's own build commands: `fill`, `setblock` and `fillbiome`; and `paste` and `stretch`.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::fill::{Fill, Mode};
use super::palette::Palette;
use super::sources::Sources;
use super::{Notes, Pasted, Setup, Stretch, assume, paste, stretch};
use crate::error::{Error, Result};
use crate::formats::{Rotation, Schematic};
use crate::game::{BlockName, Dimension, State};
use crate::words::shorten;
use crate::words::{commas, plain_name};
use crate::world::{Bounds, COLUMNS, Cell, Tags, WORLD_EDGE, World};

/// The cells that all of a scene's commands may cover, counting a cell each time.
const MOST_CELLS: u64 = 1_000_000_000;

/// The block entities that commands may make, and the brackets in the data of one. The second
/// bounds how deep its parser recurses.
const MOST_BLOCK_ENTITIES: u64 = 1_000_000;
const MOST_BRACKETS: usize = 500;
/// The Y of the Nether's roof.
pub const NETHER_ROOF: i32 = 127;
/// No pack comes from further than this, so the roof beyond it cannot matter.
const CEILING_REACH: i32 = 25;

const USAGE: [(&str, &str); 5] = [
    (
        "fill",
        "fill X1 Y1 Z1 X2 Y2 Z2 BLOCK [hollow|outline|keep|replace [FILTER]]",
    ),
    ("setblock", "setblock X Y Z BLOCK [keep|replace]"),
    ("fillbiome", "fillbiome X1 Y1 Z1 X2 Y2 Z2 BIOME"),
    ("paste", paste::USAGE),
    ("stretch", stretch::USAGE),
];

enum Command<'a> {
    /// With the text of its block data, which may be empty.
    Fill(Fill, String),
    Stretch(Stretch),
    FillBiome(Bounds, &'a str),
    /// With the rest of its line.
    Paste(&'a str),
}

pub struct Builder<'a> {
    world: &'a mut World,
    notes: &'a mut Notes,
    sources: &'a Sources,
    palette: &'a Palette,
    states: FxHashMap<String, State>,
    cells: u64,
    /// That of the scene, which block data in commands is written for.
    data_version: i32,
}

/// Splits a line at spaces outside brackets and quotes. Block data in braces is given apart,
/// and a comment is left out.
fn split(line: &str) -> Result<(Vec<String>, String)> {
    let mut data = String::new();
    let mut words = Vec::<String>::new();
    let mut open = Vec::new();
    let mut quote = None;
    let mut letters = line.chars();
    let mut apart = true;
    while let Some(letter) = letters.next() {
        let in_data = open.first() == Some(&'}') || (open.is_empty() && letter == '{');
        data.extend(in_data.then_some(letter));
        match (quote, letter) {
            (Some(_), '\\') => data.extend(letters.next().filter(|_| in_data)),
            (Some(_), _) => quote = quote.filter(|&quote| quote != letter),
            (None, '"' | '\'') => quote = Some(letter),
            (None, '[') => open.push(']'),
            (None, '{') => open.push('}'),
            (None, ']' | '}') if open.pop() != Some(letter) => {
                return Err(Error::invalid(format!("this `{letter}` closes nothing"))
                    .fix("match the brackets"));
            }
            (None, '#')
                if apart
                    && words.last().is_none_or(|last| {
                        last != "replace" || letters.as_str().starts_with(' ')
                    }) =>
            {
                break;
            }
            (None, _) if letter.is_whitespace() && open.is_empty() => {
                apart = true;
                continue;
            }
            _ => {}
        }
        match words.last_mut() {
            _ if in_data => {}
            Some(word) if !apart || letter == '[' => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
        apart = false;
    }
    match quote.or(open.pop()) {
        Some(missing) => {
            Err(Error::invalid(format!("a closing `{missing}` is missing"))
                .fix("add it on this line"))
        }
        None => Ok((words, data)),
    }
}

fn coordinate(word: &str) -> Result<i32> {
    if word.starts_with(['~', '^']) {
        return Err(Error::invalid(format!(
            "`{}` is relative, but nobody runs these commands",
            shorten(word)
        ))
        .fix("write the block's own coordinates, as the F3 screen shows them"));
    }
    // A template's division leaves "8.0".
    let number = word.parse::<f64>().ok().filter(|n| n.fract() == 0.0);
    match number {
        Some(n) if n.abs() <= WORLD_EDGE.into() => Ok(n as i32),
        Some(_) => Err(
            Error::invalid(format!("{} is outside the world", shorten(word)))
                .fix(format!("keep coordinates within ±{}", commas(WORLD_EDGE))),
        ),
        None => Err(Error::invalid(format!(
            "expected a whole number, but found `{}`",
            shorten(word)
        ))),
    }
}

fn cell(words: &[&str]) -> Result<Cell> {
    Ok(Cell::new(
        coordinate(words[0])?,
        coordinate(words[1])?,
        coordinate(words[2])?,
    ))
}

impl<'a> Builder<'a> {
    pub fn new(
        Setup {
            world,
            notes,
            conditions,
        }: &'a mut Setup,
        sources: &'a Sources,
        palette: &'a Palette,
    ) -> Self {
        Self {
            world,
            notes,
            sources,
            palette,
            states: FxHashMap::default(),
            cells: 0,
            data_version: conditions.version.data_version,
        }
    }

    pub fn apply(&mut self, line: &str) -> Result<()> {
        self.read(line, |builder, command| match command {
            Command::Fill(fill, data) => builder.fill(&fill, &data),
            Command::Stretch(stretch) => stretch.apply(builder.world),
            Command::FillBiome(bounds, name) => builder.fill_biome(bounds, name),
            Command::Paste(text) => builder.paste_file(text),
        })
    }

    /// A line of a timer, which is kept for later. `None` if it holds no command.
    pub fn read_fill(&mut self, line: &str) -> Result<Option<Fill>> {
        let mut read = None;
        self.read(line, |builder, command| match command {
            Command::Fill(fill, _) => builder.world.check_heights(read.insert(fill).bounds),
            _ => Err(Error::invalid("a timer can only `setblock` and `fill`")
                .fix("move this line to the scene's own `build`")),
        })?;
        Ok(read)
    }

    fn read(
        &mut self,
        line: &str,
        then: impl FnOnce(&mut Self, Command) -> Result<()>,
    ) -> Result<()> {
        let line = line.trim().trim_start_matches('/');
        // A file's name keeps its letter case, and may hold anything.
        if let Some((_, rest)) = line
            .split_once(char::is_whitespace)
            .filter(|(command, _)| plain_name(command) == "paste")
        {
            return then(self, Command::Paste(rest.trim()))
                .map_err(|error| error.or_fix(format!("write: {}", paste::USAGE)));
        }
        let (words, data) = split(line)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let Some((command, words)) = words.split_first() else {
            return Ok(());
        };
        let command = plain_name(command);
        let Some((_, usage)) = USAGE.iter().find(|(name, _)| *name == command) else {
            return Err(Error::unknown(
                "command",
                &command,
                USAGE.map(|(name, _)| name),
            ));
        };
        self.with_words(&command, words, data)
            .and_then(|command| then(self, command))
            .map_err(|error| error.or_fix(format!("write: {usage}")))
    }

    fn with_words<'w>(
        &mut self,
        command: &str,
        words: &[&'w str],
        data: String,
    ) -> Result<Command<'w>> {
        if command == "stretch" {
            return self.stretch(words).map(Command::Stretch);
        }
        let numbers = if command == "setblock" { 3 } else { 6 };
        let Some((corners, [name, mode @ ..])) = words.split_at_checked(numbers) else {
            return Err(Error::invalid(format!(
                "`{command}` needs {numbers} coordinates and a name"
            )));
        };
        let bounds = self.bounds(corners)?;
        match command {
            "fillbiome" if mode.is_empty() => Ok(Command::FillBiome(bounds, name)),
            "fillbiome" => Err(too_many(mode)),
            _ => Ok(Command::Fill(
                Fill {
                    bounds,
                    state: self.state(name)?,
                    mode: self.mode(mode)?,
                },
                data,
            )),
        }
    }

    fn stretch(&mut self, words: &[&str]) -> Result<Stretch> {
        let [from, by, repeats] = words else {
            return Err(Error::invalid("`stretch` needs 3 numbers"));
        };
        let stretch = Stretch {
            from: coordinate(from)?,
            by: coordinate(by)?,
            repeats: coordinate(repeats)?,
        };
        let height = self.world.rules().top + 1 - self.world.rules().bottom;
        if stretch.by.abs() > height || !(1..=height).contains(&stretch.repeats) {
            return Err(Error::invalid(format!(
                "`stretch` moves by at most {height} layers, and repeats from 1 to {height}"
            )));
        }
        self.world
            .check_heights(Bounds::of(Cell::new(0, stretch.from, 0)))?;
        self.cover((COLUMNS * self.world.chunks().len()) as u64 * height as u64)?;
        Ok(stretch)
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
        if !data.is_empty() {
            let unread = self.give_data(fill, data).err();
            self.notes.unread_data = self.notes.unread_data.take().or(unread);
        }
        Ok(())
    }

    fn give_data(&mut self, fill: &Fill, data: &str) -> Result<()> {
        let unread = |cause: &str| {
            Error::invalid(format!(
                "the block data at {} cannot be read: {}",
                fill.bounds.min,
                shorten(cause)
            ))
            .fix("write it as the game's `/data get block` shows it")
        };
        let brackets = data.matches(['{', '[']).count();
        let held = self.world.contents.block_entities.len() as u64;
        if brackets > MOST_BRACKETS || held + fill.bounds.volume() > MOST_BLOCK_ENTITIES {
            return Err(unread("there is too much of it"));
        }
        let tags: Tags = fastsnbt::from_str(data).map_err(|cause| unread(&cause.to_string()))?;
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

    fn bounds(&mut self, corners: &[&str]) -> Result<Bounds> {
        let bounds = Bounds::between(cell(corners)?, cell(&corners[corners.len() - 3..])?);
        self.cover(bounds.volume()).map(|()| bounds)
    }

    fn cover(&mut self, cells: u64) -> Result<()> {
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MOST_CELLS {
            return Err(Error::past_limit(format!(
                "the commands cover more than {} cells",
                commas(MOST_CELLS)
            ))
            .fix("leave out what is more than 160 blocks from every player"));
        }
        Ok(())
    }

    fn paste_file(&mut self, text: &str) -> Result<()> {
        let quoted = ['"', '\'']
            .into_iter()
            .find_map(|quote| text.strip_prefix(quote)?.split_once(quote));
        // Without quotes, the name ends at the first space that three numbers follow.
        let is_place = |rest: &str| {
            rest.split_whitespace()
                .take(3)
                .filter(|word| word.starts_with('~') || word.parse::<f64>().is_ok())
                .count()
                == 3
        };
        let bare = || {
            text.match_indices(char::is_whitespace)
                .take(64)
                .map(|(at, _)| text.split_at(at))
                .find(|(_, rest)| is_place(rest))
        };
        let (file, rest) = quoted.or_else(bare).unwrap_or((text, ""));
        let (words, _) = split(rest)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (corner, rotation) = words
            .split_at_checked(3)
            .ok_or_else(|| Error::invalid("`paste` needs a file and 3 coordinates"))?;
        let corner = cell(corner)?;
        let rotation = paste::rotation(rotation)?;
        let schematic = self.sources.schematic(file).map_err(Error::nested)?;
        self.paste(&schematic, corner, rotation).map(drop)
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
        let corner = corner.unwrap_or_else(|| assume::corner(schematic, self.world, self.notes));
        let rules = *self.world.rules();
        let height = schematic.bounds().size()[1] as i32;
        let explained = |error: Error| {
            if corner.y + height > rules.top + 1 {
                error.also(&format!(
                    "the schematic is {height} high, so it fits up to Y {}",
                    rules.top + 1 - height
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
            return Err(Error::invalid("only the Nether has a bedrock ceiling")
                .fix("leave out `bedrock_ceiling`"));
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

    /// Takes back the water that the input schematic's dispensers let out.
    pub fn drain(&mut self, schematic: Bounds) -> Result<()> {
        self.notes.drained = super::drain::drain(self.world, schematic)?;
        Ok(())
    }

    fn state(&mut self, word: &str) -> Result<State> {
        if let Some(&state) = self.states.get(word) {
            return Ok(state);
        }
        let state = self.world.game.blocks.state(&word.parse()?)?;
        self.states.insert(word.to_owned(), state);
        Ok(state)
    }

    fn mode(&self, words: &[&str]) -> Result<Mode> {
        match words {
            [] | ["replace" | "destroy"] => Ok(Mode::Replace),
            ["keep"] => Ok(Mode::Keep),
            ["outline"] => Ok(Mode::Outline),
            ["hollow"] => Ok(Mode::Hollow),
            ["replace", tag] if tag.starts_with('#') => Err(Error::invalid(format!(
                "the block tag `{}` cannot be a filter",
                shorten(tag)
            ))
            .fix("write one fill for each block")),
            ["replace", filter] => {
                let matching = self.world.game.blocks.matching(&filter.parse()?)?;
                Ok(Mode::Only(matching))
            }
            [mode] => Err(Error::unknown(
                "mode",
                mode,
                ["destroy", "hollow", "keep", "outline", "replace"],
            )),
            _ => Err(too_many(words)),
        }
    }

    fn fill_biome(&mut self, bounds: Bounds, name: &str) -> Result<()> {
        let biome = self.world.game.lists.biome_in(name, self.world.dimension)?;
        if self.world.biomes.vary_with_height() {
            self.world.check_heights(bounds)?;
        }
        self.world.biomes.fill(bounds, biome)
    }
}

fn too_many(words: &[&str]) -> Error {
    Error::invalid(format!(
        "`{}` is more than this command takes",
        shorten(&words.join(" "))
    ))
}
