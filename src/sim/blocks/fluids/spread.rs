//! How water and lava spread and drain. They draw no random numbers.

use std::collections::VecDeque;

use crate::game::{BlockName, Dimension, Fluid, Side, State};
use crate::sim::blocks::block::{Admits, Landing, Touch};
use crate::sim::blocks::grid::Grid;
use crate::sim::blocks::terrain::{SIDES, Terrain, beside};
use crate::world::Cell;

/// The ticks until a source over soul sand or magma bubbles.
const BUBBLE_DELAY: usize = 20;
const LONGEST_DELAY: usize = 30;

#[derive(Clone, Copy)]
struct Pace {
    /// The ticks from a change to the fluid's answer.
    delay: usize,
    /// The amount that each cell has less than the one before.
    loss: u8,
    /// How many cells ahead it finds a way down.
    foresight: usize,
}

impl Pace {
    fn of(fluid: Fluid, dimension: Dimension) -> Self {
        let (delay, loss, foresight) = match (fluid, dimension) {
            (Fluid::Lava, Dimension::Nether) => (10, 1, 4),
            (Fluid::Lava, _) => (LONGEST_DELAY, 2, 2),
            _ => (5, 1, 4),
        };
        Self {
            delay,
            loss,
            foresight,
        }
    }
}

/// What a cell is waiting for. A fluid's tick is dropped if the cell holds another kind by then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wait {
    Water,
    WaterSource,
    Lava,
    LavaSource,
    Bubbles,
}

/// What a cell should hold, going by its neighbours.
#[derive(Clone, Copy, PartialEq)]
enum Due {
    Empty,
    Flowing(u8),
    Falling,
    Source,
}

/// The states that fluids make.
struct Made {
    /// By their `level`, from a source to falling.
    water: [State; 9],
    lava: [State; 9],
    /// Rising, and dragging down.
    bubbles: [State; 2],
    obsidian: State,
    cobblestone: State,
    stone: State,
}

pub struct Spread {
    pub terrain: Terrain,
    dimension: Dimension,
    made: Made,
    /// The cells that are due in this tick and in each of the next, in the order of their booking.
    pub waiting: VecDeque<Vec<(Cell, Wait)>>,
    /// A bit for each [`Wait`] that a cell has.
    booked: Grid<u8>,
    /// Each change since this was last emptied, with the state before it.
    pub changes: Vec<(Cell, State, State)>,
    /// The fluid ticks so far.
    pub work: u64,
}

impl Spread {
    /// Every cell that holds a fluid gets one tick, so that it starts to flow.
    pub fn new(terrain: Terrain, dimension: Dimension) -> Self {
        let state = |text: &str| {
            let state = text
                .parse()
                .and_then(|name| terrain.game.blocks.state(&name));
            state.expect("every version has this block")
        };
        let levels = |block| std::array::from_fn(|level| state(&format!("{block}[level={level}]")));
        let made = Made {
            water: levels("water"),
            lava: levels("lava"),
            bubbles: [false, true].map(|drag| state(&format!("bubble_column[drag={drag}]"))),
            obsidian: state("obsidian"),
            cobblestone: state("cobblestone"),
            stone: state("stone"),
        };
        let bounds = terrain.arena.bounds;
        let has_fluid = terrain.blocks().iter().any(|block| block.amount > 0);
        let mut spread = Self {
            terrain,
            dimension,
            made,
            waiting: vec![Vec::new(); LONGEST_DELAY + 1].into(),
            booked: Grid::filled(bounds, 0),
            changes: Vec::new(),
            work: 0,
        };
        if has_fluid {
            bounds.cells().for_each(|cell| spread.notify(cell));
        }
        spread
    }

    pub fn set(&mut self, cell: Cell, state: State) {
        let old = self.terrain.block(cell).state;
        if old == state || !self.terrain.arena.holds(cell) {
            return;
        }
        self.terrain.set(cell, state);
        self.changes.push((cell, old, state));
        self.notify(cell);
        let order = [
            Side::West,
            Side::East,
            Side::Down,
            Side::Up,
            Side::North,
            Side::South,
        ];
        for side in order {
            self.notify(beside(cell, side));
        }
    }

    /// Runs what is due in this tick, and moves on to the next.
    pub fn finish_tick(&mut self) {
        let due = std::mem::take(&mut self.waiting[0]);
        for &(cell, wait) in &due {
            *self.booked.at_mut(cell) &= !(1 << wait as u8);
        }
        self.work += due.len() as u64;
        for (cell, wait) in due {
            if wait == Wait::Bubbles {
                self.bubble(cell);
            } else if self.wait_of(cell) == Some(wait) {
                self.tick(cell);
            }
        }
        self.waiting.rotate_left(1);
    }

    fn wait_of(&self, cell: Cell) -> Option<Wait> {
        let block = self.terrain.block(cell);
        match (block.fluid, block.is_source) {
            (Fluid::None, _) => None,
            (Fluid::Water, false) => Some(Wait::Water),
            (Fluid::Water, true) => Some(Wait::WaterSource),
            (Fluid::Lava, false) => Some(Wait::Lava),
            (Fluid::Lava, true) => Some(Wait::LavaSource),
        }
    }

    /// Tells a cell that it or a neighbour has changed.
    fn notify(&mut self, cell: Cell) {
        let Some(wait) = self.wait_of(cell) else {
            return;
        };
        let fluid = self.terrain.block(cell).fluid;
        let is_water = |side| self.terrain.block(beside(cell, side)).fluid == Fluid::Water;
        if fluid == Fluid::Lava && (is_water(Side::Up) || SIDES.into_iter().any(is_water)) {
            let hardened = match wait {
                Wait::LavaSource => self.made.obsidian,
                _ => self.made.cobblestone,
            };
            return self.set(cell, hardened);
        }
        self.book(cell, wait, Pace::of(fluid, self.dimension).delay);
        if self.bubbled(cell).is_some() {
            self.book(cell, Wait::Bubbles, BUBBLE_DELAY);
        }
    }

    fn book(&mut self, cell: Cell, wait: Wait, delay: usize) {
        let booked = self.booked.at_mut(cell);
        if *booked >> wait as u8 & 1 == 0 {
            *booked |= 1 << wait as u8;
            self.waiting[delay].push((cell, wait));
        }
    }

    /// What a source or a bubble column should turn into, going by the block under it.
    fn bubbled(&self, cell: Cell) -> Option<State> {
        let own = self.terrain.block(cell).state;
        if own != self.made.water[0] && !self.made.bubbles.contains(&own) {
            return None;
        }
        let below = self.terrain.block(cell.up(-1));
        let due = match (below.touch, below.landing) {
            (Touch::Bubbles { .. }, _) => below.state,
            (_, Landing::Magma { .. }) => self.made.bubbles[1],
            _ if below.is("soul_sand") => self.made.bubbles[0],
            _ => self.made.water[0],
        };
        (due != own).then_some(due)
    }

    fn bubble(&mut self, mut cell: Cell) {
        while let Some(state) = self.bubbled(cell) {
            self.set(cell, state);
            cell = cell.up(1);
        }
    }

    fn is_open(&self, cell: Cell, side: Side) -> bool {
        let neighbour = self.terrain.block(beside(cell, side));
        self.terrain.block(cell).is_open_to(side, neighbour)
    }

    fn is_source(&self, cell: Cell, fluid: Fluid) -> bool {
        let block = self.terrain.block(cell);
        block.is_source && block.fluid == fluid
    }

    fn due(&self, cell: Cell, fluid: Fluid) -> Due {
        let feeds = |side| {
            let block = self.terrain.block(beside(cell, side));
            (block.fluid == fluid && self.is_open(cell, side)).then_some(block)
        };
        let sides = SIDES.map(feeds);
        let sources = sides.iter().flatten().filter(|side| side.is_source).count();
        let is_held =
            || self.terrain.block(cell.up(-1)).solid || self.is_source(cell.up(-1), fluid);
        if fluid == Fluid::Water && sources >= 2 && is_held() {
            return Due::Source;
        }
        if feeds(Side::Up).is_some() {
            return Due::Falling;
        }
        let most = sides.iter().flatten().map(|side| side.amount).max();
        let loss = Pace::of(fluid, self.dimension).loss;
        match most.unwrap_or(0).saturating_sub(loss) {
            0 => Due::Empty,
            amount => Due::Flowing(amount),
        }
    }

    fn can_enter(&self, from: Cell, side: Side, fluid: Fluid) -> bool {
        let to = beside(from, side);
        let is_admitted = match self.terrain.block(to).admits {
            Admits::Any => true,
            Admits::Source => self.due(to, fluid) == Due::Source,
            Admits::Nothing => false,
        };
        is_admitted && self.is_open(from, side)
    }

    fn is_over_a_hole(&self, cell: Cell, fluid: Fluid) -> bool {
        let below = self.terrain.block(cell.up(-1));
        (below.fluid == fluid || below.admits == Admits::Any) && self.is_open(cell, Side::Down)
    }

    fn pour(&mut self, cell: Cell, fluid: Fluid, due: Due) {
        let block = self.terrain.block(cell);
        let levels = match fluid {
            Fluid::Lava => &self.made.lava,
            _ => &self.made.water,
        };
        let state = match due {
            Due::Source if block.admits == Admits::Source => self.waterlogged(block.name.clone()),
            Due::Source => levels[0],
            Due::Flowing(amount) => levels[usize::from(8 - amount)],
            Due::Falling => levels[8],
            Due::Empty => State::AIR,
        };
        self.set(cell, state);
    }

    fn waterlogged(&self, mut name: BlockName) -> State {
        name.set("waterlogged", "true");
        if name.block.ends_with("campfire") {
            name.set("lit", "false");
        }
        let state = self.terrain.game.blocks.state(&name);
        state.expect("a block that admits a source can be waterlogged")
    }

    fn tick(&mut self, cell: Cell) {
        let fluid = self.terrain.block(cell).fluid;
        if !self.terrain.block(cell).is_source {
            self.pour(cell, fluid, self.due(cell, fluid));
        }
        let own = self.terrain.block(cell).clone();
        if own.fluid != fluid {
            return;
        }
        let below = cell.up(-1);
        let under = self.terrain.block(below).fluid;
        if (fluid, under) == (Fluid::Lava, Fluid::Water) && self.can_enter(cell, Side::Down, fluid)
        {
            return self.set(below, self.made.stone);
        }
        if under == Fluid::None && self.can_enter(cell, Side::Down, fluid) {
            self.pour(below, fluid, self.due(below, fluid));
            let is_source = |&side: &Side| self.is_source(beside(cell, side), fluid);
            if SIDES.into_iter().filter(is_source).count() < 3 {
                return;
            }
        } else if !own.is_source && self.is_over_a_hole(cell, fluid) {
            return;
        }
        if own.is_falling || own.amount > Pace::of(fluid, self.dimension).loss {
            self.spread_sideways(cell, fluid);
        }
    }

    fn spread_sideways(&mut self, cell: Cell, fluid: Fluid) {
        let is_dry = |side| self.terrain.block(beside(cell, side)).fluid == Fluid::None;
        let candidates: Vec<Side> = SIDES
            .into_iter()
            .filter(|&side| !self.is_source(beside(cell, side), fluid))
            .filter(|&side| self.can_enter(cell, side, fluid))
            .collect();
        if !candidates.iter().copied().any(is_dry) {
            return;
        }
        let chosen = self.nearest_to_a_hole(cell, &candidates, fluid);
        let poured: Vec<(Cell, Due)> = candidates
            .into_iter()
            .filter(|&side| chosen >> side as u8 & 1 == 1 && is_dry(side))
            .map(|side| beside(cell, side))
            .map(|to| (to, self.due(to, fluid)))
            .collect();
        for (to, due) in poured {
            self.pour(to, fluid, due);
        }
    }

    /// A bit for each side from which a way down is nearest. With none in sight, all are.
    fn nearest_to_a_hole(&self, from: Cell, candidates: &[Side], fluid: Fluid) -> u8 {
        // The cells that are so many steps away, each with the sides that lead to it.
        let mut ring: Vec<(Cell, u8)> = candidates
            .iter()
            .map(|&side| (beside(from, side), 1 << side as u8))
            .collect();
        let mut before = vec![(from, 0)];
        for steps in 0.. {
            let at_holes = ring.iter().filter(|own| self.is_over_a_hole(own.0, fluid));
            let sides = at_holes.fold(0, |all, own| all | own.1);
            if sides != 0 {
                return sides;
            }
            if steps == Pace::of(fluid, self.dimension).foresight {
                break;
            }
            let mut next = Vec::<(Cell, u8)>::new();
            for (&(cell, sides), side) in itertools::iproduct!(&ring, SIDES) {
                let to = beside(cell, side);
                let can_step = self.terrain.block(to).admits == Admits::Any
                    && !self.is_source(to, fluid)
                    && before.iter().all(|own| own.0 != to)
                    && self.is_open(cell, side);
                match next.iter_mut().find(|own| own.0 == to) {
                    _ if !can_step => {}
                    Some(known) => known.1 |= sides,
                    None => next.push((to, sides)),
                }
            }
            before = std::mem::replace(&mut ring, next);
        }
        u8::MAX
    }
}
