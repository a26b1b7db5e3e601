//! The order of a game's rounds: what follows each one, and when the game ends.

use super::{Activity, ModeState, Round, party};
use crate::core::{Phase, Seats};
use crate::level::LevelKind;

/// Where a room goes once its round [is over](crate::World::is_over).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NextRound {
    /// To its next level.
    NextLevel,
    /// Through the door with this index in [`Level::doors`](crate::Level::doors).
    Door(usize),
    /// To a [vote](crate::World::at_vote) among levels of this kind.
    Vote(LevelKind),
    /// To the level with this index in [`Level::ballots`](crate::Level::ballots).
    Ballot(usize),
    /// To the [podium](crate::World::at_podium).
    Podium,
    /// To the [lobby](crate::World::at_lobby).
    Lobby,
    /// To the campaign's map, or after its last level to its ending.
    #[doc(hidden)]
    Map,
    /// To the campaign's level with this index.
    #[doc(hidden)]
    CampaignLevel(usize),
}

impl Round {
    /// The rounds after which the game ends on a podium. `None` if it goes on, or is decided by wins.
    pub(crate) fn rounds_in_game(&self) -> Option<u32> {
        let is_match = self.mode().activity().is_some_and(|it| it.rules().ranks_by_wins);
        let default = (self.is_party() || (self.has_lobby && !is_match)).then_some(party::ROUNDS);
        self.house_rules.length.rounds.map(u32::from).or(default).filter(|_| !self.is_campaign())
    }

    /// Whether scores start again after this round, unless a podium shows them first.
    pub(crate) fn ends_game(&self) -> bool {
        self.progress.is_final || self.rules().ends_game
    }

    /// The number of rounds that will have been played before the next one.
    pub(super) fn next_number(&self) -> u16 {
        let is_detour = self.state.get().exit_door().is_some() && self.rounds_in_game().is_some();
        let was_played = self.was_played() && !is_detour;
        if self.ends_game() { 0 } else { self.progress.number.saturating_add(was_played.into()) }
    }

    pub(crate) fn was_played(&self) -> bool {
        self.progress.phase == Phase::Results && !self.activity().is_interlude()
    }

    /// What the next round plays if it is on a level of this kind.
    pub(crate) fn activity_on(&self, kind: LevelKind) -> Activity {
        let in_a_party = || party::activity_on(kind, &self.house_rules, self.next_number());
        self.mode.activity_on(kind).unwrap_or_else(in_a_party)
    }

    /// In a party, what is played after this round or vote.
    pub(crate) fn next_activity(&self) -> Option<Activity> {
        self.is_party().then(|| party::scheduled(&self.house_rules, self.next_number()))
    }

    pub(crate) fn next_round(&self, seats: &Seats) -> NextRound {
        let (activity, progress) = (self.activity(), self.progress);
        let is_last = match self.rounds_in_game() {
            Some(rounds) => u32::from(progress.number) + 1 >= rounds || progress.is_final,
            // A lone player could never win the match.
            None => self.has_lobby && (progress.is_final || seats.len() < 2),
        };
        match activity {
            Activity::Vote => NextRound::Ballot(party::leading_ballot(seats)),
            Activity::Podium if self.has_lobby => NextRound::Lobby,
            _ if let Some(door) = self.state.get().exit_door() => NextRound::Door(door),
            _ if let ModeState::Map(map) = self.state => {
                NextRound::CampaignLevel(map.chosen().unwrap_or(map.cleared().next()))
            }
            _ if self.is_campaign() => NextRound::Map,
            _ if is_last && !activity.is_interlude() => NextRound::Podium,
            _ if self.is_party() => {
                let number = if activity.is_interlude() { 0 } else { progress.number + 1 };
                NextRound::Vote(party::scheduled(&self.house_rules, number).level_kind())
            }
            _ => NextRound::NextLevel,
        }
    }
}
