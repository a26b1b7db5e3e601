//! The party: races and arena rounds in turn, each chosen by a vote, and a podium at the end.

pub(crate) mod hall;
mod podium;
mod vote;

pub(super) use podium::Podium;
pub(super) use vote::Vote;
pub(crate) use vote::{MAX_BALLOTS, leading_ballot};

use super::{Activity, NextRound};
use crate::core::Seats;
use crate::level::LevelKind;

pub(super) const NAME: &str = "party";
pub(super) const SUMMARY: &str = "Races and arenas in turn, for one score";
pub(crate) const ROUNDS: u32 = 6;

/// The activities that a party cycles through.
const ACTIVITIES: [Activity; 2] = [Activity::Race, Activity::Bomber];

pub(super) fn first_level_kind() -> LevelKind {
    ACTIVITIES[0].level_kind()
}

pub(super) fn activity_on(kind: LevelKind) -> Activity {
    ACTIVITIES.into_iter().find(|activity| activity.level_kind() == kind).unwrap_or(ACTIVITIES[0])
}

/// What follows a round of this activity. `number` counts the rounds before it.
pub(super) fn next_round(activity: Activity, number: u16, seats: &Seats) -> NextRound {
    match (activity, u32::from(number) + 1) {
        (Activity::Vote, _) => NextRound::Ballot(leading_ballot(seats)),
        (Activity::Podium, _) => NextRound::Vote(first_level_kind()),
        (_, ROUNDS..) => NextRound::Podium,
        (_, played) => NextRound::Vote(ACTIVITIES[played as usize % ACTIVITIES.len()].level_kind()),
    }
}
