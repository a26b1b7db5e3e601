//! The power-ups inside an arena's crates. Only the server has them, so no client can look ahead.

use std::fmt;

use crate::core::{Cell, Item};

/// On average, [`CRATES`] crates hold these items, and the rest are empty.
const CONTENTS: [Item; 8] = {
    use Item::{Bomb, Kick, Range, Speed};
    [Range, Range, Range, Bomb, Bomb, Speed, Speed, Kick]
};
const CRATES: u8 = 20;

/// The contents of every crate of an arena, for
/// [`WorldCommand::Reveal`](crate::WorldCommand::Reveal).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HiddenLoot(u64);

impl HiddenLoot {
    /// The seed decides every crate, so keep it from the clients.
    pub fn new(seed: u64) -> HiddenLoot {
        HiddenLoot(seed)
    }

    /// What a crate in this cell holds.
    pub(crate) fn in_crate(self, cell: Cell) -> Option<Item> {
        let cell_seed = fastrand::Rng::with_seed((cell.y as u64) << 32 ^ cell.x as u64).u64(..);
        CONTENTS
            .get(usize::from(fastrand::Rng::with_seed(self.0 ^ cell_seed).u8(..CRATES)))
            .copied()
    }
}

impl fmt::Debug for HiddenLoot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("HiddenLoot")
    }
}
