//! The fast engine's funnel: a short run in which its turns are played check by check, along with a
//! weighted sample of the dead turns that it skips.

use rand::seq::SliceRandom;
use rand::{Rng, RngCore};

use super::fast::Fast;
use super::funnel::Scope;
use super::origins::Origins;
use super::reference::turn;
use super::run::{Play, Run};
use crate::game::ChunkRule;
use crate::montecarlo::Stream;
use crate::spawn::Site;
use crate::world::Cell;

pub struct Audit<'a> {
    fast: &'a Fast,
    /// With every turn, where the fast engine's own leave some out.
    all_origins: Option<Origins>,
    scope: Scope,
    /// The eligible chunks whose dead turns are sampled: those that the funnel counts.
    chunks: Vec<usize>,
}

impl<'a> Audit<'a> {
    pub fn new(site: &Site, fast: &'a Fast) -> Self {
        let all_origins = (fast.packs.kept < 1.0).then(|| Origins::new(site, &fast.field, 1.0));
        let scope = Scope::new(site);
        Self { fast, all_origins, chunks: scope.chunks(site), scope }
    }

    fn origins(&self) -> &Origins {
        self.all_origins.as_ref().unwrap_or(&self.fast.origins)
    }

    /// The dead turns sampled in a pass: as many as there are live ones.
    fn samples(&self) -> f64 {
        if self.origins().is_empty() { 1.0 } else { self.origins().rate }
    }

    /// The turns played in a pass that is not capped.
    pub fn rate(&self) -> f64 {
        self.origins().rate + self.samples()
    }

    fn dead_origin(&self, site: &Site, chunk: usize, rng: &mut Stream) -> Cell {
        loop {
            // An origin in the world's lowest layer is always dead, so this ends.
            let origin = site.draw_origin(site.chunks[chunk], rng);
            if !self.origins().holds(&self.fast.field, chunk, origin) {
                return origin;
            }
        }
    }
}

impl Play for Audit<'_> {
    fn warm_up(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        self.fast.play(run, until, rng);
    }

    fn play(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        let site = run.site;
        let field = &self.fast.field;
        let origins = self.origins();
        if self.chunks.is_empty() {
            run.pass = until;
            return;
        }
        let mut turns = Vec::new();
        run.skip_along(until, self.rate(), rng, |run, arrivals, rng| {
            let live = (0..arrivals).filter(|_| rng.random_bool(origins.rate / self.rate())).count();
            for _ in 0..live {
                let origin = origins.origin(field, origins.pick(rng.next_u64()));
                if run.claim(origin.chunk()) {
                    turns.push((
                        origin.chunk(),
                        field.cell(&field.layers[origin.layer as usize], origin.index),
                        1.0,
                    ));
                }
            }
            for _ in live..arrivals as usize {
                let chunk = self.chunks[rng.random_range(0..self.chunks.len())];
                if !run.is_claimed(chunk) {
                    turns.push((
                        chunk,
                        self.dead_origin(site, chunk, rng),
                        self.chunks.len() as f64 / self.samples(),
                    ));
                }
            }
            match site.rules().chunks {
                ChunkRule::Square => turns.sort_by_key(|turn| turn.0),
                ChunkRule::Circle { .. } => turns.shuffle(rng),
            }
            turns
                .drain(..)
                .for_each(|(chunk, origin, weight)| turn(run, chunk, origin, &self.scope, weight, rng));
        });
    }
}
