//! The one path across the world map, with a stop for each level.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::json;

use crate::campaign::level_names;
use crate::core::{Cell, Facing};
use crate::level::{Ballot, Level};

/// `S` is the first stop and `@` another, `+` is road, `=` a bridge and `~` cloud. The map's art is
/// drawn around it.
const ROWS: &str = include_str!("route.txt");

/// The cells of the path, and those at which it stops.
pub struct Route {
    steps: Vec<Step>,
    /// For each level, an index into `steps`.
    stops: Vec<usize>,
    indices: BTreeMap<Cell, usize>,
}

/// One cell of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Where it is.
    pub cell: Cell,
    /// What is walked on.
    pub surface: Surface,
}

/// What the path is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// A level's marker.
    Stop,
    /// A road on land.
    Road,
    /// A bridge between two islands.
    Bridge,
    /// A cloud.
    Cloud,
}

impl Route {
    /// The campaign's route.
    pub fn get() -> &'static Route {
        static ROUTE: LazyLock<Route> = LazyLock::new(Route::trace);
        &ROUTE
    }

    fn trace() -> Route {
        let rows = (0..).zip(ROWS.lines());
        let cells = rows
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (Cell { x, y }, it)));
        let mut left = BTreeMap::from_iter(cells.filter(|it| it.1 != '.'));
        let mut next = left.iter().find(|it| *it.1 == 'S').map(|it| *it.0);
        let mut steps = Vec::new();
        while let Some(cell) = next {
            let surface = match left.remove(&cell) {
                Some('+') => Surface::Road,
                Some('=') => Surface::Bridge,
                Some('~') => Surface::Cloud,
                _ => Surface::Stop,
            };
            steps.push(Step { cell, surface });
            next =
                Facing::ALL.map(|it| cell.towards(it)).into_iter().find(|it| left.contains_key(it));
        }
        let stops = (0..steps.len()).filter(|&it| steps[it].surface == Surface::Stop).collect();
        let indices = steps.iter().enumerate().map(|(index, it)| (it.cell, index)).collect();
        Route { steps, stops, indices }
    }

    /// From the first level to the last.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The index of the step at which a level is.
    pub fn step_of(&self, level: usize) -> usize {
        self.stops[level.min(self.stops.len() - 1)]
    }

    /// The cell at which a level is.
    pub fn cell_of(&self, level: usize) -> Cell {
        self.steps[self.step_of(level)].cell
    }

    /// The index of the step in a cell.
    pub fn step_in(&self, cell: Cell) -> Option<usize> {
        self.indices.get(&cell).copied()
    }

    /// The level whose stop is in a cell.
    pub fn level_in(&self, cell: Cell) -> Option<usize> {
        self.stops.binary_search(&self.step_in(cell)?).ok()
    }

    /// The level that is the fewest steps from this one.
    pub fn nearest_level(&self, step: usize) -> usize {
        (0..self.stops.len()).min_by_key(|&it| self.stops[it].abs_diff(step)).unwrap_or(0)
    }

    /// The directions in which the path leaves a step: back, and onward.
    pub fn exits(&self, step: usize) -> [Option<Facing>; 2] {
        [step.checked_sub(1), Some(step + 1)].map(|other| {
            let (from, to) = (self.steps.get(step)?.cell, self.steps.get(other?)?.cell);
            Facing::ALL.into_iter().find(|&it| from.towards(it) == to)
        })
    }

    /// The map as an arena whose floor is the path, so that any client can show it. Each stop is a
    /// ballot with its level's name.
    pub fn to_level(&self) -> Level {
        let rows = ROWS.replace('.', "#").replace(['@', '+', '=', '~'], ".");
        let rows = Vec::from_iter(rows.lines());
        let file = json!({"version": 1, "kind": "arena", "title": "World map", "rows": rows});
        let ballot = |(level, name): (usize, &str)| Ballot {
            title: name.into(),
            area: self.cell_of(level).bounds(),
        };
        let ballots = level_names().enumerate().map(ballot).collect();
        Level { ballots, ..Level::from_json("map", &file).expect("the map is a valid level") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_never_touches_itself_and_has_a_stop_for_each_level() {
        let route = Route::get();
        assert_eq!(route.stops.len(), level_names().count());
        assert_eq!(route.steps.len(), ROWS.matches(['S', '@', '+', '=', '~']).count());
        for (index, step) in route.steps.iter().enumerate() {
            let beside =
                Facing::ALL.into_iter().filter_map(|it| route.step_in(step.cell.towards(it)));
            assert!(beside.into_iter().all(|other| other.abs_diff(index) == 1), "{step:?}");
        }
    }
}
