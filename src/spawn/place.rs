//! One cell as an attempt meets it, and the order of the checks that are made there.

use std::cell::OnceCell;

use super::collision::Clearance;
use super::{Check, Dice, Passed, Site, placement};
use crate::game::{Facts, MobId, Sky, State};
use crate::world::{Cell, Levels};

/// What is read of a cell once, however many mobs are then tried in it.
pub struct Place {
    pub(super) cell: Cell,
    /// `None` leaves out the tests that depend on the hour.
    pub sky: Option<Sky>,
    /// Below, at and above it.
    blocks: [&'static Facts; 3],
    /// The squared distance to the player, and the light.
    reached: OnceCell<(f64, Levels)>,
    /// Only a survey repays looking for it.
    pub(super) clearance: Option<OnceCell<Clearance>>,
}

impl Site {
    #[inline]
    pub fn place(&self, cell: Cell) -> Place {
        let chunk = self.world.chunk(cell.chunk());
        let state = |layers| chunk.map_or(State::AIR, |chunk| chunk.block(cell.up(layers)));
        let blocks = [-1, 0, 1].map(|layers| self.world.game.blocks.facts(state(layers)));
        Place { cell, sky: Some(self.sky), blocks, reached: OnceCell::new(), clearance: None }
    }

    /// The same, for trying every mob of a list.
    #[inline]
    pub fn surveyed(&self, cell: Cell) -> Place {
        Place { clearance: Some(OnceCell::new()), ..self.place(cell) }
    }

    /// All that an attempt is asked once its pack has a mob, but for what depends on other mobs.
    #[inline]
    pub fn check_place(&self, place: &Place, id: MobId, dice: &mut impl Dice) -> Passed {
        let (mob, cell) = (self.world.game.mob(id), place.cell);
        Check::Border.needs(self.conditions.border.holds(cell))?;
        placement::check(id, mob.placement, place.blocks)?;
        let &(distance2, light) =
            place.reached.get_or_init(|| (self.player_distance2(cell), self.light_at(cell)));
        super::distance::check_not_far(distance2, mob)?;
        mob.rules.iter().try_for_each(|rule| self.check_rule(rule, cell, light, place.sky, dice))?;
        self.check_boxes(place, mob, mob.block_box, mob.body_box)
    }

    /// The chance that a mob's own rule passes in a cell under some sky.
    pub fn rule_chance(&self, cell: Cell, id: MobId, sky: Sky) -> f64 {
        let light = self.light_at(cell);
        let mut rules = self.world.game.mob(id).rules.iter();
        let mut chance = 1.0;
        let passed = rules.try_for_each(|rule| self.check_rule(rule, cell, light, Some(sky), &mut chance));
        passed.map_or(0.0, |()| chance)
    }

    /// Whether the blocks give a mob a floor and room, whatever the light, the biome and the player.
    pub fn has_room_for(&self, place: &Place, id: MobId) -> bool {
        let mob = self.world.game.mob(id);
        placement::check(id, mob.placement, place.blocks).is_ok()
            && self.check_boxes(place, mob, mob.block_box, mob.body_box).is_ok()
    }

    #[inline]
    pub fn check_cell(&self, cell: Cell, id: MobId, dice: &mut impl Dice) -> Passed {
        self.check_place(&self.place(cell), id, dice)
    }
}
