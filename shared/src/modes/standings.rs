//! Who is ahead: in a round by finish time and progress, and in the whole game by score.

use std::cmp::Reverse;

use crate::{Entity, Level, Mode, Point, Seat, SeatId, World};

/// One player's place in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Whose it is.
    pub seat: SeatId,
    /// From 1. Players who are level have the same.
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

impl World {
    /// Every seat with its place in the whole game, the leader first: by score, and in a match of
    /// arena rounds by wins before that. Seats that are level have the same place.
    pub fn leaderboard(&self) -> Vec<(usize, &Seat)> {
        let wins_count = self.mode() == Mode::Bomber;
        placed(self.seats.iter().collect(), |seat| {
            Reverse((wins_count.then_some(seat.wins), seat.score))
        })
    }

    /// Every player's standing in a round that has a goal, the leader first. In any other round,
    /// all are level.
    pub fn standings(&self, level: &Level) -> Vec<Standing> {
        let course = Course::of(level);
        let standing = |player: &Entity| {
            let seat = self.seat(player.id().seat()?)?;
            let progress =
                seat.time.map_or_else(|| course.progress(player), |_| Standing::WHOLE_COURSE);
            Some(Standing { seat: seat.id, place: 0, progress, time: seat.time })
        };
        let standings = self.players().iter().filter_map(standing).collect();
        let standings = placed(standings, |it| (it.time.unwrap_or(u32::MAX), Reverse(it.progress)));
        standings.into_iter().map(|(place, standing)| Standing { place, ..standing }).collect()
    }
}

/// In order of rank, each with one more than the number that rank before it.
fn placed<T: Copy, Rank: Ord>(mut all: Vec<T>, rank: impl Fn(&T) -> Rank) -> Vec<(usize, T)> {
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
                .map_or(0, |&(last, length)| length + along(last, corner, corner).isqrt());
            corners.push((corner, so_far));
        }
        Course { corners }
    }

    /// Whoever has passed a checkpoint is measured along the leg that follows it.
    fn progress(&self, player: &Entity) -> u32 {
        let last = self.corners.len() - 1;
        let leg = player.checkpoint().min(last);
        let ((from, before), (to, after)) = (self.corners[leg], self.corners[(leg + 1).min(last)]);
        let gone = along(from, to, pixels(player.position())) / (after - before).max(1);
        let share = (before + gone).clamp(0, after) * i64::from(Standing::WHOLE_COURSE - 1);
        (share / self.corners[last].1.max(1)) as u32
    }
}

fn pixels(point: Point) -> [i64; 2] {
    [point.x.0 >> 8, point.y.0 >> 8].map(i64::from)
}

/// How far `point` lies along the line from `from` to `to`, times the length of that line.
fn along(from: [i64; 2], to: [i64; 2], point: [i64; 2]) -> i64 {
    (0..2).map(|axis| (to[axis] - from[axis]) * (point[axis] - from[axis])).sum()
}
