//! Blocks whose whole cycle was played beforehand, so that a tick only has to look them up.

use glam::DVec3;

use super::blocks::{Change, FrameBlocks, TickingBlocks, Triggers};
use super::hitbox::{Hitbox, middle_of_floor};
use super::spawning::Site;
use crate::world::Cell;

pub struct Timeline<'a> {
    site: &'a Site,
    /// The site with the blocks and the light of this tick.
    for_spawning: &'a Site,
    /// The same as mobs meet them. `None` where mobs stand still.
    for_mobs: Option<FrameBlocks<'a>>,
    latest_change: Change,
    /// The first tick in which either may be out of date.
    until: u64,
    triggers: Triggers,
}

impl<'a> Timeline<'a> {
    /// Just before tick 0.
    pub fn new(site: &'a Site) -> Self {
        let env = site.environment.as_ref();
        let triggers = env.map(|env| Triggers::new(&env.machine.triggers));
        Self {
            site,
            for_spawning: site,
            for_mobs: env.map(|env| FrameBlocks::new(&env.layout, 0)),
            latest_change: Change::NONE,
            until: 0,
            triggers: triggers.unwrap_or_default(),
        }
    }

    /// The blocks that a pack's origin is drawn in.
    #[inline]
    pub fn for_spawning(&self) -> &'a Site {
        self.for_spawning
    }

    /// The blocks that an attempt meets on a floor, which mobs may have flooded.
    #[inline]
    pub fn for_spawning_on(&self, floor: Cell, now: u64) -> &'a Site {
        let phase = self.triggers.phase_at(middle_of_floor(floor), now);
        let triggered = phase.zip(self.site.changes.as_ref());
        triggered.map_or(self.for_spawning, |(phase, changes)| changes.at(phase).0)
    }

    fn look_up(&mut self, now: u64) {
        self.until = u64::MAX;
        let changes = self.site.changes.as_ref();
        // Triggers rest until a mob comes, and their cycle ends at rest.
        if !self.site.conditions.machine.triggers.is_empty() {
            self.for_spawning = changes.map_or(self.site, |all| all.at(all.period - 1).0);
            return;
        }
        if let Some(changes) = changes {
            (self.for_spawning, self.until) = changes.at(now);
        }
        if let Some(blocks) = &mut self.for_mobs {
            self.latest_change = blocks.move_on_to(now);
            self.until = self.until.min(self.latest_change.next);
        }
    }
}

impl TickingBlocks for Timeline<'_> {
    type Near<'b>
        = FrameBlocks<'b>
    where
        Self: 'b;

    #[inline]
    fn run_scheduled_ticks(&mut self, now: u64) {
        if now >= self.until {
            self.look_up(now);
        }
    }

    #[inline]
    fn latest_change(&self) -> Change {
        self.latest_change
    }

    #[inline]
    fn near(&self, feet: DVec3, now: u64) -> FrameBlocks<'_> {
        let blocks = self.for_mobs.expect("the site's mobs move");
        match self.triggers.phase_at(feet, now) {
            Some(phase) => blocks.in_tick(phase),
            None => blocks,
        }
    }

    #[inline]
    fn feel_entities(&self) -> bool {
        !self.triggers.are_none()
    }

    fn entity_inside(&mut self, hitbox: Hitbox, now: u64) {
        self.triggers.feel(hitbox, now);
    }
}
