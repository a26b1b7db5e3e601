//! Teams.

use super::field;

/// A team's number in its round, from 1 to [`Team::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Team(u8);

impl Team {
    /// The most teams that a round can have.
    pub const MAX: u8 = 4;

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The teams of a round that has this many.
    pub(crate) fn first(count: u8) -> impl Iterator<Item = Team> + Clone {
        (1..=count.min(Team::MAX)).map(Team)
    }
}

field!(Team, |team| i32::from(team.0) - 1, |wire| Team((wire as u8) % Team::MAX + 1));
