//! One mob in one tick, with all that it can see and touch. Each rule adds its steps to this type.

use super::fate::Fate;
use super::habitat::Habitat;
use super::hitbox::{Hitbox, cell_at};
use super::ledger::Ledger;
use super::mob::Mob;
use super::neighbours::Neighbours;
use super::paths::Paths;
use super::species::{Manner, Species};
use crate::game::{Dimension, Sky, TOUCHING};
use crate::montecarlo::Stream;
use crate::sim::blocks::{Flags, Land};
use crate::world::Cell;

/// From this brightness on, a cell counts as lit.
pub const BRIGHT: u8 = 12;

/// Lists that every tick fills anew, kept so that none has to be allocated.
#[derive(Default)]
pub struct Scratch {
    pub obstacles: Vec<(Hitbox, Cell)>,
    pub near: Vec<usize>,
    pub paths: Paths,
}

pub struct Tick<'a> {
    pub mob: &'a mut Mob,
    pub species: &'static Species,
    pub others: Neighbours<'a>,
    pub habitat: &'a Habitat,
    pub land: Land<'a>,
    pub sky: Sky,
    pub rng: &'a mut Stream,
    pub scratch: &'a mut Scratch,
    pub ledger: &'a mut Ledger,
    pub takes_shortcuts: bool,
    /// The flags of the cells that its box is in.
    pub around: Flags,
    /// What its idle counter gains in this tick.
    pub idle_gain: u32,
    /// Some rule has drawn a chance or counted down, so the next tick may differ from this one.
    pub is_restless: bool,
    pub wants_to_jump: bool,
    /// It leaves the world in this tick.
    pub is_gone: bool,
}

impl Tick<'_> {
    /// To be called whenever the mob has moved.
    #[inline(always)]
    pub fn look_around(&mut self) {
        self.around = self
            .land
            .flags_in(self.mob.hitbox().shrunk(TOUCHING).cells());
        self.mob.around = Some((self.around, self.land.frame));
    }

    #[inline]
    pub fn brightness(&self, cell: Cell) -> u8 {
        self.land.light(cell).brightness(self.sky.darkening)
    }

    #[inline]
    pub fn eye_brightness(&self) -> u8 {
        self.brightness(cell_at(self.mob.eyes()))
    }

    /// It is day under a roof too.
    #[inline]
    pub fn is_day(&self) -> bool {
        self.habitat.dimension == Dimension::Overworld && self.sky.darkening < 4
    }

    #[inline]
    pub fn is_wet(&self) -> bool {
        let is_rained_on = || {
            let top = cell_at(self.mob.hitbox().max).y;
            let feet = self.mob.feet_cell();
            let cells = [feet, Cell { y: top, ..feet }];
            cells
                .into_iter()
                .any(|cell| self.habitat.rains_on(self.land, cell))
        };
        self.mob.immersion.in_water || (self.habitat.has_rain() && is_rained_on())
    }

    #[inline]
    pub fn is_on_a_climbable(&self) -> bool {
        match self.species.manner {
            Manner::Spider => self.mob.motion.is_climbing,
            Manner::Ghast => false,
            _ => {
                self.around.has(Flags::CLIMBABLE) && self.land.spot(self.mob.feet_cell()).climbable
            }
        }
    }

    /// Takes it out of the world at once. A body keeps the cause of its death.
    pub fn leave(&mut self, fate: Fate) {
        self.mob.fate.get_or_insert(fate);
        self.is_gone = true;
    }
}
