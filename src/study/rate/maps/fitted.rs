//! A map whose shape comes from chances, and only its height from what a run counted.
//!
//! A run with lives has a handful of spawns for each cell, which would be mostly noise. So the shape is
//! that of its survey, or of the sources' own chances where there is no spawn pass. A cap can still
//! favour one floor over another, as it does those that work by day. So a floor whose count is clearly
//! not its share gets a scale of its own.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::smooth::{Columns, as_counted};
use crate::engine::{Outcome, Usable};
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::world::Cell;

/// Mobs come in packs, so a count varies by up to so many times its mean.
const PACKS: f64 = 4.0;
const REAL_ERRORS: f64 = 3.5;

/// The floors at one height around one player, inside the farm or outside it.
struct Part {
    y: i32,
    shape: Columns,
    /// The sum of its shape, and the spawns that the run counted on it.
    share: f64,
    count: f64,
}

fn by_chances(floors: &[&Usable], site: &Site, outcome: &Outcome) -> Columns {
    let count = |own: &Usable| outcome.maps.floors[own.floor as usize] as f64;
    let foreseen = floors.iter().filter(|own| own.chance > 0.0);
    let per_count = foreseen
        .clone()
        .map(|own| f64::from(own.chance))
        .sum::<f64>()
        / foreseen.map(|own| count(own)).sum::<f64>();
    let column = |own: &&Usable| {
        let cell = site.floors[own.floor as usize];
        // Villagers that move get to cells which were not foreseen.
        let rate = match own.chance {
            0.0 => Estimate {
                mean: count(own),
                stderr: count(own).sqrt(),
            }
            .times(if per_count.is_normal() {
                per_count
            } else {
                1.0
            }),
            chance => Estimate::exact(chance.into()),
        };
        ((cell.x, cell.z), rate)
    };
    floors.iter().map(column).collect()
}

fn parts(site: &Site, outcome: &Outcome) -> Vec<Part> {
    let key = |usable: &&Usable| {
        let cell = site.floors[usable.floor as usize];
        let distances = site
            .conditions
            .players
            .iter()
            .map(|&feet| cell.distance(Cell::holding(feet)));
        (
            cell.y,
            distances.position_min_by(f64::total_cmp),
            site.in_farm(cell),
        )
    };
    let part = |((y, ..), floors): ((i32, _, _), Vec<&Usable>)| {
        let shape = match outcome.surveyed(site) {
            Some(survey) => as_counted(floors.iter().copied(), site, survey, 1.0),
            None => by_chances(&floors, site, outcome),
        };
        Part {
            y,
            share: shape.values().map(|own| own.mean).sum(),
            count: floors
                .iter()
                .map(|own| outcome.maps.floors[own.floor as usize] as f64)
                .sum(),
            shape,
        }
    };
    outcome
        .usable
        .iter()
        .into_group_map_by(key)
        .into_iter()
        .sorted_by_key(|own| own.0)
        .map(part)
        .collect()
}

/// The spawns for each unit of shape.
fn scale<'a>(parts: impl Iterator<Item = &'a Part> + Clone) -> f64 {
    let share: f64 = parts.clone().map(|own| own.share).sum();
    parts.map(|own| own.count).sum::<f64>() / share.max(f64::MIN_POSITIVE)
}

/// Spawns per hour at one height.
pub struct Layer {
    pub y: i32,
    /// With the errors of the shape alone.
    pub columns: Columns,
    /// The error of its scale, as a share. Layers have it in common, so it does not shrink in their sum.
    pub of_scale: f64,
}

/// Layers as seen from above.
pub fn from_above<'a>(layers: impl IntoIterator<Item = &'a Layer>) -> Columns {
    let mut sums = BTreeMap::<_, (Estimate, Estimate)>::new();
    for layer in layers {
        for (&column, &rate) in &layer.columns {
            let (sum, of_scale) = sums.entry(column).or_default();
            *sum = sum.plus(rate);
            of_scale.stderr += layer.of_scale * rate.mean;
        }
    }
    let with_scale = |(column, (sum, of_scale)): (_, (Estimate, _))| (column, sum.plus(of_scale));
    sums.into_iter().map(with_scale).collect()
}

/// Lowest first. `None` if there is nothing but the counts to go by.
pub fn layers(site: &Site, outcome: &Outcome) -> Option<Vec<Layer>> {
    if outcome.surveyed(site).is_none() && site.conditions.natural_spawning {
        return None;
    }
    let parts = parts(site, outcome);
    let mut is_apart = vec![false; parts.len()];
    let usual = |is_apart: &[bool]| {
        let together = parts
            .iter()
            .zip(is_apart)
            .filter(|own| !own.1)
            .map(|own| own.0);
        scale(together)
    };
    // The one that is furthest off is taken out first, since it shifts the scale of all the others.
    loop {
        let scale = usual(&is_apart);
        let errors = |part: &Part| {
            (part.count - scale * part.share).abs() / (PACKS * (scale * part.share + 1.0)).sqrt()
        };
        let together = (0..parts.len()).filter(|&index| !is_apart[index]);
        match together.max_by(|&a, &b| errors(&parts[a]).total_cmp(&errors(&parts[b]))) {
            Some(worst) if errors(&parts[worst]) > REAL_ERRORS => is_apart[worst] = true,
            _ => break,
        }
    }
    let usual = usual(&is_apart);
    // The scale is a plain count, so it lacks the control variates that make the rate's own error small.
    let of_count = Estimate {
        stderr: (outcome.hour_variance / outcome.hours()).sqrt(),
        ..outcome.measured
    };
    let layer = |(part, is_apart): (&Part, bool)| {
        let (scale, error) = match is_apart {
            true => (
                scale(std::iter::once(part)),
                (PACKS / part.count.max(PACKS)).sqrt(),
            ),
            false => (usual, of_count.relative_error().min(1.0)),
        };
        let per_hour =
            |(&column, own): (_, &Estimate)| (column, own.times(scale / outcome.hours()));
        Layer {
            y: part.y,
            columns: part.shape.iter().map(per_hour).collect(),
            of_scale: error,
        }
    };
    Some(parts.iter().zip(is_apart).map(layer).collect())
}
