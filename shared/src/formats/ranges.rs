//! Ranges: blocks of cells, written as two, three or four numbers.

use super::Problem;
use super::document::At;
use super::form::Form;
use super::warnings::Warnings;
use crate::core::Cell;

/// A block of cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub(super) first: Cell,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Block {
    pub(super) fn of(cell: Cell) -> Block {
        Block { first: cell, width: 1, height: 1 }
    }

    pub(super) fn cell_count(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width).flat_map(move |x| (0..self.height).map(move |y| self.first.offset(x, y)))
    }

    /// The first cell past it, both to the right and below.
    pub(super) fn end(self) -> Cell {
        self.first.offset(self.width, self.height)
    }

    /// The part that is not at negative coordinates.
    pub(super) fn clipped(self) -> Option<Block> {
        let (first, end) = (Cell { x: self.first.x.max(0), y: self.first.y.max(0) }, self.end());
        Block { first, width: end.x - first.x, height: end.y - first.y }.unless_empty()
    }

    fn unless_empty(self) -> Option<Block> {
        (self.width > 0 && self.height > 0).then_some(self)
    }
}

/// The block that a range covers, unless it covers nothing.
pub(super) fn read(
    range: At,
    form: Form,
    warnings: &mut Warnings,
) -> Result<Option<Block>, Problem> {
    let numbers: Vec<i32> = range.items()?.map(At::whole_number).collect::<Result<_, _>>()?;
    let (x, width, y, height) = match numbers[..] {
        [] => (0, 0, 0, 0),
        [x, y] => (x, 1, y, 1),
        [x, width, y] => (x, width, y, 1),
        [x1, x2, y1, y2] if form == Form::Corners => (x1, x2 - x1, y1, y2 - y1),
        [x, width, y, height] => (x, width, y, height),
        _ => {
            let four = if form == Form::Corners { "x1, x2, y1, y2" } else { "x, width, y, height" };
            return Err(range.error(format!(
                "a range has 2, 3 or 4 numbers, and this has {}; write [x, y], [x, width, y] or [{four}]",
                numbers.len()
            )));
        }
    };
    let block = Block { first: Cell { x, y }, width, height }.unless_empty();
    if block.is_none() {
        warnings.add(range, format!("the range {numbers:?} covers no cell"));
    }
    Ok(block)
}
