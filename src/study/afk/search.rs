//! Where the player should stand. One run weighs every floor, a cheap model ranks all places by
//! those weights, the best few are simulated, and the winner is simulated afresh.

use glam::DVec3;
use itertools::{Itertools, iproduct};
use ndarray::Array2;
use rayon::prelude::*;
use serde::Serialize;

use super::model::Model;
use crate::engine::{Details, Job, Outcome, simulate};
use crate::error::{Error, Result};
use crate::game::range::FARTHEST;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::server::Range;
use crate::scene::{Killer, Scene};
use crate::setting::{self, kill_place};
use crate::sim::entities::Fate;
use crate::sim::spawning::Site;
use crate::study::basis::{Backing, Basis, warnings_of};
use crate::study::measured::Measured;
use crate::study::options::Options;
use crate::study::stand_in::with_learnt_lifetimes;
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
    /// The same in the measure, which the places are judged by.
    pub measure: Measured,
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
    /// The same in the measure.
    pub per_hour: Estimate,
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
    fn shortlist(&self, site: &Site, model: &Model, kill: &Kill) -> Vec<Cell> {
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

/// Where the mobs die, which the player must not leave behind.
struct Kill {
    places: Vec<Cell>,
    /// Mobs outside this range of the player despawn before they get there.
    kept: Range,
    /// A player who kills them must stay within reach of this.
    by_sword: Option<Bounds>,
}

impl Kill {
    fn of(site: &Site, outcome: &Outcome, floors: Bounds) -> Self {
        const SWORD_REACH: i32 = 3;
        let zones = &site.conditions.machine.kill_zones;
        let traces = outcome.lives.iter().flat_map(|lives| &lives.traces);
        let deaths = traces
            .flat_map(|own| own.ends.keys())
            .filter(|end| end.1.is_a_kill() && end.1 != Fate::Void);
        let heights = deaths
            .map(|end| end.0)
            .sorted_by_key(|cell| (cell.y, *cell))
            .collect_vec();
        let mut places = Vec::from_iter(heights.get(heights.len() / 10).copied());
        if places.is_empty() && !site.notes.is_terrain() {
            places.extend(kill_place(&site.world, floors));
        }
        places.extend(zones.iter().map(|zone| zone.bounds.centre()));
        let in_reach = zones
            .iter()
            .filter(|zone| zone.killer != Killer::Nobody)
            .map(|zone| zone.bounds.grown(SWORD_REACH, SWORD_REACH));
        Self {
            places,
            kept: site.conditions.server.despawn_hard,
            by_sword: in_reach
                .reduce(Bounds::union)
                .filter(|_| site.conditions.simulates_lives),
        }
    }

    fn allows(&self, feet: Cell) -> bool {
        self.places.iter().all(|place| {
            self.kept
                .margin(DVec3::from(place.feet()) - DVec3::from(feet.feet()))
                > 2.0
        }) && self.by_sword.is_none_or(|reach| reach.contains(feet))
    }
}

/// `None` for a scene without blocks. `outcome` is that of a run with maps.
fn survey(site: &Site, outcome: &Outcome, job: Job) -> Result<Option<(Search, Vec<Cell>)>> {
    let Some(built) = nearest_build(site) else {
        return Ok(None);
    };
    let model = Model::new(site, with_learnt_lifetimes(site, outcome), built, job)?;
    let search = Search::new(site, &model, built);
    let kill = Kill::of(site, outcome, model.floors);
    let mut places = search.shortlist(site, &model, &kill);
    // A sword's reach is too small for the search's grid.
    let is_free = |cell: &Cell| {
        site.world.is_air(*cell) && site.world.is_air(cell.up(1)) && site.world.is_air(cell.up(2))
    };
    let in_reach = kill
        .by_sword
        .into_iter()
        .flat_map(Bounds::cells)
        .filter(is_free)
        .take(4_096);
    places.extend(in_reach.max_by(|a, b| model.rate(*a).total_cmp(&model.rate(*b))));
    Ok(Some((search, places)))
}

/// The places for the first player that are worth a run, the likeliest first.
pub(crate) fn good_places(site: &Site, outcome: &Outcome, job: Job) -> Result<Vec<Cell>> {
    Ok(survey(site, outcome, job)?
        .map(|found| found.1)
        .unwrap_or_default())
}

/// The scene with its first player moved.
fn moved(scene: &Scene, site: &Site, player: [f64; 3]) -> Result<Site> {
    let mut scene = scene.clone();
    let mut players = site.conditions.players.clone();
    players[0] = player;
    let by = <[i32; 3]>::from(site.conditions.moved_by);
    for feet in &mut players {
        feet.iter_mut()
            .zip(by)
            .for_each(|(own, by)| *own -= f64::from(by));
    }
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
/// let scene = spawnlab::Scene::parse(include_str!("../../../examples/room.toml"), "room")?;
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
    let start = simulate(&site, job.fork("start").with(Details::Maps))?;
    let (search, places) = survey(&site, &start, job)?
        .ok_or_else(|| Error::invalid("the scene has no blocks to stand near").at(scene.name()))?;
    let tried_at = |player, outcome: &Outcome| Tried {
        player,
        spawns_per_hour: outcome.in_farm,
        per_hour: outcome.measured,
    };
    let mut tried = vec![tried_at(site.conditions.players[0], &start)];
    // A whole save is dear, and only a large gain is worth a walk there.
    let (most, rough) = if site.notes.is_terrain() {
        (2, job.widened(3.0))
    } else {
        (SHORTLIST, job)
    };
    for player in places.into_iter().take(most).map(Cell::feet) {
        let outcome = simulate(
            &moved(scene, &site, player)?,
            rough.fork(format!("{player:?}")),
        )?;
        tried.push(tried_at(player, &outcome));
        job.reporter
            .report(tried.len() as u64, SHORTLIST as u64 + 2, None)?;
    }
    // A later place must be clearly better, so that luck alone does not move the player.
    let mut best = tried[0];
    for other in &tried {
        if other.per_hour.minus(best.per_hour).is_clearly_positive(2.0) {
            best = *other;
        }
    }

    let site = moved(scene, &site, best.player)?;
    let outcome = simulate(&site, job.fork("fresh").with(Details::All))?;
    Ok(Afk {
        player: best.player,
        spawns_per_hour: outcome.in_farm,
        measure: Measured::of(&site, &outcome),
        tried,
        basis: Basis::of(&site),
        options,
        warnings: warnings_of(&site, &outcome),
        search: Backing(search),
        outcome: Backing(outcome),
    })
}
