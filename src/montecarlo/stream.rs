//! A stream of random words: `rand_chacha`'s ChaCha8, read ahead so that hot loops can take many
//! words at once.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The words in one of ChaCha's blocks, and the blocks that are read ahead.
const SIDE: usize = 16;
const WORDS: usize = SIDE * SIDE;

/// One of a key's 2⁶⁴ streams of random words.
#[derive(Debug, Clone)]
pub struct Stream {
    chacha: ChaCha8Rng,
    words: [u32; WORDS],
    next: usize,
}

impl Stream {
    pub(super) fn new(key: &[u8; 32], stream: u64) -> Self {
        let mut chacha = ChaCha8Rng::from_seed(*key);
        chacha.set_stream(stream);
        Self {
            chacha,
            words: [0; WORDS],
            next: WORDS,
        }
    }

    /// The first word of each block comes first, then each second word, and so on. Any other order
    /// would be as random, but would change the digits that users' seeds give.
    #[inline(never)]
    fn refill(&mut self) {
        let mut blocks = [[[0; 4]; SIDE]; SIDE];
        self.chacha
            .fill_bytes(blocks.as_flattened_mut().as_flattened_mut());
        for (word, row) in self.words.chunks_exact_mut(SIDE).enumerate() {
            for (slot, block) in row.iter_mut().zip(&blocks) {
                *slot = u32::from_le_bytes(block[word]);
            }
        }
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
