//! Ranks the players: in a round by finish time and progress, and in the whole game by score.

use std::cmp::Reverse;

use super::Round;
use crate::core::{Point, Seat, SeatId, Seats};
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
    let wins_count = round.rules().ranks_by_wins && !round.is_party();
    ranked(seats.iter().collect(), |seat| Reverse((wins_count.then_some(seat.wins), seat.score)))
}

/// Every player's standing on the way to the goal, the leader first.
pub(crate) fn standings(players: &[Entity], seats: &Seats, level: &Level) -> Vec<Standing> {
    let course = Course::of(level);
    let standing = |player: &Entity| {
        let seat = seats.find(player.id().seat()?)?;
        let progress =
            seat.time.map_or_else(|| course.progress(player), |_| Standing::WHOLE_COURSE);
        Some(Standing { seat: seat.id, place: 0, progress, time: seat.time })
    };
    let standings = players.iter().filter_map(standing).collect();
    let standings = ranked(standings, |it| (it.time.unwrap_or(u32::MAX), Reverse(it.progress)));
    standings.into_iter().map(|(place, standing)| Standing { place, ..standing }).collect()
}

/// Sorts by rank and gives each its place, from 1. Equal ranks share a place.
fn ranked<T: Copy, Rank: Ord>(mut all: Vec<T>, rank: impl Fn(&T) -> Rank) -> Vec<(usize, T)> {
    all.sort_by_key(&rank);
    all.iter().map(|one| (1 + all.partition_point(|other| rank(other) < rank(one)), *one)).collect()
}

/// The straight legs from the start through each checkpoint to the goal, in pixels.
struct Course {
    /// Each corner, with the length of the course up to it.
    corners: Vec<([i64; 2], i64)>,
}

impl Course {
    fn of(level: &Level) -> Course {
        let goal = level.goal().map(|goal| Point { x: goal.left, y: goal.bottom });
        let on_the_way = if goal.is_some() { usize::MAX } else { 1 };
        let checkpoints = level.checkpoints().iter().take(on_the_way);
        let mut corners: Vec<([i64; 2], i64)> = Vec::new();
        for corner in checkpoints.map(|c| c.position).chain(goal).map(pixels) {
            let so_far = corners
                .last()
                .map_or(0, |&(last, length)| length + dot_product(last, corner, corner).isqrt());
            corners.push((corner, so_far));
        }
        Course { corners }
    }

    /// Measures a player along the leg that follows their last checkpoint.
    fn progress(&self, player: &Entity) -> u32 {
        let last = self.corners.len() - 1;
        let leg = player.checkpoint().min(last);
        let ((from, before), (to, after)) = (self.corners[leg], self.corners[(leg + 1).min(last)]);
        let gone = dot_product(from, to, pixels(player.position())) / (after - before).max(1);
        let share = (before + gone).clamp(0, after) * i64::from(Standing::WHOLE_COURSE - 1);
        (share / self.corners[last].1.max(1)) as u32
    }
}

fn pixels(point: Point) -> [i64; 2] {
    [point.x.0 >> 8, point.y.0 >> 8].map(i64::from)
}

/// The dot product of `to - from` and `point - from`.
fn dot_product(from: [i64; 2], to: [i64; 2], point: [i64; 2]) -> i64 {
    (0..2).map(|axis| (to[axis] - from[axis]) * (point[axis] - from[axis])).sum()
}
