//! Where the player should stand. One run weighs every floor, a cheap model ranks all places by
//! those weights, the best few are simulated, and the winner is simulated afresh.

use itertools::{Itertools, iproduct};
use ndarray::Array2;
use rayon::prelude::*;
use serde::Serialize;

use super::afk_model::Model;
use super::basis::{Backing, Basis, warnings_of};
use super::options::Options;
use crate::engine::{Details, Job, Outcome, simulate};
use crate::error::{Error, Result};
use crate::game::range::FARTHEST;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::Scene;
use crate::setting;
use crate::spawn::Site;
use crate::world::{Bounds, Cell};

/// The places tried along each axis, before the best are refined.
const GRID: i32 = 40;
const SHORTLIST: usize = 4;
/// Chunks further than this from the nearest build belong to another.
const BUILD_RADIUS: i32 = 20;

/// The best place for the player to stand.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Afk {
    /// Where the feet go.
    pub player: [f64; 3],
    /// In the farm, from a fresh run at that place.
    pub spawns_per_hour: Estimate,
    /// The places that were simulated in the search. The scene's own is first.
    pub tried: Vec<Tried>,
    /// The rules and the assumptions.
    #[serde(flatten)]
    pub basis: Basis,
    /// How it was sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    #[serde(skip)]
    pub(crate) search: Backing<Search>,
    #[serde(skip)]
    pub(crate) outcome: Backing<Outcome>,
}

/// A place that was simulated.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Tried {
    /// Where the feet were.
    pub player: [f64; 3],
    /// In the farm.
    pub spawns_per_hour: Estimate,
}

/// The model's rate on a grid of places.
pub(crate) struct Search {
    pub bounds: Bounds,
    /// The blocks between its places, along X, Y and Z.
    pub step: [i32; 3],
    /// By Z and X, at the best height of each.
    pub from_above: Array2<f64>,
    /// By Y and X, at the best Z of each.
    pub from_side: Array2<f64>,
    places: Vec<(Cell, f64)>,
}

impl Search {
    fn new(site: &Site, model: &Model, built: Bounds) -> Self {
        let rules = site.world.rules();
        let [width, _, length] = built.size();
        let reach = width.max(length) as i32 / 2 + FARTHEST as i32;
        let cube = Bounds::of(model.centre).grown(reach, reach);
        let bounds = cube.with_ys(cube.min.y.max(rules.bottom + 1)..=cube.max.y.min(rules.top));
        let step = bounds.size().map(|extent| (extent as i32 / GRID).max(1));
        let [along_x, along_y, along_z] =
            [0, 1, 2].map(|axis| bounds.size()[axis].div_ceil(step[axis] as usize));

        let grid = iproduct!(0..along_x, 0..along_y, 0..along_z).collect_vec();
        let rated = |&(x, y, z): &(usize, usize, usize)| {
            let place =
                bounds
                    .min
                    .offset(x as i32 * step[0], y as i32 * step[1], z as i32 * step[2]);
            (place, model.rate(place))
        };
        let places: Vec<_> = grid.par_iter().map(rated).collect();
        let mut from_above = Array2::<f64>::zeros((along_z, along_x));
        let mut from_side = Array2::<f64>::zeros((along_y, along_x));
        for (&(x, y, z), &(_, rate)) in grid.iter().zip(&places) {
            from_above[[z, x]] = rate.max(from_above[[z, x]]);
            from_side[[y, x]] = rate.max(from_side[[y, x]]);
        }
        Self {
            bounds,
            step,
            from_above,
            from_side,
            places,
        }
    }

    /// The best few places that are well apart, and where a player has room.
    fn shortlist(&self, site: &Site, model: &Model) -> Vec<Cell> {
        let is_clear =
            |cell: Cell| site.world.facts(cell).shape.is_empty() && !site.world.facts(cell).liquid;
        let has_room = |cell: Cell| {
            self.bounds.contains(cell)
                && site.conditions.border.holds(cell)
                && is_clear(cell)
                && is_clear(cell.up(1))
        };
        let spawning = self.places.iter().filter(|(_, rate)| *rate > 0.0);
        let scored = spawning.map(|&(cell, rate)| (model.score(cell, rate), cell));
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
        // Where all places are alike they refine to one, so the unrefined ones stay as a check on
        // the model.
        let refined = best
            .iter()
            .map(|&cell| model.refine(cell, self.step[0], has_room))
            .collect_vec();
        refined
            .into_iter()
            .chain(best)
            .unique()
            .take(SHORTLIST)
            .collect()
    }
}

/// The scene with its first player moved.
fn moved(scene: &Scene, site: &Site, player: [f64; 3]) -> Result<Site> {
    let mut scene = scene.clone();
    let mut players = site.conditions.players.clone();
    players[0] = player;
    scene.set("players", &format!("{players:?}"))?;
    // A save's dimension would otherwise follow its own player.
    scene.set("dimension", site.world.dimension.name())?;
    Site::new(scene.build()?)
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

/// Finds where the scene's first player should stand.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let mut scene = scene;
/// scene.set("players", "[[8.5, 10.0, 8.5]]")?;
/// let answer = spawnlab::afk(&scene, &options, spawnlab::UNWATCHED)?;
/// assert!(answer.spawns_per_hour.mean > answer.tried[0].spawns_per_hour.mean);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn afk(scene: &Scene, options: &Options, watch: Watch) -> Result<Afk> {
    options.run(watch, |job| {
        search(&setting::work_out(scene)?.scene, *options, job)
    })
}

fn search(scene: &Scene, options: Options, job: Job) -> Result<Afk> {
    let site = Site::new(scene.build()?)?;
    let built = nearest_build(&site)
        .ok_or_else(|| Error::invalid("the scene has no blocks to stand near").at(scene.name()))?;
    let model = Model::new(&site, built, job)?;
    let search = Search::new(&site, &model, built);

    let spawns_per_hour = simulate(&site, job.fork("start"))?.in_farm;
    let mut tried = vec![Tried {
        player: site.conditions.players[0],
        spawns_per_hour,
    }];
    for player in search.shortlist(&site, &model).into_iter().map(Cell::feet) {
        let outcome = simulate(
            &moved(scene, &site, player)?,
            job.fork(format!("{player:?}")),
        )?;
        tried.push(Tried {
            player,
            spawns_per_hour: outcome.in_farm,
        });
        job.reporter
            .report(tried.len() as u64, SHORTLIST as u64 + 2, None)?;
    }
    // A later place must be clearly better, so that luck alone does not move the player.
    let mut best = tried[0];
    for other in &tried {
        if other
            .spawns_per_hour
            .minus(best.spawns_per_hour)
            .is_clearly_positive(2.0)
        {
            best = *other;
        }
    }

    let site = moved(scene, &site, best.player)?;
    let outcome = simulate(&site, job.fork("fresh").with(Details::All))?;
    Ok(Afk {
        player: best.player,
        spawns_per_hour: outcome.in_farm,
        tried,
        basis: Basis::of(&site),
        options,
        warnings: warnings_of(&site, &outcome),
        search: Backing(search),
        outcome: Backing(outcome),
    })
}
