//! The power-ups inside an arena's crates. Only the server has them, so no client can look ahead.

use std::fmt;
use std::iter::repeat_n;

use crate::core::{Cell, Item};

/// How many crates hold each item, on average. The rest are empty.
#[derive(PartialEq, Eq)]
struct Odds {
    contents: &'static [(Item, usize)],
    crates: u8,
}

const BASIC: Odds = Odds {
    contents: &[(Item::Range, 3), (Item::Bomb, 2), (Item::Speed, 2), (Item::Kick, 1)],
    crates: 20,
};

const FULL: Odds = Odds {
    contents: &[
        (Item::Range, 5),
        (Item::Bomb, 4),
        (Item::Speed, 3),
        (Item::Kick, 1),
        (Item::Glove, 1),
        (Item::Remote, 1),
        (Item::Pierce, 1),
        (Item::Shield, 1),
        (Item::Line, 1),
        (Item::Curse, 2),
    ],
    crates: 45,
};

/// The contents of every crate of an arena, for
/// [`WorldCommand::Reveal`](crate::WorldCommand::Reveal).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HiddenLoot {
    seed: u64,
    odds: &'static Odds,
}

impl HiddenLoot {
    /// Crates with the four power-ups that every release knows. The seed decides every crate, so
    /// keep it from the clients.
    pub fn new(seed: u64) -> HiddenLoot {
        HiddenLoot { seed, odds: &BASIC }
    }

    /// Crates with all ten pickups.
    #[doc(hidden)]
    pub fn with_every_pickup(seed: u64) -> HiddenLoot {
        HiddenLoot { seed, odds: &FULL }
    }

    /// What a crate in this cell holds.
    pub(crate) fn in_crate(self, cell: Cell) -> Option<Item> {
        let cell_seed = fastrand::Rng::with_seed((cell.y as u64) << 32 ^ cell.x as u64).u64(..);
        let roll = fastrand::Rng::with_seed(self.seed ^ cell_seed).u8(..self.odds.crates);
        self.odds.contents.iter().flat_map(|&(item, count)| repeat_n(item, count)).nth(roll.into())
    }
}

impl fmt::Debug for HiddenLoot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("HiddenLoot")
    }
}
