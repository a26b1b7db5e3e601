//! What lies under an arena's crates. Only the server has it, so no client can look ahead.

use std::fmt;

use crate::{Cell, Item};

/// What there is in every [`CRATES`], on average. The rest are empty.
const CONTENTS: [Item; 8] = {
    use Item::{Bomb, Kick, Range, Speed};
    [Range, Range, Range, Bomb, Bomb, Speed, Speed, Kick]
};
const CRATES: u8 = 20;

/// The power-ups under every crate of an arena, for [`Order::Reveal`](crate::Order::Reveal).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stash(u64);

impl Stash {
    /// Whoever knows the seed knows every crate.
    pub fn new(seed: u64) -> Stash {
        Stash(seed)
    }

    /// What a crate in this cell holds.
    pub(crate) fn under(self, cell: Cell) -> Option<Item> {
        let place = fastrand::Rng::with_seed((cell.y as u64) << 32 ^ cell.x as u64).u64(..);
        CONTENTS.get(usize::from(fastrand::Rng::with_seed(self.0 ^ place).u8(..CRATES))).copied()
    }
}

impl fmt::Debug for Stash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Stash")
    }
}
