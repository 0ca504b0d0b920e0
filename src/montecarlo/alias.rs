//! A weighted choice from one random word. `rand_distr`'s takes two, and this is the hot path.

/// Walker's alias table. Each chance is right to 2⁻³² of a slot.
#[derive(Debug, Clone, Default)]
pub struct Alias {
    /// Per slot: how much of it its own index keeps, and who has the rest.
    slots: Vec<(u32, u32)>,
}

impl Alias {
    pub fn new(mut weights: Vec<f64>) -> Self {
        let count = weights.len() as u32;
        let scale = f64::from(count) / weights.iter().sum::<f64>();
        weights.iter_mut().for_each(|weight| *weight *= scale);
        let mut slots: Vec<_> = (0..count).map(|index| (u32::MAX, index)).collect();
        let (mut light, mut heavy): (Vec<_>, Vec<_>) =
            (0..count).partition(|&i| weights[i as usize] < 1.0);
        while let (Some(small), Some(&large)) = (light.pop(), heavy.last()) {
            let kept = weights[small as usize];
            slots[small as usize] = ((kept * 2f64.powi(32)) as u32, large);
            weights[large as usize] -= 1.0 - kept;
            if weights[large as usize] < 1.0 {
                light.extend(heavy.pop());
            }
        }
        Self { slots }
    }

    /// The index that a uniform word stands for. The table must not be empty.
    #[inline]
    pub fn pick(&self, word: u64) -> usize {
        let product = u128::from(word) * self.slots.len() as u128;
        let slot = (product >> 64) as usize;
        let (kept, other) = self.slots[slot];
        std::hint::select_unpredictable(((product >> 32) as u32) < kept, slot, other as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evenly_spaced_words_fall_in_proportion_to_the_weights() {
        let weights = [100.0, 0.0, 95.0, 5.0, 10.0, 290.0];
        let table = Alias::new(weights.to_vec());
        let mut counts = [0.0; 6];
        (0..500_000).for_each(|i| counts[table.pick(i * (u64::MAX / 500_000))] += 1.0);
        for (count, weight) in counts.into_iter().zip(weights) {
            assert!(f64::abs(count - 1000.0 * weight) <= 6.0, "{counts:?}");
        }
    }
}
