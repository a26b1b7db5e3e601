//! Game modes: the phases of a round, and what scores in it.

mod bomber;
mod coop;
mod course;
pub(crate) mod paddock;
mod party;
mod race;
mod round;
mod standings;

pub(crate) use round::Round;
pub use round::Sequel;
pub use standings::Standing;

use crate::level::LevelKind;
use crate::units::Countdown;

/// Which game a room plays. An arena is always played with bombs, whatever the mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Everyone heads for the goal together.
    #[default]
    Coop,
    /// The first to the goal wins.
    Race,
    /// The last one standing in an arena wins.
    Bomber,
    /// Races and arenas in turn, for one score.
    Party,
}

impl Mode {
    /// The mode of this [name](Mode::name).
    pub fn named(name: &str) -> Option<Mode> {
        [Mode::Coop, Mode::Race, Mode::Bomber, Mode::Party].into_iter().find(|it| it.name() == name)
    }

    /// Its name on the command line and in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Coop => "coop",
            Mode::Race => "race",
            Mode::Bomber => "bomber",
            Mode::Party => "party",
        }
    }

    /// Whether it is meant for levels of this kind.
    pub fn suits(self, kind: LevelKind) -> bool {
        self == Mode::Party || (self == Mode::Bomber) == (kind == LevelKind::Arena)
    }

    pub(crate) fn on(self, kind: LevelKind) -> Activity {
        match (kind, self) {
            (LevelKind::Arena, _) => Activity::Bomber,
            (LevelKind::Platform, Mode::Race | Mode::Party) => Activity::Race,
            (LevelKind::Platform, Mode::Coop | Mode::Bomber) => Activity::Coop,
        }
    }
}

/// What is going on in one round. Only a party has more than one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activity {
    /// Heading for the goal together.
    #[default]
    Coop,
    /// Racing to the goal.
    Race,
    /// Fighting in an arena.
    Bomber,
    /// Choosing a party's next level.
    Vote,
    /// Cheering a party's winners.
    Podium,
}

impl Activity {
    /// Its name in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            Activity::Coop => "coop",
            Activity::Race => "race",
            Activity::Bomber => "bomber",
            Activity::Vote => "vote",
            Activity::Podium => "podium",
        }
    }

    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Activity::Coop => &coop::RULES,
            Activity::Race => &race::RULES,
            Activity::Bomber => &bomber::RULES,
            Activity::Vote => &party::VOTE,
            Activity::Podium => &party::PODIUM,
        }
    }
}

/// What sets one activity apart from another.
pub(crate) struct Rules {
    first_phase: Phase,
    /// What follows [`Phase::Waiting`] once there are two players, if it runs.
    countdown: Countdown,
    /// The time that the others get once someone has finished, or all get to vote.
    last_call: Countdown,
    results_time: Countdown,
    /// By place. The last is also for all later places.
    finish_points: &'static [u32],
    /// Until enemies and bricks come back. They never do if this does not run.
    pub(crate) comeback: Countdown,
    /// Whether players share checkpoints, must beat the boss, and keep their power between levels.
    pub(crate) is_teamwork: bool,
    /// Whether pipes and triggers lead to other levels.
    pub(crate) has_doors: bool,
}

impl Rules {
    fn points_behind(&self, ahead: usize) -> u32 {
        self.finish_points[ahead.min(self.finish_points.len() - 1)]
    }
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// A lone player practises until a rival comes, or a party votes.
    Waiting,
    /// Everyone stands at the start.
    Countdown,
    /// The round is on.
    #[default]
    Playing,
    /// The round is decided, and the next level follows shortly.
    Results,
}

impl Phase {
    /// Its name in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            Phase::Waiting => "waiting",
            Phase::Countdown => "countdown",
            Phase::Playing => "playing",
            Phase::Results => "results",
        }
    }
}
