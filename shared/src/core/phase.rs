//! The phases of a round.

use super::field_enum;

/// The stage that a round is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// A lone player practises until a rival comes, or a party votes.
    Waiting,
    /// Everyone stands at the start.
    Countdown,
    /// The round is being played.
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

field_enum!(Phase { Playing = 0, Results = 1, Waiting = 2, Countdown = 3 });
