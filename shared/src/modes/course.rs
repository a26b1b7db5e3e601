//! The course of a level, along which progress is measured.

use super::Standing;
use crate::core::Point;
use crate::games::Entity;
use crate::level::Level;

/// The straight legs from the start through each checkpoint to the goal, in pixels.
pub(super) struct Course {
    /// Each corner, with the length of the course up to it.
    corners: Vec<([i64; 2], i64)>,
}

impl Course {
    pub(super) fn of(level: &Level) -> Course {
        let mut corners: Vec<([i64; 2], i64)> = Vec::new();
        for corner in waypoints(level).map(pixels) {
            let so_far = corners
                .last()
                .map_or(0, |&(last, length)| length + dot_product(last, corner, corner).isqrt());
            corners.push((corner, so_far));
        }
        Course { corners }
    }

    /// Measures a player along the leg that follows their last checkpoint.
    pub(super) fn progress(&self, player: &Entity) -> u32 {
        let last = self.corners.len() - 1;
        let leg = player.checkpoint().min(last);
        let ((from, before), (to, after)) = (self.corners[leg], self.corners[(leg + 1).min(last)]);
        let gone = dot_product(from, to, pixels(player.position())) / (after - before).max(1);
        let share = (before + gone).clamp(0, after) * i64::from(Standing::WHOLE_COURSE - 1);
        (share / self.corners[last].1.max(1)) as u32
    }
}

/// The start, the checkpoints and the goal. A level with no goal has only its start.
pub(super) fn waypoints(level: &Level) -> impl Iterator<Item = Point> + Clone {
    let goal = level.goal().map(|goal| Point { x: goal.left, y: goal.bottom });
    let on_the_way = if goal.is_some() { usize::MAX } else { 1 };
    level.checkpoints().iter().take(on_the_way).map(|it| it.position).chain(goal)
}

fn pixels(point: Point) -> [i64; 2] {
    [point.x.0 >> 8, point.y.0 >> 8].map(i64::from)
}

/// The dot product of `to - from` and `point - from`.
fn dot_product(from: [i64; 2], to: [i64; 2], point: [i64; 2]) -> i64 {
    (0..2).map(|axis| (to[axis] - from[axis]) * (point[axis] - from[axis])).sum()
}
