//! The order of the checks that an attempt makes in its cell.

use super::placement;
use super::surroundings::Surroundings;
use crate::game::{Mob, MobId, Sky, range};
use crate::scene::Difficulty;
use crate::sim::spawning::{Check, Dice, Odds, Passed, Site};
use crate::world::Cell;

impl Site {
    /// All that an attempt is asked once its pack has a mob, but for what depends on other mobs.
    #[inline]
    pub fn check_attempt(&self, here: &Surroundings, id: MobId, dice: &mut impl Dice) -> Passed {
        let mob = self.world.game.mob(id);
        let cell = here.cell;
        Check::Border.needs(self.conditions.border.holds(cell))?;
        placement::check(id, mob.placement, here.blocks)?;
        let &(distance2, light) = here
            .reached
            .get_or_init(|| (self.distances().player_distance2(cell), self.light_at(cell)));
        Check::TooFar.needs(mob.spawns_past_128 || !range::is_too_far(distance2))?;
        Check::OwnRule.needs(self.difficulty_allows(mob))?;
        mob.rules.iter().try_for_each(|rule| {
            self.mob_rules()
                .check_rule(rule, cell, light, here.sky, dice)
        })?;
        self.collisions()
            .check_boxes(here, mob, mob.block_box, mob.body_box)
    }

    #[inline]
    pub fn difficulty_allows(&self, mob: &Mob) -> bool {
        self.conditions.difficulty != Difficulty::Peaceful || mob.spawns_on_peaceful
    }

    /// The chance that a mob's own rule passes in a cell under some sky.
    pub fn rule_chance(&self, cell: Cell, id: MobId, sky: Sky) -> f64 {
        let light = self.light_at(cell);
        let mut rules = self.world.game.mob(id).rules.iter();
        let mut chance = 1.0;
        let passed = rules.try_for_each(|rule| {
            self.mob_rules()
                .check_rule(rule, cell, light, Some(sky), &mut chance)
        });
        passed.map_or(0.0, |()| chance)
    }

    /// Whether the blocks give a mob a floor and room, whatever the light, the biome and the
    /// player.
    pub fn has_room_for(&self, here: &Surroundings, id: MobId) -> bool {
        let mob = self.world.game.mob(id);
        placement::check(id, mob.placement, here.blocks).is_ok()
            && self
                .collisions()
                .check_boxes(here, mob, mob.block_box, mob.body_box)
                .is_ok()
    }

    /// The chance that a mob passes each check in a cell, with no other mob about, and the one that
    /// it never can.
    pub fn odds(&self, cell: Cell, id: MobId) -> (Odds, Passed) {
        Odds::of(|dice| {
            self.distances().check_not_near(cell)?;
            self.check_attempt(&self.surroundings(cell), id, dice)
        })
    }
}
