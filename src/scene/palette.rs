//! From the names in a file to the states and biomes of a rule set. What it lacks is never guessed.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Value;
use crate::error::{Error, Result, shorten};
use crate::game::{BiomeId, BlockName, Game, Release, State};
use crate::words::{commas, count, plain_name};

/// Stands for every name that is neither known nor mapped.
const ANY_OTHER: &str = "*";
const LISTED: usize = 12;

pub struct Palette {
    game: &'static Game,
    blocks: BTreeMap<String, State>,
    biomes: BTreeMap<String, BiomeId>,
}

fn read_map<T>(map: Option<&Value>, read: impl Fn(&str) -> Result<T>) -> Result<BTreeMap<String, T>> {
    let entry = |(name, to): (&String, &Value)| {
        Ok((plain_name(name), read(to.text()?).map_err(|error| error.at(&to.place))?))
    };
    map.map(Value::entries).transpose()?.into_iter().flatten().map(entry).collect()
}

impl Palette {
    pub fn new(game: &'static Game, block_map: Option<&Value>, biome_map: Option<&Value>) -> Result<Self> {
        let blocks = read_map(block_map, |name| game.blocks.state(&name.parse()?))?;
        Ok(Self { game, blocks, biomes: read_map(biome_map, |name| game.lists.biome_named(name))? })
    }

    /// `data_version` is that of the file's names, if it is known.
    pub fn state(&self, name: &BlockName, data_version: Option<i32>) -> Option<State> {
        let own = Release::data_version_of(self.game.rules.tables.names_of);
        let known = || self.game.blocks.saved_state(&name.renamed(data_version.unwrap_or(own), own)).ok();
        self.blocks.get(&name.block).copied().or_else(known).or_else(|| self.blocks.get(ANY_OTHER).copied())
    }

    pub fn biome(&self, name: &str) -> Result<BiomeId> {
        let known = || self.game.lists.biome_named(name).ok();
        self.biomes
            .get(name)
            .copied()
            .or_else(known)
            .or_else(|| self.biomes.get(ANY_OTHER).copied())
            .ok_or_else(|| {
                Error::input(format!(
                    "the {} rule set has no biome `{}`",
                    self.game.rules.name,
                    shorten(name)
                ))
                .fix(format!("say which it is like, as in --map-biome {}=plains", shorten(name)))
            })
    }

    /// Refuses blocks that have no state, by name and count.
    pub fn refuse<'a>(&self, unknown: impl IntoIterator<Item = (&'a BlockName, u64)>) -> Result<()> {
        let counts = unknown
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .map(|(name, count)| (&name.block, count))
            .into_grouping_map()
            .sum();
        let ranked =
            counts.into_iter().sorted_by_key(|&(name, count)| (std::cmp::Reverse(count), name)).collect_vec();
        let Some((commonest, _)) = ranked.first() else { return Ok(()) };
        let listed = ranked
            .iter()
            .take(LISTED)
            .map(|(name, count)| format!("{} ({})", shorten(name), commas(count)))
            .join(", ");
        let (kinds, more) = (count(ranked.len(), "block"), if ranked.len() > LISTED { ", …" } else { "" });
        Err(Error::input(format!("the {} rule set does not know {kinds}: {listed}{more}", self.game.rules.name)).fix(format!(
            "say what each is like, as in --map-block {}=stone, or all of them with --map-block \"*=stone\"; or try a later --game",
            shorten(commonest)
        )))
    }
}
