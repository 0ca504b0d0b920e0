//! What the rules say of each floor cell, worked out once: each mob's chance of passing there.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::game::{ListId, MOST_MOBS, Placement, Traits};
use crate::spawn::{Check, Site};
use crate::world::Cell;

/// Stands for a chance of exactly 1, which needs no draw.
pub const CERTAIN: u32 = u32::MAX;
/// The weight of open sea, which no other spot has.
pub const SEA_WEIGHT: u8 = 1;
/// With fewer floors than this, water is surveyed like the rest.
const SEA: usize = 50_000;
/// The floors that are looked at to learn what is common among them.
const SAMPLE: usize = 4_000;

/// All that an attempt needs to know of a cell. Most scenes have only a few kinds.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Kind {
    /// `None` for open sea: it is vast and few packs are of water mobs, so the rules are asked when one comes.
    pub list: Option<ListId>,
    /// For each mob, its chance in 2³².
    pub chances: [u32; MOST_MOBS],
    /// For each mob, a bit for each final size that the blocks allow.
    pub fits: [u8; MOST_MOBS],
    /// About the chance that an attempt passes, in 255ths. It is 0 only if none can.
    pub weight: u8,
}

/// The first two kinds of every scene.
const BARREN: u32 = 0;
const OPEN_SEA: u32 = 1;

pub struct Spots {
    pub kinds: Vec<Kind>,
    /// For each of the site's floors, its place in `kinds`.
    kind_of: Vec<u32>,
}

/// `None` if no mob can pass. `stopped` is told of each entry that cannot, with its weight.
#[inline]
pub fn kind_at(site: &Site, cell: Cell, mut stopped: impl FnMut(Check, u32)) -> Option<Kind> {
    let id = site.list_at(cell);
    let list = site.world.game.lists.list(id);
    let drawn = site.check_not_near(cell).and(Check::EmptyList.needs(list.total_weight > 0));
    drawn.map_err(|check| stopped(check, list.total_weight.max(100))).ok()?;
    let (mut kind, mut mean, place) = (Kind { list: Some(id), ..Kind::default() }, 0.0, site.surveyed(cell));
    for entry in &list.entries {
        let mut chance = 1.0;
        if let Err(check) = site.check_place(&place, entry.mob, &mut chance) {
            stopped(check, entry.weight);
            continue;
        }
        let (mob, id) = (site.world.game.mob(entry.mob), usize::from(entry.mob));
        let fitting = mob.sizes.iter().positions(|&size| site.size_fits(&place, mob, size));
        (kind.chances[id], kind.fits[id]) =
            ((chance * 2f64.powi(32)) as u32, fitting.map(|bit| 1 << bit).sum());
        mean += chance * f64::from(entry.weight);
    }
    kind.weight = ((255.0 * mean / f64::from(list.total_weight)).ceil() as u8).max(SEA_WEIGHT + 1);
    (mean > 0.0).then_some(kind)
}

pub fn sample<T>(all: &[T]) -> impl Iterator<Item = &T> {
    // A step that no side of a farm shares, so that the sample has no stripes.
    let step = [1, 7, 61, 509].into_iter().find(|step| all.len() / step <= SAMPLE).unwrap_or(4093);
    all.iter().step_by(step)
}

fn is_open_water(site: &Site, cell: Cell) -> bool {
    site.world.game.blocks.traits(site.world.block(cell)).any(Traits::WATER)
        && site.world.structures.iter().all(|structure| !structure.whole.contains(cell))
}

impl Spots {
    pub fn new(site: &Site) -> Self {
        // Unless some of it is known to spawn, only a survey can tell that nothing does.
        let is_live_water =
            |&cell: &Cell| is_open_water(site, cell) && kind_at(site, cell, |_, _| ()).is_some();
        let has_sea = site.floors.len() >= SEA && sample(&site.floors).any(is_live_water);
        let mut sea = Kind { weight: if has_sea { SEA_WEIGHT } else { 0 }, ..Kind::default() };
        for (chance, mob) in sea.chances.iter_mut().zip(&site.world.game.mobs) {
            *chance = if mob.placement == Placement::InWater { CERTAIN } else { 0 };
        }
        let survey = |floors: &[Cell]| {
            let (mut kinds, mut ids) = (Vec::<Kind>::new(), Vec::with_capacity(floors.len()));
            for &cell in floors {
                ids.push(match has_sea && is_open_water(site, cell) {
                    true => OPEN_SEA,
                    false => kind_at(site, cell, |_, _| ()).map_or(BARREN, |kind| {
                        let recent = (0..kinds.len()).rev().take(4).find(|&known| kinds[known] == kind);
                        2 + recent.unwrap_or_else(|| (kinds.len(), kinds.push(kind)).0) as u32
                    }),
                });
            }
            (kinds, ids)
        };
        let mut spots =
            Self { kinds: vec![Kind::default(), sea], kind_of: Vec::with_capacity(site.floors.len()) };
        let mut known = FxHashMap::default();
        // A batch at a time, so that the kinds waiting to be merged take little memory.
        for batch in site.floors.chunks(1 << 16) {
            for (kinds, ids) in batch.par_chunks(1024).map(survey).collect::<Vec<_>>() {
                let merged = kinds.into_iter().map(|kind| {
                    *known.entry(kind).or_insert_with_key(|kind| {
                        spots.kinds.push(kind.clone());
                        spots.kinds.len() as u32 - 1
                    })
                });
                let merged = [BARREN, OPEN_SEA].into_iter().chain(merged).collect_vec();
                spots.kind_of.extend(ids.into_iter().map(|id| merged[id as usize]));
            }
        }
        spots
    }

    #[inline]
    pub fn kind(&self, floor: usize) -> &Kind {
        &self.kinds[self.kind_of[floor] as usize]
    }

    /// The floors on which some mob can pass, and any open sea.
    pub fn usable(&self) -> impl Iterator<Item = u32> {
        (0..self.kind_of.len() as u32).filter(|&floor| self.kind_of[floor as usize] != BARREN)
    }
}
