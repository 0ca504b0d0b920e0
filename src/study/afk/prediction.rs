//! A cheap model of the rate by where the player stands. It only ranks spots; the best are then
//! simulated.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use crate::engine::{Details, Job, simulate};
use crate::error::Result;
use crate::game::{TICKS_PER_HOUR, range};
use crate::scene::server::Range;
use crate::scene::{BuiltScene, Lifetime};
use crate::sim::spawning::Site;
use crate::study::rate::maps::columns::counted;
use crate::world::{Bounds, Cell};

const MOST_GROUPS: usize = 200;

/// Floors that lie together, as one point.
#[derive(Clone, Copy, Default)]
struct FloorGroup {
    /// From the middle of the farm's floors.
    at: [f32; 3],
    /// Mobs per hour in the farm, and the mobs that all of its spawns would keep alive.
    rate: f32,
    alive: f32,
}

/// The farm's rate for any spot of its first player.
pub struct Prediction {
    /// The box around the farm's floors, and its middle.
    pub floors: Bounds,
    pub centre: Cell,
    groups: Vec<FloorGroup>,
    /// The side of a group, over which a limit of distance fades in.
    side: f32,
    /// How far along X or Z chunks get a turn.
    view: f32,
    /// How far from a player the server spawns mobs on the map, and keeps them in space.
    spawn_range: f32,
    despawn_range: Range,
    cap: f32,
}

impl Prediction {
    /// Weighs the floors as if each had a player at a good distance, and mobs left at once. `setup`
    /// is the site's, with given lifetimes.
    pub fn new(site: &Site, mut setup: BuiltScene, floors: Bounds, job: Job) -> Result<Self> {
        let lifetimes = setup.conditions.lifetimes.clone();
        setup.conditions.ideal_players_for = Some(floors);
        setup.conditions.drop_lifetimes();
        setup.conditions.farm = None;
        let ideal = Site::new(setup)?;
        let outcome = simulate(
            &ideal,
            job.fork("weights")
                .widened(2.0)
                .with(Details::Maps)
                .on_fast_engine(),
        )?;
        let cells = counted(&ideal, &outcome).collect_vec();
        // Not `in_farm`, which leaves out the floors that are too far from where the player is now.
        let server = &site.conditions.server;
        let is_the_farms = |cell: Cell| {
            site.in_farms_box(cell) && server.nether_ceiling.is_none_or(|y| cell.y < y)
        };
        let in_farm = cells
            .iter()
            .map(|(cell, _)| *cell)
            .filter(|&cell| is_the_farms(cell));
        let floors = Bounds::around(in_farm).unwrap_or(floors);
        let centre = floors.centre();

        let stay = |lifetime: &Lifetime| lifetime.mean() + 1.0;
        let by_mob = site.world.game.mobs.iter().zip(&lifetimes);
        let share = |name| {
            outcome
                .mobs
                .iter()
                .find(|mob| mob.0 == name)
                .map_or(0.0, |mob| mob.1.mean / outcome.rate.mean)
        };
        let inside: f64 = by_mob
            .map(|(mob, lifetime)| share(mob.name) * stay(lifetime))
            .sum();
        let outside = site
            .conditions
            .farm
            .map_or(inside, |farm| stay(&farm.lifetime_outside));

        let key = |cell: Cell, side: i32| <[i32; 3]>::from(cell).map(|n| n.div_euclid(side));
        let few_enough = |side: &i32| {
            cells
                .iter()
                .map(|(cell, _)| key(*cell, *side))
                .unique()
                .nth(MOST_GROUPS)
                .is_none()
        };
        let side = [2, 4, 8, 12, 16, 24]
            .into_iter()
            .find(few_enough)
            .unwrap_or(32);
        let mut sums = BTreeMap::<_, (FloorGroup, f32)>::new();
        for &(cell, count) in &cells {
            let (group, weight) = sums.entry(key(cell, side)).or_default();
            let rate = count as f64 / outcome.hours();
            let in_farm = is_the_farms(cell);
            let at = [cell.x - centre.x, cell.y - centre.y, cell.z - centre.z];
            group.at = [0, 1, 2].map(|axis| group.at[axis] + at[axis] as f32 * count as f32);
            group.rate += if in_farm { rate as f32 } else { 0.0 };
            group.alive += (rate / TICKS_PER_HOUR * if in_farm { inside } else { outside }) as f32;
            *weight += count as f32;
        }
        let groups = sums.into_values().map(|(group, weight)| FloorGroup {
            at: group.at.map(|sum| sum / weight),
            ..group
        });
        // Beyond the simulation distance mobs spawn, but no farm can move them.
        let chunks = server
            .active_distance
            .min(server.simulation_distance)
            .min(site.rules().chunks.radius());

        let cap = site.cap.room(&site.conditions) as f32;
        Ok(Self {
            floors,
            centre,
            groups: groups.collect(),
            side: side as f32,
            view: 16.0 * chunks as f32 + 8.0,
            spawn_range: 16.0 * server.spawn_range as f32,
            despawn_range: server.despawn_hard,
            cap,
        })
    }

    pub fn rate(&self, player: Cell) -> f64 {
        let player = [
            player.x - self.centre.x,
            player.y - self.centre.y,
            player.z - self.centre.z,
        ]
        .map(|n| n as f32);
        let mut rate = 0.0;
        let mut alive = 0.0;
        for group in &self.groups {
            let [x, y, z] = [0, 1, 2].map(|axis| (group.at[axis] - player[axis]).abs());
            let distance = (x * x + y * y + z * z).sqrt();
            let margin = range::margin(distance)
                .min(self.view - x.max(z))
                .min(self.spawn_range - (x * x + z * z).sqrt())
                .min(self.despawn_range.margin([x, y, z].map(f64::from).into()) as f32);
            let share = (margin / self.side + 0.5).clamp(0.0, 1.0);
            rate += share * group.rate;
            alive += share * group.alive;
        }
        // The lesser of the free rate and the cap's, with the corner between them rounded.
        f64::from(rate / (1.0 + (alive / self.cap.max(0.1)).powi(4)).sqrt().sqrt())
    }

    /// The rate, with ties going to the place nearest to 32 blocks above the farm's centre.
    pub fn score(&self, player: Cell, rate: f64) -> f64 {
        let aside = f64::from(player.x - self.centre.x).hypot(f64::from(player.z - self.centre.z));
        let up = player.y - self.centre.y;
        rate * (1.0 - 1e-5 * (3.0 * aside + f64::from(up - 32).abs()))
    }

    /// Walks uphill in ever smaller steps.
    pub fn refine(&self, mut player: Cell, mut step: i32, allowed: impl Fn(Cell) -> bool) -> Cell {
        while step > 0 {
            let moves = iproduct!([0, -step, step], [0, -step, step], [0, -step, step])
                .map(|(x, y, z)| player.offset(x, y, z));
            let scored = moves
                .filter(|&cell| allowed(cell))
                .map(|cell| (self.score(cell, self.rate(cell)), cell));
            match scored.min_by(|a, b| b.0.total_cmp(&a.0)) {
                Some((_, better)) if better != player => player = better,
                _ => step /= 2,
            }
        }
        player
    }
}
