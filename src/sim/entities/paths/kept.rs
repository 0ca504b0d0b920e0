//! The farm does not change, so nodes and whole paths are kept from one search to the next.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Walker;
use super::search::{Graph, Limits};
use crate::sim::blocks::Blocks;
use crate::sim::entities::mob::Node;
use crate::world::Cell;

/// Past these, all is forgotten, so that memory does not grow with the hours.
const MOST_PATHS: usize = 8_192;
const MOST_NODES: usize = 50_000;

/// All that the steps of a walker depend on, beside the blocks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kind {
    species: usize,
    deepest_drop: i32,
    is_on_a_rail: bool,
    swims: bool,
}

pub struct Request {
    pub start: Node,
    pub goal: Cell,
    pub reach: i32,
    pub longest_walk: f32,
    pub most_nodes: usize,
    /// Other mobs are likely to ask for the same, as for the way to a lure.
    pub is_common: bool,
}

struct Kept {
    nodes: Arc<[Node]>,
    holds_for: [f32; 2],
}

#[derive(Default)]
pub struct Paths {
    /// Each with the revision whose blocks it is of.
    graphs: FxHashMap<Kind, (usize, Graph)>,
    /// By kind, revision, start, goal and reach.
    kept: FxHashMap<(Kind, usize, Cell, Cell, i32), Vec<Kept>>,
}

impl Paths {
    pub fn find(&mut self, walker: &Walker<impl Blocks>, request: &Request) -> Arc<[Node]> {
        let kind = Kind {
            species: walker.species.id,
            deepest_drop: walker.deepest_drop,
            is_on_a_rail: walker.is_on_a_rail,
            swims: walker.swims,
        };
        let revision = walker.blocks.revision();
        let key = (
            kind,
            revision,
            request.start.cell,
            request.goal,
            request.reach,
        );
        let walk = request.longest_walk;
        let holds = |kept: &&Kept| kept.holds_for[0] < walk && walk <= kept.holds_for[1];
        let known = request.is_common.then(|| self.kept.get(&key)).flatten();
        if let Some(kept) = known.and_then(|known| known.iter().find(holds)) {
            return kept.nodes.clone();
        }

        let (of_revision, graph) = self.graphs.entry(kind).or_default();
        if std::mem::replace(of_revision, revision) != revision || graph.size() > MOST_NODES {
            graph.clear();
        }
        let limits = Limits {
            reach: request.reach,
            longest_walk: walk,
            most_nodes: request.most_nodes,
        };
        let found = graph.search(walker, request.start, request.goal, &limits);
        let nodes: Arc<[Node]> = found.nodes.into();
        if request.is_common {
            if self.kept.len() >= MOST_PATHS {
                self.kept.clear();
            }
            self.kept.entry(key).or_default().push(Kept {
                nodes: nodes.clone(),
                holds_for: found.holds_for,
            });
        }
        nodes
    }
}
