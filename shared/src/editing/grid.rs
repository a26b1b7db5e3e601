//! An unbounded grid of stacks, stored as runs. A copy shares its rows with the original until one
//! of them changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Area, Run, Stack};
use crate::core::Cell;

/// Runs from the left. None is empty, and two that touch have different stacks, so equal grids have
/// equal rows.
type Row = Vec<(Run, Stack)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Grid(BTreeMap<i32, Arc<Row>>);

impl Grid {
    pub(super) fn get(&self, cell: Cell) -> Option<&Stack> {
        self.within(Run::of(cell)).next().map(|(_, stack)| stack)
    }

    /// The parts of `run` that have tiles.
    pub(super) fn within(&self, run: Run) -> impl Iterator<Item = (Run, &Stack)> {
        let row = self.0.get(&run.start.y).map_or(&[][..], |row| row);
        let rest = &row[row.partition_point(|(it, _)| it.end() <= run.start.x)..];
        rest.iter().take_while(move |(it, _)| it.start.x < run.end()).map(move |(it, stack)| {
            (run.between(it.start.x.max(run.start.x), it.end().min(run.end())), stack)
        })
    }

    /// All parts of `run`, with an empty stack for those that have no tiles.
    pub(super) fn split(&self, run: Run) -> Vec<(Run, Stack)> {
        let (mut parts, mut x) = (Vec::new(), run.start.x);
        for (part, stack) in self.within(run) {
            parts.push((run.between(x, part.start.x), Stack::default()));
            parts.push((part, stack.clone()));
            x = part.end();
        }
        parts.push((run.between(x, run.end()), Stack::default()));
        parts.retain(|(part, _)| part.len > 0);
        parts
    }

    pub(super) fn set(&mut self, run: Run, stack: &Stack) {
        let row = Arc::make_mut(self.0.entry(run.start.y).or_default());
        let first = row.partition_point(|(it, _)| it.end() < run.start.x);
        let end = row.partition_point(|(it, _)| it.start.x <= run.end());
        let touched = &row[first..end];
        let left = touched.first().map(|(it, old)| (run.between(it.start.x, run.start.x), old));
        let right = touched.last().map(|(it, old)| (run.between(run.end(), it.end()), old));
        let mut parts = Row::new();
        for (part, stack) in left.into_iter().chain([(run, stack)]).chain(right) {
            match parts.last_mut() {
                _ if part.len <= 0 || stack.is_empty() => {}
                Some((last, same)) if last.end() == part.start.x && same == stack => {
                    last.len += part.len
                }
                _ => parts.push((part, stack.clone())),
            }
        }
        row.splice(first..end, parts);
        if row.is_empty() {
            self.0.remove(&run.start.y);
        }
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &(Run, Stack)> {
        self.0.values().flat_map(|row| row.iter())
    }

    pub(super) fn run_count(&self) -> usize {
        self.0.values().map(|row| row.len()).sum()
    }

    /// The smallest area that holds every tile.
    pub(super) fn extent(&self) -> Option<Area> {
        let of_row = |(&y, row): (_, &Arc<Row>)| {
            Some(Area {
                first: row.first()?.0.start,
                end: Cell { x: row.last()?.0.end(), y: y + 1 },
            })
        };
        self.0.iter().filter_map(of_row).reduce(Area::union)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::editing::Depth;
    use crate::level::{Behavior, Tile};

    proptest! {
        #[test]
        fn a_grid_holds_the_last_stack_set_in_each_cell_in_as_few_runs_as_possible(
            writes in prop::collection::vec((0..20, 1..8, 0..3usize), 0..30),
        ) {
            let of = |behavior| Stack::new([(Depth(1), Tile::standard(behavior))]);
            let stacks = [Stack::default(), of(Behavior::Ground), of(Behavior::Coin)];
            let (mut grid, mut cells) = (Grid::default(), [0; 30]);
            for (x, len, stack) in writes {
                grid.set(Run { start: Cell { x, y: 0 }, len }, &stacks[stack]);
                cells[x as usize..][..len as usize].fill(stack);
            }
            for (x, stack) in (0..).zip(cells) {
                prop_assert_eq!(grid.get(Cell { x, y: 0 }).unwrap_or(&stacks[0]), &stacks[stack]);
            }
            let runs = cells.chunk_by(usize::eq).filter(|run| run[0] != 0);
            prop_assert_eq!(grid.run_count(), runs.count());
        }
    }
}
