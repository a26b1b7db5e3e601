//! Shortest paths in an arena.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::cell_set::CellSet;
use super::floors::arrival;
use super::view::ArenaView;
use crate::core::{Cell, Facing};
use crate::games::arena::Square;
use crate::level::Level;

/// Bombing through a crate takes as long as this many steps.
const CRATE_STEPS: i32 = 8;
/// The distance of a cell that was not reached.
pub(super) const UNREACHED: i32 = 100_000;

#[derive(Clone, Copy)]
pub(super) struct Path {
    pub(super) to: Cell,
    pub(super) steps: i32,
    /// The direction of the first step.
    pub(super) first: Option<Facing>,
}

/// Searches breadth first, and yields the shortest path to each reachable cell, the nearest first.
pub(super) fn shortest_paths(
    level: &Level,
    origin: Cell,
    through: CellSet,
) -> impl Iterator<Item = Path> {
    let mut frontier = VecDeque::from([Path { to: origin, steps: 0, first: None }]);
    let mut seen = CellSet::from_iter([origin]);
    std::iter::from_fn(move || {
        let path = frontier.pop_front()?;
        for direction in Facing::ALL {
            let entered = path.to.towards(direction);
            let to = level.teleporter_exit(entered).unwrap_or(entered);
            if through.contains(entered) && through.contains(to) && !seen.contains(to) {
                seen.insert(to);
                frontier.push_back(Path {
                    to,
                    steps: path.steps + 1,
                    first: path.first.or(Some(direction)),
                });
            }
        }
        Some(path)
    })
}

/// Returns each cell's distance to the nearest of `targets`, for a player who bombs through crates.
/// The search stops soon after it reaches the bot, and leaves further cells [`UNREACHED`].
pub(super) fn digging_distances(view: &ArenaView, targets: &[Cell]) -> Vec<i32> {
    let (map, mut limit) = (&view.level.map, UNREACHED);
    let mut distances = vec![UNREACHED; map.cells.len()];
    let mut frontier: BinaryHeap<_> = targets.iter().map(|&cell| Reverse((0, cell))).collect();
    for index in targets.iter().filter_map(|&cell| map.index(cell)) {
        distances[index] = 0;
    }
    while let Some(Reverse((distance, cell))) = frontier.pop().filter(|it| it.0.0 <= limit) {
        if cell == view.me.cell() {
            limit = distance + 2 * CRATE_STEPS;
        }
        // A cell costs the same from every side, so the first path to reach it is the shortest.
        let entrance = arrival(view.level, &view.open, cell);
        for next in Facing::ALL.map(|direction| entrance.towards(direction)) {
            let Some(index) = map.index(next).filter(|&it| distances[it] == UNREACHED) else {
                continue;
            };
            distances[index] = match view.square(next) {
                Square::Open => distance + 1,
                Square::Crate => distance + 1 + CRATE_STEPS,
                Square::Wall | Square::Closed => continue,
            };
            frontier.push(Reverse((distances[index], next)));
        }
    }
    distances
}
