//! From the names in a file to the states and biomes of a rule set. What it lacks is never guessed.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::game::{BiomeId, BlockName, Game, Release, State, known_one_like};
use crate::notes::Warning;
use crate::scene::keys::NameMap;
use crate::scene::text::Placed;
use crate::words::{Sentence, commas, key, key_with, msg, plain_name, shorten};

/// Stands for every name that is neither known nor mapped.
const ANY_OTHER: &str = "*";
const LISTED: usize = 12;

pub struct Palette {
    game: &'static Game,
    blocks: BTreeMap<String, BlockName>,
    biomes: BTreeMap<String, BiomeId>,
    /// The mapped names that no file has had so far.
    unused: RefCell<BTreeSet<String>>,
    /// The names from a later release that a file has had, each with the one that it was taken as.
    later: RefCell<BTreeMap<String, &'static str>>,
}

fn read_map<T>(
    map: Option<&NameMap>,
    read: impl Fn(&str) -> Result<T>,
) -> Result<BTreeMap<String, T>> {
    let entry =
        |(name, to): (&String, &Placed<String>)| Ok((plain_name(name), to.check(|to| read(to))?));
    map.into_iter().flatten().map(entry).collect()
}

impl Palette {
    pub fn new(
        game: &'static Game,
        block_map: Option<&NameMap>,
        biome_map: Option<&NameMap>,
    ) -> Result<Self> {
        let block = |text: &str| {
            text.parse()
                .and_then(|name| game.blocks.state(&name).map(|_| name))
        };
        let blocks = read_map(block_map, block)?;
        let biomes = read_map(biome_map, |name| game.lists.biome_named(name))?;
        let unused = blocks
            .keys()
            .chain(biomes.keys())
            .filter(|name| *name != ANY_OTHER)
            .cloned()
            .collect();
        Ok(Self {
            game,
            blocks,
            biomes,
            unused: RefCell::new(unused),
            later: RefCell::default(),
        })
    }

    /// Whether the blocks may differ from the file's.
    pub fn maps_blocks(&self) -> bool {
        !self.blocks.is_empty()
    }

    /// Whether a block of the game's own is mapped to another. A mod's block only has a stand-in.
    pub fn replaces(&self, name: &BlockName) -> bool {
        self.blocks.contains_key(&name.block) && self.game.blocks.has(&name.block)
    }

    /// A warning for each mapping that changed nothing, and for each name from a later release.
    pub fn warnings(self) -> impl Iterator<Item = Warning> {
        let unused = self.unused.into_inner().into_iter();
        let later = self.later.into_inner().into_iter();
        unused
            .map(|name| Warning::UnusedMapping { name })
            .chain(later.map(|(name, like)| Warning::LaterName { name, like }))
    }

    /// Only the newest rules stand in for those of a later release.
    fn like(&self, kind: &str, name: &str) -> Option<&'static str> {
        let is_newest = self.game.rules.name == Release::newest().nearest_rules().name;
        let like = known_one_like(kind, name).filter(|_| is_newest)?;
        self.later.borrow_mut().insert(name.into(), like);
        Some(like)
    }

    /// A mapped block keeps the properties that its stand-in has too, so that a top slab stays on
    /// top.
    fn stand_in(&self, name: &BlockName, to: &BlockName) -> Option<State> {
        let with = |properties: Vec<_>| BlockName {
            properties: [properties, to.properties.clone()].concat(),
            ..to.clone()
        };
        let fits = |property: &&(String, String)| {
            self.game
                .blocks
                .state(&with(vec![(*property).clone()]))
                .is_ok()
        };
        self.game
            .blocks
            .state(&with(
                name.properties.iter().filter(fits).cloned().collect(),
            ))
            .ok()
    }

    /// `data_version` is that of the file's names, if it is known.
    pub fn state(&self, name: &BlockName, data_version: Option<i32>) -> Option<State> {
        let own = Release::data_version_of(self.game.rules.tables.names_of);
        let blocks = &self.game.blocks;
        let known = || {
            let name = name.renamed(data_version.unwrap_or(own), own);
            blocks
                .has(&name.block)
                .then(|| blocks.saved_state(&name).ok())?
        };
        let later = || self.stand_in(name, &BlockName::bare(self.like("block", &name.block)?));
        let mapped = |from: &str| self.stand_in(name, self.blocks.get(from)?);
        self.unused.borrow_mut().remove(&name.block);
        mapped(&name.block)
            .or_else(known)
            .or_else(|| mapped(ANY_OTHER))
            .or_else(later)
    }

    pub fn biome(&self, name: &str) -> Result<BiomeId> {
        let known = || self.game.lists.biome_named(name).ok();
        self.unused.borrow_mut().remove(name);
        self.biomes
            .get(name)
            .copied()
            .or_else(known)
            .or_else(|| self.biomes.get(ANY_OTHER).copied())
            .or_else(|| self.game.lists.biome_named(self.like("biome", name)?).ok())
            .ok_or_else(|| {
                let rules = self.game.rules.name;
                let mapping = mapping("biome_map", name, "plains");
                Error::not_in_version(msg!("scene-no-such-biome", rules, name = shorten(name)))
                    .fix(msg!("scene-no-such-biome-fix", mapping))
            })
    }

    /// Refuses blocks that have no state, by name and count.
    pub fn refuse<'a>(
        &self,
        unknown: impl IntoIterator<Item = (&'a BlockName, u64)>,
    ) -> Result<()> {
        // Of a known block it is the state that is unknown.
        let shown = |name: &BlockName| {
            if self.game.blocks.has(&name.block) {
                name.to_string()
            } else {
                name.block.clone()
            }
        };
        let counts = unknown
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .map(|(name, count)| ((&name.block, shown(name)), count))
            .into_grouping_map()
            .sum();
        let ranked = counts
            .into_iter()
            .sorted_by_key(|(name, count)| (std::cmp::Reverse(*count), name.clone()))
            .collect_vec();
        let Some(((commonest, _), _)) = ranked.first() else {
            return Ok(());
        };
        let listed = ranked
            .iter()
            .take(LISTED)
            .map(|((_, name), count)| format!("{} ({})", shorten(name), commas(count)))
            .join(", ");
        let more = if ranked.len() > LISTED { ", …" } else { "" };
        let message = msg!(
            "scene-no-such-blocks",
            rules = self.game.rules.name,
            kinds = ranked.len(),
            blocks = listed + more
        );
        Err(Error::not_in_version(message).fix(msg!(
            "scene-no-such-blocks-fix",
            one = mapping("block_map", commonest, "stone"),
            all = mapping("block_map", ANY_OTHER, "stone"),
            version = key("version"),
        )))
    }
}

fn mapping(key: &'static str, from: &str, to: &str) -> Sentence {
    key_with(
        key,
        format!("{{ {} = '{to}' }}", serde_json::json!(shorten(from))),
    )
}
