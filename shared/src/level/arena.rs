//! Queries on an arena's layout: its starts, its rim, and the order in which its walls close.

use super::Level;
use crate::core::Cell;

impl Level {
    /// Where players begin a round in an arena or a versus map. A platform level has none.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let starts = if self.kind.has_goal() { &[] } else { &self.checkpoints[..] };
        starts.iter().map(|start| start.position.cell())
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
