//! What is particular to an arena: its starts, its rim, and the order in which its walls close.

mod flaws;
mod reading;
mod spiral;

pub use flaws::Flaw;
pub(super) use reading::{flatten, starts};
pub(crate) use spiral::Spiral;

use super::LevelKind;
use crate::{Cell, Level};

impl Level {
    /// Where an arena's players begin a round. A platform level has none.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let starts = if self.kind == LevelKind::Arena { &self.checkpoints[..] } else { &[] };
        starts.iter().map(|start| start.position.cell())
    }

    /// Whether it is one of the map's outermost cells, which the dead go round.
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

    /// How many cells the walls close on before this one, unless it is a wall already.
    pub(crate) fn closing_place(&self, cell: Cell) -> Option<u16> {
        *self.spiral.places.get(self.map.index(cell)?)?
    }
}
