//! ChaCha8, sixteen blocks at a time, on the widest vector instructions that the processor has.
//!
//! `rand_chacha` makes four at a time, which took most of the time of a pack's wander. The words
//! are the same as its own, on any processor, but come out across the sixteen blocks and not block
//! by block.

use fearless_simd::{Level, Simd, SimdBase, dispatch, u32x16};
use rand::RngCore;

const LANES: usize = 16;
const WORDS: usize = 16 * LANES;
/// "expand 32-byte k".
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];
/// The words that each quarter round mixes: the columns, and then the diagonals.
const QUARTERS: [[usize; 4]; 8] = [
    [0, 4, 8, 12],
    [1, 5, 9, 13],
    [2, 6, 10, 14],
    [3, 7, 11, 15],
    [0, 5, 10, 15],
    [1, 6, 11, 12],
    [2, 7, 8, 13],
    [3, 4, 9, 14],
];

/// One of a key's 2⁶⁴ streams of random words.
#[derive(Debug, Clone)]
pub struct Stream {
    /// The constants, the key, the number of the next block, and that of the stream.
    state: [u32; 16],
    words: [u32; WORDS],
    next: usize,
    level: Level,
}

#[inline(always)]
fn quarter_round<S: Simd>(words: &mut [u32x16<S>; 16], [a, b, c, d]: [usize; 4]) {
    for (sum, added, mixed, bits) in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)] {
        words[sum] += words[added];
        let both = words[mixed] ^ words[sum];
        words[mixed] = (both << bits) | (both >> (32 - bits));
    }
}

/// Word `i` of block `j` goes to `16 i + j`.
#[inline(always)]
fn blocks<S: Simd>(simd: S, state: &[u32; 16], out: &mut [u32; WORDS]) {
    let mut start = [u32x16::splat(simd, 0); 16];
    for word in 0..16 {
        start[word] = u32x16::splat(simd, state[word]);
    }
    start[12] += u32x16::from_slice(
        simd,
        &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    );
    let mut words = start;
    for _ in 0..4 {
        // Written out, so that the words stay in registers.
        quarter_round(&mut words, QUARTERS[0]);
        quarter_round(&mut words, QUARTERS[1]);
        quarter_round(&mut words, QUARTERS[2]);
        quarter_round(&mut words, QUARTERS[3]);
        quarter_round(&mut words, QUARTERS[4]);
        quarter_round(&mut words, QUARTERS[5]);
        quarter_round(&mut words, QUARTERS[6]);
        quarter_round(&mut words, QUARTERS[7]);
    }
    for word in 0..16 {
        (words[word] + start[word]).store_slice(&mut out[LANES * word..][..LANES]);
    }
}

impl Stream {
    pub(super) fn new(key: &[u8; 32], stream: u64) -> Self {
        let mut state = [0; 16];
        state[..4].copy_from_slice(&CONSTANTS);
        state[4..12]
            .iter_mut()
            .zip(key.as_chunks().0)
            .for_each(|(word, bytes)| *word = u32::from_le_bytes(*bytes));
        state[14] = stream as u32;
        state[15] = (stream >> 32) as u32;
        Self {
            state,
            words: [0; WORDS],
            next: WORDS,
            level: Level::new(),
        }
    }

    #[inline(never)]
    fn refill(&mut self) {
        dispatch!(self.level, simd => blocks(simd, &self.state, &mut self.words));
        self.state[12] = self.state[12].wrapping_add(LANES as u32);
        self.state[13] += u32::from(self.state[12] == 0);
        self.next = 0;
    }

    /// Many words at once, each as its low and its high half.
    #[inline]
    pub fn next_words(&mut self) -> &[[u32; 2]] {
        self.refill();
        self.next = WORDS;
        self.words.as_chunks().0
    }

    #[inline]
    fn take<const N: usize>(&mut self) -> [u32; N] {
        if self.next > WORDS - N {
            self.refill();
        }
        let first = self.next.min(WORDS - N);
        self.next = first + N;
        std::array::from_fn(|i| self.words[first + i])
    }
}

/// A word from its low and its high half.
#[inline]
pub fn joined([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

impl RngCore for Stream {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        self.take::<1>()[0]
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        joined(self.take())
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        rand::rand_core::impls::fill_bytes_via_next(self, bytes);
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_words_are_those_of_rand_chacha_on_any_processor() {
        let key = std::array::from_fn(|i| 7 * i as u8);
        let stream = 0x0123_4567_89ab_cdef;
        for level in [Level::new(), Level::baseline()] {
            let mut ours = Stream {
                level,
                ..Stream::new(&key, stream)
            };
            let mut theirs = rand_chacha::ChaCha8Rng::from_seed(key);
            // The second batch is past the carry into the counter's high half.
            ours.state[12] = 0u32.wrapping_sub(16);
            theirs.set_stream(stream);
            theirs.set_word_pos(16 * u128::from(ours.state[12]));
            for _ in 0..3 {
                let by_block: [u32; WORDS] = std::array::from_fn(|_| theirs.next_u32());
                (0..WORDS).for_each(|i| {
                    assert_eq!(ours.next_u32(), by_block[16 * (i % LANES) + i / LANES])
                });
            }
        }
    }
}
