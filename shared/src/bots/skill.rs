//! How well a computer player plays.

use std::ops::RangeInclusive;

/// How well a computer player plays. Each finishes a level, and they differ in how long they take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Walks, and stops every few steps to look around. In an arena it is slow to notice a bomb.
    Easy,
    /// Runs more often than not, and sometimes hesitates. In an arena it sets traps.
    #[default]
    Normal,
    /// Runs, and hardly stops. In an arena it also keeps out of them.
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

pub(super) struct Tactics {
    /// The ticks from one look at the arena to the next, while it stands.
    pub(super) glance: u32,
    /// The ticks for which it does not see a rival's new bomb as a danger.
    pub(super) overlooks: u32,
    /// Of a hundred moves that could wait, how many do.
    pub(super) dawdles: u32,
    pub(super) sets_traps: bool,
    /// Whether it reckons with the bombs that rivals could lay.
    pub(super) is_wary: bool,
}

impl Skill {
    pub(super) fn tactics(self) -> Tactics {
        let (glance, overlooks, dawdles, sets_traps, is_wary) = match self {
            Skill::Easy => (24, 110, 45, false, false),
            Skill::Normal => (10, 30, 20, true, false),
            Skill::Hard => (4, 0, 5, true, true),
        };
        Tactics { glance, overlooks, dawdles, sets_traps, is_wary }
    }

    pub(super) fn habits(self) -> Habits {
        let (glance, reaction, leg, runs, hesitates, hesitation) = match self {
            Skill::Easy => (15, 12, 5..=9, 0, 100, 30..=90),
            Skill::Normal => (10, 6, 8..=14, 70, 50, 15..=50),
            Skill::Hard => (6, 3, 14..=22, 100, 30, 2..=12),
        };
        Habits { glance, reaction, leg, runs, hesitates, hesitation }
    }
}
