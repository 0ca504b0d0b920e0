//! The rules as they read: every pass, every chunk, every attempt. The fast engine is held to this one.

use rand::Rng;
use rand::seq::SliceRandom;

use super::record::{ATTEMPTS, CAPPED_PASSES, TURNS, WORK};
use super::run::{Pack, Play, Run};
use crate::game::{ChunkRule, Entry, ListId};
use crate::montecarlo::Stream;
use crate::spawn::{Check, MOST_ALLOWANCE, PACKS, Passed, Rolled, draw_entry, wander};
use crate::world::Cell;

pub struct Reference;

impl Play for Reference {
    fn play(&self, run: &mut Run, until: u64, rng: &mut Stream) {
        let site = run.site;
        let mut order: Vec<usize> = (0..site.chunks.len()).collect();
        while run.pass < until {
            let open = run.begin_pass();
            run.record.sums[CAPPED_PASSES] += f64::from(!open || run.is_partly_full());
            if !open {
                lose_passes(run, 1.0);
                run.pass += 1;
                continue;
            }
            if site.rules().chunks != ChunkRule::Square {
                order.shuffle(rng);
            }
            run.with_pass(|run| {
                for &chunk in &order {
                    turn(run, chunk, site.draw_origin(site.chunks[chunk], rng), 1.0, rng);
                }
            });
        }
    }
}

/// Counts every turn of some passes as lost to the cap.
pub fn lose_passes(run: &mut Run, passes: f64) {
    let turns = passes * run.site.chunks.len() as f64;
    run.record.sums[TURNS] += turns;
    run.record.lose(Check::Cap, turns);
}

/// One eligible chunk's turn. In the funnel it stands for `weight` turns.
pub fn turn(run: &mut Run, chunk: usize, origin: Cell, weight: f64, rng: &mut Stream) {
    run.record.sums[WORK] += 1.0;
    run.record.sums[TURNS] += weight;
    match run.check_cap(chunk).and_then(|()| run.site.check_origin(origin)) {
        Ok(()) => {
            let spawned = packs(run, origin, weight, rng);
            run.record.end_turn(256 * chunk + origin.column(), spawned);
        }
        Err(check) => run.record.lose(check, weight),
    }
}

/// Gives the number of mobs that the packs from one origin spawn.
fn packs(run: &mut Run, origin: Cell, weight: f64, rng: &mut Stream) -> u32 {
    let (site, game) = (run.site, run.site.world.game);
    let mut spawned = 0;
    for _ in 0..PACKS {
        let mut allowance = rng.random_range(1..=MOST_ALLOWANCE);
        let (mut cell, mut made, mut drawn) = (origin, 0, None);
        while made < allowance {
            made += 1;
            run.record.sums[ATTEMPTS] += weight;
            cell = cell.offset(wander::step(rng), 0, wander::step(rng));
            if let Err(check) = site.check_not_near(cell) {
                run.record.lose(check, weight);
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
                run.record.lose(Check::EmptyList, weight);
                break;
            };
            if let Err(check) = attempt(run, cell, *entry, [*list, here], pack, rng) {
                run.record.lose(check, weight);
                continue;
            }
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
    site.check_cell(cell, entry.mob, &mut Rolled(rng))?;
    let floor = site.floor_index(cell).expect("a cell that passes placement is a floor");
    run.admit(floor, pack, |size| site.size_fits(&site.place(cell), mob, mob.sizes[size]), rng)
}
