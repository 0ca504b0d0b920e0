//! A stream of random words: `rand_chacha`'s ChaCha8, read ahead so that hot loops can take many
//! words at once.

use rand::{Rng, RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The words that are read ahead.
const WORDS: usize = 256;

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

    /// A stream of its own, whose words do not depend on how many more this one gives.
    pub fn fork(&mut self) -> Self {
        Self::new(&self.random(), 0)
    }

    #[inline(never)]
    fn refill(&mut self) {
        self.chacha.fill(&mut self.words[..]);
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
