//! A version with its tables read.

use std::sync::OnceLock;

use super::mobs::mob;
use super::{BlockName, Blocks, Lists, Mob, MobId, RULE_SETS, Release, RuleSet, State};

/// One version of the game: its rule set, with its tables read.
#[derive(Debug)]
pub struct Game {
    pub rules: &'static RuleSet,
    pub blocks: Blocks,
    pub mobs: Vec<Mob>,
    pub lists: Lists,
}

impl Game {
    /// The game of one of [`RULE_SETS`]. Its tables are read on first use, and no others are.
    pub fn of(rules: &RuleSet) -> &'static Self {
        static GAMES: [OnceLock<Game>; RULE_SETS.len()] =
            [const { OnceLock::new() }; RULE_SETS.len()];
        let position = rules.position();
        GAMES[position].get_or_init(|| {
            let rules = &RULE_SETS[position];
            let mob_rows = mob::rows(rules);
            let names: Vec<&str> = mob_rows.iter().map(|row| row.text("mob")).collect();
            let blocks = Blocks::load(rules, &names);
            let mobs = mob_rows
                .iter()
                .map(|row| Mob::parse(row, rules, &blocks))
                .collect();
            Self {
                rules,
                blocks,
                mobs,
                lists: Lists::load(rules, &names),
            }
        })
    }

    #[inline]
    pub fn mob(&self, id: MobId) -> &Mob {
        &self.mobs[usize::from(id)]
    }

    /// A mob by any release's name for it.
    pub fn mob_named(&self, name: &str) -> Option<MobId> {
        self.mobs
            .iter()
            .position(|mob| mob.is_called(name))
            .map(|id| id as MobId)
    }

    /// A state as a release spells it.
    pub fn name_in(&self, state: State, data_version: i32) -> BlockName {
        self.blocks.name(state).renamed(
            Release::data_version_of(self.rules.tables.names_of),
            data_version,
        )
    }

    #[cfg(test)]
    pub fn named(version: &str) -> &'static Self {
        Self::of(super::Version::parse(version).unwrap().rules)
    }
}
