//! The maneuvers that a survey tries from each place.

use super::graph::{Edge, NodeId};
use super::maneuver::{FAR, HOP, LEAP, Maneuver};
use crate::core::{Cell, Keys, Point, Speed, Subpixels};
use crate::level::{Level, Spawn};

/// A stride is timed from this speed, since a player is rarely at rest in the middle of a floor.
const STRIDE_SPEED: Speed = Speed::from_pixels_per_second(150);
/// A lift is jumped onto from at most this many cells away.
const MAX_ACROSS: i32 = 7;
const MAX_UP: i32 = 3;
/// Guesses at the wait for a lift, and at a ride of one cell.
const BOARDING_TICKS: u16 = 120;
const RIDING_TICKS: u16 = 16;

/// Each comes with the speed to begin it at.
pub(super) fn maneuvers(from: Point, level: &Level) -> Vec<(Maneuver, Speed)> {
    let x = |cells: i32| from.cell().bounds().middle().x + Subpixels::TILE * cells;
    let with = |key, it: Maneuver| Maneuver { held: it.held | key, ..it };
    let (stay, up) = (Maneuver::run_to(x(0)), Maneuver::jump_to(x(0), LEAP));
    let mut all = vec![with(Keys::UP, stay), with(Keys::DOWN, stay), up, with(Keys::UP, up)];
    for sign in [-1, 1] {
        let leap = |cells| Maneuver::jump_to(x(sign * cells), LEAP);
        all.push(Maneuver::run_to(x(sign)));
        all.extend([1, 3].map(|cells| Maneuver::jump_to(x(sign * cells), HOP)));
        all.extend([2, 3, 5, FAR].map(leap));
        all.extend([1, 2].map(|cells| Maneuver { rise: 14, ..leap(cells) }));
        all.extend([5, FAR].map(|cells| Maneuver { take_off: Some(x(2 * sign)), ..leap(cells) }));
        let has_ladder =
            |cells: &i32| level.behavior(from.cell().offset(sign * cells, -2)).is_ladder();
        all.extend((1..=5).filter(has_ladder).map(|cells| with(Keys::UP, leap(cells))));
    }
    let strides = [-1, 1].map(|sign| (Maneuver::run_to(x(sign * FAR)), STRIDE_SPEED * sign));
    all.into_iter().map(|it| (it, Speed::ZERO)).chain(strides).collect()
}

/// The cells that a player on this lift passes through. Some come more than once.
pub(super) fn lift_cells(lift: &Spawn) -> impl Iterator<Item = Cell> {
    let first = Point { x: lift.position.x + lift.kind.size().width.half(), ..lift.position };
    let middles =
        lift.path_offsets().map(move |(right, down)| first.cell().offset(right, down - 1));
    middles.flat_map(|middle| [-1, 0, 1].map(|side| middle.offset(side, 0)))
}

/// An edge to a cell on a lift's path. It assumes that the lift is there; a bot waits until its own
/// simulation agrees.
pub(super) fn lift_edge(from: Cell, is_riding: bool, cell: Cell, to: NodeId) -> Option<Edge> {
    let aim = cell.bounds().middle().x;
    let (across, up) = ((cell.x - from.x).abs(), (cell.y - from.y).abs());
    if is_riding && across.max(up) == 1 {
        return Some(Edge { to, ticks: RIDING_TICKS, maneuver: Maneuver::run_to(aim) });
    }
    let ticks = BOARDING_TICKS + RIDING_TICKS * across.min(MAX_ACROSS) as u16;
    let is_in_reach = across <= MAX_ACROSS && up <= MAX_UP && cell != from;
    is_in_reach.then_some(Edge { to, ticks, maneuver: Maneuver::jump_to(aim, LEAP) })
}
