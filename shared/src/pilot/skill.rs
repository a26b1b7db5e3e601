//! How well a computer player plays.

use std::ops::RangeInclusive;

/// How well a computer player plays. Each finishes a level; they differ in how long they take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Walks, and stops every few steps to look around.
    Easy,
    /// Runs more often than not, and sometimes hesitates.
    #[default]
    Normal,
    /// Runs, and hardly stops.
    Hard,
}

pub(super) struct Habits {
    /// The ticks from one look at the world to the next.
    pub(super) glance: u32,
    /// The ticks from a look to the first key that it can change.
    pub(super) reaction: u32,
    /// The cells that it plans at a time.
    pub(super) leg: RangeInclusive<u32>,
    /// Of a hundred legs, how many it runs, and before how many it stops.
    pub(super) runs: u32,
    pub(super) hesitates: u32,
    pub(super) hesitation: RangeInclusive<u32>,
}

impl Skill {
    pub(super) fn habits(self) -> Habits {
        let (glance, reaction, leg, runs, hesitates, hesitation) = match self {
            Skill::Easy => (15, 12, 5..=9, 0, 100, 30..=90),
            Skill::Normal => (10, 6, 8..=14, 70, 50, 15..=50),
            Skill::Hard => (6, 3, 14..=22, 100, 30, 2..=12),
        };
        Habits { glance, reaction, leg, runs, hesitates, hesitation }
    }
}
