//! The live origins: those from which a pack can get to a spot. All others cannot matter.

use rayon::prelude::*;

use super::field::{Field, Layer};
use crate::exact::wander::expected_weight;
use crate::montecarlo::Alias;
use crate::spawn::{PACKS, Site};

#[derive(Debug, Clone, Copy)]
pub struct Origin {
    /// Its place in the field's grid.
    pub index: u32,
    pub layer: u32,
    /// Counts through the eligible chunks, 256 to each.
    pub column: u32,
}

impl Origin {
    #[inline]
    pub fn chunk(self) -> usize {
        self.column as usize / 256
    }
}

/// What a turn from an origin is likely to give. It only steers the control variates: a bad guess
/// costs time, and cannot bias the rate.
#[derive(Debug, Clone, Copy, Default)]
pub struct Guess {
    pub spawns: f32,
    /// The exact mean of the weights under the turn's attempts.
    pub weight: f32,
    /// The spawns that each unit of weight above that mean adds.
    pub slope: f32,
}

impl Guess {
    /// Spawns follow the weight at first, and level off towards the chunk's limit.
    fn new(weight: f32) -> Self {
        let passing = weight / 255.0;
        let slope = 1.0 / (1.0 + (passing / 3.0).powi(2)) / 255.0;
        Self { spawns: passing / (1.0 + (passing / 4.2).powi(2)).sqrt(), weight, slope }
    }
}

pub struct Origins {
    pub live: Vec<Origin>,
    pub table: Alias,
    /// Arrivals per pass. Keeping each chunk's first gives every origin its true chance.
    pub rate: f64,
    /// One for each live origin, or none if the run is too short to repay them.
    pub guesses: Vec<Guess>,
    /// The mean per pass of the guessed spawns.
    pub guessed_per_pass: f64,
}

/// A layer's live origins, each with the highest origin of its column.
fn live_in(site: &Site, field: &Field, number: usize, layer: &Layer) -> Vec<(Origin, i32)> {
    let (in_reach, mut live) = (field.in_reach(layer), Vec::new());
    for (position, part) in layer.origins.by_chunk() {
        let Ok(chunk) = site.chunks.binary_search(&position) else { continue };
        site.for_open_origins(part, |cell, highest| {
            if in_reach(cell) {
                let (index, column) = (field.index(layer, cell) as u32, (256 * chunk + cell.column()) as u32);
                live.push((Origin { index, layer: number as u32, column }, highest));
            }
        });
    }
    live
}

impl Origins {
    /// `turns` is about how many will be played.
    pub fn new(site: &Site, field: &Field, turns: f64) -> Self {
        let layers = field.layers.par_iter().enumerate();
        let by_layer: Vec<_> = layers.map(|(number, layer)| live_in(site, field, number, layer)).collect();
        let guess_in = |(layer, live): (&Layer, &Vec<(Origin, i32)>)| {
            let span = field.span(layer);
            let weights = expected_weight(&field.weights[span.clone()], field.stride, field.attempts);
            let guess = |(origin, _): &(Origin, _)| {
                Guess::new(PACKS as f32 * weights[origin.index as usize - span.start])
            };
            live.iter().map(guess).collect::<Vec<_>>()
        };
        let guesses = match turns > field.weights.len() as f64 / 4.0 {
            true => field.layers.par_iter().zip(&by_layer).flat_map_iter(guess_in).collect(),
            false => Vec::new(),
        };
        let chance = |(origin, highest): (Origin, i32)| (origin, site.origin_chance(highest, highest));
        let (live, mut chances): (Vec<Origin>, Vec<f64>) = by_layer.into_iter().flatten().map(chance).unzip();
        let guessed = |(guess, chance): (&Guess, &f64)| f64::from(guess.spawns) * chance;
        let guessed_per_pass = guesses.iter().zip(&chances).map(guessed).sum();

        let mut by_chunk = vec![0.0; site.chunks.len()];
        live.iter().zip(&chances).for_each(|(origin, chance)| by_chunk[origin.chunk()] += chance);
        // A Poisson process of rate −ln(1 − p) has an arrival in a pass with chance p.
        let scales: Vec<f64> = by_chunk.iter().map(|&live: &f64| -(-live).ln_1p() / live).collect();
        live.iter().zip(&mut chances).for_each(|(origin, chance)| *chance *= scales[origin.chunk()]);
        let rate = chances.iter().fold(0.0, |sum, chance| sum + chance);
        Self { live, rate, table: Alias::new(chances), guesses, guessed_per_pass }
    }
}
