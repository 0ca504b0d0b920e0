//! A stretch of one world, tick by tick, to be watched.

use serde::Serialize;

use super::model::Shape;
use crate::engine::{Film, Frame, film};
use crate::error::{Error, Result};
use crate::montecarlo::Seed;
use crate::scene::keys::Lifetimes;
use crate::scene::{KeyValue, Scene};
use crate::setting;
use crate::sim::spawning::Site;
use crate::words::msg;

/// Ten minutes.
const MOST_TICKS: u32 = 12_000;

/// What the mobs, the machine and the drops of a farm do.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replay {
    /// The tick of the first frame, from the moment at which the farm was built.
    pub first_tick: u64,
    /// The blocks that the frames name by their index.
    pub palette: Vec<Shape>,
    /// One for each tick.
    pub frames: Vec<Frame>,
}

/// Plays so many ticks of a scene with simulated lives, from just before its first spawn.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../../examples/flush.toml"), "flush")?;
/// let replay = spawnlab::replay(&scene, 600, 1)?;
/// assert!(replay.frames.iter().any(|frame| !frame.mobs.is_empty()));
/// assert!(replay.frames[1..].iter().any(|frame| !frame.water.is_empty()));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn replay(scene: &Scene, ticks: u32, seed: u64) -> Result<Replay> {
    if ticks > MOST_TICKS {
        return Err(Error::past_limit(msg!(
            "inspect-replay-too-long",
            most = MOST_TICKS
        )));
    }
    let mut scene = scene.clone();
    scene.put(KeyValue::Lifetime(Lifetimes::Simulated));
    let setup = setting::build(&scene)?;
    let built = setup.world.clone();
    let site = Site::new(setup)?.with_a_start(built);
    let Film {
        first_tick,
        frames,
        states,
    } = film(&site, ticks as usize, Seed::new(seed));
    let shapes = states
        .into_iter()
        .map(|state| Shape::of(&site.world, state));
    Ok(Replay {
        first_tick,
        palette: shapes.collect(),
        frames,
    })
}
