//! Where the player should stand. One run weighs every floor, a cheap model ranks all places by those
//! weights, the best few are simulated, and the winner is simulated afresh.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use ndarray::Array2;
use rayon::prelude::*;
use serde::Serialize;

use super::columns::counted;
use crate::engine::{Details, Job, Outcome, simulate};
use crate::error::{Error, Result};
use crate::game::{ChunkRule, TICKS_PER_HOUR};
use crate::montecarlo::{Estimate, Progress, SILENT};
use crate::scene::{Lifetime, Scene};
use crate::spawn::{FARTHEST, NEAREST, Site};
use crate::world::{Bounds, Cell};

/// The places tried along each axis, before the best are refined.
const GRID: i32 = 40;
const MOST_CLUMPS: usize = 200;
const SHORTLIST: usize = 4;

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Tried {
    pub player: [f64; 3],
    pub spawns_per_hour: Estimate,
}

pub struct Afk {
    /// The scene with the player at the best place.
    pub site: Site,
    pub outcome: Outcome,
    /// The scene's own place first.
    pub tried: Vec<Tried>,
    /// The box that was searched, and the blocks between the places of the two maps.
    pub searched: Bounds,
    pub step: [i32; 3],
    /// The model's rate by Z and X, at the best height of each.
    pub from_above: Array2<f64>,
    /// The same by Y and X, at the best Z of each.
    pub from_side: Array2<f64>,
}

/// Floors that lie together, as one point.
#[derive(Clone, Copy, Default)]
struct Clump {
    /// From the model's centre.
    at: [f32; 3],
    /// Mobs per hour in the farm, and the mobs that all of its spawns would keep alive.
    rate: f32,
    alive: f32,
}

struct Model {
    centre: Cell,
    clumps: Vec<Clump>,
    /// The side of a clump, over which a limit of distance fades in.
    side: f32,
    /// How far along X or Z chunks get a turn.
    view: f32,
    cap: f32,
}

impl Model {
    /// Weighs the floors as if each had a player at a good distance, and mobs left at once.
    fn new(site: &Site, floors: Bounds, job: Job) -> Result<Self> {
        let mut setup = site.setup();
        setup.conditions.ideal_players_for = Some(floors);
        setup.conditions.lifetimes.fill(Lifetime::default());
        setup.conditions.farm = None;
        let ideal = Site::new(setup)?;
        let outcome = simulate(
            &ideal,
            Job { engine: Default::default(), ..job.fork("weights").with(Details::Maps) },
            SILENT,
        );
        let cells = counted(&ideal, &outcome).collect_vec();
        let in_farm = cells.iter().map(|(cell, _)| *cell).filter(|&cell| site.in_farm(cell));
        let Bounds { min, max } = Bounds::around(in_farm).unwrap_or(floors);
        let centre = Cell::new(min.x.midpoint(max.x), min.y.midpoint(max.y), min.z.midpoint(max.z));

        let stay = |lifetime: &Lifetime| lifetime.mean() + 1.0;
        let by_mob = site.world.game.mobs.iter().zip(&site.conditions.lifetimes);
        let share = |name| {
            outcome.mobs.iter().find(|mob| mob.0 == name).map_or(0.0, |mob| mob.1.mean / outcome.rate.mean)
        };
        let inside: f64 = by_mob.map(|(mob, lifetime)| share(mob.name) * stay(lifetime)).sum();
        let outside = site.conditions.farm.map_or(inside, |farm| stay(&farm.lifetime_outside));

        let key = |cell: Cell, side: i32| <[i32; 3]>::from(cell).map(|n| n.div_euclid(side));
        let few_enough =
            |side: &i32| cells.iter().map(|(cell, _)| key(*cell, *side)).unique().nth(MOST_CLUMPS).is_none();
        let side = [2, 4, 8, 12, 16, 24].into_iter().find(few_enough).unwrap_or(32);
        let mut sums = BTreeMap::<_, (Clump, f32)>::new();
        for &(cell, count) in &cells {
            let (clump, weight) = sums.entry(key(cell, side)).or_default();
            let (rate, in_farm) = (count as f64 / outcome.hours(), site.in_farm(cell));
            let at = [cell.x - centre.x, cell.y - centre.y, cell.z - centre.z];
            clump.at = [0, 1, 2].map(|axis| clump.at[axis] + at[axis] as f32 * count as f32);
            clump.rate += if in_farm { rate as f32 } else { 0.0 };
            clump.alive += (rate / TICKS_PER_HOUR * if in_farm { inside } else { outside }) as f32;
            *weight += count as f32;
        }
        let clumps =
            sums.into_values().map(|(clump, weight)| Clump { at: clump.at.map(|sum| sum / weight), ..clump });
        let chunks = match site.rules().chunks {
            ChunkRule::Square => site.conditions.view_distance.min(7),
            ChunkRule::Circle { short_by } => site.conditions.view_distance - short_by,
        };
        let cap = site.cap.stops_pass.saturating_sub(site.conditions.held.least()) as f32;
        Ok(Self {
            centre,
            clumps: clumps.collect(),
            side: side as f32,
            view: 16.0 * chunks as f32 + 8.0,
            cap,
        })
    }

    fn rate(&self, player: Cell) -> f64 {
        let player =
            [player.x - self.centre.x, player.y - self.centre.y, player.z - self.centre.z].map(|n| n as f32);
        let (mut rate, mut alive) = (0.0, 0.0);
        for clump in &self.clumps {
            let [x, y, z] = [0, 1, 2].map(|axis| (clump.at[axis] - player[axis]).abs());
            let distance = (x * x + y * y + z * z).sqrt();
            let margin =
                (distance - NEAREST as f32).min(FARTHEST as f32 - distance).min(self.view - x.max(z));
            let share = (margin / self.side + 0.5).clamp(0.0, 1.0);
            (rate, alive) = (rate + share * clump.rate, alive + share * clump.alive);
        }
        // The lesser of the free rate and the cap's, with the corner between them rounded.
        f64::from(rate / (1.0 + (alive / self.cap.max(0.1)).powi(4)).sqrt().sqrt())
    }

    /// The rate, with ties going to the place nearest to 32 blocks above the farm's centre.
    fn score(&self, player: Cell, rate: f64) -> f64 {
        let (aside, up) = (
            f64::from(player.x - self.centre.x).hypot(f64::from(player.z - self.centre.z)),
            player.y - self.centre.y,
        );
        rate * (1.0 - 1e-5 * (3.0 * aside + f64::from(up - 32).abs()))
    }

    /// Walks uphill in ever smaller steps.
    fn refine(&self, mut player: Cell, mut step: i32, allowed: impl Fn(Cell) -> bool) -> Cell {
        while step > 0 {
            let moves = iproduct!([0, -step, step], [0, -step, step], [0, -step, step])
                .map(|(x, y, z)| player.offset(x, y, z));
            let scored =
                moves.filter(|&cell| allowed(cell)).map(|cell| (self.score(cell, self.rate(cell)), cell));
            match scored.min_by(|a, b| b.0.total_cmp(&a.0)) {
                Some((_, better)) if better != player => player = better,
                _ => step /= 2,
            }
        }
        player
    }
}

/// The scene with its first player moved.
fn moved(scene: &Scene, site: &Site, player: [f64; 3]) -> Result<Site> {
    let (mut scene, mut players) = (scene.clone(), site.conditions.players.clone());
    players[0] = player;
    scene.set("players", &format!("{players:?}"))?;
    // A save's dimension would otherwise follow its own player.
    scene.set("dimension", site.world.dimension.name())?;
    Site::new(scene.build()?)
}

pub fn study(scene: &Scene, job: Job, progress: Progress) -> Result<Afk> {
    let scene = &crate::setting::work_out(scene)?.scene;
    let site = Site::new(scene.build()?)?;
    let (rules, start) = (site.world.rules(), site.conditions.players[0]);
    // Keep to the build nearest to the player, if a scene has several far apart.
    let (home, heights) = (Cell::holding(start).chunk(), rules.bottom..=rules.top);
    let anchor = site.conditions.farm.map(|farm| farm.bounds.min.chunk());
    let anchor = anchor.or_else(|| site.world.chunks().into_iter().min_by_key(|chunk| chunk.distance(home)));
    let near = site
        .world
        .chunks()
        .into_iter()
        .filter(|chunk| anchor.is_some_and(|anchor| anchor.distance(*chunk) <= 20));
    let Some(built) = near.map(|chunk| chunk.bounds(heights.clone())).reduce(Bounds::union) else {
        return Err(Error::input("the scene has no blocks to stand near").at(scene.name()));
    };
    let model = Model::new(&site, built, job)?;

    let reach = built.size().into_iter().step_by(2).max().unwrap_or(0) as i32 / 2 + FARTHEST as i32;
    let mut searched = Bounds::of(model.centre).grown(reach, reach);
    searched = searched.with_ys(searched.min.y.max(rules.bottom + 1)..=searched.max.y.min(rules.top));
    let step = searched.size().map(|extent| (extent as i32 / GRID).max(1));
    let along = |axis: usize| searched.size()[axis].div_ceil(step[axis] as usize);
    let place = |(x, y, z): (usize, usize, usize)| {
        searched.min.offset(x as i32 * step[0], y as i32 * step[1], z as i32 * step[2])
    };
    let grid = iproduct!(0..along(0), 0..along(1), 0..along(2)).collect_vec();
    let rates: Vec<f64> = grid.par_iter().map(|&index| model.rate(place(index))).collect();
    let (mut from_above, mut from_side) =
        (Array2::<f64>::zeros((along(2), along(0))), Array2::<f64>::zeros((along(1), along(0))));
    for (&(x, y, z), &rate) in grid.iter().zip(&rates) {
        from_above[[z, x]] = rate.max(from_above[[z, x]]);
        from_side[[y, x]] = rate.max(from_side[[y, x]]);
    }

    let has_room = |cell: Cell| {
        let is_clear = |layers| {
            Some(site.world.facts(cell.up(layers)))
                .is_some_and(|facts| facts.shape.is_empty() && !facts.liquid)
        };
        searched.contains(cell) && site.conditions.border.holds(cell) && is_clear(0) && is_clear(1)
    };
    let places =
        grid.iter().zip(&rates).map(|(&index, &rate)| (place(index), rate)).filter(|(_, rate)| *rate > 0.0);
    let ranked =
        places.map(|(cell, rate)| (model.score(cell, rate), cell)).sorted_by(|a, b| b.0.total_cmp(&a.0));
    let mut seeds: Vec<Cell> = Vec::new();
    for (_, cell) in ranked.filter(|(_, cell)| has_room(*cell)) {
        if seeds.len() == SHORTLIST {
            break;
        } else if seeds.iter().all(|&seed| !Bounds::of(seed).grown(3 * step[0], 3 * step[0]).contains(cell)) {
            seeds.push(cell);
        }
    }
    // Where all places are alike they refine to one, so the unrefined ones stay as a check on the model.
    let refined = seeds.iter().map(|&seed| model.refine(seed, step[0], has_room)).collect_vec();
    let shortlist = refined.into_iter().chain(seeds).unique().take(SHORTLIST).map(Cell::feet);

    let mut tried =
        vec![Tried { player: start, spawns_per_hour: simulate(&site, job.fork("start"), SILENT).in_farm }];
    for player in shortlist {
        let outcome = simulate(&moved(scene, &site, player)?, job.fork(format!("{player:?}")), SILENT);
        tried.push(Tried { player, spawns_per_hour: outcome.in_farm });
        progress(tried.len() as u64, SHORTLIST as u64 + 2);
    }
    // A later place must be clearly better, so that luck alone does not move the player.
    let beats = |new: &Tried, old: &Tried| {
        let gain = new.spawns_per_hour.minus(old.spawns_per_hour);
        gain.mean > 0.0 && gain.exceeds(2.0)
    };
    let best = tried.iter().fold(&tried[0], |best, other| if beats(other, best) { other } else { best });
    let site = moved(scene, &site, best.player)?;
    let outcome = simulate(&site, job.fork("fresh").with(Details::All), SILENT);
    Ok(Afk { site, outcome, tried, searched, step, from_above, from_side })
}
