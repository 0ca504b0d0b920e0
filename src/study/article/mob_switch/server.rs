//! The mechanisms that load and unload chunks, stepped one phase at a time.

use std::collections::VecDeque;

use itertools::Itertools;

use super::layout::Layout;

/// What can be changed to see why the outcome is what it is.
#[derive(Debug, Clone)]
pub struct Mechanics {
    /// The phases of a game tick, by their abbreviations.
    pub order: Vec<&'static str>,
    /// A block entity that is loaded while block entities tick waits for the next tick.
    pub newcomers_wait: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Happening {
    Queued(Vec<usize>),
    Unloaded(Vec<usize>),
    EventLoads(usize),
    HopperLoads {
        from: usize,
        chunk: usize,
        waits: bool,
    },
    MobsLeave(u32),
    Pass {
        count: u32,
        blocked: bool,
    },
}

#[derive(Debug, Clone)]
pub struct Event {
    pub tick: u64,
    pub phase: &'static str,
    pub happening: Happening,
}

/// All that decides what happens next.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ServerState {
    pub loaded: Vec<bool>,
    /// Whether each chunk's mobs are in the count, which outlasts its unloading by some phases.
    counted: Vec<bool>,
    unload_queue: Vec<usize>,
    /// It belongs to the dimension, and so outlasts an unloading.
    block_events: VecDeque<usize>,
    /// The ticks until each clock is due. They stand still while its chunk is not loaded.
    delays: Vec<u32>,
    /// The chunks whose block entities have yet to tick since chunks last came or went, in order.
    /// The others would only read what is loaded already.
    to_tick: VecDeque<usize>,
}

pub struct Server<'a> {
    layout: &'a Layout,
    mechanics: &'a Mechanics,
    /// The least count that stops a spawn pass.
    stops_pass: u32,
    loaders: Vec<usize>,
    /// Some chunk has been unloaded whose mobs may still count.
    stale_mobs: bool,
    was_blocked: bool,
    count: u32,
    tick: u64,
    pub state: ServerState,
    pub events: Vec<Event>,
    /// The mob count at each spawn pass so far.
    pub counts: Vec<u32>,
}

impl<'a> Server<'a> {
    /// Everything is loaded and running, and the first tick has an autosave. The clocks began
    /// `head_start` ticks before.
    pub fn new(
        layout: &'a Layout,
        mechanics: &'a Mechanics,
        stops_pass: u32,
        head_start: u32,
    ) -> Self {
        let chunks = &layout.chunks;
        let state = ServerState {
            loaded: vec![true; chunks.len()],
            counted: vec![true; chunks.len()],
            unload_queue: Vec::new(),
            block_events: VecDeque::new(),
            delays: layout
                .clocks
                .iter()
                .map(|clock| clock.delay - head_start % clock.delay)
                .collect(),
            to_tick: VecDeque::new(),
        };
        let loaders = chunks.iter().positions(|chunk| chunk.loader).collect();
        let count = chunks.iter().map(|chunk| chunk.mobs).sum();
        let events = Vec::new();
        let counts = Vec::new();
        Self {
            layout,
            mechanics,
            stops_pass,
            loaders,
            stale_mobs: false,
            was_blocked: true,
            count,
            tick: 0,
            state,
            events,
            counts,
        }
    }

    pub fn play_tick(&mut self) {
        for &phase in &self.mechanics.order {
            let happenings = match phase {
                "TT" => self.scheduled_ticks(),
                "BE" => self.block_events(),
                "EU" => self.entities(),
                "TE" => self.block_entities(),
                "AS" => self.autosave(),
                "S" => self.spawn_pass(),
                "CU" => self.unload(),
                _ => continue,
            };
            self.events
                .extend(happenings.into_iter().map(|happening| Event {
                    tick: self.tick,
                    phase,
                    happening,
                }));
        }
        self.tick += 1;
    }

    /// Reads a block of a chunk. True if that loads it.
    fn read(&mut self, chunk: usize) -> bool {
        if std::mem::replace(&mut self.state.loaded[chunk], true) {
            return false;
        }
        if !std::mem::replace(&mut self.state.counted[chunk], true) {
            self.count += self.layout.chunks[chunk].mobs;
        }
        self.state.to_tick.push_back(chunk);
        true
    }

    fn add_block_event(state: &mut ServerState, chunk: usize) {
        if !state.block_events.contains(&chunk) {
            state.block_events.push_back(chunk);
        }
    }

    /// A scheduled tick loads nothing itself.
    fn scheduled_ticks(&mut self) -> Vec<Happening> {
        for (number, clock) in self.layout.clocks.iter().enumerate() {
            self.state.delays[number] -= u32::from(self.state.loaded[clock.chunk]);
            if self.state.delays[number] == 0 {
                self.state.delays[number] = clock.delay;
                Self::add_block_event(&mut self.state, clock.fires);
            }
        }
        Vec::new()
    }

    fn block_events(&mut self) -> Vec<Happening> {
        let waiting = std::mem::take(&mut self.state.block_events);
        let loads = waiting
            .into_iter()
            .filter(|&chunk| self.read(chunk))
            .map(Happening::EventLoads)
            .collect();
        for &loader in &self.loaders {
            if self.state.loaded[loader] {
                Self::add_block_event(&mut self.state, loader);
            }
        }
        loads
    }

    fn entities(&mut self) -> Vec<Happening> {
        if !std::mem::take(&mut self.stale_mobs) {
            return Vec::new();
        }
        let gone = (0..self.layout.chunks.len())
            .filter(|&chunk| self.state.counted[chunk] && !self.state.loaded[chunk]);
        let mobs: u32 = gone.map(|chunk| self.layout.chunks[chunk].mobs).sum();
        self.state.counted.clone_from(&self.state.loaded);
        self.count -= mobs;
        (mobs > 0)
            .then_some(Happening::MobsLeave(mobs))
            .into_iter()
            .collect()
    }

    fn block_entities(&mut self) -> Vec<Happening> {
        let mut happenings = Vec::new();
        let chunks = &self.layout.chunks;
        let mut left = if self.mechanics.newcomers_wait {
            self.state.to_tick.len()
        } else {
            usize::MAX
        };
        while let Some(from) = (left > 0).then(|| self.state.to_tick.pop_front()).flatten() {
            left -= 1;
            for &chunk in &chunks[from].hoppers {
                if self.read(chunk) {
                    let waits = self.mechanics.newcomers_wait && !chunks[chunk].hoppers.is_empty();
                    happenings.push(Happening::HopperLoads { from, chunk, waits });
                }
            }
        }
        happenings
    }

    fn autosave(&mut self) -> Vec<Happening> {
        if !self.tick.is_multiple_of(self.layout.autosave.into()) {
            return Vec::new();
        }
        let unwatched =
            |&chunk: &usize| self.state.loaded[chunk] && !self.layout.chunks[chunk].kept_loaded;
        self.state.unload_queue = (0..self.layout.chunks.len()).filter(unwatched).collect();
        vec![Happening::Queued(self.state.unload_queue.clone())]
    }

    /// A pass is noted only if it is news: in a tick where something else happened, or unlike the
    /// last.
    fn spawn_pass(&mut self) -> Vec<Happening> {
        let count = self.count;
        let blocked = self.count >= self.stops_pass;
        self.counts.push(count);
        let is_news = std::mem::replace(&mut self.was_blocked, blocked) != blocked
            || self
                .events
                .last()
                .is_some_and(|event| event.tick == self.tick);
        is_news
            .then_some(Happening::Pass { count, blocked })
            .into_iter()
            .collect()
    }

    fn unload(&mut self) -> Vec<Happening> {
        let queue = std::mem::take(&mut self.state.unload_queue);
        if queue.is_empty() {
            return Vec::new();
        }
        queue
            .iter()
            .for_each(|&chunk| self.state.loaded[chunk] = false);
        self.state.to_tick = self
            .state
            .loaded
            .iter()
            .positions(|&loaded| loaded)
            .collect();
        self.stale_mobs = true;
        vec![Happening::Unloaded(queue)]
    }
}
