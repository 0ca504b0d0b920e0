//! The shapes of roof that are worth trying. None rests on sampling, so each is as symmetric as the
//! farm, and has no holes.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::place::{MOST_WIDTH, Roof};
use crate::sim::spawning::Site;
use crate::sim::spawning::exact::wander::density;
use crate::words::{Sentence, msg};
use crate::world::{Bounds, Cell};

/// A roof's blocks in the order to build them.
#[derive(Debug, Clone)]
pub struct Shape {
    /// As a sentence has it: "a diamond".
    pub called: Sentence,
    /// Names the random stream of its run. Another text would give other digits for the same seed.
    pub stream: &'static str,
    pub blocks: Vec<Cell>,
}

/// How far a column is from another, by their distances along X and Z.
type Metric = fn(f64, f64) -> f64;

const SQUARE: Metric = f64::max;
const DIAMOND: Metric = |x, z| x + z;
const DISC: Metric = f64::hypot;

/// Where roof blocks can go, and the floors that they would serve.
pub struct RoofSpace {
    /// The columns that have a floor, each with how many.
    floors: BTreeMap<(i32, i32), f64>,
    /// Those of them that lack a neighbour.
    rim: Vec<(i32, i32)>,
    /// Twice the middle of the floors, which keeps it whole.
    middle: [i32; 2],
    /// The cells at the roof's height that are free, and near enough to matter.
    open: Vec<Cell>,
}

impl RoofSpace {
    /// `blocks` is the most that a shape will be asked for.
    pub fn new(site: &Site, roof: &Roof, floors: &[Cell], blocks: usize) -> Self {
        let around = roof.rectangle();
        let under = floors.iter().filter(|floor| {
            around.contains(Cell {
                y: roof.y,
                ..**floor
            })
        });
        let mut columns = BTreeMap::new();
        under.for_each(|floor| *columns.entry((floor.x, floor.z)).or_default() += 1.0);
        if columns.is_empty() {
            columns = around.cells().map(|cell| ((cell.x, cell.z), 1.0)).collect();
        }
        let is_inside = |&(x, z): &(i32, i32)| {
            [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .all(|(east, south)| columns.contains_key(&(x + east, z + south)))
        };
        let cells = columns.keys().map(|&(x, z)| Cell::new(x, roof.y, z));
        let Bounds { min, max } = Bounds::around(cells).unwrap_or(around);
        let width = (blocks.isqrt() as i32 + 2)
            .min(site.reach())
            .min(MOST_WIDTH as i32);
        let is_open = |&cell: &Cell| {
            site.world.is_air(cell) && site.world.heights(cell).highest_origin <= roof.y
        };
        Self {
            rim: columns
                .keys()
                .copied()
                .filter(|column| !is_inside(column))
                .collect(),
            floors: columns,
            middle: [min.x + max.x, min.z + max.z],
            open: around.grown(width, 0).cells().filter(is_open).collect(),
        }
    }

    /// Along X and Z, in half blocks.
    fn off_middle(&self, cell: Cell) -> [i32; 2] {
        [2 * cell.x - self.middle[0], 2 * cell.z - self.middle[1]].map(i32::abs)
    }

    fn to_middle(&self, cell: Cell, metric: Metric) -> f64 {
        let [x, z] = self.off_middle(cell);
        metric(x.into(), z.into())
    }

    fn to_floors(&self, cell: Cell, metric: Metric) -> f64 {
        if self.floors.contains_key(&(cell.x, cell.z)) {
            return 0.0;
        }
        let to =
            |&(x, z): &(i32, i32)| metric((x - cell.x).abs().into(), (z - cell.z).abs().into());
        self.rim.iter().map(to).fold(f64::INFINITY, f64::min)
    }

    /// How many of the attempts of a pack that starts in each open column land on a floor.
    pub fn landings_on_floors(&self, site: &Site) -> BTreeMap<(i32, i32), f64> {
        let landings = density(&vec![1.0; site.most_attempts()]);
        let reach = landings.nrows() as i32 / 2;
        let from = |cell: &Cell| {
            let rows = (cell.x - reach..=cell.x + reach)
                .flat_map(|x| self.floors.range((x, cell.z - reach)..=(x, cell.z + reach)));
            let share = |x: i32, z: i32| {
                landings[[(z - cell.z + reach) as usize, (x - cell.x + reach) as usize]]
            };
            (
                (cell.x, cell.z),
                rows.map(|(&(x, z), floors)| floors * share(x, z)).sum(),
            )
        };
        self.open.iter().map(from).collect()
    }

    /// The first so many open cells by some distance. Cells that mirror each other come together.
    fn nearest(&self, blocks: usize, distance: impl Fn(Cell) -> f64) -> Vec<Cell> {
        let key = |&cell: &Cell| {
            let [x, z] = self.off_middle(cell).map(i64::from);
            // Rounded, so that the order of a sum cannot part mirror images.
            (
                (1e6 * distance(cell)).round() as i64,
                x * x + z * z,
                x.max(z),
            )
        };
        let keyed = self
            .open
            .iter()
            .map(|cell| (key(cell), *cell))
            .sorted()
            .collect_vec();
        let mut placed = Vec::new();
        let mut passed_over = Vec::new();
        let mut is_placed = FxHashSet::default();
        for alike in keyed.chunk_by(|a, b| a.0 == b.0) {
            // The last few may be a smaller set from further on, if it leaves no gap.
            let joins = |(_, cell): &(_, Cell)| {
                let beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, z)| cell.offset(x, 0, z));
                passed_over.is_empty() || beside.iter().any(|near| is_placed.contains(near))
            };
            let cells = alike.iter().map(|&(_, cell)| cell);
            if placed.len() + alike.len() <= blocks && alike.iter().all(joins) {
                placed.extend(cells.clone());
                is_placed.extend(cells);
            } else {
                passed_over.extend(cells);
            }
        }
        placed.extend(passed_over.into_iter().take(blocks - placed.len()));
        placed
    }

    /// All that lies within some distance of the floors.
    pub fn within(&self, width: f64) -> Vec<Cell> {
        self.open
            .iter()
            .copied()
            .filter(|&cell| self.to_floors(cell, DISC) <= width)
            .collect()
    }

    /// Packs favour a round roof. Light counts its steps along the axes, so shade favours a diamond.
    pub fn shapes(&self, site: &Site, blocks: usize) -> Vec<Shape> {
        let landings_on_floors = self.landings_on_floors(site);
        let by_packs = |cell: Cell| -(landings_on_floors[&(cell.x, cell.z)] + 1e-30).ln();
        let shape = |called, stream, distance: &dyn Fn(Cell) -> f64| Shape {
            called,
            stream,
            blocks: self.nearest(blocks, distance),
        };
        let rim = |metric: Metric| move |cell| self.to_floors(cell, metric);
        let centred = |metric: Metric| move |cell| self.to_middle(cell, metric);
        let shapes = [
            shape(
                msg!("roof-shape-even-rim"),
                "an even rim around the floors",
                &rim(DISC),
            ),
            shape(
                msg!("roof-shape-cut-rim"),
                "a rim with its corners cut",
                &rim(DIAMOND),
            ),
            shape(
                msg!("roof-shape-by-packs"),
                "the columns from which most packs get to a floor",
                &by_packs,
            ),
            shape(msg!("roof-shape-diamond"), "a diamond", &centred(DIAMOND)),
            shape(msg!("roof-shape-disc"), "a disc", &centred(DISC)),
            shape(msg!("roof-shape-square"), "a square", &centred(SQUARE)),
        ];
        shapes
            .into_iter()
            .unique_by(|shape| shape.blocks.iter().copied().sorted().collect_vec())
            .collect()
    }
}
