//! A bitboard of an arena's cells, so that a step from all of them at once takes only a few shifts.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use crate::core::{Cell, Facing, MAX_ARENA_SIDE};

const SIDE: usize = MAX_ARENA_SIDE as usize;
const _: () = assert!(SIDE == u64::BITS as usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CellSet([u64; SIDE]);

impl CellSet {
    pub(super) const EMPTY: CellSet = CellSet([0; SIDE]);

    pub(super) fn contains(&self, cell: Cell) -> bool {
        CellSet::can_hold(cell) && self.0[cell.y as usize] >> cell.x & 1 == 1
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        self.set(cell, true);
    }

    pub(super) fn set(&mut self, cell: Cell, is_in: bool) {
        if CellSet::can_hold(cell) {
            let row = &mut self.0[cell.y as usize];
            *row = *row & !(1 << cell.x) | u64::from(is_in) << cell.x;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == CellSet::EMPTY
    }

    /// Returns the cells from which a step in this direction leads to one of these.
    pub(super) fn behind(&self, direction: Facing) -> CellSet {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        CellSet(match direction {
            Facing::Left => self.0.map(|row| row << 1),
            Facing::Right => self.0.map(|row| row >> 1),
            Facing::Up => from_fn(|y| row(y.wrapping_sub(1))),
            Facing::Down => from_fn(|y| row(y + 1)),
        })
    }

    /// Returns these cells and their neighbours.
    pub(super) fn dilated(&self) -> CellSet {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        CellSet(from_fn(|y| {
            row(y) | row(y) << 1 | row(y) >> 1 | row(y + 1) | row(y.wrapping_sub(1))
        }))
    }

    fn can_hold(cell: Cell) -> bool {
        (0..MAX_ARENA_SIDE).contains(&cell.x) && (0..MAX_ARENA_SIDE).contains(&cell.y)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> CellSet {
        let mut set = CellSet::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl Not for CellSet {
    type Output = CellSet;

    fn not(self) -> CellSet {
        CellSet(self.0.map(Not::not))
    }
}
