//! The length of the shortest path from each cell to the goal, for a player who could fly.
//!
//! It ranks the cells that a failed search reached. The heuristic cannot do that: it underprices
//! long flights, so it prefers any high spot to the foot of the wall that blocks the route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::distance_field::{ACROSS, Distance, entry_cost};
use super::grid::Grid;
use super::heuristic::exits;
use super::pipe_links::PipeLinks;
use crate::level::Level;
use crate::modes::Mode;

const UP: Distance = 2 * ACROSS;
const DOWN: Distance = ACROSS / 4;

/// Runs Dijkstra's algorithm backward from the level's exits, until it is done or cancelled.
pub(super) fn goal_distances(
    level: &Level,
    mode: Mode,
    is_cancelled: &AtomicBool,
) -> Grid<Distance> {
    let (map, pipes) = (&level.map, PipeLinks::of(level));
    let mut distances = Grid::new(map, Distance::MAX);
    let mut open: BinaryHeap<_> = exits(level, mode).map(|cell| Reverse((0, cell))).collect();
    while let Some(Reverse((distance, to))) = open.pop()
        && !is_cancelled.load(Ordering::Relaxed)
    {
        if distance >= distances.at(to) {
            continue;
        }
        distances.set(to, distance);
        let steps = [(-1, 0, ACROSS), (1, 0, ACROSS), (0, 1, UP), (0, -1, DOWN)]
            .map(|(x, y, cost)| (to.offset(x, y), cost + entry_cost(map, to.offset(x, y), to)));
        for (from, cost) in steps.into_iter().chain(pipes.entrances_to(to).map(|it| (it, ACROSS))) {
            if distances.contains(from) && distances.at(from) == Distance::MAX {
                open.push(Reverse((distance.saturating_add(cost), from)));
            }
        }
    }
    distances
}
