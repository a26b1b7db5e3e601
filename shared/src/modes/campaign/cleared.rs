//! The campaign's cleared levels, and which levels those open.

use crate::campaign::{WORLDS, level_names};
use crate::core::field;

/// The number of the campaign's levels.
pub const LEVEL_COUNT: usize = WORLDS.len() * WORLDS[0].levels.len();

/// A level's place in the campaign, from 0.
pub fn level_index(name: &str) -> Option<usize> {
    level_names().position(|it| it == name)
}

/// A set of the campaign's levels, which are given by their indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cleared(u32);

impl Cleared {
    const ALL: Cleared = Cleared((1 << LEVEL_COUNT) - 1);

    /// The levels of these names. Any other name may be from a later release, and is left out.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Cleared {
        names.into_iter().filter_map(level_index).fold(Cleared::default(), Cleared::with)
    }

    /// The names of its levels, in the order of play.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        level_names().enumerate().filter(move |it| self.contains(it.0)).map(|it| it.1)
    }

    /// This set with one more level.
    #[must_use]
    pub fn with(self, level: usize) -> Cleared {
        if level < LEVEL_COUNT { Cleared(self.0 | 1 << level) } else { self }
    }

    /// Whether it has this level.
    pub fn contains(self, level: usize) -> bool {
        self.with(level) == self && level < LEVEL_COUNT
    }

    /// The number of its levels.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The level after the furthest that is cleared. All before it are open too, so that a guest
    /// can walk to whatever they have cleared with a friend.
    pub fn last_open(self) -> usize {
        ((u32::BITS - self.0.leading_zeros()) as usize).min(LEVEL_COUNT - 1)
    }

    /// The first level that is not cleared, or else the last.
    pub fn next(self) -> usize {
        (self.0.trailing_ones() as usize).min(LEVEL_COUNT - 1)
    }
}

field!(Cleared, |cleared| cleared.0 as i32, |wire| Cleared(wire as u32 & Cleared::ALL.0));
