//! Ranks the players: in a round by finish time, score or progress, and in the whole game by score.

use std::cmp::Reverse;

use super::course::Course;
use super::{Bomber, Round, Rules};
use crate::core::{Seat, SeatId, Seats};
use crate::games::Entity;
use crate::level::Level;

/// One player's place in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The player's seat.
    pub seat: SeatId,
    /// From 1. Tied players share a place.
    pub place: usize,
    /// From 0 at the start to [`Standing::WHOLE_COURSE`] at the goal.
    pub progress: u32,
    /// The ticks from the start to their finish.
    pub time: Option<u32>,
}

impl Standing {
    /// The progress of someone who has finished.
    pub const WHOLE_COURSE: u32 = 10_000;
}

/// Every seat with its place in the whole game, the leader first.
pub(crate) fn leaderboard<'a>(seats: &'a Seats, round: &Round) -> Vec<(usize, &'a Seat)> {
    ranked(seats.iter().collect(), |seat| Reverse((wins_that_count(seat, round), seat.score)))
}

/// The leaderboard without this round's points and win.
pub(crate) fn leaderboard_before_round<'a>(
    seats: &'a Seats,
    round: &Round,
) -> Vec<(usize, &'a Seat)> {
    ranked(seats.iter().collect(), |seat| {
        let is_on_side_of =
            |winner| Bomber::are_on_one_side(round, seats, [winner, seat.id.entity()]);
        let has_won = round.winner().is_some_and(is_on_side_of);
        let wins = wins_that_count(seat, round).saturating_sub(has_won.into());
        Reverse((wins, seat.score.saturating_sub(seat.round_points)))
    })
}

/// The podium of a match ranks as the match did.
fn wins_that_count(seat: &Seat, round: &Round) -> u8 {
    let is_match = round.rules().ranks_by_wins || round.activity().is_interlude();
    if is_match && !round.is_party() { seat.wins } else { 0 }
}

/// Every player's standing in the round, the leader first. Those who have finished come first and
/// those who are out or idle last. Within each group the round's score decides, or with none, progress.
pub(crate) fn standings(
    players: &[Entity],
    seats: &Seats,
    level: &Level,
    rules: &Rules,
) -> Vec<Standing> {
    let course = Course::of(level);
    let standing = |player: &Entity| {
        let seat = seats.find(player.id().seat()?)?;
        let progress =
            seat.time.map_or_else(|| course.progress(player), |_| Standing::WHOLE_COURSE);
        let merit = if seat.round_score > 0 { seat.round_score } else { progress };
        let rank = match rules.ranks_by_score_only {
            true => (0, seat.is_idle, Reverse(seat.round_score)),
            false => {
                (seat.time.unwrap_or(u32::MAX), player.is_out() || seat.is_idle, Reverse(merit))
            }
        };
        Some((rank, Standing { seat: seat.id, place: 0, progress, time: seat.time }))
    };
    let standings = ranked(players.iter().filter_map(standing).collect(), |it| it.0);
    standings.into_iter().map(|(place, (_, standing))| Standing { place, ..standing }).collect()
}

/// Sorts by rank and gives each its place, from 1. Equal ranks share a place.
pub(super) fn ranked<T: Copy, Rank: Ord>(
    mut all: Vec<T>,
    rank: impl Fn(&T) -> Rank,
) -> Vec<(usize, T)> {
    all.sort_by_key(&rank);
    all.iter().map(|one| (1 + all.partition_point(|other| rank(other) < rank(one)), *one)).collect()
}
