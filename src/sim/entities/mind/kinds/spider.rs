//! A spider walks straight on when its path ends, up walls and over edges, and never gives up.

use glam::DVec3;
use rand::Rng;

use crate::montecarlo::Stream;
use crate::sim::blocks::Blocks;
use crate::sim::entities::mind::navigation::plan;
use crate::sim::entities::mob::Mob;
use crate::sim::entities::senses;
use crate::sim::entities::view::WorldView;

const LEAP: f64 = 0.4;

/// The lowest corner of the cell that its last search was for, until it has been there.
#[inline]
pub fn remembered_aim(mob: &mut Mob) -> Option<DVec3> {
    if !mob.species.walks_straight_on {
        return None;
    }
    let corner = mob.mind.remembered?;
    let at = mob.motion.at;
    let is_near = |corner: DVec3| {
        (corner + 0.5).distance_squared(at) < f64::from(mob.species.width()).powi(2)
    };
    let over_it = corner.with_y(mob.feet_cell().y.into());
    if is_near(corner) || (at.y > corner.y && is_near(over_it)) {
        mob.mind.remembered = None;
        mob.is_restless = true;
    }
    mob.mind.remembered
}

pub fn leaps(mob: &mut Mob, world: &WorldView<impl Blocks>, rng: &mut Stream) -> bool {
    let way = senses::target_position(mob, world).map(|target| target - mob.motion.at);
    let Some(way) = way.filter(|way| (2.0..=4.0).contains(&way.length())) else {
        return false;
    };
    let motion = &mut mob.motion;
    let leaps = motion.on_ground && !mob.mind.is_floating && rng.random_ratio(1, 3);
    if leaps {
        let towards = way.with_y(0.0).normalize_or_zero() * LEAP;
        motion.velocity = (motion.velocity * 0.2 + towards).with_y(LEAP);
    }
    leaps && plan::stand(mob)
}
