//! Queries on an arena's layout: its starts, its teleporters, its rim, and the order in which its walls close.

use super::Level;
use crate::core::Cell;

impl Level {
    /// Where players begin a round in an arena or a versus map. A platform level has none.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let starts = if self.kind.has_goal() { &[] } else { &self.checkpoints[..] };
        starts.iter().map(|start| start.position.cell())
    }

    /// The two ends of each pair of teleporters. In reading order the first is paired with the last,
    /// the second with the last but one, and so on. In a symmetric arena each leads to its opposite.
    #[doc(hidden)]
    pub fn teleporter_pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        let all = &self.map.teleporters;
        all.iter().zip(all.iter().rev()).take(all.len() / 2).map(|(&one, &other)| [one, other])
    }

    /// The other end, if the cell is one of a [pair](Level::teleporter_pairs).
    pub(crate) fn teleporter_exit(&self, cell: Cell) -> Option<Cell> {
        let all = &self.map.teleporters;
        let index = all.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).ok()?;
        Some(all[all.len() - 1 - index]).filter(|&exit| exit != cell)
    }

    /// Whether the cell is on the map's outer edge, where dead players walk.
    pub(crate) fn is_on_rim(&self, cell: Cell) -> bool {
        self.nearest_on_rim(cell) == cell
    }

    pub(crate) fn nearest_on_rim(&self, cell: Cell) -> Cell {
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        let (x, y) = (cell.x.clamp(0, right), cell.y.clamp(0, bottom));
        let sides =
            [Cell { x, y: 0 }, Cell { x, y: bottom }, Cell { x: 0, y }, Cell { x: right, y }];
        sides.into_iter().min_by_key(|side| side.steps_to(cell)).unwrap_or(cell)
    }

    /// The cell's index in the order in which the walls close. `None` for a wall.
    pub(crate) fn closing_index(&self, cell: Cell) -> Option<u16> {
        *self.spiral.indices.get(self.map.index(cell)?)?
    }
}
