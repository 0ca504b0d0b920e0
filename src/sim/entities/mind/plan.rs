//! From a cell that a mob wants to be in to the path that it sets out on.

use itertools::iproduct;

use crate::scene::Difficulty;
use crate::sim::blocks::{Flags, PathType};
use crate::sim::entities::hitbox::{corner, floor};
use crate::sim::entities::mob::{Node, Walk};
use crate::sim::entities::paths::{Request, Walker};
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

/// The deepest drop that a mob without a target plans.
const SAFE_DROP: i32 = 3;

impl<'a> Tick<'a> {
    pub(super) fn swims(&self) -> bool {
        self.species.manner == Manner::Guardian || self.drowned_swims()
    }

    /// A mob in the air can neither plan nor follow a path.
    #[inline]
    pub(super) fn has_footing(&self) -> bool {
        self.mob.in_fluid()
            || (self.mob.motion.on_ground && self.species.manner != Manner::Guardian)
    }

    fn deepest_drop(&self) -> i32 {
        let health = self.mob.health.points;
        if self.mob.mind.target.is_none() {
            return SAFE_DROP;
        }
        if self.species.is_reckless {
            return SAFE_DROP + (health - 1.0) as i32;
        }
        let caution = 4 * (Difficulty::Hard as i32 - self.habitat.difficulty as i32);
        SAFE_DROP + ((health - 0.33 * self.species.health) as i32 - caution).max(0)
    }

    fn walker(&self) -> Walker<'a> {
        let feet = self.mob.feet_cell();
        let is_rail = |cell| self.land.path_type(cell) == PathType::Rail;
        Walker {
            land: self.land,
            species: self.species,
            is_on_a_rail: is_rail(feet) || is_rail(feet.up(-1)),
            deepest_drop: self.deepest_drop(),
            swims: self.swims(),
        }
    }

    /// A cell in the air sinks to the ground, so a lure over a shaft draws mobs to its foot.
    fn goal_cell(&self, mut cell: Cell) -> Cell {
        if self.land.block(cell).is_air {
            let from = cell.y.min(self.habitat.arena.bounds.max.y);
            let mut below = (self.habitat.bottom..from)
                .rev()
                .map(|y| Cell { y, ..cell });
            let ground = below.find(|&own| !self.land.block(own).is_air);
            return ground.map_or(cell, |ground| ground.up(1));
        }
        while self.land.block(cell).solid {
            cell = cell.up(1);
        }
        cell
    }

    fn start_height(&self) -> i32 {
        let feet = self.mob.feet_cell();
        if self.species.floats && self.mob.immersion.in_water {
            let is_water = |&up: &i32| self.land.flags(feet.up(up)).has(Flags::WATER);
            return feet.y - 1 + (0..).take_while(is_water).count() as i32;
        }
        if self.mob.motion.on_ground {
            return floor(self.mob.motion.at.y + 0.5);
        }
        let mut below = (self.habitat.bottom..=feet.y + 1).rev();
        let ground = below.find(|&y| !self.land.block(Cell { y, ..feet }).passable);
        ground.unwrap_or(self.habitat.bottom) + 1
    }

    fn start(&self, walker: &Walker) -> Node {
        let corners = self.mob.hitbox().cells();
        if walker.swims {
            let y = floor(self.mob.motion.at.y + 0.5);
            return Node {
                cell: Cell { y, ..corners.min },
                path_type: PathType::Water,
            };
        }
        let y = self.start_height();
        let own = walker.node(Cell {
            y,
            ..self.mob.feet_cell()
        });
        let corners = iproduct!(
            [corners.min.x, corners.max.x],
            [corners.min.z, corners.max.z]
        );
        let others = corners.map(|(x, z)| walker.node(Cell::new(x, y, z)));
        let holds = |node: &Node| node.path_type != PathType::Open && walker.allows(node.path_type);
        std::iter::once(own)
            .chain(others)
            .find(holds)
            .unwrap_or(own)
    }

    /// Sets out for a cell, and stops within `reach` of it. False if it has no footing.
    pub(super) fn walk_to(&mut self, asked: Cell, reach: i32, pace: f64) -> bool {
        self.is_restless = true;
        if self.species.manner == Manner::Spider {
            self.mob.mind.remembered = Some(corner(asked));
        }
        if !self.has_footing() {
            self.mob.mind.walk = None;
            return false;
        }
        let goal = if self.swims() {
            asked
        } else {
            self.goal_cell(asked)
        };
        self.mob.mind.pace = pace;
        if self
            .mob
            .mind
            .walk
            .as_ref()
            .is_none_or(|walk| walk.goal != goal)
        {
            self.plan(goal, reach);
        }
        true
    }

    pub(super) fn plan(&mut self, goal: Cell, reach: i32) {
        let walker = self.walker();
        let by_range = 16 * self.species.follow_range as usize - 1;
        let request = Request {
            start: self.start(&walker),
            goal,
            reach,
            longest_walk: self.mob.mind.range,
            most_nodes: self.habitat.rules.most_nodes.unwrap_or(by_range),
            is_common: self.mob.mind.target.is_some() || self.mob.mind.goal_cell.up(1) == goal,
        };
        let mut nodes = self.scratch.paths.find(&walker, &request);
        if let Some(in_the_shade) = self.nodes_in_the_shade(&nodes) {
            nodes = nodes[..in_the_shade].into();
        }
        self.mob.mind.walk = (!nodes.is_empty()).then_some(Walk {
            nodes,
            next: 0,
            goal,
            checked: (self.mob.age, self.mob.motion.at),
            lingered: 0,
            patience: None,
        });
    }
}
