//! The AFK spots that are worth a run: the best of a grid by the predicted rate, where a player has
//! room.

use itertools::{Itertools, iproduct};
use ndarray::Array2;
use rayon::prelude::*;

use super::kill_spot::KillSpots;
use super::prediction::Prediction;
use crate::engine::{Job, Outcome};
use crate::error::Result;
use crate::game::range::FARTHEST;
use crate::sim::spawning::Site;
use crate::study::stand_in::with_learnt_lifetimes;
use crate::world::{Bounds, Cell};

/// The spots tried along each axis, before the best are refined.
const GRID: i32 = 40;
/// The spots that are simulated.
pub const SHORTLIST: usize = 4;
/// Chunks further than this from the nearest build belong to another.
const BUILD_RADIUS: i32 = 20;

/// The predicted rate on a grid of spots.
pub(crate) struct SpotGrid {
    pub bounds: Bounds,
    /// The blocks between its spots, along X, Y and Z.
    pub step: [i32; 3],
    /// By Z and X, at the best height of each.
    pub from_above: Array2<f64>,
    /// By Y and X, at the best Z of each.
    pub from_side: Array2<f64>,
    spots: Vec<(Cell, f64)>,
}

impl SpotGrid {
    fn new(site: &Site, prediction: &Prediction, built: Bounds) -> Self {
        let rules = site.world.rules();
        let [width, _, length] = built.size();
        let reach = width.max(length) as i32 / 2 + FARTHEST as i32;
        let cube = Bounds::of(prediction.centre).grown(reach, reach);
        let bounds = cube.with_ys(cube.min.y.max(rules.bottom + 1)..=cube.max.y.min(rules.top));
        let step = bounds.size().map(|extent| (extent as i32 / GRID).max(1));
        let [along_x, along_y, along_z] =
            [0, 1, 2].map(|axis| bounds.size()[axis].div_ceil(step[axis] as usize));

        let indices = iproduct!(0..along_x, 0..along_y, 0..along_z).collect_vec();
        let rated = |&(x, y, z): &(usize, usize, usize)| {
            let spot =
                bounds
                    .min
                    .offset(x as i32 * step[0], y as i32 * step[1], z as i32 * step[2]);
            (spot, prediction.rate(spot))
        };
        let spots: Vec<_> = indices.par_iter().map(rated).collect();
        let mut from_above = Array2::<f64>::zeros((along_z, along_x));
        let mut from_side = Array2::<f64>::zeros((along_y, along_x));
        for (&(x, y, z), &(_, rate)) in indices.iter().zip(&spots) {
            from_above[[z, x]] = rate.max(from_above[[z, x]]);
            from_side[[y, x]] = rate.max(from_side[[y, x]]);
        }
        Self {
            bounds,
            step,
            from_above,
            from_side,
            spots,
        }
    }

    /// The best few spots that are well apart, and where a player has room.
    fn shortlist(&self, site: &Site, prediction: &Prediction, kill: &KillSpots) -> Vec<Cell> {
        let is_clear =
            |cell: Cell| site.world.facts(cell).shape.is_empty() && !site.world.facts(cell).liquid;
        let has_room = |cell: Cell| {
            self.bounds.contains(cell)
                && kill.allows(cell)
                && site.conditions.border.holds(cell)
                && site
                    .conditions
                    .server
                    .nether_ceiling
                    .is_none_or(|y| cell.y < y)
                && is_clear(cell)
                && is_clear(cell.up(1))
        };
        let spawning = self.spots.iter().filter(|(_, rate)| *rate > 0.0);
        let scored = spawning.map(|&(cell, rate)| (prediction.score(cell, rate), cell));
        let apart = 3 * self.step[0];
        let mut best: Vec<Cell> = Vec::new();
        for (_, cell) in scored.sorted_by(|a, b| b.0.total_cmp(&a.0)) {
            if best.len() == SHORTLIST {
                break;
            }
            if has_room(cell)
                && best
                    .iter()
                    .all(|&other| !Bounds::of(other).grown(apart, apart).contains(cell))
            {
                best.push(cell);
            }
        }
        // Where all spots are alike they refine to one, so the unrefined ones stay as a check on
        // the prediction.
        let refined = best
            .iter()
            .map(|&cell| prediction.refine(cell, self.step[0], has_room))
            .collect_vec();
        refined
            .into_iter()
            .chain(best)
            .unique()
            .take(SHORTLIST)
            .collect()
    }
}

/// `None` for a scene without blocks. `outcome` is that of a run with maps.
pub fn survey(site: &Site, outcome: &Outcome, job: Job) -> Result<Option<(SpotGrid, Vec<Cell>)>> {
    let Some(built) = nearest_build(site) else {
        return Ok(None);
    };
    let prediction = Prediction::new(site, with_learnt_lifetimes(site, outcome), built, job)?;
    let grid = SpotGrid::new(site, &prediction, built);
    let kill = KillSpots::of(site, outcome, prediction.floors);
    let mut spots = grid.shortlist(site, &prediction, &kill);
    // A sword's reach is too small for the grid.
    let is_free = |cell: &Cell| {
        site.world.is_air(*cell) && site.world.is_air(cell.up(1)) && site.world.is_air(cell.up(2))
    };
    let in_reach = kill
        .by_sword
        .into_iter()
        .flat_map(Bounds::cells)
        .filter(is_free)
        .take(4_096);
    spots.extend(in_reach.max_by(|a, b| prediction.rate(*a).total_cmp(&prediction.rate(*b))));
    Ok(Some((grid, spots)))
}

/// The spots for the first player that are worth a run, the likeliest first.
pub fn good_spots(site: &Site, outcome: &Outcome, job: Job) -> Result<Vec<Cell>> {
    Ok(survey(site, outcome, job)?
        .map(|(_, spots)| spots)
        .unwrap_or_default())
}

/// The box around the build that is nearest to the player, since a scene may have several far
/// apart.
fn nearest_build(site: &Site) -> Option<Bounds> {
    let rules = site.world.rules();
    let home = Cell::holding(site.conditions.players[0]).chunk();
    let chunks = site.world.chunks();
    let anchor = match site.conditions.farm {
        Some(farm) => farm.bounds.min.chunk(),
        None => *chunks.iter().min_by_key(|chunk| chunk.distance(home))?,
    };
    let near = chunks
        .into_iter()
        .filter(|chunk| anchor.distance(*chunk) <= BUILD_RADIUS);
    near.map(|chunk| chunk.bounds(rules.bottom..=rules.top))
        .reduce(Bounds::union)
}
