//! Random streams that follow from a seed and a batch's number, whichever thread runs the batch.

use sha2::{Digest, Sha256};

use super::Stream;

/// The key of a family of numbered streams.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn new(seed: u64) -> Self {
        Self(Sha256::digest(seed.to_le_bytes()).into())
    }

    /// An unrelated family, for another part of the same job.
    pub fn fork(self, purpose: impl AsRef<[u8]>) -> Self {
        Self(
            Sha256::new()
                .chain_update(self.0)
                .chain_update(purpose)
                .finalize()
                .into(),
        )
    }

    pub fn stream(self, batch: u64) -> Stream {
        Stream::new(&self.0, batch)
    }
}
