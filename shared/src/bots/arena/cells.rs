//! A set of an arena's cells, a bit each, so that a step from all of them at once is a few shifts.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use crate::core::{Cell, MAX_ARENA_SIDE};

const SIDE: usize = MAX_ARENA_SIDE as usize;
const _: () = assert!(SIDE == u64::BITS as usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cells([u64; SIDE]);

impl Cells {
    pub(super) const NONE: Cells = Cells([0; SIDE]);

    pub(super) fn has(&self, cell: Cell) -> bool {
        Cells::can_hold(cell) && self.0[cell.y as usize] >> cell.x & 1 == 1
    }

    pub(super) fn add(&mut self, cell: Cell) {
        if Cells::can_hold(cell) {
            self.0[cell.y as usize] |= 1 << cell.x;
        }
    }

    /// These cells, and those next to them.
    pub(super) fn grown(&self) -> Cells {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        Cells(from_fn(|y| row(y) | row(y) << 1 | row(y) >> 1 | row(y + 1) | row(y.wrapping_sub(1))))
    }

    fn can_hold(cell: Cell) -> bool {
        (0..MAX_ARENA_SIDE).contains(&cell.x) && (0..MAX_ARENA_SIDE).contains(&cell.y)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Cells {
        let mut set = Cells::NONE;
        cells.into_iter().for_each(|cell| set.add(cell));
        set
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells(self.0.map(Not::not))
    }
}
