//! What a turn is likely to spawn. It only steers the controls: a poor forecast costs time, and
//! cannot bias the rate.
//!
//! The forecast takes a simpler game. All packs draw from one list, an attempt passes by its
//! floor's weight whatever its mob, and no mob is in another's way. That game can be played on a
//! real turn's walks and packs, and its mean from each origin is known exactly. The gap between
//! the two is the turn's luck, and is nearly all the luck that the real game had.

use itertools::Itertools;
use rayon::prelude::*;

use super::chances::{FloorChances, sample};
use super::field::{Field, Layer};
use super::packs::{PackSizes, Packs};
use crate::sim::spawning::Site;
use crate::sim::spawning::exact::successes;
use crate::sim::spawning::exact::successes::Successes;
use crate::sim::spawning::pack::PACKS;

pub struct Forecaster {
    pub sizes: PackSizes,
    /// For each weight of a floor, the chance that an attempt of a useful pack passes there.
    chances: [f32; 256],
    /// The mobs after which a turn ends.
    limit: usize,
    kept: f32,
    share_of_turns: f32,
}

impl Forecaster {
    /// `None` if the floors that were looked at are all unusable, or open sea.
    pub fn new(site: &Site, chances: &FloorChances, packs: &Packs) -> Option<Self> {
        let usable = chances.usable().collect_vec();
        let lists = sample(&usable).filter_map(|&floor| chances.profile(floor as usize).list);
        let (_, commonest) = lists.sorted().dedup_with_count().max()?;
        let sizes = packs.sizes_in(site, commonest);
        let of_weight = |weight: usize| (weight as f64 / 255.0 / sizes.useful_share).min(1.0);
        Some(Self {
            chances: std::array::from_fn(|weight| of_weight(weight) as f32),
            limit: sizes.most_per_turn as usize,
            kept: packs.kept as f32,
            share_of_turns: packs.share_of_turns as f32,
            sizes,
        })
    }

    /// For a turn whose attempts are on floors of these weights.
    #[inline]
    pub fn of_attempts(&self, weights: impl Iterator<Item = u8>) -> f32 {
        let chances = weights.map(|weight| self.chances[usize::from(weight)]);
        chances
            .fold(Successes::default(), Successes::and_attempt)
            .spawns(self.limit)
    }

    /// The mean of that over the turns from an origin, given the successes of one pack from there.
    pub fn of_origin(&self, pack: Successes) -> f32 {
        let pack = pack.by_chance(self.kept);
        let turn = (1..PACKS).fold(pack, |so_far, _| so_far.and(pack));
        // Only the turns with a kept pack are played, and the others spawn nothing.
        turn.spawns(self.limit) / self.share_of_turns
    }

    /// The successes of a pack from each cell of each layer. The floors of a tower are often alike, so
    /// each grid comes with the number of layers in a row that it serves.
    pub fn of_packs(&self, field: &Field) -> Vec<(usize, Vec<Successes>)> {
        let weights = |layer: &Layer| &field.weights[field.indices_of(layer)];
        let grid_of = |layer: &Layer| {
            let chances = weights(layer)
                .iter()
                .map(|&weight| self.chances[usize::from(weight)]);
            let sizes = &self.sizes.shares[..field.most_attempts];
            successes::of_a_pack(&chances.collect_vec(), field.row_length, sizes)
        };
        let layers = field.layers.iter();
        layers
            .dedup_by_with_count(|a, b| weights(a) == weights(b))
            .collect_vec()
            .into_par_iter()
            .map(|(count, layer)| (count, grid_of(layer)))
            .collect()
    }
}
