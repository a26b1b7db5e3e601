//! The party: the house rules' activities in turn, each on a level chosen by a vote, and a podium at the end.

pub(crate) mod hall;
mod podium;
mod vote;

pub(super) use podium::Podium;
pub(super) use vote::Vote;
pub(crate) use vote::{MAX_BALLOTS, leading_ballot};

use super::{Activity, HouseRules, NextRound};
use crate::core::Seats;
use crate::level::LevelKind;

pub(super) const NAME: &str = "party";
pub(super) const SUMMARY: &str = "Several games in turn, for one score";
pub(crate) const ROUNDS: u32 = 6;

/// The activity of the round that has this many before it.
pub(super) fn scheduled(rules: &HouseRules, number: u16) -> Activity {
    let index = usize::from(number) % rules.activities().count().max(1);
    rules.activities().nth(index).unwrap_or(Activity::Race)
}

/// What that round plays on a level of this kind, which is not the scheduled one's kind if the room
/// has no such level.
pub(super) fn activity_on(kind: LevelKind, rules: &HouseRules, number: u16) -> Activity {
    let choices = [scheduled(rules, number)].into_iter().chain(rules.activities());
    choices.chain(Activity::for_parties()).find(|it| it.level_kind() == kind).unwrap_or_default()
}

/// What follows a round of this activity. `number` counts the rounds before it.
pub(super) fn next_round(
    activity: Activity,
    number: u16,
    rules: &HouseRules,
    seats: &Seats,
) -> NextRound {
    match activity {
        Activity::Vote => NextRound::Ballot(leading_ballot(seats)),
        Activity::Podium => NextRound::Vote(scheduled(rules, 0).level_kind()),
        _ if u32::from(number) + 1 >= ROUNDS => NextRound::Podium,
        _ => NextRound::Vote(scheduled(rules, number + 1).level_kind()),
    }
}
