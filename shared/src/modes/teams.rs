//! Ranks the teams of a round.

use std::cmp::Reverse;

use super::standings::{ranked, standings};
use super::{Rules, Teams};
use crate::core::{Seats, Team};
use crate::games::Entity;
use crate::level::Level;

/// One team's place in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamStanding {
    /// The team.
    pub team: Team,
    /// From 1. Tied teams share a place.
    pub place: usize,
    /// In the mode's own unit, such as captures or ticks with the crown.
    pub score: u32,
}

/// The standing of every team that has a player who is not idle, the leader first.
pub(crate) fn team_standings(
    players: &[Entity],
    seats: &Seats,
    level: &Level,
    rules: &Rules,
) -> Vec<TeamStanding> {
    let standings = standings(players, seats, level, rules);
    let score = |team: Team| {
        let members = standings.iter().filter_map(|it| Some((it.place, seats.find(it.seat)?)));
        let members = members.filter(|(_, seat)| seat.team == Some(team) && !seat.is_idle);
        let count = members.clone().count() as u32;
        let score = match rules.teams {
            Teams::ByMeanPlace => {
                members.map(|(place, _)| rules.points(place - 1)).sum::<u32>() / count.max(1)
            }
            Teams::ByBestScore => members.map(|(_, seat)| seat.round_score).max().unwrap_or(0),
            // What a player has scored still counts once they are idle or sit out.
            _ => {
                let seats = seats.iter().filter(|seat| seat.team == Some(team));
                seats.fold(0, |sum, seat| seat.round_score.saturating_add(sum))
            }
        };
        (count > 0).then_some((team, score))
    };
    let teams = ranked(Team::first(Team::MAX).filter_map(score).collect(), |it| Reverse(it.1));
    teams.into_iter().map(|(place, (team, score))| TeamStanding { team, place, score }).collect()
}
