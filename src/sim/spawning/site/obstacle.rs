//! What keeps one mob from ever spawning in one cell, more exactly than the name of a check can
//! say.

use crate::game::{MobId, MobRule};
use crate::sim::spawning::{Check, Site};
use crate::world::{Cell, ChunkPos};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Obstacle {
    /// The biome or structure here, by name, does not spawn it.
    NotOnList(&'static str),
    /// A check that needs no more words.
    Fails(Check),
    /// Its own rule asks for something that is missing here.
    Peaceful,
    NoOpenSky,
    WrongFloor,
    BelowSeaLevel,
    ShallowWater,
    NewMoon,
    TooHighForSlimes,
    NoSlimeChunk(ChunkPos),
}

impl Site {
    /// `None` if the mob has some chance in the cell, under the site's own sky.
    pub fn obstacle(&self, cell: Cell, mob: MobId) -> Option<Obstacle> {
        let list = self.world.game.lists.list(self.list_at(cell));
        if list.share_of(mob) == 0.0 {
            return Some(Obstacle::NotOnList(list.name));
        }
        let (_, passed) = self.odds(cell, mob);
        match passed.err()? {
            Check::OwnRule => Some(self.own_obstacle(cell, mob)),
            check => Some(Obstacle::Fails(check)),
        }
    }

    fn own_obstacle(&self, cell: Cell, mob: MobId) -> Obstacle {
        if !self.difficulty_allows(self.world.game.mob(mob)) {
            return Obstacle::Peaceful;
        }
        let light = self.light_at(cell);
        let fails = |rule: &&MobRule| {
            self.mob_rules()
                .check_rule(rule, cell, light, Some(self.sky), &mut 1.0)
                .is_err()
        };
        match self.world.game.mob(mob).rules.iter().find(fails) {
            Some(MobRule::OpenSky { .. }) => Obstacle::NoOpenSky,
            Some(MobRule::On(_) | MobRule::NotOn(_)) => Obstacle::WrongFloor,
            Some(MobRule::AboveSea) => Obstacle::BelowSeaLevel,
            Some(MobRule::Drowned) => Obstacle::ShallowWater,
            Some(MobRule::Slime) if self.mob_rules().has_swamp_slimes(cell) => Obstacle::NewMoon,
            Some(MobRule::Slime) if cell.y > self.conditions.server.highest_slime => {
                Obstacle::TooHighForSlimes
            }
            Some(MobRule::Slime) => Obstacle::NoSlimeChunk(cell.chunk()),
            _ => Obstacle::Fails(Check::OwnRule),
        }
    }
}
