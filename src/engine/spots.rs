//! What the rules say of each floor cell, worked out once: each mob's chance of passing there.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::record::MOST_MOBS;
use crate::game::ListId;
use crate::spawn::{Check, Odds, Site};
use crate::world::Cell;

/// Stands for a chance of exactly 1, which needs no draw.
pub const CERTAIN: u32 = u32::MAX;

/// All that an attempt needs to know of a cell. Most scenes have only a few kinds.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Kind {
    pub list: ListId,
    /// For each mob, its chance in 2³².
    pub chances: [u32; MOST_MOBS],
    /// For each mob, a bit for each final size that the blocks allow.
    pub fits: [u8; MOST_MOBS],
    /// About the chance that an attempt passes, in 255ths. It is 0 only if none can.
    pub weight: u8,
}

pub struct Spots {
    pub kinds: Vec<Kind>,
    /// For each of the site's floors, its place in `kinds`.
    pub kind_of: Vec<u32>,
    /// How often each check stops a mob for certain on a floor, by the mobs' weights in their lists.
    pub stopped: [u64; Check::ALL.len()],
}

fn kind_at(site: &Site, cell: Cell, stopped: &mut [u64]) -> Kind {
    let mut kind = Kind { list: site.list_at(cell), ..Kind::default() };
    let list = site.world.game.lists.list(kind.list);
    if let Err(check) = site.check_not_near(cell).and(Check::EmptyList.needs(list.total_weight > 0)) {
        stopped[check as usize] += u64::from(list.total_weight.max(100));
        return kind;
    }
    let mut mean = 0.0;
    for entry in &list.entries {
        let (odds, passed) = Odds::of(|dice| site.check_cell(cell, entry.mob, dice));
        if let Err(check) = passed {
            stopped[check as usize] += u64::from(entry.weight);
            continue;
        }
        let (mob, id) = (site.world.game.mob(entry.mob), usize::from(entry.mob));
        kind.chances[id] = (odds.overall * 2f64.powi(32)) as u32;
        kind.fits[id] =
            mob.sizes.iter().positions(|&size| site.size_fits(cell, mob, size)).map(|bit| 1 << bit).sum();
        mean += odds.overall * f64::from(entry.weight) / f64::from(list.total_weight);
    }
    kind.weight = (255.0 * mean).ceil() as u8;
    kind
}

impl Spots {
    pub fn new(site: &Site) -> Self {
        let survey = |floors: &[Cell]| {
            let mut stopped = [0; Check::ALL.len()];
            let runs =
                floors.iter().map(|&cell| kind_at(site, cell, &mut stopped)).dedup_with_count().collect_vec();
            (runs, stopped)
        };
        let mut spots = Self { kinds: Vec::new(), kind_of: Vec::new(), stopped: Default::default() };
        let mut known = FxHashMap::default();
        // A batch at a time, so that the kinds waiting to be merged take little memory.
        for batch in site.floors.chunks(1 << 16) {
            for (runs, stopped) in batch.par_chunks(256).map(survey).collect::<Vec<_>>() {
                spots.stopped.iter_mut().zip(stopped).for_each(|(all, part)| *all += part);
                for (length, kind) in runs {
                    let id = *known.entry(kind).or_insert_with_key(|kind| {
                        spots.kinds.push(kind.clone());
                        spots.kinds.len() as u32 - 1
                    });
                    spots.kind_of.extend(std::iter::repeat_n(id, length));
                }
            }
        }
        spots
    }

    #[inline]
    pub fn kind(&self, floor: usize) -> &Kind {
        &self.kinds[self.kind_of[floor] as usize]
    }

    /// The floors on which some mob can pass.
    pub fn usable(&self) -> impl Iterator<Item = u32> {
        (0..self.kind_of.len() as u32).filter(|&floor| self.kind(floor as usize).weight > 0)
    }

    /// The check that most often stops a mob for certain.
    pub fn commonest_stop(&self) -> Option<Check> {
        let checks = Check::ALL.into_iter().map(|(check, ..)| (self.stopped[check as usize], check));
        checks.max().filter(|(stopped, _)| *stopped > 0).map(|(_, check)| check)
    }
}
