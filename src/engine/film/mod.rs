//! Plays one world with its whole machine, and notes in each tick all that can be seen to move.

mod camera;
mod drops;
mod frame;

pub use frame::{Frame, Parcel, Seen, SeenThing};

use std::collections::VecDeque;

use super::fast::passes::Fast;
use super::hours::set_clock;
use super::play::run::Run;
use super::play::simulated_lives::SimulatedLives;
use super::reference::Reference;
use crate::game::State;
use crate::montecarlo::Seed;
use crate::sim::blocks::TickingBlocks;
use crate::sim::spawning::Site;
use camera::Camera;
use drops::Drops;

/// A farm that has spawned nothing after a day and a half is filmed empty.
const LONGEST_WAIT: u64 = 36_000;
/// A film begins so many ticks before the first spawn, or a quarter of its length if that is less.
const LEAD: usize = 100;

pub struct Film {
    pub first_tick: u64,
    pub frames: Vec<Frame>,
    /// The block states that the frames name by their index.
    pub states: Vec<State>,
}

/// The site must have lives, and a start.
pub fn film(site: &Site, ticks: usize, seed: Seed) -> Film {
    let mut rng = seed.fork("replay").stream(0);
    let mut run = Run::<SimulatedLives>::new(site, &mut rng);
    // The fast engine leaves out the parts that no mob can feel, and a builder wants to see those too.
    let engine = Reference::default();
    run.level.blocks.take_no_shortcuts(&mut rng);
    run.level.entities.mobs.ledger.with_cells = true;
    let can_spawn = site.has_other_sources() || !Fast::new(site, 0.0).origins.is_empty();

    let mut camera = Camera::default();
    let mut drops = Drops::new(site);
    let mut frames = VecDeque::<Frame>::new();
    while frames.len() < ticks {
        if let Some(days) = &site.days {
            set_clock(days, &mut run);
        }
        let tick = run.level.time;
        engine.play_to_tick(&mut run, tick + 1, &mut rng);

        let changes = run.level.blocks.last_changes().to_vec();
        let level = run.level.blocks.live().expect("it takes no shortcuts");
        let mobs = &mut run.level.entities.mobs;
        let kills = std::mem::take(&mut mobs.ledger.traces.kills).kept;
        let parcels = drops.follow(level, &kills, &mut rng);
        frames.push_back(camera.frame(level, &changes, mobs, parcels));

        let is_waiting = can_spawn && run.record.sums.in_farm == 0.0 && tick < LONGEST_WAIT;
        if is_waiting && frames.len() > LEAD.min(ticks / 4).max(1) {
            let unseen = frames.pop_front().expect("there are several");
            frames[0].begin_with(unseen);
        }
    }
    Film {
        first_tick: run.level.time - frames.len() as u64,
        frames: frames.into(),
        states: camera.states(),
    }
}
