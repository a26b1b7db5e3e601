//! Game modes: how a round starts, how it is scored, and when it ends.
//!
//! A mode is one type that implements [`GameMode`], and one line in the registry below.

mod bomber;
mod coop;
mod course;
#[cfg(test)]
mod example;
mod game_mode;
pub(crate) mod party;
mod race;
mod registry;
mod round;
mod standings;

pub(crate) use bomber::Bomber;
pub(crate) use game_mode::{BotGoal, ModeContext};
use game_mode::{GameMode, Rules};
pub use round::NextRound;
use round::Progress;
pub(crate) use round::Round;
pub use standings::Standing;
pub(crate) use standings::{leaderboard, standings};

// The numbers are on the wire, and must never change. 3 and 4 are the party's. The first mode for
// each kind of level is the default for it.
registry::registry! {
    modes {
        /// Everyone heads for the goal together.
        Coop(coop::Coop) = 0,
        /// The first to the goal wins.
        Race(race::Race) = 1,
        /// The last one standing in an arena wins.
        Bomber(bomber::Bomber) = 2,
        /// The worked example of `docs/architecture.md`.
        #[cfg(test)]
        FirstCoin(example::FirstCoin) = 99,
    }
    interludes {
        /// A party chooses its next level.
        Vote(party::Vote) = 3,
        /// A party shows its winners.
        Podium(party::Podium) = 4,
    }
}
