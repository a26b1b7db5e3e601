//! Reads ranges: rectangles of cells, written as two, three or four numbers.

use super::dialect::Dialect;
use super::document::JsonNode;
use crate::core::Cell;
use crate::formats::Problem;
use crate::formats::warnings::Warnings;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellRect {
    pub(super) first: Cell,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl CellRect {
    pub(super) fn cell_count(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width).flat_map(move |x| (0..self.height).map(move |y| self.first.offset(x, y)))
    }

    /// Its exclusive bottom right corner.
    pub(super) fn end(self) -> Cell {
        self.first.offset(self.width, self.height)
    }

    /// Returns the part that is not at negative coordinates.
    pub(super) fn clipped(self) -> Option<CellRect> {
        let (first, end) = (Cell { x: self.first.x.max(0), y: self.first.y.max(0) }, self.end());
        CellRect { first, width: end.x - first.x, height: end.y - first.y }.non_empty()
    }

    fn non_empty(self) -> Option<CellRect> {
        (self.width > 0 && self.height > 0).then_some(self)
    }
}

/// Returns the rectangle that a range covers, or `None` if it is empty.
pub(super) fn read(
    range: JsonNode,
    dialect: Dialect,
    warnings: &mut Warnings,
) -> Result<Option<CellRect>, Problem> {
    let numbers: Vec<i32> = range.items()?.map(JsonNode::integer).collect::<Result<_, _>>()?;
    let (x, width, y, height) = match numbers[..] {
        [] => (0, 0, 0, 0),
        [x, y] => (x, 1, y, 1),
        [x, width, y] => (x, width, y, 1),
        [x1, x2, y1, y2] if dialect == Dialect::Corners => (x1, x2 - x1, y1, y2 - y1),
        [x, width, y, height] => (x, width, y, height),
        _ => {
            let four =
                if dialect == Dialect::Corners { "x1, x2, y1, y2" } else { "x, width, y, height" };
            return Err(range.error(format!(
                "a range has 2, 3 or 4 numbers, and this has {}; write [x, y], [x, width, y] or [{four}]",
                numbers.len()
            )));
        }
    };
    let rect = CellRect { first: Cell { x, y }, width, height }.non_empty();
    if rect.is_none() {
        warnings.add(range, format!("the range {numbers:?} covers no cell"));
    }
    Ok(rect)
}
