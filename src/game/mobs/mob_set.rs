//! Mobs by number, and sets of them.

/// A mob's index in its version's table.
pub type MobId = u8;

/// A set of mobs is the bits of one word.
pub const MOST_MOBS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MobSet(u32);

impl MobSet {
    pub(in crate::game) fn parse(cell: &'static str, mobs: &[&str]) -> Self {
        let bit = |name| {
            mobs.iter()
                .position(|mob| *mob == name)
                .map_or(0, |id| 1 << id)
        };
        Self(if cell == "all" {
            u32::MAX
        } else {
            cell.split(',').map(bit).sum()
        })
    }

    pub fn contains(self, mob: MobId) -> bool {
        self.0 >> mob & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}
