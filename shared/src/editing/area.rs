//! Rectangles of cells, and runs of cells in one row.

use crate::core::Cell;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its top left cell.
    pub first: Cell,
    /// The cell just past its bottom right one.
    pub end: Cell,
}

impl Area {
    /// An area of this size whose first cell is (0, 0).
    pub fn sized(width: i32, height: i32) -> Area {
        Area { first: Cell::default(), end: Cell { x: width, y: height } }
    }

    /// The smallest area that holds both cells.
    pub fn spanning(one: Cell, other: Cell) -> Area {
        let of = |cell: Cell| Area { first: cell, end: cell.offset(1, 1) };
        of(one).union(of(other))
    }

    /// Its number of columns.
    pub fn width(self) -> i32 {
        self.end.x - self.first.x
    }

    /// Its number of rows.
    pub fn height(self) -> i32 {
        self.end.y - self.first.y
    }

    /// Whether the cell is inside it.
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.x..self.end.x).contains(&cell.x) && (self.first.y..self.end.y).contains(&cell.y)
    }

    /// The smallest area that holds both.
    #[must_use]
    pub fn union(self, other: Area) -> Area {
        Area {
            first: Cell { x: self.first.x.min(other.first.x), y: self.first.y.min(other.first.y) },
            end: Cell { x: self.end.x.max(other.end.x), y: self.end.y.max(other.end.y) },
        }
    }

    /// One run for each row.
    pub fn rows(self) -> impl Iterator<Item = Run> {
        let run = move |y| Run { start: Cell { y, ..self.first }, len: self.width() };
        (self.first.y..self.end.y).map(run)
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(Run::cells)
    }
}

/// Consecutive cells in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The leftmost.
    pub start: Cell,
    /// Their number.
    pub len: i32,
}

impl Run {
    /// The run of one cell.
    pub fn of(cell: Cell) -> Run {
        Run { start: cell, len: 1 }
    }

    /// Its cells, from the left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len).map(move |step| self.start.offset(step, 0))
    }

    /// The column just past its last cell.
    pub(super) fn end(self) -> i32 {
        self.start.x + self.len
    }

    /// The run between two columns of the same row.
    pub(super) fn between(self, start: i32, end: i32) -> Run {
        Run { start: Cell { x: start, ..self.start }, len: end - start }
    }
}
