//! A machine that is played along with the mobs. Each world has its own, over blocks that all share.

use rand::Rng;

use super::blocks::lighting::{LightGrid, change_block};
use super::blocks::pistons::moving::InMotion;
use super::blocks::{Change, FrameBlocks, LiveLayout, spawning_tells_apart};
use super::machine::live_world::LiveWorld;
use super::machine::watched::Watched;
use super::spawning::Site;
use crate::montecarlo::Stream;
use crate::sim::blocks::live::level::BlockChange;
use crate::sim::blocks::live::things::Thing;
use crate::sim::blocks::pistons::moving::Obstacle;
use crate::sim::hitbox::cell_at;

/// Worlds without lives are short, so each finds its machine at some point of so many ticks.
const HEAD_START: u64 = 2_400;

pub struct PlayedAlong {
    pub watched: Watched,
    /// The site with the blocks and the light of this tick.
    pub for_spawning: Site,
    for_mobs: LiveLayout,
    pub in_motion: InMotion,
    /// Those of the last tick that has ended.
    pub last_changes: Vec<BlockChange>,
    relights: bool,
    /// Villagers and their golems do not go by the light, so with no other mob it is left as it was.
    needs_light: bool,
    /// The machine's tick in the world's tick 0.
    head_start: u64,
}

impl PlayedAlong {
    pub fn new(site: &Site, machine: &LiveWorld, rng: &mut Stream) -> Self {
        let start = site.start.as_ref().expect("the site has a machine");
        let known = site.environment.as_ref().filter(|_| start.live.is_some());
        let for_mobs = start.layout(known.map(|env| &env.layout)).clone();
        let mut watched = Watched::new(machine.clone());
        watched.world.blocks.use_dice(rng.fork());
        Self {
            watched,
            for_spawning: site
                .with_blocks(start.world.clone(), Some(for_mobs.light_at_first().clone())),
            for_mobs,
            in_motion: InMotion::default(),
            last_changes: Vec::new(),
            relights: false,
            needs_light: site.conditions.natural_spawning
                || site.portals.is_some()
                || !site.spawners.is_empty(),
            head_start: if site.conditions.simulates_lives {
                0
            } else {
                machine.last_act() + rng.random_range(0..HEAD_START)
            },
        }
    }

    pub fn until_spawning(&mut self, now: u64) {
        while self.watched.world.blocks.tick < now + self.head_start {
            self.run_scheduled_ticks();
            self.until_mobs();
            self.finish_tick();
        }
        self.run_scheduled_ticks();
    }

    fn run_scheduled_ticks(&mut self) {
        let Site {
            world,
            changed_light,
            ..
        } = &mut self.for_spawning;
        let mut stale = Vec::new();
        for (at, state) in self.watched.until_spawning() {
            if spawning_tells_apart(&world.game.blocks, world.block(at), state) {
                // It fails only outside the world, where the machine sets nothing.
                stale.extend(change_block(world, at, state).unwrap_or_default());
            }
        }
        if let Some(light) = changed_light.as_mut().filter(|_| self.needs_light) {
            self.relights |= !LightGrid::follow(light, world, stale).is_empty();
        }
    }

    pub fn until_mobs(&mut self) {
        let (changed, moving) = self.watched.until_mobs();
        let level = &self.watched.world.blocks;
        if self.for_spawning.environment.is_some() {
            self.for_mobs.follow(&level.terrain, &changed, &moving);
            self.in_motion = InMotion::of(moving);
            let boats = level.things.iter().filter(|thing| thing.is_boat());
            let obstacle = |boat: &Thing| Obstacle {
                hitbox: boat.hitbox(),
                cell: cell_at(boat.motion.at),
                moves: None,
            };
            self.in_motion.obstacles.extend(boats.map(obstacle));
        }
    }

    pub fn finish_tick(&mut self) {
        (self.last_changes, _) = self.watched.finish_tick();
        self.for_mobs.forget_changes();
        self.relights = false;
    }

    pub fn latest_change(&self) -> Change<'_> {
        let next = self.watched.world.blocks.tick + 1 - self.head_start;
        self.for_mobs.latest_change(self.relights, next)
    }

    #[inline]
    pub fn blocks(&self) -> FrameBlocks<'_> {
        self.for_mobs.blocks(
            self.for_spawning
                .changed_light
                .as_ref()
                .expect("it has light of its own"),
        )
    }
}
