//! Palette indices packed into longs, lowest bits first.

use super::nbt::damaged;
use crate::error::Result;
use crate::words::msg;

/// Before this data version, an entry of a chunk's arrays may run on into the next long.
pub const PADDED_SINCE: i32 = 2527;

#[derive(Debug, Clone, Default)]
pub struct Packed {
    longs: Vec<i64>,
    bits: usize,
    spanning: bool,
    count: usize,
}

/// The bits that an index into a palette takes, with a format's least.
pub fn bits_for(palette: usize, least: usize) -> usize {
    (palette.next_power_of_two().trailing_zeros() as usize).max(least)
}

impl Packed {
    /// Fails unless there are as many longs as `count` entries take.
    pub fn new(longs: Vec<i64>, bits: usize, spanning: bool, count: usize) -> Result<Self> {
        let needed = match bits {
            0 => longs.len(),
            _ if spanning => (count * bits).div_ceil(64),
            _ => count.div_ceil(64 / bits),
        };
        // Some writers add a long at the end.
        if bits > 16 || !(needed..=needed + 1).contains(&longs.len()) {
            return Err(damaged(msg!("damaged-longs", longs = longs.len(), needed)));
        }
        Ok(Self {
            longs,
            bits,
            spanning,
            count,
        })
    }

    pub fn unpack(&self) -> Vec<u16> {
        let bits = self.bits;
        let mask = (1u64 << self.bits) - 1;
        let long = |index: usize| self.longs.get(index).map_or(0, |&long| long as u64);
        let mut entries = vec![0; self.count];
        if self.spanning {
            for (start, entry) in (0..).step_by(bits.max(1)).zip(&mut entries) {
                let pair = u128::from(long(start / 64)) | u128::from(long(start / 64 + 1)) << 64;
                *entry = ((pair >> (start % 64)) as u64 & mask) as u16;
            }
        } else if let Some(per_long) = 64usize.checked_div(bits) {
            for (entries, &long) in entries.chunks_mut(per_long).zip(&self.longs) {
                entries
                    .iter_mut()
                    .enumerate()
                    .for_each(|(i, entry)| *entry = (long as u64 >> (i * bits) & mask) as u16);
            }
        }
        entries
    }

    /// The entries, if each is an index into a palette of this size.
    pub fn indices(&self, palette: usize) -> Result<Vec<u16>> {
        let entries = self.unpack();
        match entries
            .iter()
            .copied()
            .max()
            .filter(|&highest| usize::from(highest) >= palette)
        {
            Some(index) => Err(damaged(msg!("damaged-palette-index", index, palette))),
            None => Ok(entries),
        }
    }
}

/// Packs entries so that they run on from long to long.
pub fn pack_spanning(entries: &[u16], bits: usize) -> Vec<i64> {
    let mut longs = vec![0; (entries.len() * bits).div_ceil(64)];
    for (index, &entry) in entries.iter().enumerate() {
        let long = index * bits / 64;
        let pair = u128::from(entry) << (index * bits % 64);
        longs[long] |= pair as i64;
        longs
            .get_mut(long + 1)
            .into_iter()
            .for_each(|next| *next |= (pair >> 64) as i64);
    }
    longs
}
