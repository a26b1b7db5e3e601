//! Game modes: how a round starts, how it is scored, and when it ends.
//!
//! A mode is one type that implements [`GameMode`], and one line in the registry below.

mod awards;
mod bomber;
pub(crate) mod build;
pub(crate) mod campaign;
mod coop;
mod course;
mod crown;
mod edit;
#[cfg(test)]
mod example;
mod finishes;
mod flags;
mod game_mode;
mod items;
pub(crate) mod party;
mod payout;
mod race;
mod registry;
mod round;
mod rules;
mod schedule;
mod setup;
mod stampede;
mod standings;
mod teams;
mod tick;
pub(crate) mod trial;

pub use awards::Award;
pub(crate) use awards::awards;
pub(crate) use bomber::Bomber;
pub use coop::CoopTally;
pub(crate) use crown::Crown;
pub(crate) use flags::Flags;
pub(crate) use game_mode::{BotGoal, ModeContext};
use game_mode::{Combat, GameMode, Rules, Teams};
pub(crate) use round::{Progress, Round};
pub use rules::{FreshLevels, HouseRules, RoomRules, RuleError};
pub use schedule::NextRound;
pub(crate) use setup::Setup;
pub use stampede::Herd;
pub use standings::Standing;
pub(crate) use standings::{leaderboard, leaderboard_before_round, standings};
pub use teams::TeamStanding;
pub(crate) use teams::team_standings;

// The numbers are on the wire, and must never change. 3 and 4 are the party's, and 11 the
// campaign's. The first mode for each kind of level is the default for it.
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
        /// Everyone adds a piece to the course and then races on it, turn after turn.
        Build(build::Build) = 10,
        /// Everyone runs against the clock, and restarts at will.
        Trial(trial::Trial) = 14,
        /// The worked example of `docs/architecture.md`.
        #[cfg(test)]
        FirstCoin(example::FirstCoin) = 99,
    }
    interludes {
        /// A party chooses its next level.
        Vote(party::Vote) = 3,
        /// A game shows its winners.
        Podium(party::Podium) = 4,
        /// Players gather until the room's owner starts the game.
        Lobby(party::Lobby) = 8,
        /// The room edits its level.
        Edit(edit::Edit) = 9,
        /// A campaign's group chooses its next level.
        Map(campaign::WorldMap) = 11,
        /// A campaign celebrates its last level.
        Ending(campaign::Ending) = 12,
    }
}
