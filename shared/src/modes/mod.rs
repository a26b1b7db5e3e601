//! Game modes: how a round starts, how it is scored, and when it ends.
//!
//! A mode is one type that implements [`GameMode`], and one line in the registry below.

mod bomber;
mod coop;
mod course;
mod crown;
#[cfg(test)]
mod example;
mod finishes;
mod flags;
mod game_mode;
mod house_rules;
mod items;
pub(crate) mod party;
mod payout;
mod race;
mod registry;
mod round;
mod stampede;
mod standings;
mod teams;

pub(crate) use bomber::Bomber;
pub use coop::CoopTally;
pub(crate) use crown::Crown;
pub(crate) use flags::Flags;
pub(crate) use game_mode::{BotGoal, ModeContext};
use game_mode::{Combat, GameMode, Rules, Teams};
pub use house_rules::{HouseRules, RuleError};
pub use round::NextRound;
pub(crate) use round::Round;
use round::{Progress, Setup};
pub use stampede::Herd;
pub use standings::Standing;
pub(crate) use standings::{leaderboard, standings};
pub use teams::TeamStanding;
pub(crate) use teams::team_standings;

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
        /// Whoever holds the crown the longest wins.
        Crown(crown::Crown) = 5,
        /// Two teams capture each other's flag.
        Flags(flags::Flags) = 6,
        /// A herd chases the field, and the last are out at each checkpoint.
        Stampede(stampede::Stampede) = 7,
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
