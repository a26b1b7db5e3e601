//! The party, which plays the house rules' activities in turn, and what comes between rounds: the lobby, the
//! vote and the podium.

pub(crate) mod hall;
mod lobby;
mod podium;
mod vote;

pub(super) use lobby::Lobby;
pub(super) use podium::Podium;
pub(super) use vote::Vote;
pub(crate) use vote::{MAX_BALLOTS, leading_ballot, update_readiness};

use super::{Activity, HouseRules};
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
