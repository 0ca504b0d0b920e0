//! A world's blocks as its ticks pass. Where their whole cycle was played beforehand, a tick only
//! has to look them up.

use super::blocks::pistons::moving::InMotion;
use super::blocks::{Change, FrameBlocks, TickingBlocks};
use super::played_along::PlayedAlong;
use super::spawning::Site;
use crate::montecarlo::Stream;
use crate::sim::blocks::live::level::{BlockChange, LiveBlocks};

pub struct Timeline<'a> {
    site: &'a Site,
    /// The site with the blocks and the light of this tick.
    for_spawning: &'a Site,
    /// The same as mobs meet them. `None` where mobs stand still.
    for_mobs: Option<FrameBlocks<'a>>,
    latest_change: Change<'a>,
    /// The first tick in which either may be out of date.
    until: u64,
    /// If it is set, it takes the place of all the above.
    played_along: Option<Box<PlayedAlong>>,
}

impl<'a> Timeline<'a> {
    /// Just before tick 0.
    pub fn new(site: &'a Site, rng: &mut Stream) -> Self {
        let live = site.start.as_ref().and_then(|start| start.live.as_ref());
        Self {
            played_along: live.map(|machine| PlayedAlong::new(site, machine, rng).into()),
            ..Self::looked_up_only(site)
        }
    }

    /// The same with the cycle that was played beforehand, even if that is only a sample.
    pub fn looked_up_only(site: &'a Site) -> Self {
        Self {
            site,
            for_spawning: site,
            for_mobs: site
                .environment
                .as_ref()
                .map(|env| FrameBlocks::new(&env.layout, 0)),
            latest_change: Change {
                reshaped: &[],
                relights: false,
                unforeseen: None,
                next: u64::MAX,
            },
            until: 0,
            played_along: None,
        }
    }

    /// Before tick 0, has the site's whole machine played along, whatever of it repeats or cannot matter.
    pub fn take_no_shortcuts(&mut self, rng: &mut Stream) {
        if let Some(start) = &self.site.start {
            self.played_along = Some(PlayedAlong::new(self.site, &start.whole, rng).into());
        }
    }

    /// The blocks that a machine which is played along has changed in its last tick.
    pub fn last_changes(&self) -> &[BlockChange] {
        self.played_along
            .as_ref()
            .map_or(&[], |own| &own.last_changes)
    }

    /// For a daylight sensor.
    pub fn set_time_of_day(&mut self, time: i64) {
        if let Some(level) = self.live() {
            level.time_of_day = time;
        }
    }

    #[inline]
    pub fn for_spawning(&self) -> &Site {
        self.played_along
            .as_ref()
            .map_or(self.for_spawning, |own| &own.for_spawning)
    }

    fn look_up(&mut self, now: u64) {
        self.until = u64::MAX;
        if let Some(changes) = &self.site.changes {
            (self.for_spawning, self.until) = changes.at(now);
        }
        if let Some(blocks) = &mut self.for_mobs {
            self.latest_change = blocks.move_on_to(now);
            self.until = self.until.min(self.latest_change.next);
        }
    }

    #[inline]
    fn looked_up(&self) -> FrameBlocks<'a> {
        self.for_mobs.expect("the site's mobs move")
    }
}

impl TickingBlocks for Timeline<'_> {
    type Now<'b>
        = FrameBlocks<'b>
    where
        Self: 'b;

    #[inline]
    fn run_scheduled_ticks(&mut self, now: u64) {
        if let Some(machine) = &mut self.played_along {
            machine.until_spawning(now);
        } else if now >= self.until {
            self.look_up(now);
        }
    }

    #[inline]
    fn run_block_events(&mut self) {
        if let Some(machine) = &mut self.played_along {
            machine.until_mobs();
        }
    }

    #[inline]
    fn tick_block_entities(&mut self) {
        if let Some(machine) = &mut self.played_along {
            machine.finish_tick();
        }
    }

    #[inline]
    fn latest_change(&self) -> Change<'_> {
        self.played_along
            .as_ref()
            .map_or(self.latest_change, |own| own.latest_change())
    }

    #[inline]
    fn now(&self) -> FrameBlocks<'_> {
        self.played_along
            .as_ref()
            .map_or_else(|| self.looked_up(), |own| own.blocks())
    }

    #[inline]
    fn in_motion(&self) -> &InMotion {
        self.played_along
            .as_ref()
            .map_or_else(|| &self.looked_up().frame().in_motion, |own| &own.in_motion)
    }

    #[inline]
    fn live(&mut self) -> Option<&mut LiveBlocks> {
        self.played_along
            .as_mut()
            .map(|own| &mut own.watched.world.blocks)
    }
}
