//! A shortcut for the two steps that nearly all are: through open air or water, and along a plain
//! floor. It gives what `collide.rs` would, without looking at any shape.

use glam::DVec3;

use crate::game::TOUCHING;
use crate::sim::blocks::Flags;
use crate::sim::entities::hitbox::floor;
use crate::sim::entities::tick::Tick;
use crate::world::Cell;

pub struct Glide {
    pub step: DVec3,
    /// The plain floor that holds it up, if it is not in the air.
    pub support: Option<Cell>,
}

impl Tick<'_> {
    /// `None` if the shapes have to be looked at.
    #[inline(always)]
    pub(super) fn glide(&self, wanted: DVec3) -> Option<Glide> {
        let cells = self.mob.hitbox().swept(wanted).cells();
        let stack = self.land.stack(cells).filter(|_| self.takes_shortcuts)?;
        let shapes = stack.only(Flags::SHAPE);
        if !stack.only(Flags::ROUGH).is_empty() || !shapes.above_lowest().is_empty() {
            return None;
        }
        let is_too_short = wanted.abs().cmplt(DVec3::splat(TOUCHING));
        let step = DVec3::select(is_too_short, DVec3::ZERO, wanted);
        if shapes.is_empty() {
            return Some(Glide {
                step,
                support: None,
            });
        }
        let at = self.mob.motion.at;
        let under = Cell::new(floor(at.x), cells.min.y, floor(at.z));
        let stays_over_it =
            wanted.x.abs().max(wanted.z.abs()) < self.species.body.half_width.into();
        let stands = at.y == f64::from(under.y + 1) && wanted.y < 0.0 && stays_over_it;
        // A step that is rounded away counts as stopped, and would make it try to step up.
        let is_whole = step.x == wanted.x && step.z == wanted.z;
        (stands && is_whole && self.land.flags(under).has(Flags::SHAPE)).then(|| Glide {
            step: step.with_y(0.0),
            support: Some(under),
        })
    }
}
