//! The default engine. It draws from the same distribution as the reference, and skips what cannot matter.

use rand::seq::SliceRandom;
use rand::{Rng, RngCore};

use super::field::Field;
use super::origins::{Origin, Origins};
use super::packs::Packs;
use super::record::{IN_FARM, ORIGIN_LUCK, WALK_LUCK, WORK};
use super::reference;
use super::run::{Pack, Play, Run};
use super::spots::{CERTAIN, SEA_WEIGHT};
use crate::game::{ChunkRule, ListId, Placement};
use crate::montecarlo::Stream;
use crate::spawn::wander::{MOST_ATTEMPTS, walk};
use crate::spawn::{MOST_ALLOWANCE, PACKS, Site};

/// The attempts of the longest pack outside a fortress.
const SHORT: usize = MOST_ALLOWANCE as usize;

/// The turns that are walked together, so that their reads of the field overlap.
const BATCH: usize = 8;

/// A turn whose packs have walked, but have no mobs yet. A walk does not depend on what it meets.
#[derive(Clone, Copy)]
struct Turn<const N: usize> {
    origin: Origin,
    walks: [[u32; N]; PACKS as usize],
    /// A bit for each attempt that is on a spot, `N` to a pack.
    on_spots: u32,
    /// Those that are not in open sea.
    on_land: u32,
}

impl<const N: usize> Turn<N> {
    const EMPTY: Self = Self {
        origin: Origin { index: 0, layer: 0, column: 0 },
        walks: [[0; N]; PACKS as usize],
        on_spots: 0,
        on_land: 0,
    };
}

pub struct Fast {
    pub field: Field,
    pub origins: Origins,
    pub packs: Packs,
    /// What is drawn for a pack that meets nothing but open sea, and in 2³² the chance that it is.
    sea_packs: Packs,
    sea_chance: u32,
}

impl Fast {
    /// `turns` is about how many will be played.
    pub fn new(site: &Site, turns: f64) -> Self {
        let field = Field::new(site);
        let packs = Packs::new(site, &field.spots);
        let mut origins = Origins::new(site, &field, packs.turns_kept);
        if turns > field.weights.len() as f64 / 4.0 {
            origins.guess(&field, &packs);
        }
        let sea_packs = packs.for_open_sea(site);
        let sea_chance = (sea_packs.kept / packs.kept * 2f64.powi(32)) as u32;
        Self { origins, field, packs, sea_packs, sea_chance }
    }

    /// Walks a turn's packs. Gives the sum of the weights that they land on.
    #[inline]
    fn walk_packs<const N: usize>(&self, origin: Origin, turn: &mut Turn<N>, rng: &mut Stream) -> u32 {
        let (mut sum, mut on_spots, mut on_land) = (0, 0, 0);
        for (pack, cells) in turn.walks.iter_mut().enumerate().take(self.packs.draw_count(rng)) {
            *cells = walk(&self.field.steps, origin.index, rng);
            for (attempt, &cell) in cells.iter().enumerate() {
                let weight = self.field.weights[cell as usize];
                on_spots |= u32::from(weight > 0) << (pack * N + attempt);
                on_land |= u32::from(weight > SEA_WEIGHT) << (pack * N + attempt);
                sum += u32::from(weight);
            }
        }
        (turn.origin, turn.on_spots, turn.on_land) = (origin, on_spots, on_land);
        sum
    }

    /// The attempt at which a pack draws its mob, if it gets that far, and the list there.
    #[inline]
    fn first_draw(
        &self,
        site: &Site,
        origin: Origin,
        cells: &[u32],
        rng: &mut Stream,
    ) -> Option<(usize, ListId)> {
        let layer = &self.field.layers[origin.layer as usize];
        if let Some(list) = layer.plain_list {
            return Some((0, list));
        }
        let allowed = cells[..rng.random_range(1..=MOST_ALLOWANCE) as usize].iter();
        let mut cells = allowed.map(|&index| self.field.cell(layer, index)).enumerate();
        cells
            .find(|&(_, cell)| site.check_not_near(cell).is_ok())
            .map(|(first, cell)| (first, site.list_at(cell)))
    }

    /// Gives the number of mobs that the turn spawns.
    #[inline]
    fn spawn<const N: usize>(&self, run: &mut Run, turn: &Turn<N>, rng: &mut Stream) -> u32 {
        let (site, game, mut spawned) = (run.site, run.site.world.game, 0);
        let mut on_spots = turn.on_spots;
        while on_spots != 0 {
            let number = on_spots.trailing_zeros() as usize / N;
            let (cells, mut attempts) = (&turn.walks[number], on_spots >> (number * N) & ((1 << N) - 1));
            on_spots ^= attempts << (number * N);
            let on_land = turn.on_land >> (number * N) & attempts;
            if on_land == 0 && rng.next_u32() > self.sea_chance {
                continue;
            }
            let packs = if on_land == 0 { &self.sea_packs } else { &self.packs };
            let Some((first, list)) = self.first_draw(site, turn.origin, cells, rng) else { continue };
            let Some((entry, size)) = packs.draw(site, list, rng) else { continue };
            let mut pack =
                Pack { mob: entry.mob, origin: site.chunks[turn.origin.chunk()], first_size: None };
            // Attempts before the first draw were too near, so they are on no spot.
            attempts &= (1 << size.max(first + 1)) - 1;
            if game.mob(entry.mob).placement == Placement::OnGround {
                attempts &= on_land;
            }
            while attempts != 0 {
                let floor = self.field.floors[cells[attempts.trailing_zeros() as usize] as usize] as usize;
                attempts &= attempts - 1;
                let kind = self.field.spots.kind(floor);
                let (chance, fits) =
                    (kind.chances_in(run.phase)[usize::from(entry.mob)], kind.fits[usize::from(entry.mob)]);
                if chance == 0 || (chance != CERTAIN && rng.next_u32() >= chance) {
                    continue;
                }
                let passed = match kind.list {
                    Some(here) => site
                        .check_same_list(entry, list, here)
                        .and_then(|()| run.admit(floor, &mut pack, |size| fits >> size & 1 == 1, rng)),
                    None => reference::attempt(
                        run,
                        site.floors[floor],
                        entry,
                        [list, site.list_at(site.floors[floor])],
                        &mut pack,
                        rng,
                    ),
                };
                if passed.is_ok() {
                    spawned += 1;
                    if spawned >= game.mob(entry.mob).max_per_chunk {
                        return spawned;
                    }
                }
            }
        }
        spawned
    }

    fn play_with<const N: usize>(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        let (origins, shuffled) = (&self.origins, run.site.rules().chunks != ChunkRule::Square);
        let mut picks = Vec::with_capacity(run.site.chunks.len());
        let mut turns = vec![Turn::<N>::EMPTY; run.site.chunks.len()];
        let (mut guessed, mut walk_luck, mut work) = (0.0, 0.0, 0);
        let open_passes = run.skip_along(until, origins.rate, rng, |run, arrivals, rng| {
            picks.clear();
            for _ in 0..arrivals {
                let pick = origins.pick(rng.next_u64());
                if run.claim(pick.chunk()) {
                    guessed +=
                        origins.guesses.get(pick.place as usize).map_or(0.0, |guess| f64::from(guess.spawns));
                    picks.push(pick);
                }
            }
            if shuffled && picks.len() > 1 {
                picks.shuffle(rng);
            }
            // A few at a time where the cap can close in mid-pass; otherwise all, to be put in order.
            for batch in picks.chunks(if shuffled { BATCH } else { usize::MAX }) {
                let mut kept = 0;
                for &pick in batch {
                    let weight = self.walk_packs(origins.origin(&self.field, pick), &mut turns[kept], rng);
                    if let Some(guess) = origins.guesses.get(pick.place as usize) {
                        walk_luck += f64::from(guess.slope * (weight as f32 - guess.weight));
                    }
                    // No branch: whether a turn touches a spot is a coin toss.
                    kept += usize::from(weight > 0);
                }
                work += batch.len();
                if !shuffled && kept > 1 {
                    turns[..kept].sort_unstable_by_key(|turn| turn.origin.column);
                }
                for turn in &turns[..kept] {
                    if run.check_cap(turn.origin.chunk()).is_ok() {
                        let spawned = self.spawn(run, turn, rng);
                        run.record.end_turn(turn.origin.column as usize, spawned);
                    }
                }
                if run.is_full() {
                    break;
                }
            }
        });
        run.record.sums[ORIGIN_LUCK] += guessed - open_passes * origins.guessed_per_pass;
        run.record.sums[WALK_LUCK] += walk_luck;
        run.record.sums[WORK] += work as f64;
    }

    /// The mobs that one kept turn from an origin spawns in the farm, in an empty world.
    pub fn lone_turn(&self, run: &mut Run, origin: Origin, rng: &mut Stream) -> f64 {
        run.population.remove_until(u64::MAX);
        match self.field.attempts {
            SHORT => self.whole_turn::<SHORT>(run, origin, rng),
            _ => self.whole_turn::<MOST_ATTEMPTS>(run, origin, rng),
        }
        std::mem::take(&mut run.record.sums[IN_FARM])
    }

    fn whole_turn<const N: usize>(&self, run: &mut Run, origin: Origin, rng: &mut Stream) {
        let mut turn = Turn::<N>::EMPTY;
        self.walk_packs(origin, &mut turn, rng);
        self.spawn(run, &turn, rng);
    }
}

impl Play for Fast {
    fn play(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        if run.phase.is_some_and(|phase| self.field.spots.are_closed_in(phase)) {
            // No turn can matter, but mobs still leave.
            run.skip_along(until, 0.0, rng, |_, _, _| ());
            return;
        }
        match self.field.attempts {
            SHORT => self.play_with::<SHORT>(run, until, rng),
            _ => self.play_with::<MOST_ATTEMPTS>(run, until, rng),
        }
    }
}
