//! The rules as they read: every pass, every chunk, every attempt. The fast engine is held to this one.

use rand::Rng;
use rand::seq::SliceRandom;

use super::funnel::{Counted, Scope};
use super::record::{CAPPED_PASSES, WORK};
use super::run::{Pack, Play, Run};
use crate::game::{ChunkRule, Entry, ListId};
use crate::montecarlo::Stream;
use crate::spawn::{Check, MOST_ALLOWANCE, PACKS, Passed, Rolled, draw_entry, wander};
use crate::world::Cell;

#[derive(Default)]
pub struct Reference {
    /// What its funnel counts. By default, nothing.
    pub scope: Scope,
}

impl Play for Reference {
    fn play(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        let site = run.site;
        let mut order: Vec<usize> = (0..site.chunks.len()).collect();
        while run.pass < until {
            let open = run.begin_pass();
            let full_players = run.full_players();
            run.note_full(full_players, 1);
            run.record.sums[CAPPED_PASSES] += f64::from(!open || full_players != 0);
            if !open {
                run.pass += 1;
                continue;
            }
            if site.rules().chunks != ChunkRule::Square {
                order.shuffle(rng);
            }
            run.with_pass(|run| {
                for &chunk in &order {
                    turn(run, chunk, site.draw_origin(site.chunks[chunk], rng), &self.scope, 1.0, rng);
                }
            });
        }
    }
}

/// One eligible chunk's turn. In the funnel it stands for `weight` turns.
pub fn turn(run: &mut Run, chunk: usize, origin: Cell, scope: &Scope, weight: f64, rng: &mut Stream) {
    run.record.sums[WORK] += 1.0;
    if run.check_cap(chunk).is_err() {
        return;
    }
    let counted = scope.count_turn(run, origin, weight);
    match run.site.check_origin(origin) {
        Ok(()) => {
            let spawned = packs(run, origin, counted, rng);
            run.record.end_turn(256 * chunk + origin.column(), spawned);
        }
        Err(check) => counted.lose_turn(run, check),
    }
}

/// Gives the number of mobs that the packs from one origin spawn.
fn packs(run: &mut Run, origin: Cell, counted: Counted, rng: &mut Stream) -> u32 {
    let (site, game) = (run.site, run.site.world.game);
    let mut spawned = 0;
    for _ in 0..PACKS {
        let mut allowance = rng.random_range(1..=MOST_ALLOWANCE);
        let (mut cell, mut made, mut drawn) = (origin, 0, None);
        while made < allowance {
            made += 1;
            cell = cell.offset(wander::step(rng), 0, wander::step(rng));
            if let Err(check) = site.check_not_near(cell) {
                counted.attempt(run, cell, Err(check));
                continue;
            }
            let here = site.list_at(cell);
            if drawn.is_none()
                && let Some(entry) = draw_entry(&game.lists, here, rng)
            {
                allowance = rng.random_range(entry.min..=entry.max);
                drawn =
                    Some((entry, here, Pack { mob: entry.mob, origin: origin.chunk(), first_size: None }));
            }
            let Some((entry, list, pack)) = &mut drawn else {
                counted.attempt(run, cell, Err(Check::EmptyList));
                break;
            };
            if let Err(check) = attempt(run, cell, *entry, [*list, here], pack, rng) {
                counted.attempt(run, cell, Err(check));
                continue;
            }
            counted.attempt(run, cell, Ok(()));
            spawned += 1;
            if spawned >= game.mob(entry.mob).max_per_chunk {
                return spawned;
            }
        }
    }
    spawned
}

/// `lists` are the one that the entry came from, and the one in force at the cell.
pub fn attempt(
    run: &mut Run,
    cell: Cell,
    entry: Entry,
    lists: [ListId; 2],
    pack: &mut Pack,
    rng: &mut Stream,
) -> Passed {
    let (site, mob) = (run.site, run.site.world.game.mob(entry.mob));
    site.check_same_list(entry, lists[0], lists[1])?;
    let mut place = site.place(cell);
    place.sky = Some(run.sky);
    site.check_place(&place, entry.mob, &mut Rolled(rng))?;
    let floor = site.floor_index(cell).expect("a cell that passes placement is a floor");
    run.admit(floor, pack, |size| site.size_fits(&place, mob, mob.sizes[size]), rng)
}
