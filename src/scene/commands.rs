//! The game's own build commands: `fill`, `setblock` and `fillbiome`; and `paste`.

use rustc_hash::FxHashMap;

use super::fill::{Fill, Mode};
use super::palette::Palette;
use super::sources::Sources;
use super::{Notes, Setup, assume, paste};
use crate::error::{Error, Result};
use crate::game::{BlockName, Dimension, State};
use crate::import::{Rotation, Schematic};
use crate::words::shorten;
use crate::words::{commas, plain_name};
use crate::world::{Bounds, Cell, WORLD_EDGE, World};

/// The cells that all of a scene's commands may cover, counting a cell each time.
const MOST_CELLS: u64 = 1_000_000_000;

/// The Y of the Nether's roof.
pub const NETHER_ROOF: i32 = 127;
/// No pack comes from further than this, so the roof beyond it cannot matter.
const CEILING_REACH: i32 = 25;

const USAGE: [(&str, &str); 4] = [
    (
        "fill",
        "fill X1 Y1 Z1 X2 Y2 Z2 BLOCK [hollow|outline|keep|replace [FILTER]]",
    ),
    ("setblock", "setblock X Y Z BLOCK [keep|replace]"),
    ("fillbiome", "fillbiome X1 Y1 Z1 X2 Y2 Z2 BIOME"),
    ("paste", paste::USAGE),
];

enum Command<'a> {
    Fill(Fill),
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
}

/// Splits a line at spaces outside brackets and quotes. Block-entity data in braces, which changes
/// nothing here, and a comment are left out.
fn split(line: &str) -> Result<Vec<String>> {
    let mut words = Vec::<String>::new();
    let mut open = Vec::new();
    let mut quote = None;
    let mut letters = line.chars();
    let mut apart = true;
    while let Some(letter) = letters.next() {
        let in_data = open.first() == Some(&'}') || (open.is_empty() && letter == '{');
        match (quote, letter) {
            (Some(_), '\\') => drop(letters.next()),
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
        None => Ok(words),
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
        Setup { world, notes, .. }: &'a mut Setup,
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
        }
    }

    pub fn apply(&mut self, line: &str) -> Result<()> {
        self.read(line, |builder, command| match command {
            Command::Fill(fill) => fill.apply(builder.world),
            Command::FillBiome(bounds, name) => builder.fill_biome(bounds, name),
            Command::Paste(text) => builder.paste_file(text),
        })
    }

    /// A line of a timer, which is kept for later. `None` if it holds no command.
    pub fn read_fill(&mut self, line: &str) -> Result<Option<Fill>> {
        let mut read = None;
        self.read(line, |builder, command| match command {
            Command::Fill(fill) => builder.world.check_heights(read.insert(fill).bounds),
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
        let words = split(line)?;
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
        self.with_words(&command, words)
            .and_then(|command| then(self, command))
            .map_err(|error| error.or_fix(format!("write: {usage}")))
    }

    fn with_words<'w>(&mut self, command: &str, words: &[&'w str]) -> Result<Command<'w>> {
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
            _ => Ok(Command::Fill(Fill {
                bounds,
                state: self.state(name)?,
                mode: self.mode(mode)?,
            })),
        }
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
        let words = split(rest)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (corner, rotation) = words
            .split_at_checked(3)
            .ok_or_else(|| Error::invalid("`paste` needs a file and 3 coordinates"))?;
        let corner = cell(corner)?;
        let rotation = paste::rotation(rotation)?;
        let schematic = self.sources.schematic(file).map_err(Error::nested)?;
        self.paste(&schematic, corner, rotation).map(drop)
    }

    fn paste(&mut self, schematic: &Schematic, corner: Cell, rotation: Rotation) -> Result<Cell> {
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
        paste::paste(self.world, self.palette, schematic, corner, rotation)
    }

    /// Pastes the schematic that is the input itself, and gives the box that it takes.
    pub fn paste_input(&mut self, schematic: &Schematic, corner: Option<Cell>) -> Result<Bounds> {
        let corner = corner.unwrap_or_else(|| assume::corner(schematic, self.world, self.notes));
        let rules = self.world.rules();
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
            .map_err(explained)?;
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
