//! Plays one world, and notes in each tick where its mobs and its water are.

use serde::Serialize;

use super::fast::Fast;
use super::population::Population;
use super::run::{Play, Run};
use super::simulated_lives::SimulatedLives;
use crate::montecarlo::Seed;
use crate::sim::spawning::Site;
use crate::world::Cell;

/// A farm that has spawned nothing after so many passes is filmed empty.
const LONGEST_WAIT: u64 = 72_000;

/// One tick of a replay.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// Those of the farm.
    pub mobs: Vec<Seen>,
    /// The cells whose water has changed since the frame before, each with how much of it is full.
    pub water: Vec<(Cell, f32)>,
}

/// A mob in a replay.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Seen {
    /// The game's name for it.
    pub mob: &'static str,
    /// Where its feet are.
    pub at: [f32; 3],
    /// Its width and height.
    pub size: [f32; 2],
    /// It is dead, and its body has yet to go.
    pub is_dying: bool,
}

pub fn film(site: &Site, ticks: u32, seed: Seed) -> Vec<Frame> {
    let habitat = site.habitat.as_ref().expect("its lives are simulated");
    let fast = Fast::new(site, 0.0);
    let mut rng = seed.fork("replay").stream(0);
    let mut run = Run::<SimulatedLives>::new(site, &mut rng);

    let can_spawn = !fast.origins.is_empty();
    while can_spawn && run.record.sums.in_farm == 0.0 && run.pass < LONGEST_WAIT {
        let next = run.pass + 1;
        fast.play(&mut run, next, &mut rng);
    }
    let interval = u64::from(site.conditions.spawn_interval);
    let first = run.population.crowd.now;
    let mut water: Vec<_> = habitat
        .cells_with_passing_water()
        .into_iter()
        .map(|cell| (cell, 0.0))
        .collect();
    let frame = |tick: u64| {
        if can_spawn && tick >= run.pass * interval {
            let next = run.pass + 1;
            fast.play(&mut run, next, &mut rng);
        }
        let crowd = &mut run.population.crowd;
        if !(tick + 1).is_multiple_of(interval) || !can_spawn {
            crowd.play_until(tick + 1, habitat, site.sky, &mut rng);
        } else {
            run.population.advance(site, run.pass, &mut rng);
        }
        let lives = &run.population;
        let changed = water.iter_mut().filter_map(|(cell, before)| {
            let height = habitat.water_at(*cell, lives.triggered_phase(*cell).unwrap_or(tick));
            (std::mem::replace(before, height) != height).then_some((*cell, height))
        });
        let mobs = lives
            .crowd
            .mobs
            .iter()
            .filter(|mob| !mob.is_outsider)
            .map(|mob| Seen {
                mob: mob.species.name,
                at: mob.motion.at.as_vec3().into(),
                size: [mob.species.width(), mob.species.body.height],
                is_dying: !mob.is_alive(),
            });
        Frame {
            mobs: mobs.collect(),
            water: changed.collect(),
        }
    };
    (first..first + u64::from(ticks)).map(frame).collect()
}
